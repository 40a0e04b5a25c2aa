//! What this search has learned about moves, as corrections to the policy.

use sparring_rules::Color;

use super::{Tunables, tunables::PLY};
use crate::board::{Cell, Grid};

const CELLS: usize = 1 << Cell::BITS;
/// The bound of a move's record.
const FULL: i32 = 1024;
/// The most moves that are blamed for coming before the one that caused a cutoff.
pub const MOST_BLAMED: usize = 4;

pub struct History {
    /// `[mover][move]`: how often it has lately caused a cutoff after others failed, or been one of those.
    records: Box<[[i16; CELLS]; 2]>,
    /// `[mover][the other side's last move]`: the reply that last caused a cutoff.
    replies: Box<[[Cell; CELLS]; 2]>,
}

impl History {
    pub fn new() -> Self {
        Self { records: Box::new([[0; CELLS]; 2]), replies: Box::new([[Cell::NONE; CELLS]; 2]) }
    }

    /// The move that last refuted the one just played.
    #[inline(always)]
    pub fn reply(&self, grid: &Grid) -> Cell {
        self.replies[grid.turn() as usize][grid.last_move().index()]
    }

    /// What to add to the logit of each move on `grid`.
    #[inline(always)]
    pub fn bonus(&self, grid: &Grid, tunables: &Tunables) -> impl Fn(Cell) -> i32 + use<'_> {
        let records = &self.records[grid.turn() as usize];
        let reply = self.reply(grid);
        let Tunables { history_weight, reply_bonus, .. } = *tunables;
        move |cell| {
            i32::from(records[cell.index()]) * history_weight / FULL
                + i32::from(cell == reply) * reply_bonus
        }
    }

    /// Notes that `best` caused a cutoff at `depth`, after the moves that `failed`.
    pub fn learn(
        &mut self,
        grid: &Grid,
        tunables: &Tunables,
        depth: i32,
        best: Cell,
        failed: &[Cell],
    ) {
        let mover = grid.turn();
        self.replies[mover as usize][grid.last_move().index()] = best;
        if !failed.is_empty() {
            let change = tunables.history_step * (depth + PLY) / PLY;
            self.update(mover, best, change);
            failed.iter().for_each(|&cell| self.update(mover, cell, -change / failed.len() as i32));
        }
    }

    /// Moves a record by `change`, and less as it nears its bound.
    fn update(&mut self, mover: Color, cell: Cell, change: i32) {
        let record = &mut self.records[mover as usize][cell.index()];
        let change = change.clamp(-FULL, FULL);
        *record += (change - i32::from(*record) * change.abs() / FULL) as i16;
    }
}
