//! A profile's own puzzles, and which puzzles it has solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sparring_coach::Puzzle;

use super::merge::into_one;
use super::{Stored, from_json, version_1};
use crate::message::Notice;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleBook {
    /// The wins that the profile missed, each with when it was found, the oldest first.
    pub own: Vec<(u64, Puzzle)>,
    pub solved: BTreeSet<String>,
}

impl PuzzleBook {
    pub fn add_own(&mut self, puzzles: impl IntoIterator<Item = (u64, Puzzle)>) {
        self.own.extend(puzzles);
        self.own.sort_by_cached_key(|(found, puzzle)| (*found, puzzle.to_string()));
        let mut seen = BTreeSet::new();
        self.own.retain(|(_, puzzle)| seen.insert(puzzle.id()));
    }
}

impl Stored for PuzzleBook {
    const KIND: &'static str = "puzzles";

    fn from_version_1(data: &str, _: u64) -> Result<Self, Notice> {
        let version_1::PuzzleBook { own, solved } = from_json(data)?;
        Ok(Self { own: (0..).zip(own).collect(), solved })
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |mut all, other| {
            all.add_own(other.own);
            all.solved.extend(other.solved);
            all
        })
    }
}
