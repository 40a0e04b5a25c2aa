use serde::{Deserialize, Serialize};
use sparring_coach::{Explanation, Flaw, Goal, Theme};
use sparring_rules::{Color, Point};

use super::{AdviceView, BoardView, Practice};

/// The list of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzlesView {
    /// The profile's own missed wins, then the shipped ones from the easiest up.
    pub puzzles: Vec<PuzzleSummary>,
    /// The puzzles that ask for a defence, from the easiest up.
    pub defences: Vec<PuzzleSummary>,
    /// How many of the profile's games are still being examined for puzzles.
    pub examining: u32,
}

/// One puzzle in that list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleSummary {
    /// For `puzzle`.
    pub id: String,
    /// How many moves of the solver's own the win takes.
    pub moves: u8,
    /// It comes from one of the profile's games.
    pub own: bool,
    /// The profile has solved it.
    pub solved: bool,
    /// Its idea.
    pub theme: Theme,
    /// The profile failed it, and has not solved it unaided since.
    pub failed: bool,
}

/// A puzzle that is being solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    /// Which puzzle it is.
    pub puzzle: PuzzleSummary,
    /// The position.
    pub board: BoardView,
    /// The person's side.
    pub you: Color,
    /// How far the person has got.
    pub state: PuzzleState,
    /// What is left to do. A win counts down its moves.
    pub goal: Goal,
    /// The hint so far.
    pub advice: Option<AdviceView>,
    /// Set while the state is `wrong`.
    pub refutation: Option<Refutation>,
    /// The theme that `next_puzzle` was asked for.
    pub series: Option<Theme>,
    /// How near that theme is to being secure, if the course has a stage for it.
    pub practice: Option<Practice>,
}

/// How far the person has got with a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PuzzleState {
    /// They are to move.
    YourMove,
    /// Their move is being judged.
    Thinking,
    /// That move does not win, and was not placed. It is still the person's move.
    Wrong {
        /// The move that was tried.
        point: Point,
    },
    /// They have won.
    Solved,
}

/// The answer to a wrong move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refutation {
    /// How it fails, such as `too_slow`.
    pub flaw: Flaw,
    /// The move, and what follows it.
    pub line: Vec<Point>,
    /// Why it loses, if it does.
    pub explanation: Option<Explanation>,
}
