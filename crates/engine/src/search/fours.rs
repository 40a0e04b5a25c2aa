//! Wins by fours at the root and after its best move, which a long search must not miss.
//!
//! The search prunes unlikely fours, and a leaf tries only a few. Some wins escape both at any depth.

use super::{
    table::{Bound, Entry},
    worker::{MAX_PLY, Worker},
};
use crate::{
    board::Cell,
    score::WIN,
    solver::{FOURS_AT_A_TIME, Fours},
};

/// How many positions without a win are remembered between tries.
const FOURS_MEMORY: usize = 1 << 14;

impl Worker<'_> {
    /// Tries every four, with a share of the nodes so far. A win is left in the table for the
    /// search to follow, and its first move is returned.
    pub fn store_win_by_fours(&mut self, ply: i32) -> Option<Cell> {
        if self.nodes < self.tunables.all_fours_nodes as u64 || self.shared.attacker.is_some() {
            return None;
        }
        let share = self.nodes / self.tunables.nodes_per_four.max(1) as u64;
        let left = self.budget.nodes().saturating_sub(self.report_nodes());
        let budget = FOURS_AT_A_TIME.min(share.min(left) as i64);
        let fours = self.fours.get_or_insert_with(|| Fours::thorough(0).with_memory(FOURS_MEMORY));
        fours.budget = budget;
        let line = fours.line(&mut self.grid, MAX_PLY as i32 - 1 - ply);
        self.nodes += (budget - fours.budget) as u64;
        let line = line?;
        let score = WIN - ply - line.len() as i32;
        let (_five, forcing) = line.split_last()?;
        for (ply, &[best, block]) in (ply..).step_by(2).zip(forcing.as_chunks().0) {
            let entry = Entry { best, score, depth: 0, bound: Bound::Lower };
            self.shared.table.store(self.grid.key(), ply, entry);
            self.grid.play(best);
            self.grid.play(block);
        }
        forcing.iter().for_each(|_| self.undo());
        Some(line[0])
    }
}
