//! Export and import, and what earlier releases stored.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::disk::{BACKUP_1, Disk};
use crate::host::{Tab, command, import, paste, throw, with_id};

/// Two devices with the same profile, after `prepare` on the first.
fn two_devices(prepare: impl FnOnce(&mut Tab)) -> (Tab, Tab) {
    let (mut home, mut phone) = (Tab::new(), Tab::elsewhere());
    prepare(&mut home);
    phone.import(home.export());
    (home, phone)
}

fn exchange(home: &mut Tab, phone: &mut Tab) {
    let (from_home, from_phone) = (home.export(), phone.export());
    assert_eq!(
        [&home.import(from_phone)["code"], &phone.import(from_home)["code"]],
        ["imported"; 2]
    );
    assert_eq!(home.export(), phone.export());
}

fn lose_a_game(tab: &mut Tab) {
    tab.start(json!({"game": "tictactoe", "opponent": "level:3"}));
    tab.simply("resign");
}

#[test]
fn a_backup_moves_everything_and_never_undoes_later_play() {
    let mut home = Tab::new();
    lose_a_game(&mut home);
    home.start(json!({"game": "gomoku"}));
    home.play("h8");
    let file = home.export();

    let mut phone = Tab::elsewhere();
    let notice = phone.import(format!("\u{feff}{file}\r\n"));
    assert_eq!(notice, json!({"code": "imported", "profiles": 1, "games": 2}));
    assert_eq!(phone.view["profiles"], home.view["profiles"]);
    assert_eq!(phone.history(), home.history());
    phone.simply("resume");
    phone.play("i9");
    assert_eq!(
        (&phone.import(&file)["games"], phone.another().stones()),
        (&json!(0), vec!["h8", "i9"])
    );

    for (bad, code) in [
        (file[..file.len() / 2].to_owned(), "bad_backup"),
        (file.replace("\"data\"", "\"date\""), "bad_backup"),
        (file.replace("\"version\":2", "\"version\":3"), "newer_version"),
        (file.replace("\"sparring\": 2", "\"sparring\": 3"), "newer_version"),
    ] {
        assert_eq!(phone.refusal(import(bad)), code);
    }
    assert_eq!(phone.refusal(paste(&file)), "is_backup");
}

#[test]
fn a_bad_document_in_a_backup_costs_only_itself() {
    let mut home = Tab::new();
    lose_a_game(&mut home);
    home.start(json!({"game": "gomoku"}));
    home.play("h8");
    let file = home.export();
    for (from, to, games) in [("h8", "z9", 1), ("last/", "first/", 2), ("\"name\"", "\"game\"", 2)]
    {
        let notice = Tab::elsewhere().import(file.replace(from, to));
        assert_eq!(
            notice,
            json!({"code": "imported_in_part", "profiles": 1, "games": games, "skipped": 1})
        );
    }
}

#[test]
fn each_part_of_a_profile_merges_by_itself() {
    let (mut home, mut phone) = two_devices(lose_a_game);
    lose_a_game(&mut home);
    lose_a_game(&mut phone);
    phone.ask(json!({"type": "rename_profile", "id": phone.view["profile"], "name": "Ann"}));
    let hint = {
        home.simply("puzzle");
        home.simply("hint")["hint"].clone()
    };
    home.play(hint.as_str().unwrap());
    exchange(&mut home, &mut phone);
    assert_eq!(home.view["profiles"][0]["name"], "Ann");
    assert_eq!(home.history()["ratings"][0]["points"].as_array().unwrap().len(), 3);
    let puzzles = phone.simply("puzzles")["puzzles"].as_array().unwrap();
    assert!(puzzles.iter().any(|puzzle| puzzle["solved"] == true));
}

