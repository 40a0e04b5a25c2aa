//! One thread's state during a search, and its bookkeeping.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Level;
use sparring_rules::{Color, Game};

use super::{
    Tunables, cache::Cache, claims::Claims, history::History, moves::RankedMove, node::Try,
    table::Table,
};
use crate::{
    Limits,
    board::{Cell, Grid, mix},
    limits::Budget,
    network::{Estimate, Evaluator, Network},
    solver::Fours,
};

pub const MAX_PLY: usize = 120;
pub const MOST_DEFERRED: usize = 256;
/// The nodes between looks at the clock.
const POLL_INTERVAL: u64 = 32;
/// With a seed, an evaluation is off by at most this: about half a percent of a win.
const SEED_NOISE: u64 = 4;

/// What all threads of a search have in common.
pub struct Shared<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub network: &'a Network,
    pub tunables: &'a Tunables,
    pub table: &'a Table,
    pub cache: &'a Cache,
    /// A lone thread has none.
    pub claims: Option<Claims>,
    /// The side, if any, that may only make threats. Its losses are then no proofs.
    pub attacker: Option<Color>,
    pub level: Level,
    pub nodes: AtomicU64,
}

/// The best line found from one ply.
#[derive(Clone)]
pub struct Variation {
    cells: [Cell; MAX_PLY],
    length: usize,
}

impl Variation {
    pub const EMPTY: Self = Self { cells: [Cell::NONE; MAX_PLY], length: 0 };

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.length]
    }
}

pub struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub tunables: Tunables,
    pub budget: Budget<'a>,
    pub grid: Grid,
    pub evaluator: Evaluator,
    /// The move lists of all the nodes on the current path, one after another.
    pub moves: Vec<RankedMove>,
    /// The moves of those nodes that were put off, because another thread had them.
    pub deferred: Vec<Try>,
    pub variations: Vec<Variation>,
    pub history: History,
    /// Remembers its failures, so that each try at the root goes on from the last. A short search
    /// never makes one.
    pub fours: Option<Fours>,
    pub nodes: u64,
    /// Once set, every score is meaningless and the search unwinds.
    pub is_stopped: bool,
    nodes_reported: u64,
    next_poll: u64,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, budget: Budget<'a>) -> Self {
        let grid = Grid::with_level(shared.game, shared.level);
        Self {
            shared,
            tunables: shared.tunables.clone(),
            next_poll: POLL_INTERVAL.min(budget.nodes()),
            budget,
            evaluator: Evaluator::new(shared.network, &grid),
            // A node under a singularity test holds two lists.
            moves: Vec::with_capacity(2 * MAX_PLY * grid.empty_count()),
            deferred: Vec::with_capacity(MOST_DEFERRED),
            grid,
            variations: vec![Variation::EMPTY; MAX_PLY + 1],
            history: History::new(),
            fours: None,
            nodes: 0,
            is_stopped: false,
            nodes_reported: 0,
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        let key = self.grid.key_after(cell);
        self.shared.table.prefetch(key);
        self.shared.cache.prefetch_estimate(key);
        self.shared.cache.prefetch_shortlist(key);
        self.grid.play(cell);
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[inline]
    pub fn undo(&mut self) {
        self.grid.undo();
        self.evaluator.rewind(&self.grid);
    }

    /// The claims, if a node this deep is worth sharing out.
    pub fn claims(&self, depth: i32) -> Option<&'a Claims> {
        self.shared.claims.as_ref().filter(|_| depth >= self.tunables.sharing_depth)
    }

    /// What a draw is worth to the side to move.
    pub fn draw_score(&self) -> i32 {
        let contempt = if self.shared.limits.has_contempt { self.tunables.contempt } else { 0 };
        if self.grid.turn() == self.shared.game.turn() { -contempt } else { contempt }
    }

    pub fn estimate(&mut self) -> Estimate {
        let key = self.grid.key();
        let mut estimate = self.shared.cache.estimate(key, || self.evaluator.estimate(&self.grid));
        estimate.value += self.draw_score() * estimate.draw / Estimate::CERTAIN;
        let noise = |seed| (mix(key ^ seed) % (2 * SEED_NOISE + 1)) as i32 - SEED_NOISE as i32;
        estimate.value += self.shared.limits.seed.map_or(0, noise);
        estimate
    }

    pub fn clear_variation(&mut self, ply: i32) {
        self.variations[ply as usize].length = 0;
    }

    /// Makes the line from `ply` be `cell`, and then the line from the next ply.
    pub fn extend_variation(&mut self, ply: i32, cell: Cell) {
        let [line, rest, ..] = &mut self.variations[ply as usize..] else { return };
        line.cells[0] = cell;
        line.cells[1..=rest.length].copy_from_slice(rest.cells());
        line.length = rest.length + 1;
    }

    /// Adds this thread's new nodes to those of all threads, and returns the sum.
    pub fn report_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.nodes_reported, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    #[cold]
    fn poll(&mut self) {
        let total = self.report_nodes();
        self.is_stopped |= self.budget.is_spent(total);
        self.next_poll = self.nodes + POLL_INTERVAL.min(self.budget.nodes().saturating_sub(total));
    }
}
