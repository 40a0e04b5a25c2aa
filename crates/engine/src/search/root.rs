//! Iterative deepening over the root's moves, for one or several best lines.

use std::{cmp::Reverse, collections::VecDeque};

use sparring_rules::Point;

use super::{
    Analysis, Line,
    node::{Node, Try},
    table::{Bound, Entry},
    tunables::PLY,
    worker::{Variation, Worker},
};
use crate::{
    Score,
    board::{Cell, CellSet, Grid, Verdict, flag},
    network::layout::REFINED_GAP,
    score::{INFINITE, PROVEN, WIN},
};

const MAX_DEPTH: u32 = 60;
const FIRST_ASPIRATION_DEPTH: u32 = 4;
/// The further iterations spent on a shorter win, or a longer defence, once the result is proven.
const ITERATIONS_AFTER_PROOF: u32 = 4;

#[derive(Clone)]
struct RootMove {
    cell: Cell,
    gap: i32,
    /// From the last search that gave this move more than an upper bound.
    score: Option<i32>,
    rest: Variation,
}

pub struct Root<'a> {
    worker: Worker<'a>,
    /// Best first.
    moves: Vec<RootMove>,
    lines: usize,
    depth: u32,
    has_choice: bool,
}

/// The candidates that are not `excluded`, or failing that any such legal move.
fn allowed_moves(grid: &mut Grid, excluded: &[Point]) -> CellSet {
    let is_allowed = |cell: &Cell| !excluded.contains(&cell.point());
    let near: CellSet = grid.candidates().filter(is_allowed).collect();
    if near.clone().next().is_some() {
        return near;
    }
    grid.empty_cells().filter(is_allowed).filter(|&cell| grid.is_legal(cell)).collect()
}

impl<'a> Root<'a> {
    pub fn new(mut worker: Worker<'a>) -> Self {
        let grid = &mut worker.grid;
        let mover = grid.turn();
        let candidates = allowed_moves(grid, &worker.shared.limits.excluded);
        let mut ranked = worker.evaluator.refined_policy(grid, candidates, REFINED_GAP.into());

        // The policy knows only the sensible moves, so the rest go behind them.
        let is_winning = matches!(grid.verdict(), Verdict::Win { .. });
        let sensible = match grid.winning_move().filter(|_| is_winning) {
            Some(win) => [win].into_iter().collect(),
            None if grid.has(!mover, flag::FIVE) => grid.find(!mover, flag::FIVE),
            None => grid.sensible_moves(),
        };
        ranked.sort_by_key(|&(cell, logit)| Reverse((sensible.contains(cell), logit)));
        let top_logit = ranked.first().map_or(0, |&(_, logit)| logit);
        let root_move = |&(cell, logit): &(Cell, i32)| RootMove {
            cell,
            // The policy never learns positions that are already won, so it prunes nothing in them.
            gap: if is_winning { 0 } else { (top_logit - logit).max(0) },
            score: None,
            rest: Variation::EMPTY,
        };
        Self {
            moves: ranked.iter().map(root_move).collect(),
            lines: worker.shared.limits.lines.min(ranked.len()),
            depth: 0,
            has_choice: ranked.len() > 1 && sensible.count() != 1,
            worker,
        }
    }

    /// Deepens until a limit or a proof, calling `progress` after each iteration.
    pub fn deepen(&mut self, mut progress: impl FnMut(&mut Self)) {
        let (mut steady_for, mut proven_for) = (0, 0);
        for depth in 1..=self.worker.shared.limits.depth.clamp(1, MAX_DEPTH) {
            let previous_best = self.moves[0].cell;
            let win = self.worker.store_win_by_fours(0);
            if let Some(winning) = self.moves.iter_mut().find(|it| Some(it.cell) == win) {
                winning.gap = 0;
            }
            for line in 0..self.lines {
                self.search_line(line, depth);
            }
            self.moves[..self.lines].sort_by_key(|root_move| Reverse(root_move.score));
            if self.worker.is_stopped {
                break;
            }
            self.depth = depth;
            progress(self);
            steady_for = if self.moves[0].cell == previous_best { steady_for + 1 } else { 0 };
            let is_proven =
                |root_move: &RootMove| root_move.score.is_some_and(|s| s.abs() >= PROVEN);
            proven_for =
                if self.moves[..self.lines].iter().all(is_proven) { proven_for + 1 } else { 0 };
            if proven_for > ITERATIONS_AFTER_PROOF || self.has_had_its_time(steady_for) {
                break;
            }
        }
        self.worker.report_nodes();
    }

