//! Conversations as Yixin-Board has them. Its points are row,column.

use sparring_opponents::{Intent, Strength};

use super::{converse, is_point, replies, settings};

/// Black has an open three from g8 to i8, and white is to move.
const OPEN_THREE: &str = "start 15|yxboard|7,7,2|6,8,1|7,8,2|6,7,1|7,6,2|done";
const KAGETSU: &str = "7,7|6,7|6,8";

/// The replies to `script` after the program's greeting, but for each `OK`.
fn session(script: &str) -> Vec<String> {
    let greeting = "info show_detail 3|yxshowinfo|START 15|INFO max_node 3000|INFO rule 2";
    replies(&format!("{greeting}|{script}"))
        .into_iter()
        .skip(2)
        .filter(|line| line != "OK")
        .collect()
}

/// The replies to `script` with `#` for each number, parted by `|`.
fn shape(script: &str) -> String {
    let said = session(script).join("|").replace("MESSAGE ", "");
    let lines = said.split('|').map(|line| {
        let words = line.split(' ').map(|word| word.parse::<u8>().map_or(word, |_| "#"));
        Vec::from_iter(words).join(" ")
    });
    Vec::from_iter(lines).join("|")
}

#[test]
fn win_rates_come_in_blocks_and_only_to_a_board_that_draws_them() {
    let said = session("INFO max_depth 1|yxboard|7,7,2|done|yxnbest 2");
    let blocks = Vec::from_iter(said.iter().filter_map(|line| line.strip_prefix("INFO ")));
    let block = &blocks[blocks.len() - 7..];
    assert_eq!(block[..3], ["PV 1", "NUMPV 2", "DEPTH 1"]);
    let keys = Vec::from_iter(block[3..].iter().filter_map(|line| line.split(' ').next()));
    assert_eq!((&keys[..], block[6]), (&["EVAL", "WINRATE", "BESTLINE", "PV"][..], "PV DONE"));
    assert!(!said.iter().any(|line| line.contains("multipv")));

    let original = session("info show_detail 1|turn 7,7");
    assert!(!original.iter().any(|line| line.starts_with("INFO")));
}

#[test]
fn a_block_outlasts_start_until_it_is_undone() {
    let reply = |script: &str| session(&format!("{script}|{OPEN_THREE}|yxnbest 1")).pop().unwrap();
    assert_eq!(reply("yxblock|7,5|done"), "7,9");
    assert_eq!(reply("yxblock|7,5|done|yxblock|7,9|done|yxblockundo|7,5|done"), "7,5");
    assert_eq!(reply("yxblock|7,5|done|yxblockreset|yxblock|7,9|done"), "7,5");
    assert_eq!(session("yxblock|15,0|done"), ["ERROR 15,0 is off the board"]);
}

#[test]
fn a_level_keeps_to_a_block_too() {
    let mut settings = settings();
    settings.intent = Intent::Honest(Strength::new(8.0));
    let script = format!("START 15|yxblock|7,5|7,9|done|{OPEN_THREE}|BEGIN").replace('|', "\n");
    let reply = converse(settings, script.as_bytes(), false).pop().unwrap();
    assert!(is_point(&reply) && !["7,5", "7,9"].contains(&reply.as_str()), "{reply}");
}

#[test]
fn defend_marks_each_losing_reply_once_and_plays_one_that_holds() {
    let said = session(&format!("{OPEN_THREE}|yxsearchdefend"));
    let lost = Vec::from_iter(said.iter().filter_map(|l| l.strip_prefix("MESSAGE REALTIME LOSE ")));
    assert_eq!(lost.len(), 225 - 5 - 2);
    assert!(!lost.contains(&"7,5") && !lost.contains(&"7,9"));
    assert!(said.iter().any(|line| line.starts_with("MESSAGE holds: ") && line.contains("f8")));
    assert!(["7,5", "7,9"].contains(&said.last().unwrap().as_str()));

    let calm = session("yxboard|7,7,2|done|yxsearchdefend");
    assert!(calm[0] == "MESSAGE no threat found" && is_point(calm.last().unwrap()));
}

#[test]
fn balance_comes_near_the_score_asked_for() {
    for (command, moves, percent) in [("one 0", 1, 50), ("one -200", 1, 36), ("two 400", 2, 77)] {
        let said =
            session(&format!("INFO rule 0|start 15|yxboard|7,7,1|6,7,2|done|yxbalance{command}"));
        let best = said.iter().find(|line| line.starts_with("MESSAGE balance ")).unwrap();
        let chance: i32 = best.rsplit(' ').next().unwrap().trim_end_matches('%').parse().unwrap();
        assert!((chance - percent).abs() <= 5, "{command}: {best}");
        assert_eq!(said.last().unwrap().split(' ').filter(|word| is_point(word)).count(), moves);
    }
}

