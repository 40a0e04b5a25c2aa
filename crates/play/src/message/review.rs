use serde::{Deserialize, Serialize};
use sparring_coach::Shape;
use sparring_rules::{Color, Foul, Point};

use super::{BoardView, Explanation, Origin};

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
    /// Black's chance before the first move, once the game has been judged.
    #[serde(default)]
    pub start_chance: Option<f64>,
    /// The number of the move, from 1, that decided the game.
    #[serde(default)]
    pub deciding_move: Option<u32>,
    /// How many of the first moves belong to an opening rule, and so are never faulted.
    #[serde(default)]
    pub opening_moves: u32,
    /// All that the review makes of the second try, once it has been judged.
    #[serde(default)]
    pub tried: Option<ReviewedMove>,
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
    /// The same, with the stones and the line that show it.
    #[serde(default)]
    pub explanation: Option<Explanation>,
    /// It overlooks the same row as the player's move before it, and is no new mistake.
    #[serde(default)]
    pub is_repeat: bool,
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
    /// In tic-tac-toe, `point` would have made two rows of two at once.
    MissedFork {
        /// Where the rows cross.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// The mover's marks in them.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// In tic-tac-toe, the first move of `line` would have forced a fork.
    MissedForkAhead {
        /// The moves of both sides, to the end.
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// In tic-tac-toe, the other side can now force a fork.
    AllowedForkAhead {
        /// The moves of both sides, to the end.
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// The move blocks a three in the wrong place.
    WrongEnd {
        /// The right place.
        #[cfg_attr(test, ts(type = "Point"))]
        best: Point,
        /// The stones of the three.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The move makes a threat that gains nothing.
    WastedThreat {
        /// Where it is answered.
        #[cfg_attr(test, ts(type = "Point"))]
        block: Point,
        /// The stones of the threat.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// A better move would have built something.
    MissedShape {
        /// That move.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// What it makes, such as `open_two`.
        #[cfg_attr(test, ts(type = "string"))]
        shape: Shape,
        /// The mover's stones in it.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
    },
    /// The other side can now build something.
    AllowedShape {
        /// Where.
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        /// What it makes, such as `open_two`.
        #[cfg_attr(test, ts(type = "string"))]
        shape: Shape,
        /// The other side's stones in it.
        #[cfg_attr(test, ts(type = "Point[]"))]
        stones: Vec<Point>,
        /// The move that would have stopped it.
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