    /// Deepens until a limit or the first win, however long, and says which.
    pub fn find_win(&mut self) -> bool {
        let has_won = (1..=MAX_DEPTH).any(|depth| {
            self.search_line(0, depth);
            self.moves[0].score >= Some(PROVEN)
        });
        // The solver looks for the first move in the table, as for any other.
        let RootMove { cell: best, score, .. } = self.moves[0];
        if let Some(score) = score.filter(|_| has_won) {
            let entry = Entry { best, score, depth: 0, bound: Bound::Lower };
            self.worker.shared.table.store(self.worker.grid.key(), 0, entry);
        }
        self.worker.report_nodes();
        has_won
    }

    pub fn analysis(&mut self) -> Analysis {
        let scored =
            (0..self.lines).take_while(|&line| line == 0 || self.moves[line].score.is_some());
        Analysis {
            depth: self.depth,
            nodes: self.worker.report_nodes(),
            elapsed: self.worker.budget.elapsed(),
            lines: (0..scored.count()).map(|line| self.line(line)).collect(),
        }
    }

    /// A best move that keeps changing gets more of the clock, and an only move very little.
    fn has_had_its_time(&self, steady_for: u32) -> bool {
        let percent = match steady_for {
            _ if !self.has_choice && self.lines == 1 => 2,
            0..2 => 150,
            // Without a game clock, the time that is saved goes to no other move.
            6.. if self.worker.shared.limits.game_clock.is_some() => 75,
            _ => 100,
        };
        self.worker.budget.has_used(percent)
    }

    /// Finds the best of the moves from `line` on, in a window that widens until it holds the score.
    fn search_line(&mut self, line: usize, depth: u32) {
        let mut margin = self.worker.tunables.aspiration_window.max(1);
        let (mut alpha, mut beta) = match self.moves[line].score {
            Some(score) if depth >= FIRST_ASPIRATION_DEPTH && score.abs() < PROVEN => {
                (score - margin, score + margin)
            }
            _ => (-INFINITE, INFINITE),
        };
        while !self.worker.is_stopped {
            let node =
                Node { alpha, beta, depth: depth as i32 * PLY, ply: 0, expects_cutoff: false };
            let score = self.search_window(line, node);
            margin *= 2;
            if score <= alpha {
                alpha = (score - margin).max(-INFINITE);
            } else if score >= beta && !self.is_enough(score) {
                beta = (score + margin).min(INFINITE);
            } else {
                break;
            }
        }
    }

    fn search_window(&mut self, line: usize, mut node: Node) -> i32 {
        let mut best = -INFINITE;
        let first_try =
            |(rank, &RootMove { cell, gap, .. })| (Try { cell, rank, gap, extension: 0 }, true);
        let mut queue: VecDeque<_> = (0..).zip(&self.moves[line..]).map(first_try).collect();
        while let Some((attempt, may_wait)) = queue.pop_front() {
            if self.worker.may_prune(best) && self.worker.is_too_unlikely_for_root(&node, &attempt)
            {
                continue;
            }
            if may_wait && self.worker.is_taken(&node, &attempt) {
                queue.push_back((attempt, false));
                continue;
            }
            let score = self.score_move(&node, attempt);
            if self.worker.is_stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                self.promote(line, attempt.cell, score);
                node.alpha = score;
            }
            if score >= node.beta || self.is_enough(score) {
                break;
            }
        }
        best
    }

    /// The solver shortens a win by itself.
    fn is_enough(&self, score: i32) -> bool {
        score >= PROVEN && self.worker.shared.attacker.is_some()
    }

    /// Makes the move just searched the best from `line` on.
    fn promote(&mut self, line: usize, cell: Cell, score: i32) {
        let rest = &mut self.moves[line..];
        let Some(index) = rest.iter().position(|root_move| root_move.cell == cell) else { return };
        rest[..=index].rotate_right(1);
        rest[0].score = Some(score);
        rest[0].rest.clone_from(&self.worker.variations[1]);
    }

    fn score_move(&mut self, node: &Node, attempt: Try) -> i32 {
        if self.worker.grid.flags(attempt.cell, self.worker.grid.turn()) & flag::FIVE != 0 {
            self.worker.clear_variation(1);
            return WIN - 1;
        }
        self.worker.search_move(node, attempt)
    }

    fn line(&mut self, index: usize) -> Line {
        let RootMove { cell, score, rest, .. } = self.moves[index].clone();
        let mut score = Score(score.unwrap_or_else(|| self.worker.estimate().value));
        let mut cells = [&[cell], rest.cells()].concat();
        match score.mate_in() {
            Some(plies) => self.worker.play_out(&mut cells, plies),
            None => {
                self.worker.extend_from_table(&mut cells, self.depth as usize);
                score.0 -= self.worker.contempt_after(&cells);
            }
        }
        Line { point: cell.point(), score, pv: cells.into_iter().map(Cell::point).collect() }
    }
}
