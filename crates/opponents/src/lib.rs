//! Opponents that beat you, match you, or let you win.

mod nudge;
mod opponent;
mod rating;
pub mod rps;
mod strength;

pub use nudge::{Nudge, nudge};
pub use opponent::{Intent, Opponent, UnknownOpponent};
pub use rating::Rating;
pub use strength::{Level, Strength};
