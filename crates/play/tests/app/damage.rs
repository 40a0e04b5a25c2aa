//! A damaged document costs only itself, and the person is told.

use serde_json::{Value, json};

use crate::host::{Tab, command, paste, play, throw, with_id};

/// A device with a document of every kind.
fn busy_device() -> Tab {
    let mut tab = Tab::playing(json!({"game": "tictactoe", "opponent": "level:3"}));
    tab.simply("resign");
    tab.start(json!({"game": "rps"}));
    tab.ask(throw("rock"));
    tab.simply("puzzle");
    let hint = tab.simply("hint")["hint"].clone();
    tab.play(hint.as_str().unwrap());
    tab.ask(paste("h8 i9"));
    tab
}

fn keys_in(backup: &str) -> Vec<String> {
    let backup: Value = serde_json::from_str(backup).unwrap();
    backup["documents"].as_object().unwrap().keys().cloned().collect()
}

#[test]
fn the_rest_is_exported_with_a_notice_and_a_backup_mends_the_damage() {
    let mut sound = busy_device();
    let whole = sound.export();
    for key in keys_in(&whole) {
        let mut tab = Tab::on(sound.disk.copy());
        tab.disk.edit(&key, |body| body[..body.len() / 2].to_owned());
        let exported = keys_in(&tab.export());
        assert_eq!(tab.notice, json!({"code": "damaged", "detail": key}));
        let needs_it = |other: &str| other == key || other.replace("study/", "source/") == key;
        let expected = Vec::from_iter(keys_in(&whole).into_iter().filter(|other| !needs_it(other)));
        assert_eq!(exported, expected);

        assert_eq!(tab.import(&whole)["code"], "imported");
        assert_eq!(tab.export(), whole);
        assert!(tab.disk.body("damaged/").contains(&key));
    }
}

#[test]
fn any_byte_of_a_game_with_its_top_bit_set_is_noticed() {
    let mut sound = Tab::playing(json!({"game": "tictactoe", "opponent": "level:3"}));
    sound.play("b2");
    let game = sound.simply("resign")["id"].clone();
    sound.simply("rematch");
    for index in 0..sound.disk.body("game/").len() {
        let mut tab = Tab::on(sound.disk.copy());
        tab.disk.edit("game/", |body| format!("{}\u{fffd}{}", &body[..index], &body[index + 1..]));
        tab.send(json!({"type": "history", "page": 0}));
        assert_eq!(
            (&tab.notice["code"], &tab.view["refused"]),
            (&json!("damaged"), &json!(false)),
            "{index}"
        );
        assert_eq!(tab.screen()["unreadable"], json!([game]));
        assert_eq!(tab.screen()["games"].as_array().unwrap().len(), 1);
        assert_eq!(tab.refusal(with_id("review", &game)), "damaged");
    }
}

#[test]
fn a_profile_whose_own_document_is_damaged_or_gone_keeps_its_games() {
    let sound = busy_device();
    let (damaged, gone) = (sound.disk.copy(), sound.disk.copy());
    damaged.edit("profile/", |_| "{".to_owned());
    gone.documents.borrow_mut().retain(|key, _| !key.starts_with("profile/"));
    for disk in [damaged, gone] {
        let mut tab = Tab::on(disk);
        tab.send(json!({"type": "history", "page": 0}));
        assert_eq!(
            (&tab.view["profile"], &tab.screen()["total"]),
            (&sound.view["profile"], &json!(2))
        );
    }
}

#[test]
fn a_study_whose_edits_are_damaged_keeps_its_records() {
    let mut tab = busy_device();
    let study = tab.play("a1")["origin"]["study"].clone();
    tab.disk.edit("study/", |_| "{".to_owned());
    let mut reloaded = Tab::on(tab.disk.clone());
    reloaded.send(with_id("open_study", &study));
    assert_eq!(
        (&reloaded.notice["code"], reloaded.stones()),
        (&json!("damaged"), vec!["h8", "i9"])
    );
}

#[test]
fn an_export_from_a_store_that_cannot_be_read_is_not_reported_as_whole() {
    let mut tab = busy_device();
    tab.disk.refused.set(true);
    tab.send(command("export_all"));
    assert_eq!(tab.notice["code"], "exported_in_part");
}

#[test]
fn a_document_from_a_newer_release_is_left_alone() {
    let mut tab = Tab::playing(json!({"game": "gomoku"}));
    let file = tab.export();
    tab.disk.edit("game/", |_| r#"{"version": 3}"#.to_owned());
    assert_eq!(tab.refusal(play("h8")), "newer_version");
    assert_eq!(tab.import(file)["skipped"], 1);
    assert_eq!(tab.disk.body("game/"), r#"{"version": 3}"#);
}
