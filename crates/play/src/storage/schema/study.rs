use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sparring_coach::Puzzle;

const OWN_PUZZLES_KEPT: usize = 500;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleBook {
    /// The wins that the profile missed, the oldest first.
    pub own: Vec<Puzzle>,
    pub solved: BTreeSet<String>,
}

impl PuzzleBook {
    pub fn add_own(&mut self, puzzles: &[Puzzle]) {
        let mut known: BTreeSet<_> = self.own.iter().map(Puzzle::id).collect();
        self.own.extend(puzzles.iter().filter(|puzzle| known.insert(puzzle.id())).cloned());
        self.own.drain(..self.own.len().saturating_sub(OWN_PUZZLES_KEPT));
    }
}

/// The analysis board as it was last edited.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedBoard {
    pub sgf: String,
    /// The way from the root to the current node: which child to take at each step.
    pub branches: Vec<usize>,
}
