use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Point};

use super::{BoardView, CellValue};

/// The analysis board. Names and comments come from files: show them only as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AnalysisView {
    pub board: BoardView,
    /// The root, the moves up to the current node, then its main continuation.
    pub path: Vec<TreeNode>,
    /// Where the current node is in `path`.
    pub at: usize,
    pub comment: String,
    pub black_name: String,
    pub white_name: String,
    /// Which game of the collection this is, from 0, and how many there are.
    pub game_index: u32,
    pub game_count: u32,
    /// How many lines were asked for.
    pub line_count: u8,
    pub lines: Vec<BestLine>,
    pub depth: u32,
    pub nodes: u64,
    pub searching: bool,
    /// Tic-tac-toe's exact values, while lines are asked for.
    pub values: Option<Vec<CellValue>>,
    pub solution: Option<Solution>,
    /// This position as a query string, such as `rule=renju&size=15&moves=h8i9`.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TreeNode {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Branch {
    pub node: u32,
    #[cfg_attr(test, ts(type = "Point | null"))]
    pub point: Option<Point>,
}

/// `win_chance` and `mate_in` are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BestLine {
    #[cfg_attr(test, ts(type = "Point"))]
    pub point: Point,
    pub win_chance: f64,
    pub mate_in: Option<i32>,
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub pv: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Solution {
    Searching,
    /// By continuous fours, or else by continuous threats.
    Win {
        fours_only: bool,
        #[cfg_attr(test, ts(type = "Point[]"))]
        line: Vec<Point>,
    },
    None,
    Unknown,
}
