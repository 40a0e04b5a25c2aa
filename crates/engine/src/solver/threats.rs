//! Victory by continuous threats, as an and-or search that deepens until its threats run out.
//!
//! A threat is a move after which the attacker would win by fours if the defender passed. The
//! network only orders the attacker's tries; every legal defence is answered, so a proof is exact.

use std::{cmp::Reverse, collections::HashMap};

use sparring_rules::Game;

use super::{Fours, reply_to_four};
use crate::{
    board::{Cell, CellSet, Grid, Verdict, flag},
    limits::Budget,
    network::{Evaluator, Network},
};

const UNLIMITED_PLIES: i32 = 1_000;
/// Up to this length the win by fours that is found is a shortest one.
const SHORTEST_UP_TO: i32 = 21;
/// The fours tried between looks at the clock.
const FOURS_AT_A_TIME: i64 = 10_000;
/// What the network's favourite try costs of the reach. Each doubling of a try's rank costs one more.
const TRY_COST: i32 = 2;

/// The move to make, or the most stubborn reply, and the plies until the five.
#[derive(Clone, Copy)]
struct Proof {
    cell: Cell,
    plies: i32,
}

pub struct Prover<'a> {
    grid: Grid,
    evaluator: Evaluator,
    fours: Fours,
    budget: Budget<'a>,
    nodes: u64,
    gave_up: bool,
    met_horizon: bool,
    proofs: HashMap<u64, Proof>,
    /// Positions that the attacker could not win, and the reach that each was given.
    failures: Vec<(u64, i32)>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &Game, budget: Budget<'a>) -> Self {
        let grid = Grid::new(game);
        let memory = budget.nodes().clamp(1 << 8, 1 << 19) as usize;
        Self {
            evaluator: Evaluator::new(&Network::embedded(), &grid),
            grid,
            fours: Fours::thorough(0).with_memory(memory),
            budget,
            nodes: 0,
            gave_up: false,
            met_horizon: false,
            proofs: HashMap::new(),
            failures: vec![(0, 0); memory],
        }
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up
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

    pub fn win_by_threats(&mut self) -> Option<Vec<Cell>> {
        for reach in (TRY_COST..).step_by(TRY_COST as usize) {
            self.met_horizon = false;
            if self.attack(reach).is_some() {
                return self.proven_line();
            } else if !self.met_horizon || self.gave_up {
                break;
            }
        }
        None
    }

    fn proven_line(&mut self) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        while let Some(proof) = self.proofs.get(&self.grid.key()) {
            line.push(proof.cell);
            self.grid.play(proof.cell);
        }
        // What is left was proven by fours, so finding it again is bounded work.
        self.fours.budget = i64::MAX;
        let mut lengths = (1..=SHORTEST_UP_TO).step_by(2).chain([UNLIMITED_PLIES]);
        line.extend(lengths.find_map(|plies| self.fours.line(&mut self.grid, plies))?);
        Some(line)
    }

    fn fours_within(&mut self, plies: i32) -> Option<Vec<Cell>> {
        loop {
            let allowed =
                self.budget.nodes().saturating_sub(self.nodes).clamp(1, FOURS_AT_A_TIME as u64);
            self.fours.budget = allowed as i64;
            self.fours.met_horizon = false;
            let line = self.fours.line(&mut self.grid, plies);
            let finished = line.is_some() || self.fours.budget > 0;
            self.nodes += allowed - self.fours.budget as u64;
            self.gave_up |= !finished && self.budget.is_spent(self.nodes);
            if finished || self.gave_up {
                return line;
            }
        }
    }

    /// The plies to the attacker's five, with the attacker to move.
    fn attack(&mut self, reach: i32) -> Option<i32> {
        let key = self.grid.key();
        if let Some(proof) = self.proofs.get(&key) {
            return Some(proof.plies);
        }
        let slot = (key % self.failures.len() as u64) as usize;
        let (known, given) = self.failures[slot];
        if known == key && given >= reach {
            self.met_horizon |= given != i32::MAX;
            return None;
        }
        if let Some(line) = self.fours_within(UNLIMITED_PLIES) {
            return Some(line.len() as i32);
        }
        let met_horizon_elsewhere = std::mem::take(&mut self.met_horizon);
        let proof = self.try_threats(reach);
        if proof.is_none() {
            self.failures[slot] = (key, if self.met_horizon { reach } else { i32::MAX });
        }
        self.met_horizon |= met_horizon_elsewhere;
        self.keep(proof?)
    }

    fn try_threats(&mut self, reach: i32) -> Option<Proof> {
        match self.grid.verdict() {
            Verdict::Loss | Verdict::Draw => return None,
            Verdict::Forced(block) => return self.after(block, |prover| prover.defend(reach)),
            Verdict::Win { .. } | Verdict::Open => {}
        }
        let sensible = self.grid.sensible_moves();
        let tries = self.grid.find(self.grid.turn(), flag::FOUR | flag::OPEN_THREE | flag::BUILDS);
        let tries = self.by_policy(tries.filter(|&cell| sensible.contains(cell)).collect());
        for (rank, cell) in (1u32..).zip(tries) {
            let left = reach - TRY_COST - rank.ilog2() as i32;
            if left < 0 {
                self.met_horizon = true;
                break;
            }
            if let Some(proof) = self.after(cell, |prover| prover.defend(left)) {
                return Some(proof);
            }
        }
        None
    }

    /// The plies to the attacker's five, with the defender to move.
    fn defend(&mut self, reach: i32) -> Option<i32> {
        let longest = match self.grid.verdict() {
            Verdict::Win { .. } | Verdict::Draw => return None,
            Verdict::Loss => Proof { cell: reply_to_four(&mut self.grid), plies: 2 },
            Verdict::Forced(block) => self.after(block, |prover| prover.attack(reach))?,
            Verdict::Open => self.answer_every_defence(reach)?,
        };
        self.keep(longest)
    }

    fn answer_every_defence(&mut self, reach: i32) -> Option<Proof> {
        self.grid.pass();
        let threat = self.fours_within(3).or_else(|| self.fours_within(UNLIMITED_PLIES));
        self.grid.undo();
        let threat = threat?;
        let attacker = !self.grid.turn();
        // Against renju's black, a stone anywhere might turn a needed point into a foul.
        let only_blocks_matter = threat.len() == 3
            && self.grid.has(attacker, flag::WINNING_FOUR)
            && !self.grid.has_fouls(attacker);
        let defences =
            if only_blocks_matter { self.grid.sensible_moves() } else { self.grid.empty_cells() };
        let mut defences = self.by_policy(defences);
        defences.sort_by_key(|cell| !threat.contains(cell));
        let mut longest: Option<Proof> = None;
        for defence in defences {
            let answer = |prover: &mut Self| match wins_with(&mut prover.grid, &threat) {
                true => Some(threat.len() as i32),
                false => prover.attack(reach),
            };
            let proof = self.after(defence, answer)?;
            longest = longest.filter(|longest| longest.plies >= proof.plies).or(Some(proof));
        }
        longest.or_else(|| {
            let cell = self.grid.candidates().next()?;
            Some(Proof { cell, plies: threat.len() as i32 + 1 })
        })
    }

    fn after(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> Option<i32>,
    ) -> Option<Proof> {
        self.nodes += 1;
        self.gave_up |= self.budget.is_spent(self.nodes);
        if self.gave_up {
            return None;
        }
        self.grid.play(cell);
        let plies = search(self);
        self.grid.undo();
        self.evaluator.rewind(&self.grid);
        Some(Proof { cell, plies: plies? + 1 })
    }

    fn keep(&mut self, proof: Proof) -> Option<i32> {
        self.proofs.insert(self.grid.key(), proof);
        Some(proof.plies)
    }

    /// The legal ones of `cells`, likeliest first.
    fn by_policy(&mut self, cells: CellSet) -> Vec<Cell> {
        let legal = cells.filter(|&cell| self.grid.is_legal(cell)).collect();
        let mut ranked = Vec::new();
        self.evaluator.policy(&self.grid, legal, |cell, logit| ranked.push((Reverse(logit), cell)));
        ranked.sort_by_key(|&(logit, _)| logit);
        ranked.into_iter().map(|(_, cell)| cell).collect()
    }
}

/// Whether the attacker's moves in `line`, a win by fours found elsewhere, win here too.
fn wins_with(grid: &mut Grid, line: &[Cell]) -> bool {
    let Some(&four) = line.first().filter(|&&four| grid.is_empty(four) && grid.is_legal(four))
    else {
        return false;
    };
    grid.play(four);
    let wins = match grid.verdict() {
        Verdict::Loss => true,
        Verdict::Forced(block) => {
            grid.play(block);
            let wins = wins_with(grid, line.get(2..).unwrap_or_default());
            grid.undo();
            wins
        }
        _ => false,
    };
    grid.undo();
    wins
}
