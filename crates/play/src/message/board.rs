use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Foul, Point, RoundResult, Rule};

use super::GameKind;

/// A position to draw. In tic-tac-toe, X is black.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BoardView {
    pub game: GameKind,
    #[cfg_attr(test, ts(type = "Rule"))]
    pub rule: Rule,
    pub size: u8,
    /// Stones that were set up, then the moves in order.
    pub stones: Vec<Stone>,
    #[cfg_attr(test, ts(type = "Color"))]
    pub turn: Color,
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub last: Option<Point>,
    /// Black's foul points, when black is to move.
    pub forbidden: Vec<Forbidden>,
    /// A row of six or more that the last move made and that does not win. Empty otherwise.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub overline: Vec<Point>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stone {
    #[cfg_attr(test, ts(type = "Point"))]
    pub point: Point,
    #[cfg_attr(test, ts(type = "Color"))]
    pub color: Color,
    /// Its move number, unless it was set up.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Forbidden {
    #[cfg_attr(test, ts(type = "Point"))]
    pub point: Point,
    #[cfg_attr(test, ts(type = "Foul"))]
    pub foul: Foul,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// `line` runs from end to end.
    Line {
        #[cfg_attr(test, ts(type = "Color"))]
        winner: Color,
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// Black lost by it. Only records end so: a game refuses the move.
    Foul {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(type = "Foul"))]
        foul: Foul,
    },
    Resigned {
        #[cfg_attr(test, ts(type = "Color"))]
        winner: Color,
    },
    Draw,
}

/// A game of Gomoku or tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameView {
    pub id: String,
    pub board: BoardView,
    pub two_people: bool,
    /// The person's colour against the computer, once swap2 has settled it.
    #[cfg_attr(test, ts(type = "Color | null"))]
    pub you: Option<Color>,
    /// Absent when two people are playing, and when discreet.
    pub opponent: Option<String>,
    /// The computer is to act. `stop` hurries it.
    pub thinking: bool,
    /// A hint is being looked for.
    pub hinting: bool,
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub hint: Option<Point>,
    pub nudge: Option<Nudge>,
    /// Tic-tac-toe's values for the side to move, when asked for.
    pub values: Option<Vec<CellValue>>,
    /// Set until the swap2 opening is over.
    pub swap2: Option<Swap2Step>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the result moves the rating. Never set when discreet.
    pub rated: bool,
    pub rating: Option<RatingChange>,
    /// The person has beaten the placebo a few times running.
    pub offer_fair_game: bool,
}

/// Help for someone who keeps missing their win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Nudge {
    LookClosely,
    Show {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
    },
}

/// What swap2 needs next: from the computer while it is thinking, and otherwise from a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Swap2Step {
    /// `play` this many more stones; their colours alternate.
    Place {
        left: u8,
    },
    Choose {
        may_place_two: bool,
    },
}

/// What a move in tic-tac-toe leads to, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CellValue {
    #[cfg_attr(test, ts(type = "Point"))]
    pub point: Point,
    /// With best play.
    #[cfg_attr(test, ts(type = "RoundResult"))]
    pub result: RoundResult,
    /// Moves to the end with best play, this one included.
    pub distance: u8,
    /// How all the games that can follow end.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}
