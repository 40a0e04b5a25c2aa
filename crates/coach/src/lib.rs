//! Hints, lessons, puzzles, game review and the tools of analysis, for Gomoku and tic-tac-toe.
//!
//! All searches are limited by nodes, so a phone reaches the verdicts that a desktop does.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use sparring_coach::{Reason, Verdict, review};
//! use sparring_rules::{Game, Variant};
//!
//! let mut game = Game::new(Variant::TIC_TAC_TOE);
//! for point in ["b2", "a1", "b1", "c3"] {
//!     game.play(point.parse()?)?;
//! }
//! let stop = AtomicBool::new(false);
//! let review = review(&game, &stop, &mut |_done, _total| {}).expect("nobody stops it");
//! assert_eq!(review.turning_points, [3]);
//! assert_eq!(review.moves[3].verdict, Verdict::Blunder);
//! assert!(matches!(review.moves[3].reason, Some(Reason::UnblockedLine { .. })));
//! # Ok::<(), sparring_rules::Error>(())
//! ```

#![warn(missing_docs)]

mod advice;
mod analyst;
mod balance;
mod best_moves;
mod blunder;
mod course;
mod defences;
mod exercise;
mod explanation;
mod forced_win;
mod goal;
#[doc(hidden)]
pub mod internals;
mod lesson;
mod longest_defence;
mod notation;
mod overlooked;
mod praise;
mod puzzle;
mod reason;
mod review;
mod shape;
mod short_win;
mod story;
mod symmetry;
mod technique;
mod theme;
mod threats;
mod verdict;

pub use advice::{Advice, advise};
pub use balance::{BALANCE_NODES, Balance, Balancing, balance};
pub use best_moves::{BestMove, BestMoves, best_moves};
pub use blunder::blunder;
pub use course::{CHAPTERS, Stage, stages};
pub use defences::{DEFENCE_NODES, Defence, DefenceResult, defences};
pub use exercise::{Exercise, puzzles};
pub use explanation::Explanation;
pub use goal::{Flaw, Goal, Judgement};
pub use lesson::{Lesson, Picture, lessons};
pub use overlooked::overlooked;
pub use praise::{Praise, WinningIdea, praise};
pub use puzzle::{NotAPuzzle, Puzzle};
pub use reason::Reason;
pub use review::{Review, ReviewLimits, ReviewedMove, Verdict, review, review_last_move};
pub use shape::Shape;
pub use story::{Lead, Merits, Story};
pub use theme::Theme;
pub use threats::{Threat, ThreatKind, threats};
