//! Extra stones for black, between two people.

use serde_json::{Value, json};

use crate::host::Tab;

fn setup(stones: u8) -> Value {
    json!({"game": "gomoku", "opponent": "friend", "handicap": stones})
}

/// Plays a game that `loser` resigns, and returns the suggestion after it.
fn lose(tab: &mut Tab, stones: u8, loser: &str) -> Value {
    tab.start(setup(stones));
    tab.play("h8");
    tab.ask(json!({"type": "resign_as", "color": loser}));
    tab.simply("home")["handicap"].clone()
}

#[test]
fn black_begins_with_the_stones_and_keeps_them_in_a_rematch_and_an_export() {
    let mut tab = Tab::playing(setup(4));
    assert_eq!((tab.stones().len(), &tab.screen()["board"]["turn"]), (4, &json!("black")));
    tab.play("h8");
    assert!(tab.sgf().contains("AB["));
    assert_eq!((&tab.simply("rematch")["handicap"].clone(), tab.stones().len()), (&json!(4), 4));
    assert_eq!(tab.refusal(json!({"type": "new_game", "setup": setup(5)})), "out_of_range");
    tab.start(json!({"game": "gomoku", "opponent": "level:1", "handicap": 2}));
    assert!(tab.stones().is_empty());
}

#[test]
fn two_wins_running_move_the_suggestion() {
    let mut tab = Tab::new();
    let games = [(0, "black"), (0, "black"), (1, "black"), (1, "white"), (1, "white")];
    assert_eq!(games.map(|(stones, loser)| lose(&mut tab, stones, loser)), [0, 1, 1, 1, 0]);
}

#[test]
fn a_child_plays_a_parent_in_front_of_the_gate() {
    let mut tab = crate::child::child("placebo");
    assert_eq!(tab.start(setup(2))["two_people"], true);
    tab.play("a1 a2");
    assert_eq!((tab.stones().len(), &tab.view["child"]["locked"]), (4, &json!(true)));
    assert_eq!(tab.another().stones().len(), 4);
}
