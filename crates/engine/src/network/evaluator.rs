//! The network's state for one grid, brought up to date only when a value is asked for.

use std::sync::Arc;

use fearless_simd::{dispatch, prelude::*};
use sparring_rules::Color;

use super::{
    Model, Network,
    kernels::{DENSE_SHIFT, Lanes, dense, update},
    layout::{DENSE_MAX, DENSE_ONE, HIDDEN},
    model::Row,
};
use crate::{
    board::{Cell, CellSet, Grid},
    score::{MAX_ESTIMATE, POINTS_PER_LOGIT},
};

#[derive(Clone)]
pub struct Evaluator {
    model: Arc<Model>,
    /// The unclipped features of each of the grid's sights.
    features: Vec<Row>,
    /// The clipped features of all empty points added up, at each height.
    totals: Vec<Row>,
    /// The height up to which the totals hold.
    height: usize,
}

impl Evaluator {
    pub fn new(network: &Network, grid: &Grid) -> Self {
        let model = network.model(grid.variant().rule());
        let points = grid.variant().points().count();
        let mut features = Vec::with_capacity(grid.sight_limit());
        features.resize(points, Row(model.thresholds.0.map(i16::wrapping_neg)));
        let mut totals = Vec::with_capacity(2 * points);
        totals.push(Row::ZERO);
        Self { model, features, totals, height: 0 }
    }

    /// Must follow every `undo` of a move that this evaluator has seen.
    #[inline]
    pub fn rewind(&mut self, grid: &Grid) {
        self.height = self.height.min(grid.height());
    }

    /// The position's worth to the side to move.
    pub fn value(&mut self, grid: &Grid) -> i32 {
        dispatch!(grid.level(), simd => self.value_with(simd, grid))
    }

    /// Gives each of `moves` its logit, in `FEATURE_ONE`ths.
    #[inline]
    pub fn policy(&mut self, grid: &Grid, moves: CellSet, each: impl FnMut(Cell, i32)) {
        dispatch!(grid.level(), simd => self.policy_with(simd, grid, moves, each));
    }

    #[inline(always)]
    fn value_with<S: Simd>(&mut self, simd: S, grid: &Grid) -> i32 {
        let hidden = self.hidden(simd, grid);
        let model = &*self.model;
        let hidden = dense(simd, &model.second, &hidden, 0);
        let mut logit = model.value_bias;
        for (&input, &weight) in hidden.iter().zip(&model.value_weights) {
            logit = logit.wrapping_add(i32::from(input) * i32::from(weight));
        }
        let points = (logit >> DENSE_SHIFT) * POINTS_PER_LOGIT / i32::from(DENSE_ONE);
        points.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn policy_with<S: Simd>(
        &mut self,
        simd: S,
        grid: &Grid,
        moves: CellSet,
        mut each: impl FnMut(Cell, i32),
    ) {
        let hidden = self.hidden(simd, grid);
        let weights =
            Row(dense(simd, &self.model.policy[grid.turn() as usize], &hidden, -DENSE_MAX));
        let weights = Lanes::load(simd, &weights);
        for cell in moves {
            let features = Lanes::load(simd, &self.features[grid.sight_index(cell)]).clipped(simd);
            each(cell, features.dot(simd, weights) >> DENSE_SHIFT);
        }
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, grid: &Grid) -> [i16; HIDDEN] {
        while self.height < grid.height() {
            self.follow_next_move(simd, grid);
        }
        let mut inputs = Row::ZERO;
        Lanes::load(simd, &self.totals[grid.height()]).capped(simd).store(&mut inputs);
        dense(simd, &self.model.first[grid.turn() as usize], &inputs.0, 0)
    }

    #[inline(always)]
    fn follow_next_move<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let height = self.height;
        let (stone, added) = grid.move_from(height);
        if self.features.len() < added.end {
            self.features.resize(added.end, Row::ZERO);
        }
        if self.totals.len() == height + 1 {
            self.totals.push(Row::ZERO);
        }
        let (patterns, sights, features) = (grid.patterns(), grid.sights(), &mut self.features[..]);
        let mut total = Lanes::load(simd, &self.totals[height]);
        if stone != Cell::NONE {
            let covered = Lanes::load(simd, &features[grid.sight_index(stone)]);
            total = total.minus(covered.clipped(simd));
        }
        self.height += 1;
        let total_row = &mut self.totals[self.height];
        total.store(total_row);
        let rows = [&self.model.rows[0][..], &self.model.rows[1][..]];
        for index in added {
            let sight = &sights[index];
            let (previous, direction) =
                (usize::from(sight.previous), usize::from(sight.direction % 4));
            let lost = patterns.line(sights[previous].keys[direction]);
            let gained = patterns.line(sight.keys[direction]);
            let changes = [Color::Black, Color::White].map(|owner| {
                [lost, gained].map(|line| &rows[owner as usize][line.pattern(owner)][direction / 2])
            });
            let (earlier, later) = features.split_at_mut(index);
            update(simd, &earlier[previous], changes, &mut later[0], total_row);
        }
    }
}
