//! Victory by continuous threats, by depth-first proof-number search.
//!
//! A threat is a move after which the attacker would win by fours if the defender passed. Each
//! position has an estimate of the *work* left to prove it: the least over the attacker's tries,
//! each weighted by how unlikely the policy finds it, and the sum over the defences. The search
//! follows the cheapest try and the dearest defence. The network only steers it: every legal defence
//! is answered, so a proof is exact. In a hard problem it takes turns with a [`ThreatSearch`], and
//! proves any win that the other finds.

use sparring_rules::Game;

use super::{
    Fours,
    defences::defences,
    prover::{FOURS_AT_A_TIME, Proof, Prover},
    reply_to_four,
};
use crate::{
    board::{Cell, CellSet, Verdict, flag},
    network::layout::FEATURE_ONE,
    score::POINTS_PER_LOGIT,
    search::ThreatSearch,
};

const PROVEN: f64 = 0.0;
const REFUTED: f64 = f64::INFINITY;
/// The work of a position that has not been looked at.
const UNSEEN: f64 = 1.0;

/// The weight of the policy's favourite try in a won position. Above one, it favours short wins.
const TRY_WEIGHT: f64 = 2.5;
/// What each logit below that favourite adds, as a share of its weight.
const GAP_WEIGHT: f64 = 0.7;
/// The weights are divided by the attacker's win chance, to this power.
const DOUBT_POWER: f64 = 0.7;
/// The further factor for a try that makes neither a four nor an open three.
const QUIET_WEIGHT: f64 = 1.5;
/// The weight of a try that last beat the same defence, or last won at the same height.
const REFUTATION_WEIGHT: f64 = 0.5;
const KILLER_WEIGHT: f64 = 1.0;
/// The weight of the guide's winning move, beside which no other is tried for long.
const GUIDED_WEIGHT: f64 = 0.001;
/// The nodes of its first turn, which grow by half with each turn, and the guide's for each of those.
const FIRST_TURN: u64 = 40_000;
const GUIDE_NODES_PER_NODE: u64 = 3;
/// A try is followed until it costs this many times the next, so the search seldom switches.
const PERSISTENCE: f64 = 2.0;
/// The work of a defence that has not been looked at, to which its odds beside the likeliest are added.
const UNSEEN_DEFENCE: f64 = 0.5;
/// The fours tried in a new position, and in a first glance for a move's threat.
const FOURS_TO_WIN: i64 = 24;
const FOURS_TO_THREATEN: i64 = 8;
/// The work of a move in which that glance found no threat, and the fours tried for each unit of it.
const DOUBTFUL_THREAT: f64 = 10.0;
const FOURS_PER_WORK: f64 = 2.0;
/// Once a win is found, a shorter one is sought for as many nodes again, and this many more.
const NODES_TO_SHORTEN: u64 = 10_000;

/// A move, and the work left after it.
#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    work: f64,
}

/// A move of the attacker's, whose work counts `weight` times.
#[derive(Clone, Copy)]
struct Try {
    branch: Branch,
    weight: f64,
}

impl Try {
    fn cost(&self) -> f64 {
        self.weight * self.branch.work
    }
}

