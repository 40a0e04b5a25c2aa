use serde::{Deserialize, Serialize};
use sparring_coach::{Theme, ThreatKind};
use sparring_rules::{Color, Point};

use super::Reason;

/// Stones that must be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ThreatView {
    /// Whose they are.
    #[cfg_attr(test, ts(type = "Color"))]
    pub color: Color,
    /// What they make, such as `open_three`.
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: ThreatKind,
    /// The stones.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub stones: Vec<Point>,
    /// Where their owner would play next.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub points: Vec<Point>,
}

/// A hint, as far as it has been asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AdviceView {
    /// 1 gives the idea, 2 adds the stones, and 3 the point.
    pub step: u8,
    /// The idea, such as `block_three`.
    #[cfg_attr(test, ts(type = "string"))]
    pub theme: Theme,
    /// The stones to look at, from step 2.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub stones: Vec<Point>,
    /// The move, at step 3.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
}

/// Why a move was bad, with all that it takes to show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// What was wrong with it.
    pub reason: Reason,
    /// The idea that was missed.
    #[cfg_attr(test, ts(type = "string"))]
    pub theme: Theme,
    /// How many moves ahead one had to see. The plainest faults have the least.
    pub depth: u8,
    /// The stones to mark.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub stones: Vec<Point>,
    /// Played from the position before the move. It starts with that move, or with the better one.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub line: Vec<Point>,
}
