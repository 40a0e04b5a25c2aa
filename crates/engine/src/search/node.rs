//! Principal-variation search below the root.
//!
//! Scores that claim a win are proofs: no move is pruned while all those tried so far lose.

use fearless_simd::dispatch;

use super::{
    claims::Claims,
    history::MOST_BLAMED,
    moves::bring_best_forward,
    table::{Bound, Entry},
    tunables::PLY,
    worker::{MAX_PLY, MOST_DEFERRED, Worker},
};
use crate::{
    board::{Cell, CellSet, Verdict},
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
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// A margin that grows with the depth.
    pub fn scaled(&self, base: i32, for_each_ply: i32) -> i32 {
        base + for_each_ply * self.depth / PLY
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
    /// How far its logit lies below the best one's, and more if the node falls short of alpha.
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

impl Worker<'_> {
    pub fn search(&mut self, mut node: Node) -> i32 {
        self.clear_variation(node.ply);
        match self.grid.verdict() {
            Verdict::Win { plies } => return WIN - node.ply - plies,
            Verdict::Loss => return -(WIN - node.ply - 2),
            Verdict::Draw => return self.draw_score(),
            _ if node.ply as usize >= MAX_PLY - 1 => return self.estimate().value,
            Verdict::Forced(block) => return self.search_forced(node, block),
            Verdict::Open => {}
        }
        if let Some(score) = out_of_mating_range(&node) {
            return score;
        }
        if node.ply == 1 && node.is_principal() {
            self.store_win_by_fours(node.ply);
        }
        let known = self.shared.table.probe(self.grid.key(), node.ply);
        if let Some(entry) = known.filter(|entry| can_stand_for(entry, &node)) {
            return entry.score;
        }
        if node.depth <= 0 {
            let estimate = self.estimate().value;
            let score = self.search_leaf(&node, estimate);
            if known.is_none() {
                // Only the search for fours could have raised it.
                let bound = if estimate >= node.beta { Bound::Lower } else { Bound::Exact };
                self.store(&node, Entry { best: Cell::NONE, score, depth: 0, bound });
            }
            return score;
        }
        let mut shortfall = 0;
        if !node.is_principal() {
            let estimate = self.best_estimate(known);
            if let Some(score) = self.futile_score(&node, estimate) {
                return score;
            } else if self.is_hopeless(&node, estimate) {
                return self.razor(&node, estimate.value, known);
            }
            shortfall = self.shortfall(&node, estimate);
        }
        let hint = known.filter(|entry| self.is_playable(entry.best));
        if hint.is_none() {
            node.depth = (node.depth - self.tunables.unknown_node_reduction).max(1);
        }
        let best = self.search_moves(node, hint, shortfall);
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

    /// Treats a node as a leaf. The table then spares its fours, until it is wanted deeper.
    fn razor(&mut self, node: &Node, estimate: i32, known: Option<Entry>) -> i32 {
        let score = self.search_leaf(node, estimate);
        // An estimate that came from the table is no surer for being used again.
        if known.is_none_or(|entry| entry.depth < node.depth && entry.score != estimate)
            || score >= PROVEN
        {
            let bound = if score >= node.beta { Bound::Lower } else { Bound::Upper };
            self.store(node, Entry { best: Cell::NONE, score, depth: node.depth, bound });
        }
        score
    }

    fn search_moves(&mut self, mut node: Node, hint: Option<Entry>, shortfall: i32) -> Best {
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
            let skipped = hint.map_or(Cell::NONE, |entry| entry.best);
            self.search_by_policy(node, &mut best, skipped, shortfall);
        }
        if best.score == -INFINITE {
            let is_lost = self.grid.has_winning_four(!self.grid.turn());
            best.score = if is_lost { -(WIN - node.ply - 4) } else { self.draw_score() };
        }
        best
    }

    /// Searches the sensible moves but `skipped`, likeliest first, until the rest can be pruned.
    fn search_by_policy(&mut self, mut node: Node, best: &mut Best, skipped: Cell, shortfall: i32) {
        let (start, first_deferred) = (self.moves.len(), self.deferred.len());
        let only = self.defences_alone(&node, best);
        let mut list = self.shortlist(only.as_ref(), node.depth);
        self.add_shortlist(&list);
        let reply = if only.is_none() { self.add_reply(&list) } else { Cell::NONE };
        let top = self.moves[start..].iter().max().map_or(0, |best| best.logit());
        let mut next = start;
        while best.score < node.beta && !self.is_stopped {
            let unsearched = &mut self.moves[next..];
            let pick = dispatch!(self.grid.level(), _simd => bring_best_forward(unsearched));
            let Some(logit) = pick.map(|pick| pick.logit()).or(list.rest) else { break };
            let rank = best.tried + (self.deferred.len() - first_deferred) as i32;
            let cell = pick.map_or(Cell::NONE, |pick| pick.cell());
            let attempt = Try { cell, rank, gap: top - logit + shortfall, extension: 0 };
            if self.may_prune(best.score) && self.is_too_unlikely(&node, &attempt) {
                break;
            }
            if pick.is_none() {
                let cells = only.clone().unwrap_or_else(|| self.grid.sensible_moves());
                self.add_rest(cells, &list, reply, logit);
                list.rest = None;
                continue;
            }
            next += 1;
            if attempt.cell == skipped || !self.is_playable(attempt.cell) {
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
    fn defences_alone(&mut self, node: &Node, best: &mut Best) -> Option<CellSet> {
        let other = !self.grid.turn();
        if self.shared.attacker != Some(other) || self.grid.has_winning_four(other) {
            return None;
        }
        let threat = self.threat(node.depth);
        let at_least = threat.as_ref().map_or(MAX_ESTIMATE, |it| -(WIN - node.ply - it.plies));
        best.score = best.score.max(at_least);
        Some(threat.map(|threat| threat.defences).unwrap_or_default())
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
        self.search_by_policy(test, &mut others, entry.best, 0);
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
