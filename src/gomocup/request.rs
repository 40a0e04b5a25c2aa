//! A manager's lines, parsed.

use std::io::BufRead;

use sparring_rules::Variant;

use crate::lines;

/// Column and row, from 0 at the top left.
pub type Coordinates = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    About,
    Start {
        width: i32,
        height: i32,
    },
    Restart,
    /// `value` is `None` unless it is a whole number, as those of all the keys that we use are.
    Info {
        key: String,
        value: Option<i64>,
    },
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    Takeback(Coordinates),
    /// Each stone's coordinates, then 1 if it is the engine's and 2 if it is the opponent's.
    Board(Vec<[i32; 3]>),
    Swap2Board(Vec<Coordinates>),
    /// As `Board`, but in the order of play and with no move asked for.
    YxBoard(Vec<[i32; 3]>),
    NBest(usize),
    ShowForbid,
    ShowInfo,
    HashClear,
    Stop,
    /// A known command with wrong arguments, and what it expects.
    Malformed(&'static str),
    Unknown,
}

/// Ends at END or at the end of input.
pub struct Requests<R> {
    input: R,
}

impl<R: BufRead> Requests<R> {
    pub fn new(input: R) -> Self {
        Self { input }
    }

    /// The next line that is not blank, in lower case.
    fn line(&mut self) -> Option<String> {
        loop {
            match lines::read(&mut self.input).ok()??.to_ascii_lowercase() {
                line if line == "end" => return None,
                line if line.is_empty() => {}
                line => return Some(line),
            }
        }
    }

    /// Reads lines of `N` numbers up to DONE, even past a bad one, so as to stay in step.
    fn list<const N: usize>(
        &mut self,
        request: fn(Vec<[i32; N]>) -> Request,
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
}

impl<R: BufRead> Iterator for Requests<R> {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        const STONES: &str = "a line x,y,f for each stone";
        let line = self.line()?;
        let (command, rest) = first_word(&line);
        let at_point = |request: fn(Coordinates) -> Request| {
            numbers(rest).map_or(Request::Malformed("a point x,y"), request)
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
                Ok(count @ 1..) => Request::NBest(count),
                _ => Request::Malformed("a number of moves"),
            },
            "yxshowforbid" => Request::ShowForbid,
            "yxshowinfo" => Request::ShowInfo,
            "yxhashclear" => Request::HashClear,
            "yxstop" | "stop" => Request::Stop,
            _ => Request::Unknown,
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let fields = text.split([',', ' ', '\t']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}
