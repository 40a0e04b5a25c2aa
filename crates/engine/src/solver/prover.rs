//! The solver's state and budget, and its searches for fours.

use std::collections::HashMap;

use sparring_rules::Game;

use super::Fours;
use crate::{
    board::{Cell, Grid},
    limits::Budget,
    network::{Evaluator, Network},
    search::ThreatSearch,
};

const UNLIMITED_PLIES: i32 = 1_000;
/// Up to this length the win by fours that is found is a shortest one.
const SHORTEST_UP_TO: i32 = 21;
/// The fours tried between looks at the clock.
pub const FOURS_AT_A_TIME: i64 = 2_000;

/// The move to make, or the most stubborn reply, and the plies until the five.
#[derive(Clone, Copy)]
pub struct Proof {
    /// `Cell::NONE` where the rest is a win by fours.
    pub cell: Cell,
    pub plies: i32,
}

pub struct Prover<'a> {
    pub grid: Grid,
    pub evaluator: Evaluator,
    pub fours: Fours,
    pub budget: Budget<'a>,
    pub nodes: u64,
    /// Where the proof-number search pauses for the guide, or gives up on a shorter win.
    pub most_nodes: u64,
    pub gave_up: bool,
    /// The height of the grid by which the five must be made.
    pub deadline: i32,
    pub proofs: HashMap<u64, Proof>,
    /// A position's key and its work. One that is overwritten is only searched again.
    pub table: Vec<(u64, f64)>,
    /// The try that last won after each defence, and at each height.
    pub refutations: Vec<Cell>,
    pub killers: Vec<Cell>,
    /// A search that has found the win, while its moves are being proven.
    pub guide: Option<ThreatSearch>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &Game, budget: Budget<'a>) -> Self {
        let grid = Grid::new(game);
        let memory = budget.nodes().clamp(1 << 8, 1 << 19).next_power_of_two() as usize;
        Self {
            evaluator: Evaluator::new(&Network::embedded(), &grid),
            grid,
            fours: Fours::thorough(0).with_memory(memory),
            most_nodes: budget.nodes(),
            deadline: UNLIMITED_PLIES,
            budget,
            nodes: 0,
            gave_up: false,
            proofs: HashMap::new(),
            table: vec![(0, 0.0); memory],
            refutations: vec![Cell::NONE; 1 << Cell::BITS],
            killers: vec![Cell::NONE; 1 << Cell::BITS],
            guide: None,
        }
    }

    pub fn win_by_fours(&mut self) -> Option<Vec<Cell>> {
        for plies in (1..=SHORTEST_UP_TO).step_by(2).chain([UNLIMITED_PLIES]) {
            let line = self.fours_within(plies);
            if line.is_some() || !self.fours.met_horizon || self.gave_up {
                return line;
            }
        }
        None
    }

    pub fn proven_line(&mut self) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        while let Some(proof) = self.proofs.get(&self.grid.key()).filter(|p| p.cell != Cell::NONE) {
            line.push(proof.cell);
            self.grid.play(proof.cell);
        }
        // What is left was proven by fours, so finding it again is bounded work.
        self.fours.budget = i64::MAX;
        let mut lengths = (1..=SHORTEST_UP_TO).step_by(2).chain([UNLIMITED_PLIES]);
        let rest = lengths.find_map(|plies| self.fours.line(&mut self.grid, plies));
        line.iter().for_each(|_| self.grid.undo());
        line.extend(rest?);
        Some(line)
    }

    fn fours_within(&mut self, plies: i32) -> Option<Vec<Cell>> {
        loop {
            self.fours.met_horizon = false;
            let line = self.with_fours(FOURS_AT_A_TIME, |fours, grid| fours.line(grid, plies));
            if line.is_some() || self.fours.budget > 0 {
                return line;
            }
            if self.is_spent() {
                return None;
            }
        }
    }

    /// Runs a search for fours that may try at `most` so many, and counts them.
    pub fn with_fours<T>(
        &mut self,
        most: i64,
        search: impl FnOnce(&mut Fours, &mut Grid) -> T,
    ) -> T {
        let allowed = self.budget.nodes().saturating_sub(self.nodes).clamp(1, most as u64);
        self.fours.budget = allowed as i64;
        let found = search(&mut self.fours, &mut self.grid);
        self.nodes += allowed - self.fours.budget as u64;
        found
    }

    pub fn is_spent(&mut self) -> bool {
        self.gave_up |= self.nodes >= self.most_nodes || self.budget.is_spent(self.nodes);
        self.gave_up
    }
}
