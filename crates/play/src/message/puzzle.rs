use serde::{Deserialize, Serialize};
use sparring_coach::{Flaw, Goal, Theme};
use sparring_rules::{Color, Point};

use super::{AdviceView, BoardView, Explanation};

/// The list of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzlesView {
    /// The profile's own missed wins, then the shipped puzzles from the easiest up.
    pub puzzles: Vec<PuzzleSummary>,
    /// The puzzles that ask for a defence, from the easiest up.
    #[serde(default)]
    pub defences: Vec<PuzzleSummary>,
    /// How many of the profile's games are still being examined for puzzles.
    #[serde(default)]
    pub examining: u32,
}

/// One puzzle in that list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzleSummary {
    /// For `puzzle`.
    pub id: String,
    /// From 1, a win in one, to 5, a long win by threats.
    pub grade: u8,
    /// How many moves of the solver's own the win takes.
    pub moves: u8,
    /// It comes from one of the profile's games.
    pub own: bool,
    /// The profile has solved it.
    pub solved: bool,
    /// Its idea.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub theme: Option<Theme>,
    /// The profile failed it, and has not solved it unaided since.
    #[serde(default)]
    pub failed: bool,
}

/// A puzzle that is being solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzleView {
    /// Which puzzle it is.
    pub puzzle: PuzzleSummary,
    /// The position.
    pub board: BoardView,
    /// The person's side.
    #[cfg_attr(test, ts(type = "Color"))]
    pub you: Color,
    /// How far the person has got.
    pub state: PuzzleState,
    /// The suggested move, once it has been asked for.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub hint: Option<Point>,
    /// What is left to do. A win counts down its moves.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "{ type: string, moves?: number } | null"))]
    pub goal: Option<Goal>,
    /// The hint so far.
    #[serde(default)]
    pub advice: Option<AdviceView>,
    /// Set while the state is `wrong`.
    #[serde(default)]
    pub refutation: Option<Refutation>,
    /// The theme that `next_puzzle` was asked for.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub series: Option<Theme>,
}

/// How far the person has got with a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PuzzleState {
    /// They are to move.
    YourMove,
    /// Their move is being judged.
    Thinking,
    /// That move does not win, and was not placed. It is still the person's move.
    Wrong {
        /// The move that was tried.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
    },
    /// They have won.
    Solved,
}

/// The answer to a wrong move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Refutation {
    /// How it fails, such as `too_slow`.
    #[cfg_attr(test, ts(type = "string"))]
    pub flaw: Flaw,
    /// The move, and what follows it.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub line: Vec<Point>,
    /// Why it loses, if it does.
    pub explanation: Option<Explanation>,
}
