//! The opponents at Gomoku that are not simply the engine.

mod instinct;
mod levels;
mod placebo;

pub(crate) use levels::honest_move;
pub(crate) use placebo::placebo_move;
