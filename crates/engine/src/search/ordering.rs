//! Lists a node's moves: first the policy's shortlist, and the rest only if they are wanted.

use fearless_simd::dispatch;

use super::{
    moves::{RankedMove, Shortlist},
    worker::Worker,
};
use crate::board::{Cell, CellSet, flag};

impl Worker<'_> {
    /// The likeliest of `only`, or else of the sensible moves.
    ///
    /// Refining the policy costs as much as a node or two, so it is left out near the leaves.
    pub fn shortlist(&mut self, only: Option<&CellSet>, depth: i32) -> Shortlist {
        let (key, cache) = (self.grid.key(), self.shared.cache);
        let refines = depth >= self.tunables.refining_depth;
        let mut list = match cache.shortlist(key).filter(|_| only.is_none()) {
            Some(list) if list.is_refined || !refines => return list,
            Some(list) => list,
            None => self.new_shortlist(only),
        };
        if refines {
            let add = |listed: &mut RankedMove, change| *listed = listed.plus(change);
            self.evaluator.refine(&self.grid, list.moves_mut().iter_mut(), |it| it.cell(), add);
            list.is_refined = true;
        }
        if only.is_none() {
            cache.keep_shortlist(key, &list);
        }
        list
    }

    /// Half the points near the stones build nothing for either side, and need not be scored for it.
    fn new_shortlist(&mut self, only: Option<&CellSet>) -> Shortlist {
        let is_quiet = only.is_none() && !self.grid.has(!self.grid.turn(), flag::WINNING_FOUR);
        let is_narrowed = is_quiet && self.grid.has(self.grid.turn(), flag::BUILDS);
        let cells = match only {
            _ if is_narrowed => {
                self.grid.find_for_either(flag::BUILDS | flag::OPEN_THREE | flag::FOUR)
            }
            Some(cells) => cells.clone(),
            None => self.grid.sensible_moves(),
        };
        let (start, gap) = (self.moves.len(), self.tunables.shortlist_gap);
        self.add_by_policy(cells);
        let moves = &mut self.moves[start..];
        let mut list = dispatch!(self.grid.level(), _simd => Shortlist::new(moves, gap));
        self.moves.truncate(start);
        if is_narrowed && list.rest.is_none() {
            list.rest = list.moves().iter().max().map(|best| best.logit() - gap);
        }
        list
    }

    /// Adds the shortlist to the moves to pick from, as this search's history corrects it.
    pub fn add_shortlist(&mut self, list: &Shortlist) {
        let bonus = self.history.bonus(&self.grid, &self.tunables);
        self.moves.extend(list.moves().iter().map(|listed| listed.plus(bonus(listed.cell()))));
    }

    /// Adds the last refutation of the move just played, if the shortlist left it out.
    pub fn add_reply(&mut self, list: &Shortlist) -> Cell {
        let reply = self.history.reply(&self.grid);
        let is_quiet = !self.grid.has(!self.grid.turn(), flag::WINNING_FOUR);
        match list.rest.filter(|_| is_quiet && self.grid.is_empty(reply) && !list.contains(reply)) {
            Some(rest) => {
                let bonus = self.history.bonus(&self.grid, &self.tunables);
                self.moves.push(RankedMove::new(
                    reply,
                    rest + bonus(reply) - self.tunables.unlisted_reply_gap,
                ));
                reply
            }
            None => Cell::NONE,
        }
    }

    /// Adds those of `cells` that the shortlist left out, the best of them with the logit `rest`.
    pub fn add_rest(&mut self, cells: CellSet, list: &Shortlist, reply: Cell, rest: i32) {
        let start = self.moves.len();
        self.add_by_policy(cells.filter(|&cell| !list.contains(cell) && cell != reply).collect());
        let top = self.moves[start..].iter().max().map_or(0, |best| best.logit());
        let bonus = self.history.bonus(&self.grid, &self.tunables);
        for listed in &mut self.moves[start..] {
            *listed = listed.plus(rest - top + bonus(listed.cell()));
        }
    }

    fn add_by_policy(&mut self, cells: CellSet) {
        let add = |cell, logit| self.moves.push(RankedMove::new(cell, logit));
        self.evaluator.policy(&self.grid, cells, add);
    }
}
