//! Principal-variation search below the root.
//!
//! Scores that claim a win are proofs: no move is pruned while all those tried so far lose.

use fearless_simd::dispatch;

use super::{
    claims::Claims,
    history::MOST_BLAMED,
    moves::{RankedMove, bring_best_forward},
    table::{Bound, Entry},
    tunables::PLY,
    worker::{MAX_PLY, MOST_DEFERRED, Worker},
};
use crate::{
    board::{Cell, CellSet, Verdict, flag},
    network::layout::FEATURE_ONE,
    score::{INFINITE, MAX_ESTIMATE, PROVEN, WIN},
    solver::Fours,
};

/// The longest win by fours that a leaf looks for.
pub const LEAF_PLIES: i32 = 31;

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    pub expects_cutoff: bool,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(&self, depth: i32) -> Self {
        let expects_cutoff = !self.is_principal() && !self.expects_cutoff;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cutoff }
    }

    /// A child that only asks whether its move beats alpha.
    fn scout(&self, depth: i32, expects_cutoff: bool) -> Self {
        Self { alpha: -self.alpha - 1, expects_cutoff, ..self.child(depth) }
    }
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub struct Try {
    pub cell: Cell,
    /// How many moves were searched before it.
    pub rank: i32,
    /// How far its logit lies below the best one's.
    pub gap: i32,
    pub extension: i32,
}

/// The best of a node's moves so far.
struct Best {
    score: i32,
    /// `Cell::NONE` until a move beats alpha.
    cell: Cell,
    tried: i32,
    first_tried: [Cell; MOST_BLAMED],
}

impl Best {
    const NONE: Self =
        Self { score: -INFINITE, cell: Cell::NONE, tried: 0, first_tried: [Cell::NONE; _] };
}

/// A base-two logarithm in sixteenths, linear between the powers.
fn log2(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * (whole as i32 - 1) + ((16 * value.max(1)) >> whole)
}