#[test]
fn a_game_or_a_study_that_went_two_ways_is_kept_twice() {
    let (mut home, mut phone) = two_devices(|tab| {
        tab.start(json!({"game": "gomoku"}));
        tab.play("h8");
        tab.ask(paste("h8"));
    });
    for (tab, point) in [(&mut home, "a1"), (&mut phone, "o15")] {
        tab.simply("resume");
        tab.play(point);
        tab.simply("home");
        tab.simply("analyze");
        tab.play(point);
    }
    exchange(&mut home, &mut phone);
    exchange(&mut home, &mut phone);
    assert_eq!(home.told, ["imported", "both_versions_kept", "imported"]);
    assert_eq!(home.history()["total"], 2);
    let mut lines = Vec::from_iter(phone.studies().iter().map(|study| study["moves"].to_string()));
    lines.sort();
    assert_eq!(lines, [r#"["h8","a1"]"#, r#"["h8","o15"]"#]);
}

#[test]
fn a_game_counts_once_however_often_a_backup_brings_it_back_unfinished() {
    let mut tab = Tab::playing(json!({"game": "tictactoe", "opponent": "level:3"}));
    let (game, unfinished) = (tab.play("b2")["id"].clone(), tab.export());
    tab.simply("resign");
    let ratings = tab.history()["ratings"].clone();
    tab.ask(with_id("delete_game", &game));
    tab.import(unfinished);
    tab.ask(with_id("resume", &game));
    tab.play_out();
    assert_eq!(tab.history()["ratings"], ratings);
}

#[test]
fn forgotten_habits_do_not_come_back_with_a_backup() {
    let mut tab = Tab::playing(json!({"game": "rps", "opponent": "master"}));
    for _ in 0..30 {
        tab.ask(throw("rock"));
    }
    let file = tab.export();
    tab.send(command("forget"));
    tab.import(file);
    assert_eq!(tab.simply("rematch")["reading"]["habits"], json!([]));
}

#[test]
fn a_backup_of_any_size_goes_in_whole_or_in_parts() {
    let mut home = Tab::new();
    home.ask(paste("h8"));
    home.disk.edit("source/", |body| {
        body.replace("B[hh]", &format!("B[hh]C[{}]", "x".repeat(33 << 20)))
    });
    let file = home.export();
    assert!(file.len() > 32 << 20);
    let part = |offset: usize, bytes: &[u8]| {
        let last = offset + bytes.len() == file.len();
        json!({"type": "import_part", "offset": offset, "base64": BASE64_STANDARD.encode(bytes), "last": last})
    };
    let mut phone = Tab::elsewhere();
    let (start, rest) = file.as_bytes().split_at(1000);
    phone.ask(part(0, start));
    assert_eq!(phone.refusal(part(999, b"x")), "out_of_range");
    phone.send(part(1000, rest));
    assert!(phone.disk.body("source/") == home.disk.body("source/"));
}

/// Everything that the version 1 fixture holds.
fn assert_whole(tab: &mut Tab) {
    assert_eq!(tab.simply("resume")["round"], 3);
    assert_eq!(tab.view["profiles"][0]["name"], "小明");
    let history = tab.history();
    let graph = json!([{"game": "tictactoe", "start": 800, "points": [{"at": 1_798_182_450_392_u64, "rating": 602}]}]);
    assert_eq!(history["ratings"], graph);
    let games = history["games"].as_array().unwrap();
    let facts =
        |game: &Value| json!([game["opponent"], game["color"], game["moves"], game["result"]]);
    assert_eq!(
        games.iter().map(facts).collect::<Value>(),
        json!([
            ["markov", null, 2, null],
            ["master", null, 2, null],
            ["placebo", "white", 3, null],
            [null, "black", 4, null],
            [null, "black", 10, "loss"],
            ["adaptive", "black", 2, "loss"],
        ])
    );
    let mut open = |index: usize| tab.ask(with_id("resume", &games[index]["id"])).clone();
    assert_eq!(open(1)["last"]["nonce"], "8f9c969387575fa19d1774030022b5b7");
    assert_eq!((&open(3)["swap2"]["left"], &open(3)["can_redo"]), (&json!(1), &json!(true)));
    assert_eq!(open(5)["rating"], json!({"before": 800, "after": 602}));
    assert_eq!(tab.simply("rematch")["rated"], true);
    assert_eq!(tab.simply("resign")["rating"]["before"], 602);
    assert_eq!(tab.disk.body("habits/").matches("RRPR").count(), 2);
    assert_eq!(tab.simply("puzzles")["puzzles"][0]["own"], true);
    assert_eq!(tab.simply("analyze")["link"], "rule=freestyle&size=15&black=h8&moves=i9");
    assert_eq!(tab.studies().len(), 1);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut tab = Tab::new();
    assert_eq!(tab.import(BACKUP_1), json!({"code": "imported", "profiles": 1, "games": 6}));
    assert_whole(&mut tab);
}

#[test]
fn a_store_of_version_1_opens_whole_and_gains_nothing_from_its_own_backup() {
    let mut tab = Tab::on(Disk::version_1());
    let upgraded = tab.export();
    assert_eq!(tab.import(BACKUP_1), json!({"code": "imported", "profiles": 0, "games": 0}));
    assert_eq!(tab.export(), upgraded);
    assert_whole(&mut tab);
}

#[test]
fn a_store_of_version_1_is_shown_even_if_it_cannot_be_written() {
    let mut tab = Tab::on(Disk::version_1());
    tab.disk.full.set(true);
    assert_eq!(tab.history()["ratings"][0]["points"][0]["rating"], 602);
    assert_eq!(tab.studies().len(), 1);
}

#[test]
fn a_backup_of_version_1_with_the_puzzles_of_a_deleted_profile_opens() {
    let orphan = BACKUP_1.replace("puzzles/1a2ac06b2814fea8914", "puzzles/1a2ac06b2814fea0000");
    assert_eq!(Tab::new().import(orphan), json!({"code": "imported", "profiles": 1, "games": 6}));
}

#[test]
fn a_copy_whose_original_was_deleted_has_one_id_on_both_devices() {
    let (mut home, mut phone) = two_devices(|tab| {
        tab.start(json!({"game": "gomoku"}));
        tab.play("h8");
    });
    let id = home.screen()["id"].clone();
    home.play("a1");
    phone.simply("resume");
    phone.play("o15");
    home.import(phone.export());
    home.send(with_id("delete_game", &id));
    phone.send(with_id("delete_game", &id));
    exchange(&mut home, &mut phone);
    assert_eq!(home.history()["total"], 1);
}
