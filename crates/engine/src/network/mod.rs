//! A small network over line patterns, for the value of a position and the odds of each move.
//!
//! Each empty point sums a row of weights for every pattern that it sees, and clips the sum. The
//! points are added up by region, where pairs of features are multiplied, which tells what is near
//! what. Two dense layers make an [`Estimate`] of the board's features and pairs. Others make
//! the weights with which a point's features, and the pairs around it, are scored as a move. The likeliest moves
//! can then be refined, by a dense layer over each one's features and those along its lines. No
//! weight depends on the board's size, and all eight symmetries hold by construction.

mod estimate;
mod evaluator;
mod kernels;
pub mod layout;
mod model;
mod neighbours;
#[cfg(test)]
mod reference;
mod refinement;
mod regions;
mod scalar;
mod weights;

pub(crate) use estimate::Estimate;
pub(crate) use evaluator::Evaluator;
pub(crate) use model::Model;
pub use neighbours::{Content, Neighbour};
pub use regions::Regions;
pub use weights::{Network, NetworkError};
