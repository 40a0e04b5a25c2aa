//! Proves forced wins: by continuous fours (VCF), and failing that by continuous threats (VCT).

mod defences;
mod fours;
mod prover;
mod threats;

use std::sync::atomic::AtomicBool;

use sparring_rules::{Game, Point};

pub(crate) use defences::defences;
pub(crate) use fours::{Fours, reply_to_four};
pub(crate) use prover::FOURS_AT_A_TIME;
use prover::Prover;

use crate::{Limits, board::Cell, limits::Budget};

/// What a forced win is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinKind {
    /// Every move is a four.
    Vcf,
    /// Every move is a four, or threatens a win by fours.
    Vct,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The side to move wins, whatever the defence.
    Win {
        /// By fours alone, or by threats.
        kind: WinKind,
        /// The moves of both sides against a stubborn defence, up to the five.
        line: Vec<Point>,
    },
    /// The threats ran out. A quiet move may still win.
    None,
    /// The limits ran out.
    Unknown,
}

/// Looks for a forced win for the side to move, within the time and nodes of `limits`.
///
/// ```
/// use sparring_engine::{Limits, Solution, WinKind, solve};
/// use sparring_rules::{Game, Variant};
///
/// let mut game = Game::new(Variant::default());
/// for point in ["h8", "a1", "i8", "a3", "j8", "a5"] {
///     game.play(point.parse()?)?;
/// }
/// let solution = solve(&game, &Limits::default().nodes(10_000), &false.into());
/// assert!(matches!(solution, Solution::Win { kind: WinKind::Vcf, line } if line.len() == 3));
/// # Ok::<(), sparring_rules::Error>(())
/// ```
pub fn solve(game: &Game, limits: &Limits, stop: &AtomicBool) -> Solution {
    if game.outcome().is_some() || game.variant().is_tic_tac_toe() {
        return Solution::None;
    }
    let mut prover = Prover::new(game, Budget::start(limits, stop));
    let by_fours = prover.win_by_fours().map(|line| (WinKind::Vcf, line));
    match by_fours.or_else(|| prover.win_by_threats(game).map(|line| (WinKind::Vct, line))) {
        Some((kind, line)) => {
            Solution::Win { kind, line: line.into_iter().map(Cell::point).collect() }
        }
        None if prover.gave_up => Solution::Unknown,
        None => Solution::None,
    }
}
