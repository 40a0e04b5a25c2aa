use serde::{Deserialize, Serialize};
use sparring_coach::Theme;
use sparring_rules::Point;

use super::{BoardView, PuzzleView};

/// The list of lessons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonsView {
    /// In the order in which to take them.
    pub lessons: Vec<LessonSummary>,
}

/// One lesson in that list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonSummary {
    /// For `lesson`, and the key of its texts.
    pub id: String,
    /// The profile has finished it.
    pub done: bool,
    /// The position that shows its idea.
    pub picture: BoardView,
    /// The stones that the picture marks.
    pub stones: Vec<Point>,
    /// The empty points that it marks.
    pub points: Vec<Point>,
}

/// A lesson that is being taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonView {
    /// Which lesson it is.
    pub lesson: LessonSummary,
    /// 0 for the picture, and then the number of the position.
    pub step: u8,
    /// How many positions it has.
    pub steps: u8,
    /// The position to play, from step 1.
    pub exercise: Option<PuzzleView>,
    /// The stage of the course that it belongs to.
    pub stage: Option<Theme>,
    /// The id of the lesson after it.
    pub next: Option<String>,
}

/// What a profile has learned, and what it most often misses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressView {
    /// How many of its latest games `weaknesses` comes from.
    pub games: u32,
    /// How many more are being examined.
    pub examining: u32,
    /// The most frequent first.
    pub weaknesses: Vec<Weakness>,
    /// How many lessons it has finished.
    pub lessons_done: u32,
    /// How many lessons there are.
    pub lessons: u32,
    /// How many puzzles it failed at the last try. Each counts among the weaknesses.
    pub puzzles_failed: u32,
    /// How many puzzles it has solved.
    pub puzzles_solved: u32,
    /// Its rating at puzzles before its latest first tries, and after each. Empty until the first.
    pub puzzle_ratings: Vec<i32>,
}

/// One kind of mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Weakness {
    /// The idea that was missed.
    pub theme: Theme,
    /// How often.
    pub count: u32,
    /// The id of the lesson that teaches it.
    pub lesson: Option<String>,
    /// Whether `next_puzzle` has puzzles on it.
    pub has_puzzles: bool,
}
