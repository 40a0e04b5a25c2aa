//! A game by link, between two devices.

use serde_json::{Value, json};

use crate::host::{Tab, command, play};

fn link(tab: &Tab) -> String {
    tab.screen()["link"].as_str().unwrap().to_owned()
}

/// Returns the fault, if there is one.
fn open(tab: &mut Tab, link: &str) -> Value {
    tab.send(json!({"type": "open_move_link", "link": link}));
    tab.notice["fault"].clone()
}

/// Ann has played h8 and g7, and Bo i9. Ann's two links come too.
fn begun() -> (Tab, Tab, [String; 2]) {
    let (mut ann, mut bo) =
        (Tab::playing(json!({"game": "gomoku", "opponent": "link"})), Tab::elsewhere());
    ann.play("h8");
    let first = link(&ann);
    open(&mut bo, &first);
    bo.play("i9");
    open(&mut ann, &link(&bo));
    ann.play("g7");
    let links = [first, link(&ann)];
    (ann, bo, links)
}

#[test]
fn a_game_goes_to_its_end_in_both_histories() {
    let setup = json!({"game": "gomoku", "opponent": "link", "rule": "renju", "opening_rule": "soosyrv8", "color": "white"});
    let mut tabs = [Tab::playing(setup), Tab::elsewhere()];
    let choose = |choice: &str| json!({"type": "choose", "choice": choice});
    let name = json!({"type": "name_offers", "count": 1});
    let turns = [
        vec![play("h8"), play("h9"), play("i9")],
        vec![choose("white"), play("g7"), name],
        vec![command("resign")],
    ];
    for (turn, commands) in turns.into_iter().enumerate() {
        let sent = link(&tabs[turn % 2]);
        let receiver = &mut tabs[1 - turn % 2];
        assert_eq!(open(receiver, &sent), Value::Null);
        commands.into_iter().for_each(|command| _ = receiver.ask(command));
    }
    let last = link(&tabs[1]);
    open(&mut tabs[0], &last);
    assert_eq!(tabs[0].stones(), tabs[1].stones());
    assert_eq!(tabs[0].screen()["link"], Value::Null);
    assert_eq!(tabs.map(|mut tab| tab.history()["games"][0]["result"].clone()), ["win", "loss"]);
}

#[test]
fn the_players_change_seats_for_a_rematch() {
    let (_, mut bo, [_, second]) = begun();
    open(&mut bo, &second);
    assert_eq!(bo.simply("resign")["you"], "white");
    assert_eq!(bo.simply("rematch")["you"], "black");
}

#[test]
fn an_old_link_and_ones_own_are_explained_and_change_nothing() {
    let (mut ann, mut bo, [first, second]) = begun();
    assert_eq!(open(&mut bo, &first), "old");
    assert_eq!(open(&mut ann, &second), "own");
    for _ in 0..2 {
        assert_eq!(open(&mut bo, &format!("{second}。")), Value::Null);
    }
    assert_eq!([ann.stones(), bo.stones()], [["h8", "i9", "g7"]; 2]);
    assert_eq!([ann.history(), bo.history()].map(|it| it["total"].clone()), [1, 1]);
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let (_, mut bo, [_, whole]) = begun();
    let before = bo.disk.documents.borrow().clone();
    for at in 1..whole.len() {
        let other = if whole.as_bytes()[at] == b'2' { "3" } else { "2" };
        for damaged in [whole[..at].to_owned(), [&whole[..at], other, &whole[at + 1..]].concat()] {
            assert_eq!(open(&mut bo, &damaged), "altered", "{damaged}");
        }
    }
    assert_eq!(*bo.disk.documents.borrow(), before);
}

#[test]
fn no_link_replaces_a_move_or_makes_one_for_the_person() {
    let (mut ann, mut bo, [first, second]) = begun();
    // Bo answers the first link differently, in another browser.
    let mut other = Tab::new();
    open(&mut other, &first);
    other.play("a1");
    assert_eq!(open(&mut ann, &link(&other)), "differs");
    assert_eq!(open(&mut bo, &link(&other)), "played_elsewhere");
    assert_eq!(ann.stones(), ["h8", "i9", "g7"]);

    let mut other = Tab::new();
    open(&mut other, &second);
    other.play("f6");
    open(&mut ann, &link(&other));
    ann.play("j10");
    assert_eq!(open(&mut bo, &link(&ann)), "played_elsewhere");
    assert_eq!(bo.stones(), ["h8", "i9"]);
    assert_eq!(ann.refusal(command("undo")), "not_now");
}
