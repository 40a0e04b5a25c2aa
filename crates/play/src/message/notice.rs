use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Foul, Point};

/// Why a command was refused, or news of what it did. Faces put it into words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    Occupied {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
    },
    OffBoard {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        size: u8,
    },
    /// Black may not play there under renju.
    Forbidden {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(type = "Foul"))]
        foul: Foul,
    },
    GameOver,
    NotYourTurn,
    /// Swap2 is waiting for a choice.
    ChooseColor,
    NothingToUndo,
    NothingToRedo,
    /// The command does not apply to what is on screen.
    NotNow,
    /// The discreet switch is on.
    Discreet,
    BadSize {
        size: usize,
    },
    RenjuSize {
        size: usize,
    },
    BothWon,
    /// There is no such opponent for this game.
    BadOpponent {
        name: String,
    },
    /// A name needs 1 to `longest` characters.
    BadName {
        longest: usize,
    },
    NameTaken {
        name: String,
    },
    /// The number or amount called `what` must lie in this range.
    OutOfRange {
        what: String,
        min: u64,
        max: u64,
    },
    /// The game, profile, node or puzzle does not exist.
    NotFound,
    /// A file, a pasted text or a link cannot be read. `detail` says all of it in English.
    BadRecord {
        /// Where the fault is, as far as that is known, counting from 1.
        game: Option<usize>,
        line: Option<usize>,
        move_number: Option<usize>,
        fault: RecordFault,
        detail: String,
    },
    /// The file is not one that `export_all` wrote.
    BadBackup {
        detail: String,
    },
    /// A saved document cannot be read. It is left as it is.
    Damaged {
        detail: String,
    },
    /// A newer release saved this. It is left as it is.
    NewerVersion,
    /// The message was no command.
    BadCommand {
        detail: String,
    },
    /// Another tab got there first. The view shows what it did.
    ChangedElsewhere,
    Imported {
        profiles: u32,
        games: u32,
    },
    Forgotten,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RecordFault {
    Empty,
    UnknownFormat,
    TooDeep {
        limit: usize,
    },
    TooManyGames {
        limit: usize,
    },
    CutShort,
    Unexpected {
        text: String,
    },
    NotAPoint {
        text: String,
    },
    NotASize {
        text: String,
    },
    /// The move bears this number, so one is missing or repeated.
    Misnumbered {
        number: usize,
    },
    OutOfTurn {
        #[cfg_attr(test, ts(type = "Color"))]
        color: Color,
    },
    /// The rules refuse it, as they would in a game.
    Illegal {
        notice: Box<Notice>,
    },
    /// Only the detail says.
    Other,
}
