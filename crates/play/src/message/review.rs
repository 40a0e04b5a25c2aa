use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Foul, Point};

use super::BoardView;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewView {
    /// The position after `at` moves.
    pub board: BoardView,
    pub at: u32,
    /// The person's colour, if this was their game against the computer.
    #[cfg_attr(test, ts(type = "Color | null"))]
    pub you: Option<Color>,
    pub total: u32,
    /// How many moves have been judged. `moves` is filled in once all have.
    pub done: u32,
    pub moves: Vec<ReviewedMove>,
    /// The numbers of the moves, from 1, on which the game turned.
    pub turning_points: Vec<u32>,
    /// Set from `try_again` until the next `goto`.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Absent for a pass.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
    #[cfg_attr(test, ts(type = "Color"))]
    pub color: Color,
    /// Black's chance after the move, for the graph.
    pub black_chance: f64,
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub best: Option<Point>,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    Best,
    Good,
    Mistake,
    Blunder,
    MissedWin,
}

/// What was wrong with a move. `stones` and `line` are for marking on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// `point` would have won at once.
    MissedLine {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// There was a forced win, which starts `line`.
    MissedWin {
        fours_only: bool,
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// The other side can now win at once on `point`.
    UnblockedLine {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    UnansweredThree {
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side can now make two threats at once on `point`.
    AllowedFork {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side now has a forced win, which starts `line`.
    AllowedWin {
        fours_only: bool,
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    Foul {
        #[cfg_attr(test, ts(type = "Foul"))]
        foul: Foul,
    },
    /// Nothing is forced, but `best` kept better chances.
    Weaker {
        #[cfg_attr(test, ts(type = "Point"))]
        best: Point,
    },
}

/// Another try at a reviewed move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attempt {
    Waiting,
    Judging,
    /// The board shows the move. `try_again` starts over, and `play_on` goes on from here.
    Judged {
        verdict: Verdict,
        reason: Option<Reason>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzlesView {
    /// The profile's own missed wins, then the shipped puzzles from the easiest up.
    pub puzzles: Vec<PuzzleSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzleSummary {
    pub id: String,
    /// From 1, a win in one, to 5, a long win by threats.
    pub grade: u8,
    /// How many moves of the solver's own the win takes.
    pub moves: u8,
    /// It comes from one of the profile's games.
    pub own: bool,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzleView {
    pub puzzle: PuzzleSummary,
    pub board: BoardView,
    #[cfg_attr(test, ts(type = "Color"))]
    pub you: Color,
    pub state: PuzzleState,
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub hint: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PuzzleState {
    YourMove,
    Thinking,
    /// That move does not win, and was not placed. It is still the person's move.
    Wrong {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
    },
    Solved,
}
