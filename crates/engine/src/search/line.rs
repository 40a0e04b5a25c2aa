//! Completes a best line that the search left short, and follows it to its end.

use super::{node::LEAF_PLIES, worker::Worker};
use crate::{
    board::{Cell, Verdict, flag},
    network::Estimate,
    solver::{Fours, reply_to_four},
};

impl Worker<'_> {
    /// A move that beat its window has no line of its own until it is searched again. This follows
    /// the table from the end of `line`, until it is `length` moves long.
    pub fn extend_from_table(&mut self, line: &mut Vec<Cell>, length: usize) {
        line.iter().for_each(|&cell| self.grid.play(cell));
        while line.len() < length
            && let Some(cell) = self.expected_move()
        {
            line.push(cell);
            self.grid.play(cell);
        }
        line.iter().for_each(|_| self.undo());
    }

    /// How much of the score of `line` is contempt.
    pub fn contempt_after(&mut self, line: &[Cell]) -> i32 {
        let draw_score = self.draw_score();
        if draw_score == 0 {
            return 0;
        }
        line.iter().for_each(|&cell| self.grid.play(cell));
        let is_drawn =
            self.grid.verdict() == Verdict::Draw || self.grid.sensible_moves().next().is_none();
        let chance = if is_drawn { Estimate::CERTAIN } else { self.estimate().draw };
        line.iter().for_each(|_| self.undo());
        draw_score * chance / Estimate::CERTAIN
    }

    /// The table's move; or where all moves failed, the one that was searched deepest.
    fn expected_move(&mut self) -> Option<Cell> {
        match self.grid.verdict() {
            Verdict::Forced(block) => return Some(block),
            Verdict::Open => {}
            Verdict::Win { .. } | Verdict::Loss | Verdict::Draw => return None,
        }
        let table = self.shared.table;
        let best = table.probe(self.grid.key(), 0).map(|entry| entry.best);
        best.filter(|&cell| self.is_playable(cell)).or_else(|| {
            let searched = self.grid.sensible_moves().filter_map(|cell| {
                let entry = table.probe(self.grid.key_after(cell), 0)?;
                self.grid.is_legal(cell).then_some((cell, (entry.depth, -entry.score)))
            });
            searched.max_by_key(|&(_, promise)| promise).map(|(cell, _)| cell)
        })
    }

    /// The search stops where the threats settle the game. This adds the moves from there to the five.
    pub fn play_out(&mut self, line: &mut Vec<Cell>, mate_in: i32) {
        let grid = &mut self.grid;
        let winner = if mate_in > 0 { grid.turn() } else { !grid.turn() };
        let mut played = 0;
        while played < mate_in.unsigned_abs() as usize {
            let next = match (line.get(played), grid.verdict()) {
                (Some(&known), _) => Some(known),
                (_, Verdict::Win { .. }) => grid.winning_move(),
                (_, Verdict::Forced(_) | Verdict::Loss) => Some(reply_to_four(grid)),
                _ if grid.turn() == winner => {
                    let plies = (mate_in.abs() - played as i32).min(LEAF_PLIES);
                    Fours::hasty(1_000).win(grid, plies).map(|win| win.first)
                }
                _ => {
                    let mut blocks =
                        grid.sensible_moves().chain(grid.find(winner, flag::WINNING_FOUR));
                    blocks.find(|&cell| grid.is_legal(cell))
                }
            };
            let Some(cell) = next else { break };
            line.extend((played == line.len()).then_some(cell));
            let is_five = grid.flags(cell, grid.turn()) & flag::FIVE != 0;
            grid.play(cell);
            played += 1;
            if is_five {
                break;
            }
        }
        (0..played).for_each(|_| grid.undo());
    }
}