#[test]
fn balance_gives_away_what_it_can_on_a_board_too_small_to_lose() {
    let said = session("INFO rule 0|start 9|yxboard|4,4,1|3,4,2|done|yxbalanceone -200");
    let (x, y) = said.last().unwrap().split_once(',').unwrap();
    assert!([x, y].iter().any(|at| ["0", "8"].contains(at)), "{x},{y} is not on the edge");
}

#[test]
fn each_step_of_swap2_is_answered() {
    let after =
        |rows: &str, step| shape(&format!("INFO rule 1|yxboard|{rows}|done|yxswap2step{step}"));
    // The board of the last game is still there when a new one opens.
    assert_eq!(after("7,7,2", 1), "SWAP2 MOVE1 # #|SWAP2 MOVE2 # #|SWAP2 MOVE3 # #");
    assert_eq!(after("7,7,2|0,0,1|8,8,2", 2), "SWAP2 SWAP1 YES");
    assert_eq!(after("0,0,2|7,7,1|14,14,2", 2), "SWAP2 SWAP1 NO");
    assert_eq!(after("7,7,2|6,7,1|10,8,2", 2), "SWAP2 MOVE4 # #|SWAP2 MOVE5 # #");
    assert_eq!(after("7,7,2|0,0,1|8,8,2|0,14,1|7,8,2", 3), "SWAP2 SWAP2 YES");
    assert_eq!(after("0,0,2|7,7,1|14,14,2|8,8,1|0,14,2", 3), "SWAP2 SWAP2 NO");
    assert_eq!(after("7,7,2", 2), "ERROR expected # stones");
}

#[test]
fn each_step_of_soosyrv_is_answered() {
    let step = |step: &str, points: &str| shape(&format!("yxsoosorvstep{step}|{points}|done"));
    assert_eq!(shape("yxsoosorvstep1"), "SOOSORV MOVE1 # #|SOOSORV MOVE2 # #|SOOSORV MOVE3 # #");
    assert_eq!(step("2", KAGETSU), "SOOSORV SWAP1 YES");
    assert_eq!(step("3", KAGETSU), "SOOSORV MOVE4 # # #");
    assert_eq!(step("4 1", &format!("{KAGETSU}|0,0")), "SOOSORV SWAP2 NO");
    assert_eq!(step("4 8", "7,7|6,8|9,5|6,7"), "SOOSORV SWAP2 YES");
    assert_eq!(
        step("5 2", &format!("{KAGETSU}|0,0")),
        "SOOSORV MOVE5 REFRESH|SOOSORV MOVE5 # #|SOOSORV MOVE5 # #|SOOSORV MOVE5 DONE"
    );
    assert_eq!(step("5 9", &format!("{KAGETSU}|0,0")), "ERROR expected # to # fifth moves");
    assert_eq!(step("5", KAGETSU), "ERROR expected a number of fifth moves");
    assert!(step("2", "0,0|1,1|2,2").starts_with("ERROR that point is outside"));
}

#[test]
fn the_worst_offer_is_kept_even_if_two_are_equivalent() {
    let said = session("yxsoosorvstep6|7,7|6,7|5,7|8,7|6,8|6,6|14,0|done");
    assert_eq!(said, ["MESSAGE SOOSORV MOVE5C 14 0"]);
}

#[test]
fn database_commands_are_declined_without_a_word_in_the_log() {
    let query = "yxquerydatabaseallt|7,7|done";
    assert_eq!(session(query), ["MESSAGE DATABASE REFRESH", "MESSAGE DATABASE DONE"]);
    let long = format!("yxedittextdatabase \"{}\"done", "棋".repeat(2_000));
    for command in [
        "yxquerydatabaseone|7,7|8,8|done",
        "yxeditlabeldatabase 1,1 A|done",
        "yxdeletedatabaseall wlinstep 30|7,7|done",
        "yxsetdatabase|end",
        "yxsavedatabase",
        // No line break follows a comment, and it may hold anything.
        "yxedittextdatabase \"a\"done",
        "yxedittextdatabase \"say \\\"|end|done|hmm…|\\\\\"7,7|8,8|done",
        &long,
    ] {
        assert_eq!(session(&format!("{command}|yxshowforbid")), ["FORBID ."], "{command}");
    }
}

#[test]
fn a_command_that_we_lack_is_unknown_once() {
    for command in ["yxblockpath|7,7|8,8|done", "yxhashdump|a b.hash", "yxdraw"] {
        assert_eq!(session(&format!("{command}|yxblockpathreset")), ["UNKNOWN command"]);
    }
}
