use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Point, Rule};

use super::{BoardView, CellValue};

/// The analysis board. Names and comments come from files: show them only as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AnalysisView {
    /// The position at the current node.
    pub board: BoardView,
    /// The root, the moves up to the current node, then its main continuation.
    pub path: Vec<TreeNode>,
    /// Where the current node is in `path`.
    pub at: usize,
    /// The current node's comment, if any.
    pub comment: String,
    /// From the record, or empty.
    pub black_name: String,
    /// From the record, or empty.
    pub white_name: String,
    /// Which game of the collection this is, from 0, and how many there are.
    pub game_index: u32,
    /// How many games the collection has.
    pub game_count: u32,
    /// How many lines were asked for.
    pub line_count: u8,
    /// The best lines found so far, best first.
    pub lines: Vec<BestLine>,
    /// How many plies deep the search has gone.
    pub depth: u32,
    /// How many positions it has looked at.
    pub nodes: u64,
    /// The search for lines is still going on.
    pub searching: bool,
    /// Tic-tac-toe's exact values, while lines are asked for.
    pub values: Option<Vec<CellValue>>,
    /// The answer to `solve`, once it has been asked.
    pub solution: Option<Solution>,
    /// This position as a query string, such as `rule=renju&size=15&moves=h8i9`.
    pub link: String,
    /// The study's name, which is empty until it has one.
    #[serde(default)]
    pub name: String,
    /// How to open this board again.
    #[serde(default)]
    pub origin: Origin,
}

/// Where a board or a review comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Origin {
    /// The id for `open_study`, if it is a study. A board becomes one when it is first edited.
    pub study: Option<String>,
    /// Or else the id for `analyze` or `review`, if it is a saved game.
    pub game: Option<String>,
    /// The line on the analysis board, for an `open_link` after that. The review of a saved game has none.
    pub link: Option<String>,
}

/// A profile's studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudiesView {
    /// The last changed first.
    pub studies: Vec<StudySummary>,
}

/// One row of the list of studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudySummary {
    /// For `open_study`.
    pub id: String,
    /// Empty until it has one. It may come from a file: show it only as text.
    pub name: String,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub changed: u64,
    /// The rule of its first game.
    #[cfg_attr(test, ts(type = "Rule"))]
    pub rule: Rule,
    /// The size of that game's board, or 0 if that is not known.
    pub size: u8,
    /// How many games it holds.
    pub games: u32,
    /// The first few moves of the line that was last played.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub moves: Vec<Point>,
    /// It is the other version of a study that was edited on two devices.
    pub is_copy: bool,
}

/// A node on the line being walked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TreeNode {
    /// Its number, for `goto`.
    pub node: u32,
    /// Absent at the root and for a pass.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
    /// Absent at the root.
    #[cfg_attr(test, ts(type = "Color | null"))]
    pub color: Option<Color>,
    /// The moves that follow this node, main line first.
    pub branches: Vec<Branch>,
}

/// A move that can follow a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Branch {
    /// Its number, for `goto`.
    pub node: u32,
    /// Absent for a pass.
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
}

/// `win_chance` and `mate_in` are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BestLine {
    /// The line's first move.
    #[cfg_attr(test, ts(type = "Point"))]
    pub point: Point,
    /// From 0 to 1.
    pub win_chance: f64,
    /// The moves of both sides to a forced five, negative for a loss.
    pub mate_in: Option<i32>,
    /// The expected moves of both sides, from `point` on.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub pv: Vec<Point>,
}

/// Whether the side to move has a forced win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Solution {
    /// The solver is still at work.
    Searching,
    /// By continuous fours, or else by continuous threats.
    Win {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    /// There is no win by continuous threats.
    None,
    /// The search stopped before it knew.
    Unknown,
}
