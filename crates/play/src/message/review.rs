use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Foul, Point};

use super::{BoardView, Origin};

/// A game with a verdict on each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewView {
    /// The position after `at` moves.
    pub board: BoardView,
    /// How many moves are on the board.
    pub at: u32,
    /// The person's colour, if this was their game against the computer.
    #[cfg_attr(test, ts(type = "Color | null"))]
    pub you: Option<Color>,
    /// How many moves the game has.
    pub total: u32,
    /// How many moves have been judged. `moves` is filled in once all have.
    pub done: u32,
    /// The verdicts, in the order played.
    pub moves: Vec<ReviewedMove>,
    /// How many milliseconds each move took, where that is known.
    #[serde(default)]
    pub move_ms: Vec<Option<u32>>,
    /// The numbers of the moves, from 1, on which the game turned.
    pub turning_points: Vec<u32>,
    /// Set from `try_again` until the next `goto`.
    pub attempt: Option<Attempt>,
    /// How to open this review again.
    #[serde(default)]
    pub origin: Origin,
}

/// One move, and what the review makes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Absent for a pass.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
    /// Who played it.
    #[cfg_attr(test, ts(type = "Color"))]
    pub color: Color,
    /// Black's chance after the move, for the graph.
    pub black_chance: f64,
    /// The engine's choice in its place.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub best: Option<Point>,
    /// How good it was.
    pub verdict: Verdict,
    /// What was wrong with it, if anything.
    pub reason: Option<Reason>,
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The engine's choice, or as good as it.
    Best,
    /// It lost little.
    Good,
    /// It clearly lowered the mover's chances.
    Mistake,
    /// It threw away most of them.
    Blunder,
    /// The mover had a forced win, and let it go.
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
        /// The winning point.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// The mover's stones in that line.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// There was a forced win, which starts `line`.
    MissedWin {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// The other side can now win at once on `point`.
    UnblockedLine {
        /// The point that was left open.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// The other side's stones in that line.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side's open three was left alone.
    UnansweredThree {
        /// The stones of the three.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side can now make two threats at once on `point`.
    AllowedFork {
        /// Where the two threats cross.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// The stones that make the two threats.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side now has a forced win, which starts `line`.
    AllowedWin {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// The move is forbidden, and lost the game.
    Foul {
        /// Which foul it is.
        #[cfg_attr(test, ts(type = "Foul"))]
        foul: Foul,
    },
    /// Nothing is forced, but `best` kept better chances.
    Weaker {
        /// The engine's choice.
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
    /// The person is to choose a move.
    Waiting,
    /// The move is being judged.
    Judging,
    /// The board shows the move. `try_again` starts over, and `play_on` goes on from here.
    Judged {
        /// How good it was.
        verdict: Verdict,
        /// What was wrong with it, if anything.
        reason: Option<Reason>,
    },
}

/// The list of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzlesView {
    /// The profile's own missed wins, then the shipped puzzles from the easiest up.
    pub puzzles: Vec<PuzzleSummary>,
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
    /// The side that is to win.
    #[cfg_attr(test, ts(type = "Color"))]
    pub you: Color,
    /// How far the person has got.
    pub state: PuzzleState,
    /// The suggested move, once it has been asked for.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub hint: Option<Point>,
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
