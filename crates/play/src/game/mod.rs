//! A game in progress: its two seats, their timed actions, and the result.

pub(crate) mod child;
pub(crate) mod clock;
mod open_game;
mod opening;
mod progress;
pub(crate) mod rating;
pub(crate) mod setup;

pub(crate) use open_game::{OpenGame, summary};
pub(crate) use progress::Progress;
