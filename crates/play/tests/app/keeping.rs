//! Saving, tabs, profiles, history and backups.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::host::{Tab, command, play};

const VERSION_1: &str = include_str!("backup-1.json");

fn history(tab: &mut Tab, page: u32) -> Value {
    tab.ask(json!({"type": "history", "page": page})).clone()
}

fn import(file: impl AsRef<[u8]>) -> Value {
    json!({"type": "import_all", "base64": BASE64_STANDARD.encode(file)})
}

fn add_profile(name: &str) -> Value {
    json!({"type": "add_profile", "name": name})
}

#[test]
fn a_reload_while_the_computer_thinks_resumes_the_game() {
    let mut tab = Tab::playing(json!({"game": "gomoku", "opponent": "adaptive"}));
    tab.send(play("h8"));
    let reloaded = tab.another();
    assert_eq!(reloaded.stones().len(), 2);
    tab.settle();
    assert_eq!((tab.stones(), &tab.notice), (reloaded.stones(), &Value::Null));
}

#[test]
fn a_tab_that_is_behind_cannot_overwrite_a_move() {
    let mut first = Tab::playing(json!({"game": "gomoku"}));
    let mut second = first.another();
    first.play("h8");
    second.send(play("a1"));
    assert_eq!(
        (&second.notice["code"], second.stones()),
        (&json!("changed_elsewhere"), vec!["h8"])
    );
    second.play("a1");
    first.simply("refresh");
    assert_eq!(first.stones(), ["h8", "a1"]);
}

#[test]
fn the_computer_still_replies_when_another_tab_has_looked_at_the_game() {
    let mut tab = Tab::playing(json!({"game": "tictactoe", "opponent": "master"}));
    tab.send(play("a1"));
    tab.send(command("stop"));
    Tab::on(tab.disk.clone()).ask(json!({"type": "analyze", "id": tab.screen()["id"]}));
    tab.settle();
    assert_eq!((tab.stones(), &tab.screen()["rated"]), (vec!["a1", "b2"], &json!(false)));
}

#[test]
fn play_goes_on_while_the_store_fails_and_is_saved_when_it_recovers() {
    let mut tab = Tab::playing(json!({"game": "tictactoe", "opponent": "level:3"}));
    tab.disk.full.set(true);
    tab.play_out();
    tab.simply("rematch");
    tab.play("a1");
    assert_eq!(tab.view["storage"]["cause"], "full");
    let unsaved = history(&mut tab, 0);
    assert_eq!(unsaved["total"], 2);
    tab.disk.full.set(false);
    tab.simply("refresh");
    assert!(tab.view["storage"].is_null());
    assert_eq!(history(&mut tab.another(), 0), unsaved);

    let mut tab = Tab::new();
    tab.disk.refused.set(true);
    tab.start(json!({"game": "tictactoe", "opponent": "level:3"}));
    assert!(tab.play_out()["rating"].is_object());
    tab.ask(add_profile("Bo"));
    assert_eq!(
        (&tab.view["storage"]["cause"], &tab.view["profiles"][1]["name"]),
        (&json!("unavailable"), &json!("Bo"))
    );
}

#[test]
fn each_profile_has_its_own_games() {
    let mut tab = Tab::playing(json!({"game": "gomoku"}));
    let (game, first) = (tab.play("h8")["id"].clone(), tab.view["profile"].clone());
    assert_eq!(tab.ask(add_profile("  小明'; --  "))["unfinished"], Value::Null);
    assert_eq!(tab.view["profiles"][1]["name"], "小明'; --");
    for (name, code) in
        [("小明';  --", "name_taken"), (" ", "bad_name"), (&"x".repeat(41), "bad_name")]
    {
        assert_eq!(tab.refusal(add_profile(name)), code);
    }
    assert_eq!(history(&mut tab, 0)["total"], 0);
    tab.ask(json!({"type": "resume", "id": game}));
    assert_eq!(tab.view["profile"], first);

    tab.ask(json!({"type": "delete_profile", "id": first}));
    assert!(!format!("{:?}", tab.disk.documents).contains(first.as_str().unwrap()));
    tab.ask(json!({"type": "delete_profile", "id": tab.view["profile"]}));
    assert_eq!(tab.view["profiles"], json!([{"id": tab.view["profile"], "name": ""}]));
}

