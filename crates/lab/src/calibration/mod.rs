//! Measures the opponents against simulated players and against each other.

pub mod adaptive;
mod conduct;
pub mod course;
pub mod levels;
pub mod placebo;
pub mod table;
pub mod win_chances;
