//! Another program as a player, over the Gomocup protocol.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use sparring_rules::{Game, Point, Rule, Variant};

use super::player::{Fault, Player, Spec};

/// How long an engine may be silent, beyond its time for the move, before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(20);
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(5);

pub struct Brain {
    spec: Spec,
    process: Child,
    input: ChildStdin,
    output: Receiver<(String, Instant)>,
    last_spoke: Instant,
    /// Some engines add a second `BOARD` to the first, so later moves go by `TURN`.
    knows_board: bool,
}

impl Brain {
    pub fn launch(spec: &Spec) -> Result<Self> {
        let mut command = Command::new(&spec.program);
        let process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process =
            process.with_context(|| format!("cannot start {}", spec.program.display()))?;
        let (input, printed) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(printed).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| {
                sender.send((String::from_utf8_lossy(&line).into(), Instant::now()))
            })
        });
        Ok(Self {
            spec: spec.clone(),
            process,
            input,
            output,
            last_spoke: Instant::now(),
            knows_board: false,
        })
    }

    /// Some engines drop a command that comes straight after their move, or are still digesting
    /// their settings. One that answers `ABOUT` is listening, and no move is charged for the wait.
    fn send(&mut self, text: &str) -> Result<Instant, Fault> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.write("ABOUT\n")?;
            match self.expect(ASK_AGAIN_AFTER, |line| line.contains("name=").then_some(())) {
                Err(Fault::Overrun) if Instant::now() < deadline => {}
                answer => break answer?,
            }
        }
        let sent = Instant::now();
        self.write(text).map(|()| sent)
    }

    fn write(&mut self, text: &str) -> Result<(), Fault> {
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)
    }

    /// Skips messages until `read` makes something of a line.
    fn expect<T>(
        &mut self,
        within: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let deadline = Instant::now() + within;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Overrun)?;
            let (line, at) = self.output.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Overrun,
                RecvTimeoutError::Disconnected => Fault::Crash,
            })?;
            self.last_spoke = at;
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            }
        }
    }
}

impl Player for Brain {
    fn begin(&mut self, variant: Variant, _: u64) -> Result<(), Fault> {
        self.knows_board = false;
        let rule = match variant.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let time = self.spec.time.unwrap_or(PATIENCE).as_millis();
        let mut settings =
            format!("INFO rule {rule}\nINFO timeout_turn {time}\nINFO timeout_match 0\n");
        settings +=
            &format!("INFO time_left {}\nINFO thread_num {}\n", i32::MAX, self.spec.threads);
        settings.extend(self.spec.nodes.map(|nodes| format!("INFO max_node {nodes}\n")));
        self.send(&format!("START {}\n", variant.size()))?;
        self.expect(PATIENCE, |line| (line == "OK").then_some(()))?;
        self.write(&settings)
    }

    fn reply(&mut self, game: &Game) -> Result<(Point, Duration), Fault> {
        let top = game.variant().size() - 1;
        let coordinates = |point: Point| format!("{},{}", point.column(), top - point.row());
        let request = match game.last_point().filter(|_| self.knows_board) {
            Some(point) => format!("TURN {}\n", coordinates(point)),
            None => {
                let stones = game.moves().iter().filter_map(|played| {
                    let owner = if played.color == game.turn() { 1 } else { 2 };
                    Some(format!("{},{owner}\n", coordinates(played.point?)))
                });
                format!("BOARD\n{}DONE\n", stones.collect::<String>())
            }
        };
        self.knows_board = true;
        let sent = self.send(&request)?;
        let (x, y) = self.expect(PATIENCE + self.spec.time.unwrap_or_default(), |line| {
            let (x, y) = line.split_once(',')?;
            x.trim().parse::<i16>().ok().zip(y.trim().parse::<i16>().ok())
        })?;
        let point = game.variant().point(x.into(), i32::from(top) - i32::from(y));
        Ok((point.ok_or(Fault::IllegalMove)?, self.last_spoke - sent))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // Either fails only if the process has already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