#[test]
fn history_pages_exports_and_deletes() {
    let mut tab = Tab::playing(json!({"game": "gomoku", "opponent": "level:1"}));
    tab.simply("rematch");
    for _ in 0..31 {
        tab.simply("resign");
        tab.simply("rematch");
    }
    let last_page = history(&mut tab, 99);
    assert_eq!((&last_page["page"], &last_page["total"]), (&json!(1), &json!(32)));
    let oldest = &last_page["games"][1]["id"];
    tab.ask(json!({"type": "export", "format": "sgf", "id": oldest}));
    let sgf = tab.file["text"].as_str().unwrap();
    assert!(
        ["PW[Sparring level:1]", "RE[W+R]", "DT[2026-12-23]"].iter().all(|tag| sgf.contains(tag)),
        "{sgf}"
    );
    assert_eq!(tab.ask(json!({"type": "delete_game", "id": oldest}))["total"], 31);
    assert_eq!(tab.refusal(json!({"type": "analyze", "id": oldest})), "not_found");
}

#[test]
fn a_backup_moves_everything_and_never_undoes_later_play() {
    let mut home = Tab::playing(json!({"game": "tictactoe", "opponent": "level:3"}));
    home.play_out();
    home.start(json!({"game": "gomoku"}));
    home.play("h8");
    home.simply("export_all");
    let file = home.file["text"].as_str().unwrap().to_owned();

    let mut phone = Tab::elsewhere();
    phone.send(import(format!("\u{feff}{file}\r\n")));
    assert_eq!(phone.notice, json!({"code": "imported", "profiles": 1, "games": 2}));
    assert_eq!(phone.view["profiles"], home.view["profiles"]);
    assert_eq!(history(&mut phone, 0), history(&mut home, 0));
    phone.simply("resume");
    phone.play("i9");
    phone.send(import(&file));
    assert_eq!((&phone.notice["games"], phone.another().stones()), (&json!(0), vec!["h8", "i9"]));

    for (bad, code) in [
        (file[..file.len() / 2].to_owned(), "bad_backup"),
        (file.replace("h8", "z9"), "bad_backup"),
        (file.replace("\"started\":", "\"started\":9999"), "bad_backup"),
        (file.replace("last/", "first/"), "bad_backup"),
        (file.replace("\"version\":1", "\"version\":2"), "newer_version"),
        (file.replace("\"sparring\":1", "\"sparring\":2"), "newer_version"),
    ] {
        assert_eq!(phone.refusal(import(bad)), code);
    }
}

#[test]
fn a_document_from_a_newer_release_is_left_alone() {
    let mut tab = Tab::playing(json!({"game": "gomoku"}));
    for document in tab
        .disk
        .documents
        .borrow_mut()
        .values_mut()
        .filter(|document| document.key.starts_with("game/"))
    {
        document.body = r#"{"version": 2}"#.to_owned();
    }
    assert_eq!(tab.refusal(play("h8")), "newer_version");
}

#[test]
fn documents_of_version_1_open() {
    let mut tab = Tab::new();
    tab.send(import(VERSION_1));
    assert_eq!(tab.view["profiles"][0]["name"], "小明");
    let history = history(&mut tab, 0);
    let games = history["games"].as_array().unwrap();
    let kinds = games
        .iter()
        .map(|game| tab.ask(json!({"type": "resume", "id": game["id"]}))["type"].clone());
    assert_eq!(
        json!(kinds.collect::<Vec<_>>()),
        json!(["rps", "rps", "game", "game", "game", "game"])
    );
    assert_eq!(history["ratings"][0]["game"], "tictactoe");
    assert_eq!(tab.simply("puzzles")["puzzles"][0]["own"], true);
    assert_eq!(tab.simply("analyze")["link"], "rule=freestyle&size=15&black=h8&moves=i9");
    tab.send(command("export_all"));
    assert!(tab.file["text"].as_str().unwrap().contains("place_two"));
}
