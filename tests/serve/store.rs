//! The data folder: shared, damaged, too new, or out of reach.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::{Server, new_game, play, serve, stones};

const VERSION_1: &[u8] = include_bytes!("store-1.db");

#[test]
fn a_database_of_version_1_opens() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("sparring.db"), VERSION_1).unwrap();
    let server = Server::start(home.path());
    let mut tab = server.tab();
    assert_eq!(tab.ask(json!({"type": "resume"}))["round"], 3);
    assert_eq!(
        tab.ask(json!({"type": "history", "page": 0}))["games"].as_array().unwrap().len(),
        6
    );
    assert_eq!(server.complaints(), "");
}

#[test]
fn two_processes_share_a_folder() {
    let home = tempdir().unwrap();
    let (home, games_each) = (home.path(), 20);
    let lose_games = || {
        let server = Server::start(home);
        let mut tab = server.tab();
        for _ in 0..games_each {
            tab.ask(new_game(json!({"game": "tictactoe", "opponent": "master"})));
            tab.ask(json!({"type": "resign"}));
        }
    };
    std::thread::scope(|scope| [scope.spawn(lose_games), scope.spawn(lose_games)].map(drop));
    let server = Server::start(home);
    let view = server.tab().try_ask(json!({"type": "history", "page": 0})).unwrap();
    assert_eq!(view["profiles"].as_array().unwrap().len(), 1);
    assert_eq!(view["screen"]["total"], 2 * games_each);
    assert_eq!(view["screen"]["ratings"][0]["points"].as_array().unwrap().len(), 2 * games_each);
}

#[test]
fn a_damaged_database_is_set_aside_and_never_overwritten() {
    let home = tempdir().unwrap();
    let scribbled = [&VERSION_1[..4096], &[0x55; 4096], &VERSION_1[8192..]].concat();
    let damaged =
        [b"not a database, but somebody's notes".as_slice(), &VERSION_1[..5000], &scribbled];
    for bytes in damaged {
        // The log of the run before would mend it.
        let _ = fs::remove_file(home.path().join("sparring.db-wal"));
        fs::write(home.path().join("sparring.db"), bytes).unwrap();
        let server = Server::start(home.path());
        server.tab().ask(new_game(json!({"game": "gomoku"})));
        assert!(server.complaints().contains("sparring-damaged-"));
    }
    for (number, bytes) in (1..).zip(damaged) {
        assert!(
            fs::read(home.path().join(format!("sparring-damaged-{number}.db"))).unwrap() == bytes
        );
    }
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let home = tempdir().unwrap();
    let (path, mut newer) = (home.path().join("sparring.db"), VERSION_1.to_vec());
    // The last byte of SQLite's `user_version`.
    newer[63] = 99;
    fs::write(&path, &newer).unwrap();
    let output = serve(home.path(), &["--port", "0"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer version"));
    assert!(fs::read(path).unwrap() == newer);
}

#[test]
fn play_goes_on_without_a_folder_and_is_saved_once_there_is_one() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("taken");
    fs::write(&home, "a file is in the way").unwrap();
    let server = Server::start(&home);
    let mut tab = server.tab();
    tab.try_ask(new_game(json!({"game": "gomoku"})));
    assert_eq!(tab.try_ask(play("h8")).unwrap()["storage"]["cause"], "unavailable");
    fs::remove_file(&home).unwrap();
    tab.ask(play("i9"));
    assert_eq!(stones(&server.tab().ask(json!({"type": "resume"}))), ["h8", "i9"]);
    assert!(server.complaints().contains("nothing is saved"));
}
