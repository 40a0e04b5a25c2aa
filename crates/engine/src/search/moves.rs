//! Move ordering: the network's policy, nudged by which moves have been causing cutoffs.

use sparring_rules::Color;

use crate::board::Cell;

const HISTORY_LIMIT: i32 = 1 << 12;

/// How well each point has done for each player, within `HISTORY_LIMIT` of zero.
pub struct History([[i16; 1 << Cell::BITS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; 1 << Cell::BITS]; 2])
    }

    /// Between `-weight` and `weight`.
    #[inline(always)]
    pub fn bonus(&self, color: Color, cell: Cell, weight: i32) -> i32 {
        (i32::from(self.0[color as usize][cell.index()]) * weight) >> HISTORY_LIMIT.ilog2()
    }

    pub fn reward(&mut self, color: Color, cell: Cell, amount: i32) {
        let amount = amount.clamp(-HISTORY_LIMIT / 2, HISTORY_LIMIT / 2);
        let record = &mut self.0[color as usize][cell.index()];
        *record += (amount - i32::from(*record) * amount.abs() / HISTORY_LIMIT) as i16;
    }
}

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