impl Worker<'_> {
    pub fn search(&mut self, mut node: Node) -> i32 {
        self.clear_variation(node.ply);
        match self.grid.verdict() {
            Verdict::Win { plies } => return WIN - node.ply - plies,
            Verdict::Loss => return -(WIN - node.ply - 2),
            Verdict::Draw => return 0,
            _ if node.ply as usize >= MAX_PLY - 1 => return self.evaluate(),
            Verdict::Forced(block) => return self.search_forced(node, block),
            Verdict::Open => {}
        }
        if let Some(score) = out_of_mating_range(&node) {
            return score;
        }
        let known = self.shared.table.probe(self.grid.key(), node.ply);
        if let Some(entry) = known.filter(|entry| can_stand_for(entry, &node)) {
            return entry.score;
        }
        if node.depth <= 0 {
            let estimate = self.evaluate();
            let score = self.search_leaf(&node, estimate);
            if known.is_none() {
                // Only the search for fours could have raised it.
                let bound = if estimate >= node.beta { Bound::Lower } else { Bound::Exact };
                self.store(&node, Entry { best: Cell::NONE, score, depth: 0, bound });
            }
            return score;
        }
        if let Some(score) = self.prune_by_estimate(&node, known) {
            if known.is_none_or(|entry| entry.depth < node.depth) {
                let bound = if score >= node.beta { Bound::Lower } else { Bound::Upper };
                self.store(&node, Entry { best: Cell::NONE, score, depth: node.depth, bound });
            }
            return score;
        }
        let hint = known.filter(|entry| self.is_playable(entry.best));
        if hint.is_none() {
            node.depth = (node.depth - self.tunables.unknown_node_reduction).max(1);
        }
        let best = self.search_moves(node, hint);
        self.remember(&node, &best);
        best.score
    }

    /// The block of a four costs no depth: the four paid for both.
    fn search_forced(&mut self, node: Node, block: Cell) -> i32 {
        self.play(block);
        let score = -self.search(node.child(node.depth));
        self.undo();
        if node.is_principal() {
            self.extend_variation(node.ply, block);
        }
        score
    }

    /// The estimate stands unless there is a win by fours.
    fn search_leaf(&mut self, node: &Node, estimate: i32) -> i32 {
        if estimate >= node.beta {
            return estimate;
        }
        let budget = i64::from(self.tunables.leaf_fours);
        let mut fours = Fours::hasty(budget);
        let win = fours.attack(&mut self.grid, LEAF_PLIES, Cell::NONE);
        self.nodes += (budget - fours.budget) as u64;
        win.map_or(estimate, |win| WIN - node.ply - win.plies)
    }

    /// Futility pruning far above the window, and razoring into fours far below it.
    fn prune_by_estimate(&mut self, node: &Node, known: Option<Entry>) -> Option<i32> {
        if node.is_principal() {
            return None;
        }
        let mut estimate = self.evaluate();
        if let Some(entry) = known.filter(|entry| entry.settles(estimate, estimate)) {
            estimate = entry.score;
        }
        let tunables = &self.tunables;
        let futility = tunables.futility_base + tunables.futility_margin * node.depth / PLY;
        let razor = tunables.razor_base + tunables.razor_margin * node.depth / PLY;
        let is_threatened = self.grid.has(!self.grid.turn(), flag::WINNING_FOUR);
        if estimate - futility >= node.beta && node.beta > -PROVEN && !is_threatened {
            Some(estimate)
        } else if estimate + razor <= node.alpha && (node.alpha < PROVEN || node.depth < 3 * PLY) {
            Some(self.search_leaf(node, estimate))
        } else {
            None
        }
    }

    fn search_moves(&mut self, mut node: Node, hint: Option<Entry>) -> Best {
        let mut best = Best::NONE;
        if let Some(entry) = hint {
            let extension = self.singular_extension(&node, &entry);
            self.consider(
                &mut node,
                &mut best,
                Try { cell: entry.best, rank: 0, gap: 0, extension },
            );
        }
        if best.score < node.beta {
            self.search_by_policy(node, &mut best, hint.map_or(Cell::NONE, |entry| entry.best));
        }
        if best.score == -INFINITE {
            let is_lost = self.grid.has_winning_four(!self.grid.turn());
            best.score = if is_lost { -(WIN - node.ply - 4) } else { 0 };
        }
        best
    }

    /// Searches the sensible moves but `skipped`, likeliest first, until the rest can be pruned.
    fn search_by_policy(&mut self, mut node: Node, best: &mut Best, skipped: Cell) {
        let (start, first_deferred) = (self.moves.len(), self.deferred.len());
        let Some(cells) = self.moves_worth_trying(&node, best) else { return };
        self.list_moves(cells, node.depth);
        let mut top_logit = None;
        let mut next = start;
        while best.score < node.beta && !self.is_stopped {
            let unsearched = &mut self.moves[next..];
            let Some(pick) = dispatch!(self.grid.level(), _simd => bring_best_forward(unsearched))
            else {
                break;
            };
            next += 1;
            let gap = *top_logit.get_or_insert(pick.logit()) - pick.logit();
            let rank = best.tried + (self.deferred.len() - first_deferred) as i32;
            let attempt = Try { cell: pick.cell(), rank, gap, extension: 0 };
            if self.may_prune(best.score) && self.is_too_unlikely(&node, &attempt) {
                break;
            }
            if attempt.cell == skipped || !self.grid.is_legal(attempt.cell) {
                continue;
            }
            if self.is_taken(&node, &attempt) && self.deferred.len() < MOST_DEFERRED {
                self.deferred.push(attempt);
            } else {
                self.consider(&mut node, best, attempt);
            }
        }
        self.moves.truncate(start);
        self.search_deferred(node, best, first_deferred);
    }

    /// Whether another thread is searching this move. All search the first, which sets the window.
    pub fn is_taken(&self, node: &Node, attempt: &Try) -> bool {
        let is_claimed = |claims: &Claims| claims.is_claimed(self.grid.key_after(attempt.cell));
        attempt.rank > 0 && self.claims(node.depth).is_some_and(is_claimed)
    }

    /// By now the table mostly holds their scores.
    fn search_deferred(&mut self, mut node: Node, best: &mut Best, first: usize) {
        for index in first..self.deferred.len() {
            if best.score < node.beta && !self.is_stopped {
                self.consider(&mut node, best, self.deferred[index]);
            }
        }
        self.deferred.truncate(first);
    }

    /// An attacker who is held to threats fails by making none. Otherwise only its defences are tried.
    fn moves_worth_trying(&mut self, node: &Node, best: &mut Best) -> Option<CellSet> {
        let other = !self.grid.turn();
        if self.shared.attacker != Some(other) || self.grid.has_winning_four(other) {
            return Some(self.grid.sensible_moves());
        }
        let threat = self.threat(node.depth);
        let at_least = threat.as_ref().map_or(MAX_ESTIMATE, |it| -(WIN - node.ply - it.plies));
        best.score = best.score.max(at_least);
        threat.map(|threat| threat.defences)
    }

    /// Whether the moves so far are good enough for the unlikely ones to be pruned.
    pub fn may_prune(&self, best_score: i32) -> bool {
        let is_attacking = self.shared.attacker == Some(self.grid.turn());
        best_score > if is_attacking { -INFINITE } else { -PROVEN }
    }

    /// Refining the policy costs as much as a node or two, so it is left out near the leaves.
    fn list_moves(&mut self, cells: CellSet, depth: i32) {
        let bonus = self.history.bonus(&self.grid, &self.tunables);
        let mut list = |cell, logit| self.moves.push(RankedMove::new(cell, logit + bonus(cell)));
        if depth < self.tunables.refining_depth {
            return self.evaluator.policy(&self.grid, cells, list);
        }
        let refined = self.evaluator.refined_policy(&self.grid, cells, self.tunables.refining_gap);
        refined.iter().for_each(|&(cell, logit)| list(cell, logit));
    }

    /// Move-count pruning, and pruning by policy.
    fn is_too_unlikely(&self, node: &Node, attempt: &Try) -> bool {
        let tunables = &self.tunables;
        attempt.rank
            >= tunables.move_count_base + tunables.move_count_slope * node.depth / (16 * PLY)
            || attempt.gap > tunables.gap_base + tunables.gap_slope * node.depth / PLY
    }

    /// The root is never pruned by count, and only by a wider gap.
    pub fn is_too_unlikely_for_root(&self, node: &Node, attempt: &Try) -> bool {
        self.is_too_unlikely(
            node,
            &Try { rank: 0, gap: attempt.gap - self.tunables.root_gap, ..*attempt },
        )
    }

    fn consider(&mut self, node: &mut Node, best: &mut Best, attempt: Try) {
        let score = self.search_move(node, attempt);
        if let Some(slot) = best.first_tried.get_mut(best.tried as usize) {
            *slot = attempt.cell;
        }
        best.tried += 1;
        best.score = best.score.max(score);
        if score > node.alpha {
            best.cell = attempt.cell;
            if node.is_principal() {
                self.extend_variation(node.ply, attempt.cell);
            }
            node.alpha = score.min(node.beta - 1);
        }
    }

    /// A later move must first beat alpha at a reduced depth, then at full depth.
    pub fn search_move(&mut self, node: &Node, attempt: Try) -> i32 {
        let depth = node.depth - self.depth_cost(attempt.cell) + attempt.extension;
        self.play(attempt.cell);
        let claims = self.claims(node.depth).inspect(|claims| claims.claim(self.grid.key()));
        let mut score = INFINITE;
        if attempt.rank > 0 {
            let reduced = (depth - self.reduction(node, &attempt)).max(depth.min(1));
            score = -self.search(node.scout(reduced, true));
            if score > node.alpha && score < PROVEN && reduced < depth {
                score = -self.search(node.scout(depth, !node.expects_cutoff));
            }
        }
        if attempt.rank == 0 || (node.is_principal() && score > node.alpha) {
            score = -self.search(node.child(depth));
        }
        if let Some(claims) = claims {
            claims.release(self.grid.key());
        }
        self.undo();
        score
    }

    /// Forcing lines are narrow, so they are followed further.
    fn depth_cost(&self, cell: Cell) -> i32 {
        let mover = self.grid.turn();
        let is_defending = self.grid.has(!mover, flag::WINNING_FOUR);
        match (self.grid.flags(cell, mover) & flag::FOUR != 0, is_defending) {
            (true, _) => self.tunables.four_cost,
            (false, true) => self.tunables.defence_cost,
            (false, false) => PLY,
        }
    }

    fn reduction(&self, node: &Node, attempt: &Try) -> i32 {
        let tunables = &self.tunables;
        let by_rank = (log2(node.depth) - log2(PLY)).max(0)
            * log2(attempt.rank + 1)
            * tunables.rank_reduction;
        let by_kind = match (node.is_principal(), node.expects_cutoff) {
            (true, _) => -tunables.principal_relief,
            (false, true) => tunables.cut_node_reduction,
            (false, false) => 0,
        };
        let by_gap = attempt.gap * tunables.gap_reduction / i32::from(FEATURE_ONE);
        (by_rank / (16 * 16) + by_gap + by_kind).max(0)
    }

    /// Extends the table's move if a shallow search finds that no other comes close to it.
    fn singular_extension(&mut self, node: &Node, entry: &Entry) -> i32 {
        let is_testable = node.depth >= self.tunables.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && entry.score.abs() < PROVEN;
        if !is_testable {
            return 0;
        }
        let beta = entry.score - self.tunables.singular_margin * node.depth / PLY;
        let test = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..*node };
        let mut others = Best::NONE;
        self.search_by_policy(test, &mut others, entry.best);
        if others.score < beta { self.tunables.singular_extension } else { 0 }
    }

    /// Two positions can share an entry's check bits, so its move is not taken on trust.
    pub fn is_playable(&mut self, cell: Cell) -> bool {
        self.grid.is_empty(cell) && self.grid.is_legal(cell)
    }

    fn remember(&mut self, node: &Node, best: &Best) {
        let bound = match best.score {
            _ if self.is_stopped => return,
            score if score >= node.beta => Bound::Lower,
            score if score <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        if bound == Bound::Lower && best.cell != Cell::NONE {
            let failed = &best.first_tried[..(best.tried as usize - 1).min(MOST_BLAMED)];
            self.history.learn(&self.grid, &self.tunables, node.depth, best.cell, failed);
        }
        self.store(node, Entry { best: best.cell, score: best.score, depth: node.depth, bound });
    }

    fn store(&self, node: &Node, entry: Entry) {
        self.shared.table.store(self.grid.key(), node.ply, entry);
    }
}

/// No win from here comes before the third ply, and no loss before the fourth.
fn out_of_mating_range(node: &Node) -> Option<i32> {
    let (worst, best) = (-(WIN - node.ply - 4), WIN - node.ply - 3);
    (best <= node.alpha).then_some(best).or((worst >= node.beta).then_some(worst))
}

fn can_stand_for(entry: &Entry, node: &Node) -> bool {
    let is_proof = entry.settles(-PROVEN, PROVEN);
    !node.is_principal()
        && (entry.depth >= node.depth || is_proof)
        && entry.settles(node.alpha, node.beta)
}
