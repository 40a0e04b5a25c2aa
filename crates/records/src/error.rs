use std::fmt;

use sparring_rules::Color;

use crate::{MAX_BYTES, MAX_DEPTH, MAX_GAMES};

/// Why a record was refused, and where. Every place counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// Given only past the first game of a collection.
    pub game: Option<usize>,
    pub line: Option<usize>,
    pub move_number: Option<usize>,
    pub cause: Cause,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("there is no game in it")]
    Empty,
    #[error("it is not a position string, or a Piskvork, SGF or RenLib record")]
    UnknownFormat,
    #[error("it is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is deeper than the limit of {MAX_DEPTH} moves or nested variations")]
    TooDeep,
    #[error("it has more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    #[error("the record is cut short")]
    CutShort,
    #[error("\"{0}\" does not belong here")]
    Unexpected(String),
    #[error("\"{0}\" is not the size of a square board")]
    BadSize(String),
    #[error("it is numbered {0}, so a move is missing or repeated")]
    Misnumbered(usize),
    #[error("it is not {0}'s turn")]
    OutOfTurn(Color),
    #[error(transparent)]
    Rules(#[from] sparring_rules::Error),
}

impl Cause {
    pub(crate) fn unexpected(text: &str) -> Self {
        Self::Unexpected(excerpt(text))
    }

    pub(crate) fn not_a_point(text: &str) -> Self {
        sparring_rules::Error::NotAPoint(excerpt(text)).into()
    }

    pub(crate) fn bad_size(text: &str) -> Self {
        Self::BadSize(excerpt(text))
    }

    pub(crate) fn on_line(self, line: usize) -> Error {
        Error { line: Some(line), ..self.into() }
    }
}

impl Error {
    pub(crate) fn at_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { game: None, line: None, move_number: None, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = [("game", self.game), ("line", self.line), ("move", self.move_number)];
        let known: Vec<String> =
            places.iter().filter_map(|&(name, at)| Some(format!("{name} {}", at?))).collect();
        if !known.is_empty() {
            write!(f, "{}: ", known.join(", "))?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Error {}

/// Enough of `text` to recognise it in a one-line message.
fn excerpt(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or_default();
    line.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
