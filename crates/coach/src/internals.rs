//! What Sparring's own lab needs in order to mine puzzles. It is no part of the stable interface,
//! and changes without notice.

use std::sync::atomic::AtomicBool;

use sparring_rules::Game;

pub use crate::technique::{Check, answers, rivals, room};
use crate::{Exercise, Theme, analyst::passed, forced_win::ForcedWin, notation};

/// The idea of the quickest win that is found for the side to move, and its moves.
pub fn win(game: &Game, nodes: u64) -> Option<(Theme, u8)> {
    let win = ForcedWin::find(game, nodes, &AtomicBool::new(false))?;
    Some((win.idea(game).0, win.moves()))
}

/// The idea of stopping the win that the other side would have if it were to move, and its moves.
pub fn danger(game: &Game, nodes: u64) -> Option<(Theme, u8)> {
    let idle = passed(game)?;
    let win = ForcedWin::find(&idle, nodes, &AtomicBool::new(false))?;
    Some((win.danger(&idle).0, win.moves()))
}

/// A puzzle, and its line in `puzzles.txt`.
pub fn puzzle(game: &Game, theme: Theme, moves: u8) -> (Exercise, String) {
    let line = format!("{theme} {moves} {} {}", notation::heading(game), notation::stones(game));
    (Exercise::read(&line).expect("it reads what it writes"), line)
}
