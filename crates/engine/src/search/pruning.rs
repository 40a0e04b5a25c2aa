//! What the search leaves out, and what it looks at less deeply.

use super::{
    node::{Node, Try},
    table::Entry,
    tunables::PLY,
    worker::Worker,
};
use crate::{
    board::{Cell, flag},
    network::{Estimate, layout::FEATURE_ONE},
    score::{INFINITE, PROVEN},
};

/// One, in the tunables that are shares.
const WHOLE: i32 = 64;

/// A base-two logarithm in sixteenths, linear between the powers.
fn log2(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * (whole as i32 - 1) + ((16 * value.max(1)) >> whole)
}

impl Worker<'_> {
    /// The network's estimate, as far as the table does not know better.
    pub fn best_estimate(&mut self, known: Option<Entry>) -> Estimate {
        let estimate = self.estimate();
        let better = known.filter(|entry| entry.settles(estimate.value, estimate.value));
        Estimate { value: better.map_or(estimate.value, |entry| entry.score), ..estimate }
    }

    /// Futility pruning: the score of a node so far above the window that it needs no search.
    pub fn futile_score(&self, node: &Node, estimate: Estimate) -> Option<i32> {
        let (tunables, Estimate { value, downside, .. }) = (&self.tunables, estimate);
        let is_threatened = self.grid.has(!self.grid.turn(), flag::WINNING_FOUR);
        let margin = node.scaled(tunables.futility_base, tunables.futility_margin)
            + node.scaled(tunables.downside_base, tunables.downside_slope) * downside / WHOLE
            + i32::from(is_threatened) * tunables.threat_margin;
        let blend = if value < PROVEN { tunables.futility_blend } else { 0 };
        (value - margin.max(0) >= node.beta && node.beta > -PROVEN)
            .then(|| value - (value - node.beta) * blend / WHOLE)
    }

    /// Razoring: whether a node lies so far below the window that only fours are worth trying.
    pub fn is_hopeless(&self, node: &Node, estimate: Estimate) -> bool {
        let (tunables, Estimate { value, upside, .. }) = (&self.tunables, estimate);
        let margin = node.scaled(tunables.razor_base, tunables.razor_margin)
            + node.scaled(tunables.upside_base, tunables.upside_slope) * upside / WHOLE;
        value + margin.max(0) <= node.alpha && (node.alpha < PROVEN || node.depth < 3 * PLY)
    }

    /// What to add to the gap of a node's later moves. The further the estimate lies below alpha,
    /// beside what a search may add to it, the less likely is any of them to reach it.
    pub fn shortfall(&self, node: &Node, estimate: Estimate) -> i32 {
        let tunables = &self.tunables;
        let shortfall = (node.alpha - estimate.value) * tunables.shortfall_weight
            / (estimate.upside + tunables.shortfall_base).max(1);
        shortfall.clamp(-tunables.most_surplus, tunables.most_shortfall)
    }

    /// Whether the moves so far are good enough for the unlikely ones to be pruned.
    pub fn may_prune(&self, best_score: i32) -> bool {
        let is_attacking = self.shared.attacker == Some(self.grid.turn());
        best_score > if is_attacking { -INFINITE } else { -PROVEN }
    }

    /// Move-count pruning, and pruning by policy.
    pub fn is_too_unlikely(&self, node: &Node, attempt: &Try) -> bool {
        let tunables = &self.tunables;
        attempt.rank
            >= tunables.move_count_base + tunables.move_count_slope * node.depth / (16 * PLY)
            || attempt.gap > node.scaled(tunables.gap_base, tunables.gap_slope)
    }

    /// The root is never pruned by count.
    pub fn is_too_unlikely_for_root(&self, node: &Node, attempt: &Try) -> bool {
        self.is_too_unlikely(node, &Try { rank: 0, ..*attempt })
    }

    /// Forcing lines are narrow, so they are followed further.
    pub fn depth_cost(&self, cell: Cell) -> i32 {
        let mover = self.grid.turn();
        let is_defending = self.grid.has(!mover, flag::WINNING_FOUR);
        let (tunables, flags) = (&self.tunables, self.grid.flags(cell, mover));
        match (flags & flag::FOUR != 0, is_defending) {
            (true, true) => tunables.counter_four_cost,
            (true, false) if flags & flag::USEFUL_FOUR == 0 => tunables.idle_four_cost,
            (true, false) => tunables.four_cost,
            (false, true) => tunables.defence_cost,
            (false, false) if flags & flag::OPEN_THREE != 0 => tunables.three_cost,
            (false, false) => PLY,
        }
    }

    pub fn reduction(&self, node: &Node, attempt: &Try) -> i32 {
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
}
