//! The board as the search sees it: line patterns and threats, kept up to date move by move.

mod cell;
mod grid;
mod patterns;
mod shape;
mod tactics;
mod threat;

pub use cell::Cell;
pub(crate) use cell::CellSet;
pub(crate) use grid::{Grid, mix};
pub(crate) use patterns::{OUTLINES, Pattern, Patterns};
pub(crate) use shape::Role;
pub use shape::{Shape, Shapes};
pub(crate) use tactics::Verdict;
pub use threat::Threat;
pub(crate) use threat::flag;
