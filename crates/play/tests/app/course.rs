//! The course, for an adult and for a child.

use serde_json::{Value, json};

use crate::child::{answer, child};
use crate::host::{Tab, command};

fn course(tab: &mut Tab) -> Value {
    tab.simply("home")["course"].clone()
}

fn next(tab: &mut Tab) -> Value {
    course(tab)["next"].take()
}

fn states(tab: &mut Tab, chapter: usize) -> Vec<Value> {
    let stages = course(tab)["chapters"][chapter]["stages"].take();
    stages.as_array().unwrap().iter().map(|stage| stage["state"].clone()).collect()
}

/// The moves that solve the exercise on screen, found by the hints of a copy of the device.
fn solution(tab: &Tab, address: Value) -> String {
    let (mut other, mut moves) = (Tab::on(tab.disk.copy()), Vec::new());
    other.ask(address);
    while other.screen().get("exercise").unwrap_or(other.screen())["state"]["type"] != "solved" {
        moves.push(other.hint());
        other.play(&moves[moves.len() - 1]);
    }
    moves.join(" ")
}

fn solve_puzzle(tab: &mut Tab) {
    let moves = solution(tab, json!({"type": "puzzle", "id": tab.screen()["puzzle"]["id"]}));
    tab.play(&moves);
}

fn fail_puzzle(tab: &mut Tab) {
    tab.hint();
}

fn finish_lesson(tab: &mut Tab) {
    let address = json!({"type": "lesson", "id": tab.screen()["lesson"]["id"], "step": tab.screen()["steps"]});
    let moves = solution(tab, address.clone());
    tab.ask(address);
    tab.play(&moves);
}

/// Follows the hints, in as many games as it takes.
fn win(tab: &mut Tab) {
    while tab.screen()["result"] != "win" {
        if !tab.screen()["result"].is_null() {
            tab.simply("rematch");
        } else if tab.screen()["can_advise"] == true {
            let point = tab.hint();
            tab.play(&point);
        } else {
            tab.simply("stop");
        }
    }
}

/// Takes the next step, and says what kind it was.
fn take_next_step(tab: &mut Tab) -> String {
    let step = next(tab);
    let screen = tab.simply("next_step").clone();
    let board = screen.get("board").unwrap_or(&screen["lesson"]["picture"]);
    assert_eq!(board["rule"], "freestyle");
    match screen["type"].as_str().unwrap() {
        "lesson" => finish_lesson(tab),
        "puzzle" => solve_puzzle(tab),
        _ => win(tab),
    }
    step["type"].as_str().unwrap().to_owned()
}

fn practise(tab: &mut Tab, theme: &str) {
    tab.ask(json!({"type": "next_puzzle", "theme": theme}));
}

#[test]
fn a_stage_is_its_lessons_then_puzzles_until_secure_then_a_teaching_game() {
    let mut tab = Tab::new();
    let steps = Vec::from_iter((0..6).map(|_| take_next_step(&mut tab)));
    assert_eq!(steps, ["lesson", "lesson", "puzzles", "puzzles", "puzzles", "game"]);
    let game = tab.screen();
    assert_eq!(
        (&game["stage"]["theme"], &game["opponent"], &game["secret"]),
        (&json!("five"), &json!("placebo"), &json!(false))
    );
    assert_eq!(next(&mut tab), json!({"type": "lesson", "theme": "block_four"}));

    let mut elsewhere = Tab::elsewhere();
    elsewhere.import(tab.export());
    assert_eq!(states(&mut elsewhere, 0), ["done", "open", "open"]);
}

#[test]
fn a_failure_costs_a_puzzle_and_a_begun_game_is_resumed() {
    let mut tab = Tab::new();
    (0..3).for_each(|_| _ = take_next_step(&mut tab));
    tab.simply("next_step");
    fail_puzzle(&mut tab);
    assert_eq!(tab.screen()["practice"], json!({"score": 0, "needed": 3}));
    (0..3).for_each(|_| assert_eq!(take_next_step(&mut tab), "puzzles"));
    let id = tab.simply("next_step")["id"].clone();
    tab.play("h8");
    tab.simply("home");
    assert_eq!(tab.simply("next_step")["id"], id);
}

