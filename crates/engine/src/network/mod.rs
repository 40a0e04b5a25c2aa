//! A small network over line patterns, for the value of a position and the odds of each move.
//!
//! Each empty point sums a row of weights for every pattern that it sees, and clips the sum. The
//! points are added up, and two dense layers make a value of that. A third makes the weights with
//! which each point's own features are scored as a move. Nothing depends on the board's size, and
//! all eight symmetries hold by construction.

mod evaluator;
mod kernels;
pub mod layout;
mod model;
#[cfg(test)]
mod reference;
mod weights;

pub(crate) use evaluator::Evaluator;
pub(crate) use model::Model;
pub use weights::{Network, NetworkError};
