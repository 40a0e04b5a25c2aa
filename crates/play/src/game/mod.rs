//! A game in progress: its two seats, their timed actions, and the result. None of it needs a screen.

mod board_match;
pub(crate) mod by_link;
pub(crate) mod child;
mod clock;
pub(crate) mod course;
pub(crate) mod guest;
pub(crate) mod handicap;
mod open_game;
mod opening;
mod progress;
mod rating;
pub(crate) mod rps;
mod running;
pub(crate) mod setup;
pub(crate) mod summary;
pub(crate) mod surprise;

pub(crate) use board_match::{Action, Match};
pub(crate) use open_game::{OpenGame, row};
pub(crate) use progress::Progress;
pub(crate) use running::RunningGame;
