//! Move ordering by the network's policy.

use crate::board::Cell;

/// A logit above a cell, so that moves compare as plain integers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedMove(i32);

impl RankedMove {
    #[inline(always)]
    pub fn new(cell: Cell, logit: i32) -> Self {
        Self(logit << Cell::BITS | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn logit(self) -> i32 {
        self.0 >> Cell::BITS
    }
}

/// Swaps the best of `moves` to the front. Few nodes try many moves, so this beats a sort.
#[inline(always)]
pub fn bring_best_forward(moves: &mut [RankedMove]) -> Option<RankedMove> {
    let best = RankedMove(moves.iter().fold(i32::MIN, |best, next| best.max(next.0)));
    let displaced = *moves.first()?;
    for other in moves.iter_mut() {
        *other = if *other == best { displaced } else { *other };
    }
    moves[0] = best;
    Some(best)
}
