//! The protocol without its threads; `tests/faces/protocol.rs` runs the real program.

mod yixin_board;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sparring_opponents::{Intent, Strength};
use sparring_rules::Rule;

use super::{Brain, Requests, Settings};

fn settings() -> Settings {
    let mut settings = Settings::new(Intent::Master, Rule::Freestyle);
    (settings.nodes, settings.seed) = (Some(500), Some(1));
    settings
}

fn converse(settings: Settings, input: &[u8], stopped: bool) -> Vec<String> {
    let mut output = Vec::new();
    let mut brain = Brain::new(settings, &mut output);
    for request in Requests::new(input) {
        brain.handle(request, &AtomicBool::new(stopped)).unwrap();
    }
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// The replies to a script whose lines are parted by `|`.
fn replies(script: &str) -> Vec<String> {
    converse(settings(), script.replace('|', "\r\n").as_bytes(), false)
}

/// Black is to move, and 7,7 makes six in a row.
const OVERLINE: &str = "4,7,1|0,0,2|5,7,1|0,2,2|6,7,1|0,4,2|8,7,1|0,6,2|9,7,1|0,8,2";

fn is_point(reply: &str) -> bool {
    reply.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

#[test]
fn nothing_is_said_but_the_replies() {
    let said = replies("ABOUT|INFO folder C:\\a b|info EVALUATE 1,1|INFO||start 20|yxstop|BEGIN");
    assert!(said[0].starts_with("name=\"Sparring\", version=\""));
    assert_eq!((said.len(), said[1].as_str(), is_point(&said[2])), (3, "OK", true));
    assert_eq!(replies("START 15|END|BEGIN"), ["OK"]);
    assert_eq!(replies("START 15|BOARD|7,7,1|END|DONE"), ["OK"]);
}

#[test]
fn any_request_may_open_the_game() {
    for opening in ["BOARD|DONE", "TURN 7,7", "BOARD|7,7,2|DONE", "yxblock|1,1|done|BEGIN"] {
        assert!(is_point(replies(&format!("START 15 15|{opening}")).last().unwrap()), "{opening}");
    }
}

#[test]
fn a_refused_size_never_mentions_twenty() {
    for start in ["START 120", "START 4", "START -20", "START x20", "RECTSTART 20,15", "RESTART"] {
        let reply = &replies(start)[0];
        assert!(reply.starts_with("ERROR ") && !reply.contains("20"), "{reply}");
    }
}

#[test]
fn the_rule_outlives_start_and_applies_to_the_stones_down() {
    let board = format!("BOARD|{OVERLINE}|DONE");
    assert_eq!(replies(&format!("START 15|{board}")), ["OK", "7,7"]);
    assert_ne!(replies(&format!("INFO rule 4|START 15|RESTART|{board}"))[2], "7,7");
    let position = format!("START 15|yxboard|{OVERLINE}|done|yxshowforbid");
    for code in [2, 4] {
        let said = replies(&format!("{position}|INFO rule {code}|yxshowforbid"));
        assert_eq!(said, ["OK", "FORBID .", "FORBID 0707."]);
    }
}

#[test]
fn a_rule_that_we_lack_is_refused_at_the_next_move() {
    for rule in ["8", "9", "3", "6", "x", "2|INFO game_type 1"] {
        let said = replies(&format!("START 15|INFO rule {rule}|TURN 7,7|INFO rule 0|TURN 7,7"));
        assert!(said.len() == 3 && said[1].starts_with("ERROR ") && is_point(&said[2]), "{rule}");
    }
    assert!(replies("START 20|INFO rule 4|BEGIN")[1].starts_with("ERROR renju"));
}

#[test]
fn colour_comes_from_the_counts_whatever_the_order() {
    // One more stone for the opponent makes the engine white, whose overline wins under renju.
    let mut rows: Vec<&str> = OVERLINE.split('|').chain(["14,14,2"]).collect();
    rows.sort_unstable();
    assert_eq!(replies(&format!("START 15|INFO rule 4|BOARD|{}|DONE", rows.join("|")))[1], "7,7");
}

#[test]
fn a_lost_or_finished_game_still_gets_an_empty_point() {
    let only_block_is_a_foul = "7,7,1|6,9,2|5,9,1|6,10,2|5,8,1|6,11,2|7,8,1|6,12,2|6,13,1|0,14,2";
    let won = "0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|9,9,1";
    for rows in [only_block_is_a_foul, won] {
        let reply = &replies(&format!("START 15|INFO rule 4|BOARD|{rows}|DONE"))[1];
        let is_taken = rows.split('|').any(|row| row.starts_with(&format!("{reply},")));
        assert!(is_point(reply) && reply != "6,8" && !is_taken, "{reply}");
    }
}

#[test]
fn a_refused_request_changes_nothing() {
    let bad = "TURN 7,7|TURN 15,0|TURN x|TAKEBACK 1,1|BOARD|1,1,3|DONE|BOARD|1,1|2,2,1|DONE";
    let said = replies(&format!("START 15|PLAY 7,7|{bad}|TAKEBACK 7,7|TAKEBACK 7,7|hello"));
    let kinds: Vec<&str> = said.iter().filter_map(|reply| reply.split(' ').next()).collect();
    assert_eq!(kinds.join(" "), "OK 7,7 ERROR ERROR ERROR ERROR ERROR ERROR OK ERROR UNKNOWN");
}

#[test]
fn swap2_is_answered_at_each_step() {
    let three = "7,7|8,7|9,9";
    let said = replies(&format!(
        "START 15|SWAP2BOARD|DONE|SWAP2BOARD|{three}|DONE|SWAP2BOARD|{three}|2,2|3,9|DONE|SWAP2BOARD|1,1|DONE"
    ));
    let points = |reply: &str| reply.split(' ').filter(|word| is_point(word)).count();
    assert_eq!(points(&said[1]), 3);
    assert!(said[2] == "SWAP" || matches!(points(&said[2]), 1 | 2));
    assert!(said[3] == "SWAP" || points(&said[3]) == 1);
    assert!(said[4].starts_with("ERROR "));
}

#[test]
fn several_best_moves_are_reported_before_the_one_played() {
    let said = replies("yxshowinfo|START 15|yxboard|7,7,1|8,8,2|done|yxhashclear|yxnbest 3");
    assert!(said[0].starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    assert!(said.iter().any(|line| line.starts_with("MESSAGE (3) ")));
    assert!(is_point(said.last().unwrap()));
}

#[test]
fn swap2_is_played_in_character() {
    let reply = |intent| {
        let mut settings = settings();
        settings.intent = intent;
        converse(settings, b"START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE", false).remove(1)
    };
    assert_eq!(reply(Intent::Master), "SWAP");
    assert_eq!(reply(Intent::Honest(Strength::new(5.0))), "SWAP");
    assert!(is_point(&reply(Intent::Placebo)));
}

#[test]
fn the_last_message_has_the_best_move_as_pygomo_reads_it() {
    let said = replies("START 15|INFO max_depth 2|yxboard|7,7,1|8,8,2|done|yxnbest 2");
    let [.., second, best, point] = &said[..] else { panic!("{said:?}") };
    let shape = |line: &str| {
        let words = line.split(" pv ").next().unwrap().split(' ');
        let is_number = |word: &str| word.split('-').any(|part| part.parse::<u32>().is_ok());
        Vec::from_iter(words.map(|word| if is_number(word) { "#" } else { word })).join(" ")
    };
    assert_eq!(shape(best), "MESSAGE depth # multipv # ev # n # n/ms # tm #");
    assert!(best.starts_with("MESSAGE depth 2-") && best.contains(&format!(" pv {point}")));
    assert!(best.contains(" multipv 1 ") && second.contains(" multipv 2 "));
    // The lines of release 0.1 are still there.
    assert!(said[1].starts_with("MESSAGE (1) depth 2 win ") && said[2].starts_with("MESSAGE (2) "));
    assert_eq!(said[3], format!("MESSAGE REALTIME BEST {point}"));

    let said = replies(&format!("START 15|INFO show_detail 1|BOARD|{OVERLINE}|DONE"));
    assert!(said[said.len() - 2].contains(" ev +M1 "), "{said:?}");
}

#[test]
fn a_score_stands_for_the_chance_that_is_reported_with_it() {
    let said = replies("START 15|INFO show_detail 2|BOARD|7,7,1|0,0,2|DONE");
    let last = |key| said.iter().rev().find_map(|line| line.strip_prefix(key)).unwrap();
    let chance: f64 = last("INFO WINRATE ").parse().unwrap();
    let score: f64 = last("INFO EVAL ").parse().unwrap();
    assert!(chance > 0.6 && (1.0 / (1.0 + (-score / 400.0).exp()) - chance).abs() < 0.002);
}

#[test]
fn start_keeps_the_time_left_only_if_it_has_just_been_told() {
    let planned = |settings: &Settings| settings.limits(Duration::ZERO).planned_time().unwrap();
    let mut settings = settings();
    settings.set("timeout_match", Some(600_000));
    let whole = planned(&settings);
    settings.set("time_left", Some(1_000));
    settings.clock.start();
    assert!(planned(&settings) < Duration::from_millis(100));
    settings.clock.charge(Duration::from_millis(50));
    settings.clock.start();
    assert_eq!(planned(&settings), whole);
}

#[test]
fn threads_leave_room_under_the_memory_limit() {
    let mut settings = settings();
    settings.set("thread_num", Some(256));
    assert_eq!(settings.usable_threads(), 256);
    settings.set("max_memory", Some(32 << 20));
    assert_eq!((settings.usable_threads(), settings.hash_bytes()), (2, 6 << 20));
}

#[test]
fn the_table_leaves_room_under_the_memory_limit() {
    let mut settings = settings();
    settings.set("timeout_turn", Some(30_000));
    assert_eq!(settings.hash_bytes(), 16 << 20);
    settings.set("hash_size", Some(1 << 20));
    for megabytes in [20, 70, 350] {
        settings.set("max_memory", Some(megabytes << 20));
        assert!(settings.hash_bytes() as i64 <= (megabytes - 16) << 20);
    }
}

fn random_line(rng: &mut Rng) -> Vec<u8> {
    const LINES: &str = "START #|START 15|START 5|RECTSTART #,#|RESTART|BEGIN|TURN #,#|TURN #,#|\
        PLAY #,#|TAKEBACK #,#|BOARD|yxboard|SWAP2BOARD|#,#,1|#,#,2|#,#,1|#,#,2|#,#,#|#,#|DONE|DONE|\
        yxnbest #|yxshowforbid|yxshowinfo|yxhashclear|ABOUT|INFO rule #|INFO rule 4|INFO time_left #|\
        INFO timeout_turn #|INFO timeout_match #|INFO time_increment #|INFO max_depth #|\
        INFO max_node #|INFO hash_size #|INFO show_detail #|yxblock|yxblockundo|yxblockreset|\
        yxsearchdefend|yxbalanceone #|yxswap2step1|yxswap2step2|yxswap2step3|yxsoosorvstep1|\
        yxsoosorvstep#|yxsoosorvstep4 #|yxsoosorvstep5 #|7,7|7,8|yxquerydatabaseallt|yxsetdatabase|\
        yxedittextdatabase \"#\"#,#";
    const EXTREMES: [i64; 6] = [-1, 255, i32::MAX as i64, i32::MIN as i64, i64::MAX, i64::MIN];
    let lines: Vec<&str> = LINES.split('|').collect();
    let mut line = Vec::new();
    for byte in lines[rng.usize(..lines.len())].bytes() {
        let number = EXTREMES.get(rng.usize(..60)).copied().unwrap_or_else(|| rng.i64(0..9));
        match (byte, rng.u16(..400)) {
            (_, 0) => line.push(rng.u8(..)),
            (_, 1) => line.extend(vec![byte; rng.usize(..5000)]),
            (b'#', _) => line.extend(number.to_string().bytes()),
            _ => line.push(byte),
        }
    }
    line
}

/// Set `SPARRING_FUZZ_SECONDS` to go on for longer than the first hundred sessions.
#[test]
fn fuzzed_sessions_get_only_lines_that_a_manager_knows() {
    let seconds = std::env::var("SPARRING_FUZZ_SECONDS").map_or(0, |s| s.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let mut sessions = 0;
    while sessions < 100 || Instant::now() < end {
        let mut rng = Rng::with_seed(sessions);
        let mut script = vec![b"INFO max_memory 1\nSTART 15".to_vec()];
        script.extend((0..50).map(|_| random_line(&mut rng)));
        for reply in converse(settings(), &script.join(&b'\n'), true) {
            let prefixes = ["ERROR ", "UNKNOWN ", "MESSAGE ", "FORBID ", "INFO ", "name="];
            let is_known = prefixes.iter().any(|prefix| reply.starts_with(prefix))
                || ["OK", "SWAP"].contains(&reply.as_str())
                || reply.split(' ').all(is_point);
            assert!(is_known && reply.is_ascii(), "session {sessions}: {reply}");
        }
        sessions += 1;
    }
    std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{sessions} sessions\n"))
        .unwrap();
}
