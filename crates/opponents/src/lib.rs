//! Opponents that beat you, match you, or let you win.
//!
//! Make a [`Player`] once, and ask it for moves:
//!
//! ```
//! use sparring_opponents::Player;
//! use sparring_rules::{Game, Variant};
//!
//! let mut player = Player::new("level:3".parse()?, 7)?;
//! let mut game = Game::new(Variant::default());
//! while let Some(point) = player.choose(&game) {
//!     game.play(point)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An application that keeps ratings takes the steps one by one.
//! A person chooses an [`Opponent`]. With their [`Rating`] that settles an [`Intent`] for one game,
//! and [`choose_move`] plays it at Gomoku or tic-tac-toe. Rock-paper-scissors is in [`rps`].
//! Afterwards the rating takes in the game's [`Reading`] and its result.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use sparring_engine::{Engine, Limits};
//! use sparring_opponents::{Opponent, Rating, choose_move};
//! use sparring_rules::{Game, Variant};
//!
//! let intent = "placebo".parse::<Opponent>()?.intent(&Rating::default()).unwrap();
//! let (mut engine, seed, stop) = (Engine::new(), 7, AtomicBool::new(false));
//!
//! let mut game = Game::new(Variant::default());
//! game.play("h8".parse()?)?;
//! let choice = choose_move(&mut engine, &game, intent, seed, &Limits::default(), &stop).unwrap();
//! assert!(choice.point.distance("h8".parse()?) <= 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod choice;
mod gomoku;
mod nudge;
mod opening;
mod opponent;
mod player;
mod rating;
mod reading;
pub mod rps;
mod strength;
mod tictactoe;
#[doc(hidden)]
pub mod workshop;

pub use choice::{Choice, choose_move, choose_move_against};
pub use nudge::{Nudge, nudge};
pub use opening::choose_opening;
pub use opponent::{Intent, Opponent, UnknownOpponent};
pub use player::{NotForBoards, Player};
pub use rating::Rating;
pub use reading::Reading;
pub use strength::{Level, Strength};
pub use tictactoe::{PlaceboValue, placebo_values};
