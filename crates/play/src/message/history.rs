use serde::{Deserialize, Serialize};
use sparring_rules::{Color, RoundResult, Rule};

use super::GameKind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HistoryView {
    /// One for each game in which the profile has a rating.
    pub ratings: Vec<RatingHistory>,
    pub games: Vec<GameSummary>,
    pub page: u32,
    pub pages: u32,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RatingHistory {
    pub game: GameKind,
    /// The rating after each of the latest rated games, oldest first.
    pub points: Vec<RatingPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RatingPoint {
    /// Milliseconds since 1970.
    pub at: u64,
    pub rating: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameSummary {
    pub id: String,
    /// Milliseconds since 1970.
    pub started: u64,
    pub game: GameKind,
    /// Gomoku only.
    #[cfg_attr(test, ts(type = "Rule | null"))]
    pub rule: Option<Rule>,
    pub size: Option<u8>,
    pub two_people: bool,
    /// Absent when two people played, and when discreet.
    pub opponent: Option<String>,
    /// The side that `result` speaks for: the person's, or black if two people played.
    #[cfg_attr(test, ts(type = "Color | null"))]
    pub color: Option<Color>,
    /// Moves, or rounds.
    pub moves: u32,
    /// Absent while the game is unfinished.
    #[cfg_attr(test, ts(type = "RoundResult | null"))]
    pub result: Option<RoundResult>,
    /// Undo or a hint was used.
    pub assisted: bool,
}
