//! A game in progress.

pub(crate) mod open_game;
pub(crate) mod progress;