#[test]
fn puzzles_pass_a_stage_and_a_failure_brings_it_back() {
    let mut tab = Tab::new();
    for _ in 0..3 {
        practise(&mut tab, "five");
        solve_puzzle(&mut tab);
    }
    assert_eq!(
        tab.ask(json!({"type": "next_step", "stage": "five"}))["lesson"]["id"],
        "block-four"
    );
    assert_eq!(states(&mut tab, 0), ["skipped", "open", "open"]);

    practise(&mut tab, "five");
    fail_puzzle(&mut tab);
    assert_eq!(next(&mut tab)["theme"], "block_four");
    tab.disk.clock.set(tab.disk.clock.get() + 3_600_000);
    assert_eq!(next(&mut tab), json!({"type": "revision", "theme": "five"}));
    assert_eq!(take_next_step(&mut tab), "revision");
    assert_eq!(next(&mut tab)["theme"], "block_four");
    let ratings = tab.simply("progress")["puzzle_ratings"].as_array().unwrap().clone();
    assert!(ratings.len() == 5 && ratings[4].as_i64() < ratings[3].as_i64(), "{ratings:?}");
}

#[test]
fn only_an_unaided_win_against_a_level_passes_its_chapters() {
    let mut tab = Tab::playing(json!({"game": "gomoku", "opponent": "level:2", "seed": 1}));
    win(&mut tab);
    let moves = Vec::from_iter(tab.stones().into_iter().step_by(2)).join(" ");
    assert_eq!(next(&mut tab)["theme"], "five");
    tab.start(json!({"game": "gomoku", "opponent": "level:2", "seed": 1}));
    tab.play(&moves);
    assert_eq!(next(&mut tab), json!({"type": "lesson", "theme": "block_two"}));
    assert_eq!(states(&mut tab, 1), ["skipped"; 4]);
}

#[test]
fn a_childs_journey_goes_step_by_step_to_its_end_on_growing_boards() {
    let mut tab = child("placebo");
    assert_eq!(states(&mut tab, 0), ["open", "closed", "closed"]);
    let later = json!({"type": "take_step", "step": {"type": "game", "theme": "block_three"}});
    assert_eq!(tab.refusal(later), "out_of_range");
    let (mut steps, mut boards) = (0, Vec::new());
    while !next(&mut tab).is_null() {
        if take_next_step(&mut tab) == "match" {
            boards.push(tab.screen()["board"]["size"].clone());
        }
        assert!(
            tab.view["child"]["locked"] == true && !crate::walk::promises::gives_away(&tab.view)
        );
        steps += 1;
    }
    assert_eq!(boards, [9, 9, 11, 11, 13, 15]);
    assert!(steps >= 22 * 5, "{steps}");
    assert_eq!(tab.simply("next_step")["type"], "home");
}

#[test]
fn wins_through_a_blind_spot_neither_skip_stages_nor_make_a_master() {
    let mut tab = child("adaptive");
    for _ in 0..4 {
        tab.start(json!({"game": "gomoku", "character": 0}));
        // A hint here would unrate the game.
        while tab.screen()["result"].is_null() {
            let mut copy = Tab::on(tab.disk.copy());
            copy.simply("resume");
            tab.play(&copy.hint());
        }
    }
    assert_eq!(states(&mut tab, 1), ["open", "closed", "closed", "closed"]);
    tab.ask(answer(&tab.view));
    let points = tab.history()["ratings"][0]["points"].clone();
    assert!((800..1300).contains(&points[3]["rating"].as_i64().unwrap()), "{points}");
}

#[test]
fn a_child_who_needs_hints_moves_on_and_sees_no_renju() {
    let mut tab = child("honest");
    (0..2).for_each(|_| _ = take_next_step(&mut tab));
    for _ in 0..5 {
        tab.simply("next_step");
        let point = tab.hint();
        tab.play(&point);
    }
    assert_eq!(next(&mut tab)["type"], "game");
    assert!(!tab.simply("lessons").to_string().contains("renju"));
    tab.send(json!({"type": "lesson", "id": "fouls", "step": 0}));
    assert_eq!(tab.screen()["type"], "home");
    assert_eq!(tab.refusal(json!({"type": "next_puzzle", "theme": "foul_trap"})), "not_found");
    assert_eq!(tab.refusal(command("progress")), "locked");
}
