//! The ways of failing to play.

use std::{io, process::ExitStatus, time::Duration};

use sparring_rules::Point;

#[derive(Debug)]
pub enum Fault {
    /// The program could not be started again after an earlier fault.
    Launch(io::Error),
    /// It ended, or with no status closed its output. `errors` is the end of its standard error.
    Exit {
        status: Option<ExitStatus>,
        errors: Vec<String>,
    },
    /// No answer to `request` came. The request for a first throw is empty.
    Silence {
        request: String,
        waited: Duration,
        last_line: Option<String>,
    },
    /// It printed far more than any answer needs.
    Flood {
        last_line: String,
    },
    /// It printed this when no throw was due.
    OutOfTurn(String),
    NotAThrow(String),
    /// The answer, as the program wrote it.
    OffBoard(String),
    Occupied(Point),
    /// It moved, but later than the terms allow.
    Overrun,
    /// A built-in player found no move.
    NoMove,
}

/// A game that a fault ended.
#[derive(Debug)]
pub struct Forfeit {
    /// 0 for the first player, 1 for the second.
    pub player: usize,
    pub fault: Fault,
}

impl Forfeit {
    pub(crate) fn by(player: usize) -> impl Fn(Fault) -> Self {
        move |fault| Self { player, fault }
    }
}
