//! What needs the real process: the reading thread, stops and END. Each search here has an hour,
//! so a test that returns at all has shown that the search was stopped.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::stdout;

const LONG_GAME: &str = "START 15\r\nINFO timeout_turn 3600000\r\n";
const POSITION: &str = "BOARD\r\n7,7,1\r\n8,6,2\r\nDONE\r\n";

struct Manager {
    engine: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Manager {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-sparring"));
        // Yixin-Board passes this on Windows.
        command.arg("--force-utf8");
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut manager = Self { engine, replies };
        assert_eq!(manager.ask(LONG_GAME), "OK");
        manager
    }

    fn send(&mut self, lines: &str) {
        self.engine.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// The first line that is no report on the way.
    fn move_after(&mut self, lines: &str) -> String {
        self.send(lines);
        self.replies
            .by_ref()
            .map(Result::unwrap)
            .find(|line| !line.starts_with("MESSAGE "))
            .unwrap()
    }

    fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.replies.next().unwrap().unwrap()
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        let _ = self.engine.wait();
    }
}

#[test]
fn a_stop_ends_its_own_search_and_no_later_one() {
    let mut manager = Manager::start();
    assert!(manager.ask(&format!("{POSITION}YXSTOP\n")).contains(','));
    let mut report = manager.ask("yxstop\nINFO max_depth 4\nyxnbest 1\n");
    assert!(report.contains(" depth 4 "), "{report}");
    while report.starts_with("MESSAGE ") {
        report = manager.ask("");
    }
    assert!(manager.ask("ABOUT\n").starts_with("name="));
}

#[test]
fn a_stop_or_the_clock_ends_each_kind_of_analysis() {
    for (before, after) in [("", "yxstop\n"), ("INFO timeout_turn 20\n", "")] {
        let mut manager = Manager::start();
        for command in ["yxsearchdefend", "yxbalanceone 0", "yxbalancetwo 0"] {
            let reply = manager.move_after(&format!("{before}yx{POSITION}{command}\n{after}"));
            assert!(reply.contains(','), "{command}: {reply}");
        }
        assert!(manager.ask(&format!("SWAP2BOARD\nDONE\n{after}")).contains(','));
    }
}

#[test]
fn the_time_left_holds_across_start() {
    let mut manager = Manager::start();
    assert_eq!(manager.ask("INFO timeout_match 2000000000\nINFO time_left 300\nstart 15\n"), "OK");
    assert!(manager.ask(POSITION).contains(','));
}

#[test]
fn end_or_the_end_of_input_stops_a_search() {
    for says_end in [true, false] {
        let mut manager = Manager::start();
        manager.send(POSITION);
        sleep(Duration::from_millis(300));
        if says_end {
            manager.send("END\r\n");
        } else {
            drop(manager.engine.stdin.take());
        }
        assert!(manager.engine.wait().unwrap().success());
        assert!(manager.replies.next().is_none());
    }
}

#[test]
fn a_script_gets_its_answers() {
    let said = stdout("engine --opponent level:3", format!("{LONG_GAME}{POSITION}END\n"));
    assert!(said.starts_with("OK\n") && said.contains(','), "{said}");
}

#[test]
fn every_kind_of_limit_ends_a_search() {
    for limit in
        ["timeout_turn 0", "time_left -5", "timeout_match 300", "max_node 9", "max_depth 2"]
    {
        let reply = Manager::start().ask(&format!("INFO thread_num 2\nINFO {limit}\n{POSITION}"));
        assert!(reply.contains(','), "{limit}: {reply}");
    }
}
