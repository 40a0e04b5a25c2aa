use serde::{Deserialize, Serialize};
use sparring_records::{Mark, Part};
use sparring_rules::{Color, Point, Rule};

use super::Notice;

/// A profile's studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudiesView {
    /// The last changed first.
    pub studies: Vec<StudySummary>,
}

/// One row of the list of studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudySummary {
    /// For `open_study`.
    pub id: String,
    /// Empty until it has one. It may come from a file: show it only as text.
    pub name: String,
    /// The same in parts.
    pub name_parts: Vec<NamePart>,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub changed: u64,
    /// The rule of its first game.
    pub rule: Rule,
    /// The size of that game's board, or 0 if that is not known.
    pub size: u8,
    /// How many games it holds.
    pub games: u32,
    /// The first few moves of the line that was last played.
    pub moves: Vec<Point>,
    /// It is the other version of a study that was edited on two devices.
    pub is_copy: bool,
    /// It has been edited since it was opened or begun.
    pub is_edited: bool,
}

/// A player, or all of a name that is not made of two players. A dash stands between two parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamePart {
    /// As the record has it.
    pub text: String,
    /// Set if that is how our own records name the computer or a guest: which opponent it was.
    pub opponent: Option<String>,
}

/// What a study shows on one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Annotation {
    /// Where.
    pub point: Point,
    /// SGF's label, or RenLib's board text. Show it only as text.
    pub label: Option<String>,
    /// A shape.
    pub mark: Option<Mark>,
    /// It is only the mirror image of what another point has, in a symmetrical position.
    pub is_mirrored: bool,
}

/// The comments that hold some text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommentSearch {
    /// What was looked for.
    pub text: String,
    /// The first hundred, in the order of the file.
    pub hits: Vec<CommentHit>,
    /// How many there are in all.
    pub total: u32,
}

/// One comment that was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommentHit {
    /// For `select_game`.
    pub game: u32,
    /// For `goto`.
    pub node: u32,
    /// How many moves lead to it.
    pub number: u32,
    /// How it begins.
    pub excerpt: String,
}

/// What was left out of a file, guessed or doubted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadingView {
    /// The first twenty things that could not be read.
    pub omissions: Vec<Omission>,
    /// How many such things there were.
    pub omission_count: u32,
    /// Set if a guess chose an encoding other than UTF-8.
    pub guess: Option<EncodingGuess>,
    /// The first twenty games whose result contradicts their board.
    pub wrong_results: Vec<WrongResult>,
    /// How many such games there were.
    pub wrong_result_count: u32,
}

/// An encoding that was guessed, for the person to check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EncodingGuess {
    /// Its name, in lower case.
    pub encoding: String,
    /// A few words as they were read. Show them only as text.
    pub sample: String,
}

/// A game that ends with a five, and whose result says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrongResult {
    /// For `select_game`.
    pub index: u32,
    /// Who made the five.
    pub winner: Color,
}

/// Something in a file that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Omission {
    /// How much was left out.
    pub part: Part,
    /// Where and why, as a `bad_record`.
    pub notice: Notice,
}
