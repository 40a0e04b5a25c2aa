//! The match runner that `sparring match` and the lab share. It is no part of the stable interface,
//! and changes without notice.
//!
//! [`board`] and [`rps`] referee one game between two players. A [`Brain`] or an [`RpsBot`] makes a
//! player of another program, and whatever that does wrong becomes a [`Fault`].

pub mod board;
mod brain;
mod children;
mod fault;
mod program;
pub mod rps;
mod rps_bot;
pub mod statistics;

pub use brain::{Brain, Thinking};
pub use children::end_on_interrupt;
pub use fault::{Fault, Forfeit};
pub use program::{Launcher, Stream};
pub use rps_bot::RpsBot;
