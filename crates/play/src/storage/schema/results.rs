//! The log of rated results, from which ratings are worked out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sparring_opponents::{Rating, Reading, Strength};
use sparring_rules::RoundResult;

use super::merge::into_one;
use super::{SavedKind, Stored, is_default, to_json};

/// Ids that share this many leading digits were made within fifty days.
const PERIOD_DIGITS: usize = 3;

/// The results of one period's games, by game id. They outlive the games themselves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Results(pub BTreeMap<String, ResultEntry>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResultEntry {
    pub at: u64,
    pub game: SavedKind,
    pub event: RatingEvent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum RatingEvent {
    Played {
        against: Strength,
        result: RoundResult,
        /// The length of a match of rock-paper-scissors.
        #[serde(default, skip_serializing_if = "is_default")]
        first_to: Option<u32>,
        /// What the person's moves said of their strength.
        #[serde(default, skip_serializing_if = "is_default")]
        reading: Option<Reading>,
    },
    /// A point of version 1's graph. Its last point has the whole rating.
    Carried {
        points: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        rating: Option<Rating>,
    },
}

impl Results {
    /// The id of the document that holds the result of the game `id`.
    pub fn period(id: &str) -> &str {
        id.get(..PERIOD_DIGITS).unwrap_or(id)
    }

    /// A game counts once: if it was finished twice, the first ending stands.
    pub fn add(&mut self, id: String, entry: ResultEntry) {
        let rank = |entry: &ResultEntry| {
            let is_whole = matches!(entry.event, RatingEvent::Carried { rating: Some(_), .. });
            (entry.at, !is_whole, to_json(entry))
        };
        if self.0.get(&id).is_none_or(|known| rank(&entry) < rank(known)) {
            self.0.insert(id, entry);
        }
    }
}

impl Stored for Results {
    const KIND: &'static str = "results";

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |mut all, other| {
            other.0.into_iter().for_each(|(id, entry)| all.add(id, entry));
            all
        })
    }
}
