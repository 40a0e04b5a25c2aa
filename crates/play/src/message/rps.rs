use serde::{Deserialize, Serialize};
use sparring_rules::{RoundResult, Throw};

use super::RatingChange;

/// A match of rock-paper-scissors. Results are the person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RpsView {
    pub id: String,
    /// Absent when discreet.
    pub opponent: Option<String>,
    pub first_to: Option<u32>,
    /// The round about to be played, from 1.
    pub round: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Wins minus losses after each of the latest rounds, 300 at most.
    pub lead: Vec<i32>,
    /// The hash that binds the computer to its next throw, until the match is over.
    pub commitment: Option<String>,
    pub last: Option<Reveal>,
    /// Absent when discreet.
    pub reading: Option<Reading>,
    /// Set once the match is over.
    #[cfg_attr(test, ts(type = "RoundResult | null"))]
    pub result: Option<RoundResult>,
    pub rating: Option<RatingChange>,
    pub offer_fair_game: bool,
}

/// A round, and the proof that the computer chose first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reveal {
    #[cfg_attr(test, ts(type = "Throw"))]
    pub yours: Throw,
    #[cfg_attr(test, ts(type = "Throw"))]
    pub theirs: Throw,
    #[cfg_attr(test, ts(type = "RoundResult"))]
    pub result: RoundResult,
    pub nonce: String,
    /// The SHA-256 in hex of the throw, a colon and the nonce, such as `rock:00ff…`.
    pub commitment: String,
}

/// "How I read you". Triples are in the order rock, paper, scissors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    /// The chance that it gave each of the person's throws in the last round.
    pub odds: Option<[f64; 3]>,
    /// The counts behind `markov`'s last choice.
    pub counts: Option<[u32; 3]>,
    pub habits: Vec<Habit>,
}

/// A habit that chance would not explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Habit {
    Favours {
        #[cfg_attr(test, ts(type = "Throw"))]
        throw: Throw,
        times: u32,
        out_of: u32,
    },
    Avoids {
        #[cfg_attr(test, ts(type = "Throw"))]
        throw: Throw,
        times: u32,
        out_of: u32,
    },
    /// The person followed their throw `after` with `throw`.
    Follows {
        #[cfg_attr(test, ts(type = "Throw"))]
        after: Throw,
        #[cfg_attr(test, ts(type = "Throw"))]
        throw: Throw,
        times: u32,
        out_of: u32,
    },
    /// After a round with this result, or else after any round.
    Reacts {
        #[cfg_attr(test, ts(type = "RoundResult | null"))]
        after: Option<RoundResult>,
        reaction: Reaction,
        times: u32,
        out_of: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    Stay,
    Switch,
    /// Throws what beats their own last throw.
    StepUp,
    /// Throws what their own last throw beats.
    StepDown,
    /// Throws what the computer just threw.
    Copy,
    /// Throws what beats the computer's last throw.
    Counter,
}
