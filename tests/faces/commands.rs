use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{json, run, stdout};

const FIVE: &str = "h8_a1_i8_a2_j8_a3_k8_a4_l8";
const OVERLINE: &str = "e8_a1_f8_a3_g8_a5_i8_a7_j8_a9_h8";
const ONLY_BLOCK_IS_A_FOUL: &str = "h8_g6_f6_g5_f7_g4_h7_g3_g2_a1";

#[test]
fn a_position_may_be_given_in_any_way() {
    for (position, input) in [
        ("--moves h8_g8_i8_a1_j8_a3_k8", ""),
        ("--black h8_i8_j8_k8 --white g8 --turn white", ""),
        ("--black H8,I8,J8,K8 --white g8", ""),
        ("-", "1. h8 g8 2. i8 a1 3. j8 a3 4. k8"),
        ("-", "(;AB[hh:kh]AW[gh]PL[W])"),
        ("- --number 2", "h8 i9 j10\nh8 g8 i8 a1 j8 a3 k8"),
    ] {
        assert_eq!(stdout(&format!("move {position} --nodes 500"), input), "l8\n", "{position}");
    }
}

#[test]
fn games_vary_unless_a_seed_is_given() {
    let replies = |seed: &str| -> BTreeSet<String> {
        (0..20).map(|_| stdout(&format!("move --moves h8 --nodes 1000{seed}"), "")).collect()
    };
    assert!(replies("").len() > 1);
    assert_eq!(replies(" --seed 7").len(), 1);
}

#[test]
fn analysis_judges_an_ending_by_the_rule() {
    for (position, status) in [
        (format!("--moves {FIVE}"), "black_wins"),
        (format!("--moves {OVERLINE}"), "black_wins"),
        (format!("--moves {OVERLINE} --rule standard"), "playing"),
        (format!("--moves {OVERLINE} --rule renju"), "white_wins"),
        ("--game tictactoe --moves a3_b3_c3_a2_b2_a1_b1_c2_c1".to_owned(), "black_wins"),
        ("--game tictactoe --moves b2_a1_a3_c1_b1_b3_a2_c2_c3".to_owned(), "draw"),
    ] {
        let report = json(&format!("analyze {position} --nodes 200"), "");
        assert_eq!(report["status"], status, "{position}");
        assert_eq!(report["lines"] == json!([]), status != "playing", "{position}");
    }
}

