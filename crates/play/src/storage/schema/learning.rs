//! What a profile has learned, and what it still gets wrong.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sparring_coach::Theme;

use super::merge::into_one;
use super::{SavedKind, Stored, is_default};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Learning {
    /// The ids of the lessons that it has finished.
    pub lessons: BTreeSet<String>,
    /// How many of a child's characters it has beaten at each game. At Gomoku, an adult's win
    /// against a level counts as one against the character of that number.
    pub beaten: BTreeMap<SavedKind, u8>,
    /// The stages of the course whose games it has won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stages: BTreeSet<Theme>,
    /// The ideas by which it has won honest games without help.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ideas: BTreeSet<Theme>,
    /// For the latest games that were examined, by id, how many mistakes each theme had.
    pub mistakes: BTreeMap<String, BTreeMap<String, u32>>,
}

impl Learning {
    /// Older mistakes say little of how someone plays now.
    pub const LATEST_GAMES: usize = 20;

    pub fn note_beaten(&mut self, game: SavedKind, count: u8) {
        let beaten = self.beaten.entry(game).or_default();
        *beaten = count.max(*beaten);
    }

    pub fn note_mistakes(&mut self, game_id: String, by_theme: BTreeMap<String, u32>) {
        let known = self.mistakes.entry(game_id).or_default();
        *known = by_theme.max(std::mem::take(known));
        // Ids sort by age.
        while self.mistakes.len() > Self::LATEST_GAMES {
            self.mistakes.pop_first();
        }
    }
}

impl Stored for Learning {
    const KIND: &'static str = "learning";

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |mut all, other| {
            all.lessons.extend(other.lessons);
            all.stages.extend(other.stages);
            all.ideas.extend(other.ideas);
            other.beaten.into_iter().for_each(|(game, count)| all.note_beaten(game, count));
            other.mistakes.into_iter().for_each(|(id, by_theme)| all.note_mistakes(id, by_theme));
            all
        })
    }
}
