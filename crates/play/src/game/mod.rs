//! A game in progress: its two seats, their timed actions, and the result.

mod open_game;
mod progress;
pub(crate) mod rating;
pub(crate) mod setup;

pub(crate) use open_game::{OpenGame, summary};
pub(crate) use progress::Progress;
