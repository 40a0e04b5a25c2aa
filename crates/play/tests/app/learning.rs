//! Lessons, the choice of puzzles, and progress.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::host::{Tab, command, paste, with_id};

/// A puzzle, or a lesson's position.
fn exercise(tab: &Tab) -> &Value {
    tab.screen().get("exercise").unwrap_or(tab.screen())
}

fn solve_by_hints(tab: &mut Tab) -> Vec<String> {
    let mut moves = Vec::new();
    while exercise(tab)["state"]["type"] != "solved" {
        moves.push(tab.hint());
        tab.play(moves.last().unwrap());
    }
    moves
}

/// The answer is looked up on another device.
fn solve_unaided(tab: &mut Tab) {
    let mut elsewhere = Tab::elsewhere();
    elsewhere.ask(with_id("puzzle", &tab.screen()["puzzle"]["id"]));
    assert_eq!(tab.play(&solve_by_hints(&mut elsewhere).join(" "))["state"]["type"], "solved");
}

fn play_a_corner(tab: &mut Tab) -> &Value {
    let corner = ["a1", "a2", "b1"].into_iter().find(|corner| !tab.stones().contains(corner));
    tab.play(corner.unwrap())
}

fn next(theme: Option<&str>) -> Value {
    json!({"type": "next_puzzle", "theme": theme})
}

#[test]
fn a_lesson_is_finished_by_its_last_position_on_every_device() {
    let mut tab = Tab::new();
    assert_eq!(tab.simply("home")["newcomer"], true);
    let first = json!({"type": "lesson", "step": 0});
    let steps = tab.ask(first.clone())["steps"].as_u64().unwrap();
    assert_eq!(tab.refusal(crate::host::hint()), "not_now");
    for step in 1..=steps {
        assert_eq!(
            tab.ask(json!({"type": "lesson", "id": "five", "step": step}))["lesson"]["done"],
            false
        );
        solve_by_hints(&mut tab);
    }
    assert_eq!(tab.refusal(json!({"type": "lesson", "step": 9})), "out_of_range");

    let mut elsewhere = Tab::elsewhere();
    elsewhere.import(tab.export());
    assert_eq!(elsewhere.simply("home")["newcomer"], false);
    assert_eq!(elsewhere.simply("lessons")["lessons"][0]["done"], true);
    assert_eq!(elsewhere.ask(first)["lesson"]["id"], "five-gap");
}

#[test]
fn a_win_counts_down_and_a_wrong_move_is_refuted() {
    let mut tab = Tab::new();
    assert_eq!(tab.ask(next(Some("four_three")))["goal"], json!({"type": "win", "moves": 3}));
    let before = tab.screen()["board"].clone();
    let wrong = play_a_corner(&mut tab);
    assert_eq!((&wrong["state"]["type"], &wrong["board"]), (&json!("wrong"), &before));
    assert_eq!(wrong["refutation"]["line"][0], wrong["state"]["point"]);
    assert!(wrong["refutation"]["line"][1].is_string());

    let hint = tab.hint();
    assert_eq!(tab.play(&hint)["goal"]["moves"], 2);
    assert_eq!(tab.simply("undo")["goal"]["moves"], 3);
}

#[test]
fn a_failed_puzzle_returns_after_five_others() {
    let mut tab = Tab::new();
    let failed = tab.ask(next(None))["puzzle"]["id"].clone();
    play_a_corner(&mut tab);
    // Solving it straight away shows nothing.
    tab.ask(with_id("puzzle", &failed));
    solve_unaided(&mut tab);
    for _ in 0..5 {
        assert_ne!(tab.ask(next(None))["puzzle"]["id"], failed);
        solve_unaided(&mut tab);
    }
    assert_eq!(tab.ask(next(None))["puzzle"]["id"], failed);
    solve_unaided(&mut tab);
    assert_eq!(tab.screen()["puzzle"]["failed"], false);
}