impl Prover<'_> {
    /// The first win found may be roundabout, so some more nodes go on looking for shorter ones.
    pub fn win_by_threats(&mut self, game: &Game) -> Option<Vec<Cell>> {
        if !self.find_first_win(game) {
            return None;
        }
        (self.guide, self.most_nodes) = (None, 2 * self.nodes + NODES_TO_SHORTEN);
        loop {
            let line = self.proven_line();
            self.deadline = self.grid.height() as i32 + self.proofs[&self.grid.key()].plies - 2;
            self.table.fill((0, 0.0));
            if self.attack(f64::MAX, Cell::NONE) != PROVEN {
                return line;
            }
        }
    }

    fn find_first_win(&mut self, game: &Game) -> bool {
        let (mut turn, mut search) = (FIRST_TURN, None);
        loop {
            (self.most_nodes, self.gave_up) = (self.nodes + turn, false);
            let is_proven = self.attack(f64::MAX, Cell::NONE) == PROVEN;
            if is_proven || !self.gave_up || self.budget.is_spent(self.nodes) {
                return is_proven;
            }
            if self.guide.is_none() {
                let nodes = (GUIDE_NODES_PER_NODE * turn).min(self.budget.nodes() - self.nodes);
                let running = search.get_or_insert_with(ThreatSearch::new);
                let (has_won, nodes) = running.run(game, self.budget.part(nodes));
                self.nodes += nodes;
                if has_won {
                    self.guide = search.take();
                    self.table.fill((0, 0.0));
                }
            }
            turn += turn / 2;
        }
    }

    fn plies_left(&self) -> i32 {
        self.deadline - self.grid.height() as i32
    }

    fn is_proven(&self) -> bool {
        self.proofs.get(&self.grid.key()).is_some_and(|proof| proof.plies <= self.plies_left())
    }

    /// With the attacker to move after `defence`, searches until the work is none or exceeds `limit`.
    fn attack(&mut self, limit: f64, defence: Cell) -> f64 {
        let (key, plies) = (self.grid.key(), self.plies_left());
        if self.is_proven() {
            return self.remember(PROVEN);
        }
        if self.work_at(key).is_none()
            && let Some(win) = self.with_fours(FOURS_TO_WIN, |fours, grid| fours.win(grid, plies))
        {
            return self.keep(Proof { cell: Cell::NONE, plies: win.plies });
        }
        let mut tries = match self.grid.verdict() {
            // A threat and a defence leave three plies for the quickest win by fours.
            _ if plies < 5 => Vec::new(),
            Verdict::Loss | Verdict::Draw => Vec::new(),
            Verdict::Forced(block) => vec![Try { branch: self.branch(block, UNSEEN), weight: 1.0 }],
            Verdict::Win { .. } | Verdict::Open => self.tries(defence),
        };
        loop {
            let (mut cheapest, mut least, mut second) = (0, REFUTED, REFUTED);
            for (index, cost) in tries.iter().map(Try::cost).enumerate() {
                if cost < least {
                    (cheapest, least, second) = (index, cost, least);
                } else if cost < second {
                    second = cost;
                }
            }
            if least > limit || (least != PROVEN && self.is_spent()) {
                return self.remember(least);
            }
            let Try { branch: Branch { cell, work }, weight } = tries[cheapest];
            if work == PROVEN {
                if tries.len() > 1 {
                    self.refutations[defence.index()] = cell;
                    self.killers[self.grid.height()] = cell;
                }
                return self.keep(self.proof_by(cell));
            }
            let limit = (limit.min(PERSISTENCE * second) / weight).clamp(work, f64::MAX);
            tries[cheapest].branch.work = self.after(cell, |prover| prover.defend(limit));
        }
    }

    fn tries(&mut self, defence: Cell) -> Vec<Try> {
        let moves = self.grid.sensible_moves();
        let moves = self.with_gaps(moves);
        let value = self.evaluator.estimate(&self.grid).value;
        let logit = f64::from(value) / f64::from(POINTS_PER_LOGIT);
        let least_weight = TRY_WEIGHT * (1.0 + (-logit).exp()).powf(DOUBT_POWER);
        let guided = self.guide.as_ref().and_then(|guide| guide.winning_move(self.grid.key()));
        let weigh = |(cell, gap): (Cell, f64)| {
            let is_forcing =
                self.grid.flags(cell, self.grid.turn()) & (flag::FOUR | flag::OPEN_THREE) != 0;
            let weight = least_weight
                * (1.0 + GAP_WEIGHT * gap)
                * if is_forcing { 1.0 } else { QUIET_WEIGHT };
            let weight = match cell {
                _ if Some(cell) == guided => GUIDED_WEIGHT,
                _ if cell == self.refutations[defence.index()] => REFUTATION_WEIGHT,
                _ if cell == self.killers[self.grid.height()] => KILLER_WEIGHT,
                _ => weight,
            };
            Try { branch: self.branch(cell, UNSEEN), weight }
        };
        moves.into_iter().map(weigh).collect()
    }

    /// Like [`attack`](Self::attack), with the defender to move.
    fn defend(&mut self, limit: f64) -> f64 {
        if self.is_proven() {
            return self.remember(PROVEN);
        }
        let (cells, plies) = match self.grid.verdict() {
            Verdict::Win { .. } | Verdict::Draw => return self.remember(REFUTED),
            Verdict::Loss => {
                let cell = reply_to_four(&mut self.grid);
                return self.keep(Proof { cell, plies: 2 });
            }
            Verdict::Forced(block) => {
                return self.answer_all(vec![self.branch(block, UNSEEN)], 0, limit);
            }
            Verdict::Open if self.grid.has_winning_four(!self.grid.turn()) => {
                (self.grid.sensible_moves(), 4)
            }
            Verdict::Open => match self.threat(limit) {
                Ok(threat) => {
                    self.nodes += threat.len() as u64;
                    (defences(&mut self.grid, &threat), threat.len() as i32 + 1)
                }
                Err(work) => return self.remember(work),
            },
        };
        let replies = self.with_gaps(cells);
        if replies.is_empty() {
            // All moves lose alike, but the line should show one that a player would try.
            let grid = &mut self.grid;
            let blocks =
                [flag::WINNING_FOUR, flag::FOUR].map(|flags| grid.find(!grid.turn(), flags));
            let mut moves = blocks.into_iter().flatten().chain(grid.empty_cells());
            return match moves.find(|&cell| grid.is_legal(cell)) {
                Some(cell) => self.keep(Proof { cell, plies }),
                None => self.remember(REFUTED),
            };
        }
        let branch = |(cell, gap): (Cell, f64)| self.branch(cell, UNSEEN_DEFENCE + (-gap).exp());
        self.answer_all(replies.into_iter().map(branch).collect(), plies, limit)
    }

    /// Any move but these `replies` loses within `plies`.
    fn answer_all(&mut self, mut replies: Vec<Branch>, plies: i32, limit: f64) -> f64 {
        let mut longest = Proof { cell: Cell::NONE, plies: 0 };
        loop {
            for reply in replies.extract_if(.., |reply| reply.work == PROVEN) {
                let proof = self.proof_by(reply.cell);
                longest = if proof.plies > longest.plies { proof } else { longest };
            }
            let total: f64 = replies.iter().map(|reply| reply.work).sum();
            // Fours come last. Most only delay, and the blocks' proofs show how to win after them.
            let is_block = |cell| self.grid.flags(cell, self.grid.turn()) & flag::FOUR == 0;
            let Some(dearest) = replies.iter_mut().max_by(|a, b| {
                is_block(a.cell).cmp(&is_block(b.cell)).then(a.work.total_cmp(&b.work))
            }) else {
                return self.keep(Proof { plies: plies.max(longest.plies), ..longest });
            };
            if total > limit || self.is_spent() {
                return self.remember(total);
            }
            let (cell, limit) = (dearest.cell, (dearest.work + (limit - total)).min(f64::MAX));
            dearest.work = self.after(cell, |prover| prover.attack(limit, cell));
        }
    }

    /// The attacker's win by fours if the defender passed, or else the work of looking further.
    fn threat(&mut self, limit: f64) -> Result<Vec<Cell>, f64> {
        let last_move = self.grid.last_move();
        self.grid.pass();
        let plies = self.plies_left();
        let mut glance = Fours::hasty(FOURS_TO_THREATEN);
        let mut threat = glance.line_after(&mut self.grid, plies, last_move);
        self.nodes += (FOURS_TO_THREATEN - glance.budget) as u64;
        let mut work = DOUBTFUL_THREAT;
        while threat.is_none() && work <= limit && !self.is_spent() {
            let most = ((FOURS_PER_WORK * work) as i64).min(FOURS_AT_A_TIME);
            threat = self.with_fours(most, |fours, grid| fours.line_after(grid, plies, last_move));
            work = if self.fours.budget > 0 { REFUTED } else { (4.0 * work).min(f64::MAX) };
        }
        self.grid.undo();
        threat.ok_or(work)
    }

    /// The legal ones of `cells`, each with how far its logit lies below the best.
    fn with_gaps(&mut self, cells: CellSet) -> Vec<(Cell, f64)> {
        let legal = cells.filter(|&cell| self.grid.is_legal(cell)).collect();
        let mut logits = Vec::with_capacity(self.grid.empty_count());
        self.evaluator.policy(&self.grid, legal, |cell, logit| logits.push((cell, logit)));
        let best = logits.iter().map(|&(_, logit)| logit).max().unwrap_or_default();
        let gap = |logit| f64::from(best - logit) / f64::from(FEATURE_ONE);
        logits.into_iter().map(|(cell, logit)| (cell, gap(logit))).collect()
    }

    fn branch(&self, cell: Cell, if_unseen: f64) -> Branch {
        Branch { cell, work: self.work_at(self.grid.key_after(cell)).unwrap_or(if_unseen) }
    }

    fn after(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> f64) -> f64 {
        self.nodes += 1;
        self.grid.play(cell);
        let work = search(self);
        self.grid.undo();
        self.evaluator.rewind(&self.grid);
        work
    }

    fn work_at(&self, key: u64) -> Option<f64> {
        let (known, work) = self.table[key as usize & (self.table.len() - 1)];
        (known == key).then_some(work)
    }

    fn remember(&mut self, work: f64) -> f64 {
        let (key, last) = (self.grid.key(), self.table.len() - 1);
        self.table[key as usize & last] = (key, work);
        work
    }

    /// The proof that begins with `cell`, after which the position is proven.
    fn proof_by(&self, cell: Cell) -> Proof {
        Proof { cell, plies: self.proofs[&self.grid.key_after(cell)].plies + 1 }
    }

    fn keep(&mut self, proof: Proof) -> f64 {
        self.proofs.insert(self.grid.key(), proof);
        self.remember(PROVEN)
    }
}
