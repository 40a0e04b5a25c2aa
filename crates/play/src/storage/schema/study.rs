//! A study: the records that it began with, which never change, and the edits made since.
//!
//! So saving an edit costs the same however large the records are, and two copies are compared by
//! their edits alone.

use serde::{Deserialize, Serialize};
use sparring_records::{self as records, Record};
use sparring_rules::{Game, Point, Rule};

use super::merge::{Latest, into_one, longest_of_each_line};
use super::{SavedPosition, Stored, digest, to_json};
use crate::message::Notice;

const OPENING_MOVES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Study {
    /// Empty until it is named.
    pub name: Latest<String>,
    pub changed: u64,
    /// For the list of studies: the first record's rule and size, and how many records there are.
    pub rule: Rule,
    pub size: u8,
    pub games: u32,
    /// Of its [`Source`], to recognise a file that is opened again.
    pub digest: String,
    pub edits: Vec<Edit>,
    /// Where it was left.
    pub cursor: NodePath,
    /// The first moves of the line last played, by which to know an unnamed study in the list.
    pub opening: Vec<Point>,
}

/// The way to a node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NodePath {
    /// Which of the records, from 0.
    pub game: usize,
    /// Which child to take at each step from the root.
    pub branches: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    At(NodePath, NodeEdit),
    /// Changes the rule of one of the records.
    Rule(usize, Rule),
    /// Changes the stones of a study that has nothing else.
    SetUp(SavedPosition),
    /// Takes back the last edit that has not been taken back.
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NodeEdit {
    /// Adds a move, or a pass, after the node.
    Play(Option<Point>),
    /// Deletes the node and all that follows it.
    Delete,
    Promote,
    Reorder(usize),
    Comment(String),
    Label(Point, String),
    Mark(Point, Option<SavedMark>),
    Bookmark(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedMark {
    Circle,
    Cross,
    Square,
    Triangle,
}

/// The records that a study began with. All copies of the study share it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    pub sgf: String,
}

impl Study {
    /// An unnamed study of `records`, whose text is `source`.
    pub fn new(records: &[Record], source: &Source, now: u64) -> Self {
        let variant = records.first().map(Record::variant).unwrap_or_default();
        Self {
            changed: now,
            rule: variant.rule(),
            size: variant.size(),
            games: records.len() as u32,
            opening: records.first().map(|first| opening(&first.game())).unwrap_or_default(),
            digest: digest(&source.sgf),
            ..Self::default()
        }
    }
}

/// The moves to keep in [`Study::opening`].
pub(crate) fn opening(game: &Game) -> Vec<Point> {
    game.moves().iter().filter_map(|played| played.point).take(OPENING_MOVES).collect()
}

impl Source {
    pub fn of(records: &[Record]) -> Self {
        Self { sgf: records::write(records, records::Format::Sgf).text }
    }

    /// Never empty.
    pub fn records(&self) -> Result<Vec<Record>, Notice> {
        records::read_trusted(&self.sgf).map_err(Notice::damaged)
    }
}

impl Stored for Study {
    const KIND: &'static str = "study";

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        let edits = |study: &Self| study.edits.iter().map(to_json).collect();
        let rank = |study: &Self| {
            (study.changed, to_json(&(&study.cursor, &study.digest, &study.opening)))
        };
        let mut kept = longest_of_each_line(copies.clone(), edits, rank);
        // A renaming holds for every copy that goes on from the one renamed.
        for study in &mut kept {
            let earlier = copies.iter().filter(|copy| study.edits.starts_with(&copy.edits));
            study.name = earlier.map(|copy| &copy.name).max().cloned().unwrap_or_default();
        }
        kept
    }
}

impl Stored for Source {
    const KIND: &'static str = "source";

    /// Copies differ only by damage, and the replacement character sorts after ASCII.
    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, Ord::min)
    }
}
