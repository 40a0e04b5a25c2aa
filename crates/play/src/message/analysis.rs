use serde::{Deserialize, Serialize};
use sparring_coach::{Balance, Defence};
use sparring_rules::{Color, Point};

use super::{
    Annotation, BoardView, CellValue, CommentSearch, DueLines, ExplorerView, NamePart, ReadingView,
};

/// The analysis board. Names and comments come from files: show them only as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Black's name and white's again, with the computer or a guest told apart.
    pub players: [NamePart; 2],
    /// Which game of the collection this is, from 0.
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
    pub name: String,
    /// The same in parts.
    pub name_parts: Vec<NamePart>,
    /// How to open this board again.
    pub origin: Origin,
    /// The comment is too long to show whole, and so cannot be edited.
    pub comment_is_cut: bool,
    /// The current node is marked as one to come back to.
    pub bookmarked: bool,
    /// The labels and marks of this position, wherever and however turned the record has it.
    pub annotations: Vec<Annotation>,
    /// The moves to positions that the record has, in any orientation or by transposition.
    pub known_moves: Vec<Point>,
    /// A node of another line with this position, perhaps turned, from which moves go on.
    pub elsewhere: Option<u32>,
    /// Whether `undo_edit` would be accepted.
    pub can_undo_edit: bool,
    /// Whether `redo_edit` would be accepted.
    pub can_redo_edit: bool,
    /// The record names no rule that is known here.
    pub rule_is_assumed: bool,
    /// What the record calls its rule, if that says more: `Soosyrv-8`, or an unknown one.
    pub rule_name: Option<String>,
    /// The answer to `search_comments`.
    pub search: Option<CommentSearch>,
    /// What a collection of games says of this position.
    pub explorer: ExplorerView,
    /// What there is to practise again.
    pub due: DueLines,
    /// How its file was read, if that has just been opened.
    pub reading: ReadingView,
    /// The points that the best lines and `balance` leave out.
    pub excluded: Vec<Point>,
    /// The answer to `defences`.
    pub defences: Option<DefencesView>,
    /// The answer to `balance`.
    pub balance: Option<BalanceView>,
    /// What the search for lines is using.
    pub resources: Resources,
}

/// Where a board or a review comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Origin {
    /// The id for `open_study`, if it is a study. A board becomes one when it is first edited.
    pub study: Option<String>,
    /// Or else the id for `analyze` or `review`, if it is a saved game.
    pub game: Option<String>,
    /// The place on the analysis board, for `open_study` or for an `open_link` after `analyze`. It is
    /// the line, and where needed the game, the node and the explorer's source and filter. The review of a saved game has none.
    pub link: Option<String>,
}

/// A node on the line being walked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeNode {
    /// Its number, for `goto`.
    pub node: u32,
    /// Absent at the root and for a pass.
    pub point: Option<Point>,
    /// Absent at the root.
    pub color: Option<Color>,
    /// The moves that follow this node, main line first, 500 at most.
    pub branches: Vec<Branch>,
    /// How many moves lead to it. A node without a colour holds only a comment or set-up stones.
    pub number: u32,
    /// It has a comment or a bookmark.
    pub is_noted: bool,
}

/// A move that can follow a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Branch {
    /// Its number, for `goto`.
    pub node: u32,
    /// Absent for a pass.
    pub point: Option<Point>,
}

/// `win_chance` and `mate_in` are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BestLine {
    /// The line's first move.
    pub point: Point,
    /// From 0 to 1.
    pub win_chance: f64,
    /// The moves of both sides to a forced five, negative for a loss.
    pub mate_in: Option<i32>,
    /// The expected moves of both sides, from `point` on.
    pub pv: Vec<Point>,
    /// The other points that are the same move, in a symmetrical position.
    pub equivalents: Vec<Point>,
}

/// Whether the side to move has a forced win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Solution {
    /// The solver is still at work.
    Searching,
    /// By continuous fours, or else by continuous threats.
    Win {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        line: Vec<Point>,
    },
    /// There is no win by continuous threats.
    None,
    /// The search stopped before it knew.
    Unknown,
}

/// Every reply to a threat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DefencesView {
    /// The solver is still at work.
    pub searching: bool,
    /// Empty if no threat has been found.
    pub replies: Vec<Defence>,
}

/// The moves that leave the game most level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BalanceView {
    /// The search is still going on.
    pub searching: bool,
    /// The most level first.
    pub lines: Vec<Balance>,
}

/// Threads and memory for a search.
#[derive(Clone, Debug, Copy, Eq, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resources {
    /// How many threads.
    pub threads: u16,
    /// The size of its hash table.
    pub memory_mb: u16,
}

impl Resources {
    /// So many threads, and a hash table of so many megabytes.
    pub fn new(threads: u16, memory_mb: u16) -> Self {
        Self { threads, memory_mb }
    }
}

impl Default for Resources {
    fn default() -> Self {
        Self::new(1, 16)
    }
}
