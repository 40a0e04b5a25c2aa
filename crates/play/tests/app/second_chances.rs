//! "Look again", and the deciders of rock-paper-scissors.

use serde_json::{Value, json};

use crate::child::{answer, child};
use crate::host::{Tab, command, play, throw, with_id};

/// White has a four, which only l8 stops.
const A_FOUR: &str = "black=g8a1a3a5&white=h8i8j8k8&turn=black";

fn facing_a_four(opponent: &str) -> Tab {
    let mut tab = Tab::new();
    tab.play_on(A_FOUR, Some(opponent));
    tab
}

#[test]
fn the_placebo_rings_an_overlooked_row_and_waits() {
    let mut tab = facing_a_four("placebo");
    let row = json!(["h8", "i8", "j8", "k8"]);
    let offered = tab.play("o1").clone();
    assert_eq!(offered["look_again"], json!({"stones": row, "is_offered": true, "blocks": []}));
    assert_eq!((&offered["thinking"], &offered["can_play"]), (&json!(false), &json!(true)));
    assert_eq!(tab.another().simply("resume"), &offered);

    assert_eq!(tab.simply("undo")["look_again"]["stones"], row);
    assert_eq!(tab.stones().len(), 8);
    assert_eq!(tab.play("o3")["look_again"]["blocks"], json!(["l8"]));
    assert_eq!(tab.refusal(play("h8")), "occupied");
    assert_eq!(tab.play("l8")["look_again"], Value::Null);
    assert_eq!((tab.stones().len(), tab.stones()[8]), (10, "l8"));
    assert_eq!(tab.history()["games"][0]["assisted"], true);
}

#[test]
fn a_move_may_be_kept_and_the_placebo_still_does_not_win() {
    let mut tab = facing_a_four("placebo");
    tab.play("o1");
    assert_eq!(tab.simply("stop")["board"]["ending"], Value::Null);
    assert_eq!((tab.stones().len(), tab.stones()[8]), (10, "o1"));
    assert_eq!(tab.history()["games"][0]["assisted"], false);
}

#[test]
fn the_offers_end_once_two_running_are_declined() {
    let mut tab = facing_a_four("placebo");
    for point in ["o1", "o15"] {
        assert_eq!(tab.play(point)["look_again"]["is_offered"], true);
        tab.simply("stop");
    }
    assert_eq!(tab.play("a15")["look_again"], Value::Null);
    assert_eq!(tab.stones().len(), 14);
}

#[test]
fn an_honest_opponent_offers_only_where_it_could_be_the_placebo() {
    assert_eq!(facing_a_four("level:5").play("o1")["result"], "loss");
    let (mut tab, mut truths) = (Tab::new(), Vec::new());
    for _ in 0..12 {
        tab.play_on(A_FOUR, Some("surprise"));
        assert_eq!(tab.play("o1")["look_again"]["is_offered"], true);
        truths.push(tab.simply("resign")["surprise"]["was_placebo"].clone());
    }
    assert!(truths.contains(&json!(true)) && truths.contains(&json!(false)));
}

/// Plays anywhere at tic-tac-toe until a move is offered back, or the game ends.
fn is_offered_a_move_back(tab: &mut Tab, seed: u64) -> bool {
    let mut cells = ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"];
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    while tab.screen()["board"]["ending"].is_null() {
        let cell = cells.into_iter().find(|cell| !tab.stones().contains(cell)).unwrap();
        if tab.play(cell)["look_again"]["is_offered"] == true {
            return true;
        }
    }
    false
}

#[test]
fn a_program_is_offered_nothing_unless_it_asks_nor_is_anyone_under_a_clock() {
    let clock = json!({"main_seconds": 60, "increment_seconds": 0});
    for (asks, clock, offers) in
        [(true, None, true), (false, None, false), (true, Some(clock), false)]
    {
        let is_offered = |seed| {
            is_offered_a_move_back(
                &mut Tab::playing(json!({
                    "game": "tictactoe", "opponent": "placebo", "color": "white", "seed": seed,
                    "second_chances": asks, "clock": clock,
                })),
                seed,
            )
        };
        assert_eq!((0..30).any(is_offered), offers);
    }
}

#[test]
fn a_childs_game_stays_rated_after_a_second_look() {
    let mut tab = child("honest");
    tab.start(json!({"game": "tictactoe"}));
    assert!(
        (0..50)
            .any(|seed| is_offered_a_move_back(&mut tab, seed) || tab.simply("rematch").is_null())
    );
    tab.simply("undo");
    let id = tab.play_out()["id"].clone();
    tab.ask(answer(&tab.view));
    assert_eq!(tab.ask(with_id("resume", &id))["rated"], true);
    assert_eq!(tab.history()["games"][0]["assisted"], true);
}

#[test]
fn a_child_who_is_meant_to_win_is_offered_deciders() {
    for (opponent, offers) in [("placebo", true), ("honest", false)] {
        let (mut tab, mut random) = (child(opponent), fastrand::Rng::with_seed(1));
        let (mut deciders, mut wins) = (0, 0);
        for _ in 0..20 {
            tab.start(json!({"game": "rps"}));
            while tab.screen()["result"].is_null() {
                let was_a_decider = tab.screen()["decider"] == true;
                let screen = tab.ask(throw(["rock", "paper", "scissors"][random.usize(..3)]));
                if was_a_decider && screen["last"]["result"] == "win" {
                    assert_eq!(screen["result"], "win");
                }
                deciders += u32::from(was_a_decider);
            }
            wins += u32::from(tab.screen()["result"] == "win");
        }
        assert_eq!((deciders > 0, wins >= 18), (offers, offers), "{opponent}: {wins}");
        assert_eq!(tab.refusal(command("resign")), "game_over");
    }
}
