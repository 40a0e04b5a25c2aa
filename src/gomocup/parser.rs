//! A manager's lines, parsed.

use std::io::BufRead;

use sparring_rules::Variant;

use super::declined::{Payload, declined};
use super::request::{Request, SoosyrvStep, Swap2Step, Task};
use crate::lines;

const POINTS: &str = "a line x,y for each point";
/// A shorter line that ends in `…` was typed so, and has not been cut.
const LONG_LINE: usize = 2_000;

/// Ends at END or at the end of input.
pub struct Requests<R> {
    input: R,
    /// Whether the points of a declined command may still be coming.
    is_skipping: bool,
}

impl<R: BufRead> Requests<R> {
    pub fn new(input: R) -> Self {
        Self { input, is_skipping: false }
    }

    /// The next line, whatever it says.
    fn text(&mut self) -> Option<String> {
        lines::read(&mut self.input).ok()?
    }

    /// The next line that is not blank, in lower case.
    fn line(&mut self) -> Option<String> {
        loop {
            match self.text()?.to_ascii_lowercase() {
                line if line == "end" => return None,
                line if line.is_empty() => {}
                line => return Some(line),
            }
        }
    }

    /// The next line that is no part of a declined command.
    fn command(&mut self) -> Option<String> {
        let mut line = self.line()?;
        if std::mem::take(&mut self.is_skipping) {
            while numbers::<2>(&line).is_some() {
                line = self.line()?;
            }
            if line == "done" {
                line = self.line()?;
            }
        }
        Some(line)
    }

    /// Reads lines of `N` numbers up to DONE, even past a bad one, so as to stay in step.
    fn list<const N: usize>(
        &mut self,
        request: impl FnOnce(Vec<[i32; N]>) -> Request,
        expected: &'static str,
    ) -> Option<Request> {
        let mut rows = Some(Vec::new());
        loop {
            let line = self.line()?;
            if line == "done" {
                return Some(rows.map_or(Request::Malformed(expected), request));
            }
            match (&mut rows, numbers(&line)) {
                (Some(rows), Some(row)) if rows.len() < Variant::MAX_SIZE.pow(2) => rows.push(row),
                _ => rows = None,
            }
        }
    }

    /// `step` is `None` if it lacks its number, which still leaves its points to be read.
    fn soosyrv(&mut self, step: Option<SoosyrvStep>) -> Option<Request> {
        let request = |points| match step {
            Some(step) => Request::Soosyrv(step, points),
            None => Request::Malformed("a number of fifth moves"),
        };
        self.list(request, POINTS)
    }

    fn skip(&mut self, payload: Payload, rest_of_line: &str) -> Option<()> {
        match payload {
            Payload::Points => self.is_skipping = true,
            Payload::Comment => {
                // A person types this, and a line of it may well read "end".
                let mut line = rest_of_line.strip_prefix('"').map(str::to_owned);
                while line.is_some_and(|line| !ends_comment(&line)) {
                    line = Some(self.text()?);
                }
                self.is_skipping = true;
            }
            Payload::Path => drop(self.text()?),
            Payload::Nothing => {}
        }
        Some(())
    }
}

impl<R: BufRead> Iterator for Requests<R> {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        const STONES: &str = "a line x,y,f for each stone";
        let line = self.command()?;
        let (command, rest) = first_word(&line);
        if let Some((request, payload)) = declined(command) {
            return self.skip(payload, rest).map(|()| request);
        }
        let at_point =
            |request: fn(_) -> _| numbers(rest).map_or(Request::Malformed("a point x,y"), request);
        let balance = |two_moves| match if rest.is_empty() { Ok(0) } else { rest.parse() } {
            Ok(score) => Request::Analyze(Task::Balance { two_moves, score }),
            Err(_) => Request::Malformed("a score"),
        };
        Some(match command {
            "about" => Request::About,
            "start" | "rectstart" => match numbers(rest).or(numbers(rest).map(|[n]| [n, n])) {
                Some([width, height]) => Request::Start { width, height },
                None => Request::Malformed("a board size"),
            },
            "restart" => Request::Restart,
            "info" => {
                let (key, value) = first_word(rest);
                Request::Info { key: key.to_owned(), value: value.parse().ok() }
            }
            "begin" => Request::Begin,
            "turn" => at_point(Request::Turn),
            "play" => at_point(Request::Play),
            "takeback" => at_point(Request::Takeback),
            "board" => self.list(Request::Board, STONES)?,
            "yxboard" => self.list(Request::YxBoard, STONES)?,
            "swap2board" => self.list(Request::Swap2Board, "a line x,y for each stone")?,
            "yxnbest" => match rest.parse() {
                Ok(count @ 1..) => Request::Analyze(Task::Best(count)),
                _ => Request::Malformed("a number of moves"),
            },
            "yxsearchdefend" => Request::Analyze(Task::Defend),
            "yxbalanceone" => balance(false),
            "yxbalancetwo" => balance(true),
            "yxblock" => self.list(Request::Block, POINTS)?,
            "yxblockundo" => self.list(Request::Unblock, POINTS)?,
            "yxblockreset" => Request::UnblockAll,
            "yxswap2step1" => Request::YxSwap2(Swap2Step::Open),
            "yxswap2step2" => Request::YxSwap2(Swap2Step::AfterThree),
            "yxswap2step3" => Request::YxSwap2(Swap2Step::AfterFive),
            "yxsoosorvstep1" => Request::Soosyrv(SoosyrvStep::Open, Vec::new()),
            "yxsoosorvstep2" => self.soosyrv(Some(SoosyrvStep::FirstSwap))?,
            "yxsoosorvstep3" => self.soosyrv(Some(SoosyrvStep::FourthMove))?,
            "yxsoosorvstep4" => self.soosyrv(rest.parse().ok().map(SoosyrvStep::SecondSwap))?,
            "yxsoosorvstep5" => self.soosyrv(rest.parse().ok().map(SoosyrvStep::Offer))?,
            "yxsoosorvstep6" => self.soosyrv(Some(SoosyrvStep::Keep))?,
            "yxshowforbid" => Request::ShowForbid,
            "yxshowinfo" => Request::ShowInfo,
            "yxhashclear" => Request::HashClear,
            "yxstop" | "stop" => Request::Stop,
            _ => Request::Unknown,
        })
    }
}

/// Whether `line` has a quotation mark with no backslash before it, or may have had one cut off.
fn ends_comment(line: &str) -> bool {
    let is_cut = line.ends_with('…') && line.len() > LONG_LINE;
    is_cut || line.replace("\\\\", "").replace("\\\"", "").contains('"')
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let fields = text.split([',', ' ', '\t']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}
