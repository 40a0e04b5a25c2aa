//! The course, lessons, puzzles and progress.

mod choice;
pub(super) mod course;
pub(super) mod examination;
pub(super) mod lesson;
mod practice;
pub(super) mod progress;
pub(super) mod puzzle;
mod solving;