#[test]
fn puzzles_grow_harder_only_for_whoever_solves_them() {
    let twelfth = |solve: fn(&mut Tab)| {
        let mut tab = Tab::new();
        for _ in 0..12 {
            tab.ask(next(None));
            solve(&mut tab);
        }
        let id = tab.screen()["puzzle"]["id"].clone();
        sparring_coach::puzzles().iter().find(|puzzle| puzzle.id == id).unwrap().rating
    };
    let ratings = [twelfth(|tab| drop(solve_by_hints(tab))), twelfth(solve_unaided)];
    assert!(ratings[0] < 700 && ratings[1] > 1100, "{ratings:?}");
}

#[test]
fn a_missed_win_becomes_a_puzzle_and_a_weakness_without_a_review() {
    let mut tab = Tab::new();
    tab.ask(paste("h8 a15 i8 c15 j8 e13 k8 g8"));
    tab.send(json!({"type": "goto", "node": 8}));
    tab.ask(json!({"type": "play_on", "opponent": "level:1"}));
    tab.play("a1");
    assert_eq!(tab.simply("progress")["games"], 0);
    tab.simply("resume");
    tab.simply("resign");

    tab.send(command("puzzles"));
    assert_eq!(tab.screen()["examining"], 1);
    tab.settle();
    assert_eq!(tab.screen()["puzzles"][0]["own"], true);
    let progress = tab.simply("progress");
    let missed = json!({"theme": "five", "count": 1, "lesson": "five", "has_puzzles": true});
    assert!(progress["weaknesses"].as_array().unwrap().contains(&missed), "{progress}");
    assert_eq!((&progress["games"], &progress["examining"]), (&json!(1), &json!(0)));
    assert_eq!(tab.ask(next(None))["puzzle"]["own"], true);
}

#[test]
fn skipping_always_gives_a_new_puzzle() {
    let mut tab = Tab::new();
    let ids = Vec::from_iter((0..8).map(|_| tab.ask(next(None))["puzzle"]["id"].to_string()));
    assert_eq!(BTreeSet::from_iter(&ids).len(), 8);
}

#[test]
fn progress_counts_failed_puzzles_and_forgets_deleted_games() {
    let mut tab = Tab::new();
    tab.play_on("moves=h8a15i8c15j8e13k8g8", Some("level:1"));
    let id = tab.play("a1")["id"].clone();
    tab.simply("resign");
    assert_eq!(tab.simply("progress")["weaknesses"][0]["theme"], "five");
    tab.ask(with_id("delete_game", &id));
    assert_eq!((&tab.screen()["games"], &tab.screen()["weaknesses"]), (&json!(0), &json!([])));

    tab.ask(next(Some("four_three")));
    play_a_corner(&mut tab);
    let progress = tab.simply("progress");
    assert_eq!(
        (&progress["weaknesses"][0]["theme"], &progress["puzzles_failed"]),
        (&json!("four_three"), &json!(1))
    );
}

#[test]
fn a_beginner_is_shown_the_plain_mistake_first() {
    let mut tab = Tab::new();
    // White's c13 allows a long win, and a1 leaves the open three.
    tab.play_on("moves=h8h7i9c13j10", Some("level:10"));
    tab.play("a1");
    tab.simply("resign");
    let review = tab.simply("review");
    assert_eq!((&review["main_mistake"], &review["own_mistakes"]), (&json!(6), &json!([6])));
    assert_ne!(review["deep_mistakes"], json!([]));
    assert_eq!(review["story"]["lead"]["color"], "black");
}

#[test]
fn a_review_begins_with_its_story_and_leads_to_the_move_that_decided_the_game() {
    let mut tab = Tab::new();
    tab.ask(paste("h8 h9 i8 i9 j8 a1 g8 k8 f8"));
    let review = tab.simply("review");
    assert_eq!(
        (&review["is_beginning"], &review["story"]["win"]["idea"]),
        (&json!(true), &json!("open_four"))
    );
    assert_eq!(review["main_mistake"], review["deciding_move"]);
    assert!(
        review["main_mistake"].as_u64().unwrap() <= 6
            && review["start_chance"].as_f64().unwrap() > 0.55
    );
}