#[test]
fn a_lost_position_lists_its_fouls_and_honest_mates() {
    let position = format!("--moves {ONLY_BLOCK_IS_A_FOUL} --rule renju --nodes 20000");
    let report = json(&format!("analyze {position} --lines 10"), "");
    assert_eq!((&report["turn"], &report["forbidden"]), (&json!("black"), &json!(["g7"])));
    let lines = report["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 10);
    for line in lines {
        assert_ne!(line["move"], "g7");
        assert_eq!((&line["mate_in"], &line["win_chance"]), (&json!(-2), &json!(0.0)));
    }
    assert_ne!(stdout(&format!("move {position}"), ""), "g7\n");
}

#[test]
fn tic_tac_toe_is_analysed_exactly() {
    let report = json("analyze --game tictactoe --moves=", "");
    let total = |ending: &str| -> u64 {
        let lines = report["lines"].as_array().unwrap();
        lines.iter().map(|line| line["endings"][ending].as_u64().unwrap()).sum()
    };
    assert_eq!(["won", "drawn", "lost"].map(total), [131_184, 46_080, 77_904]);
    let reply = stdout("move --game tictactoe --moves c1_b2_a3", "");
    assert!(["a2\n", "b1\n", "b3\n", "c2\n"].contains(&reply.as_str()));
    assert_eq!(json("solve --game tictactoe --moves b2_b1", "")["result"], "win");
}

#[test]
fn the_solver_tells_a_win_from_none() {
    let win = json("solve --black h8_h9_h10_h11 --white h7 --turn black", "");
    assert_eq!(win, json!({"result": "win", "kind": "vcf", "line": ["h12"]}));
    for position in ["h8", FIVE] {
        let report = json(&format!("solve --moves {position}"), "");
        assert_eq!(report, json!({"result": "none", "kind": null, "line": []}));
    }
}

#[test]
fn a_review_explains_each_fault_in_either_language() {
    let game = "h8 a1 i8 a3 j8 a5 k8 a7 o15";
    let moves = &json("review - --nodes 500 --seed 1 --threads 1", game)["moves"];
    assert_eq!(moves.as_array().unwrap().len(), 9);
    assert_eq!((&moves[8]["move"], &moves[8]["verdict"]), (&json!("o15"), &json!("missed_win")));
    assert!(moves[8]["best"] == "g8" || moves[8]["best"] == "l8");
    assert!(moves[8]["reason"].as_str().unwrap().contains("would have won at once"));
    let said = stdout("review - --game tictactoe --lang zh", "b2 a1 b1 c3");
    assert!(said.contains("败着。没有挡住 b1 b2，对方下 b3 就赢了。"), "{said}");
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause_and_the_place() {
    for (args, input, message) in [
        ("move --moves h8_h8", "", "--moves: move 2: h8 is already occupied"),
        ("move --moves h8_h8 --lang zh", "", "第 2 手：h8 已经有棋子了"),
        ("move --moves h8_p1", "", "move 2: p1 is off the 15x15 board"),
        (&format!("analyze --moves {FIVE}_a5"), "", "move 10: the game is already over"),
        (&format!("move --moves {FIVE}"), "", "the game is already over"),
        ("move --black h8 --white h8", "", "--white: h8 is already occupied"),
        ("move --black what", "", "--black: \"what\" is not a point"),
        ("move", "", "no position"),
        ("move - --moves h8", "", "cannot be used with"),
        ("move - --number 2", "h8", "--number is too high"),
        ("move - --game tictactoe", "(;SZ[15])", "not tic-tac-toe"),
        ("move --moves h8 --size 3", "", "board size 3"),
        ("move --moves h8 --size 20 --rule renju", "", "15x15"),
        ("move --moves h8 --opponent markov", "", "only rock-paper-scissors"),
        ("move --moves h8 --opponent level:11", "", "level:1 to level:10"),
        ("move --moves h8 --threads 0", "", "--threads"),
        ("analyze --colour", "", "'--colour'"),
        ("convert missing.sgf --to pos", "", "missing.sgf: "),
        ("convert - --to pos --strict", "(;B[hh]\n;W[hh])", "standard input: line 2, move 2: h8"),
        ("move -", "(;B[hh]\n;W[hh])", "standard input: line 2, move 2: h8"),
        ("review -", "(;SZ[99])(;B[hh])", "line 1: board size 99"),
        ("convert - --to pos", "%PDF-1.4", "its format is PDF"),
        ("convert - --to pos --encoding klingon", "h8", "is not an encoding"),
        ("convert - --to sgf --to-encoding gbk", "h8", "only for --to lib"),
        ("convert - --to lib --size 20", "h8", "only games on a 15x15 board"),
    ] {
        let output = run(args, input);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(message) && said.lines().count() == 1, "{args}: {said}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
    }
}

#[test]
fn a_closed_pipe_is_a_clean_exit() {
    for args in ["completions bash", "analyze --moves h8 --nodes 100", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_sparring"));
        let output =
            command.args(args.split(' ')).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{args}");
    }
}

#[test]
fn analyze_shows_defences_balance_and_each_move_once() {
    let three = "analyze --moves h8_a1_i8_o1_j8";
    let replies = json(&format!("{three} --defences"), "");
    assert_eq!(replies["holding"], serde_json::json!(["g8", "k8"]));
    assert_eq!(replies["losing"].as_array().unwrap().len(), 218);
    assert_eq!(json("analyze --moves h8 --defences", "")["threat"], false);
    assert_eq!(
        json(&format!("{three} --exclude g8 --lines 1 --nodes 5000"), "")["lines"][0]["move"],
        "k8"
    );
    assert_ne!(
        json("analyze --moves h8 --nodes 5000", "")["lines"][0]["equivalents"],
        serde_json::json!([])
    );
    let level = json("analyze --moves h8_h9 --balance 2 --nodes 50000", "");
    assert_eq!(level["balance"][0]["moves"].as_array().unwrap().len(), 2);
    let endless = stdout("analyze --moves h8_a1_i8_o1_j8_a3 --lines 1 --infinite --json", "");
    assert!(endless.lines().count() > 1);
}
