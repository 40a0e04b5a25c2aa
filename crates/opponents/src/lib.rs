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
//! An application that keeps ratings settles an [`Intent`] for each game, from the [`Opponent`] that
//! the person chose and their [`Rating`]. It asks for a [`Reply`], which may also be a swap, an offer
//! or a resignation. Afterwards the rating takes in the game's [`Reading`] and its result.
//! Rock-paper-scissors is in [`rps`].
//!
//! ```
//! use sparring_opponents::{Opponent, Player, Rating};
//! use sparring_rules::opening::{OpeningRule, SeatedGame};
//! use sparring_rules::{Game, Variant};
//!
//! let person = Rating::default();
//! let intent = "placebo".parse::<Opponent>()?.intent(&person).unwrap();
//! let mut player = Player::with_intent(intent, 7).against(person);
//!
//! let mut game = SeatedGame::new(Game::new(Variant::default()), OpeningRule::Swap2);
//! for action in player.act(&game, &false.into()).actions {
//!     game.apply(action)?;
//! }
//! assert_eq!(game.game().moves().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod gomoku;
#[doc(hidden)]
pub mod internals;
mod manners;
mod nudge;
mod opening;
mod opponent;
mod player;
mod rating;
mod reading;
pub mod rps;
mod strength;
mod tictactoe;

pub use gomoku::{Animal, Focus, Quirk};
pub use nudge::{Nudge, nudge};
pub use opponent::{Intent, Opponent, UnknownOpponent};
pub use player::{NotForBoards, Player, Reply};
pub use rating::Rating;
pub use reading::Reading;
pub use strength::{Level, Strength};
pub use tictactoe::{PlaceboValue, placebo_values};

/// The same on 32 and 64 bits, which [`fastrand::Rng::choice`] is not.
fn any_of<T: Copy>(items: &[T], rng: &mut fastrand::Rng) -> Option<T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize).copied()
}
