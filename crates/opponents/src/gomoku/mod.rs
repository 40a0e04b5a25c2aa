//! The opponents at Gomoku that are not simply the engine. They share one model of a player.
//!
//! A [`situation`] says what there is to see. A player's [`traits`] say what they notice and like,
//! which gives every move a chance. The [`levels`] draw from those chances, a [`Belief`] finds the
//! [`Style`] under which a person's moves are likeliest, and the [`placebo`] foresees their replies.

mod belief;
mod levels;
mod placebo;
mod points;
mod quirk;
mod situation;
mod style;
mod traits;

pub(crate) use belief::Belief;
pub(crate) use levels::{honest_move, skill_of};
pub use placebo::Focus;
pub(crate) use placebo::{Terms, placebo_move};
pub use quirk::{Animal, Quirk};
pub(crate) use style::Style;
