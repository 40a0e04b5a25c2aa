//! The network's state for one grid, brought up to date only when a value is asked for.

use std::sync::Arc;

use fearless_simd::{dispatch, prelude::*};
use sparring_rules::Color;

use super::{
    Estimate, Model, Network, Regions,
    kernels::{DENSE_SHIFT, Lanes, Weights, capped_sum, dense, pair_up, update},
    layout::{DENSE_MAX, FEATURE_ONE, HEADS, HIDDEN, INPUTS, LANES, PAIR_ONE, fullness},
    model::Row,
    refinement::refinement,
};
use crate::board::{Cell, CellSet, Grid};

const PAIR_SHIFT: u32 = DENSE_SHIFT + (PAIR_ONE / FEATURE_ONE).ilog2();

#[derive(Clone)]
pub struct Evaluator {
    model: Arc<Model>,
    regions: Regions,
    block_of: Box<[u8; 1 << Cell::BITS]>,
    /// The blocks of each region, and the regions around each block.
    blocks_in: Vec<[usize; 4]>,
    regions_around: Vec<[usize; 4]>,
    /// The unclipped features of each of the grid's sights.
    features: Vec<Row>,
    /// The clipped features added up by block: one board of them for each height from the grid's start.
    blocks: Vec<Row>,
    /// The height up to which those hold.
    height: usize,
    /// The key of the position last judged, with its regions' pairs and its first dense layer.
    judged: Option<u64>,
    pairs: Vec<Row>,
    hidden: [i16; HIDDEN],
}

impl Evaluator {
    pub fn new(network: &Network, grid: &Grid) -> Self {
        let variant = grid.variant();
        let (model, regions) = (network.model(variant.rule()), Regions::new(variant.size()));
        let mut features = Vec::with_capacity(grid.sight_limit());
        features.resize(variant.points().count(), Row(model.thresholds.0.map(i16::wrapping_neg)));
        let mut block_of = Box::new([0; _]);
        for point in variant.points() {
            block_of[Cell::from(point).index()] = regions.block_of(point) as u8;
        }
        Self {
            model,
            regions,
            block_of,
            blocks_in: regions.blocks().collect(),
            regions_around: regions.around_blocks().collect(),
            features,
            blocks: vec![Row::ZERO; regions.block_count()],
            height: 0,
            judged: None,
            pairs: vec![Row::ZERO; regions.count()],
            hidden: [0; HIDDEN],
        }
    }

    /// Must follow every `undo` of a move that this evaluator has seen.
    #[inline]
    pub fn rewind(&mut self, grid: &Grid) {
        self.height = self.height.min(grid.height());
    }

    pub fn estimate(&mut self, grid: &Grid) -> Estimate {
        self.catch_up(grid);
        let model = &*self.model;
        Estimate::new(dispatch!(grid.level(), simd => {
            let second = Lanes::load(simd, &Row(dense(simd, &model.second, &self.hidden, 0)));
            let mut heads = [0; HEADS];
            for (head, (weights, bias)) in heads.iter_mut().zip(&model.heads) {
                *head = (second.dot(simd, Lanes::load(simd, weights)) >> DENSE_SHIFT) + bias;
            }
            heads
        }))
    }

    /// Gives each of `moves` its logit, in `FEATURE_ONE`ths.
    #[inline]
    pub fn policy(&mut self, grid: &Grid, moves: CellSet, each: impl FnMut(Cell, i32)) {
        self.catch_up(grid);
        dispatch!(grid.level(), simd => self.policy_with(simd, grid, moves, each));
    }

    /// Shows `each` of `moves` what to add to its logit, which takes several times as long.
    #[inline]
    pub fn refine<T>(
        &mut self,
        grid: &Grid,
        moves: impl Iterator<Item = T>,
        cell_of: impl Fn(&T) -> Cell,
        mut each: impl FnMut(T, i32),
    ) {
        self.catch_up(grid);
        let refining = &self.model.refining[grid.turn() as usize];
        dispatch!(grid.level(), simd => {
            let scoring = dense(simd, &self.model.scoring, &self.hidden, -DENSE_MAX);
            for next in moves {
                let cell = cell_of(&next);
                each(next, refinement(simd, grid, &self.features, refining, &scoring, cell));
            }
        });
    }

    /// The logits of all `moves`, with those within `gap` of the best refined.
    pub fn refined_policy(&mut self, grid: &Grid, moves: CellSet, gap: i32) -> Vec<(Cell, i32)> {
        let mut logits = Vec::with_capacity(grid.empty_count());
        self.policy(grid, moves, |cell, logit| logits.push((cell, logit)));
        let least = logits.iter().map(|&(_, logit)| logit - gap).max().unwrap_or_default();
        let likeliest = logits.iter_mut().filter(|(_, logit)| *logit >= least);
        self.refine(grid, likeliest, |(cell, _)| *cell, |(_, logit), change| *logit += change);
        logits
    }

    #[inline(always)]
    fn policy_with<S: Simd>(
        &self,
        simd: S,
        grid: &Grid,
        moves: CellSet,
        mut each: impl FnMut(Cell, i32),
    ) {
        let [for_points, for_regions] = &self.model.policy[grid.turn() as usize];
        let weights = Weights::new(simd, &Row(dense(simd, for_regions, &self.hidden, -DENSE_MAX)));
        let mut by_region = [0; Regions::MOST_BLOCKS];
        for (logit, pairs) in by_region.iter_mut().zip(&self.pairs) {
            *logit = weights.dot(simd, pairs, false) >> PAIR_SHIFT;
        }
        let mut by_block = [0; Regions::MOST_BLOCKS];
        for (logit, &[a, b, c, d]) in by_block.iter_mut().zip(&self.regions_around) {
            *logit = by_region[a] + by_region[b] + by_region[c] + by_region[d];
        }
        let weights = Weights::new(simd, &Row(dense(simd, for_points, &self.hidden, -DENSE_MAX)));
        for cell in moves {
            let features = &self.features[grid.sight_index(cell)];
            let around = by_block[usize::from(self.block_of[cell.index()])];
            each(cell, (weights.dot(simd, features, true) >> DENSE_SHIFT) + around);
        }
    }

    /// Does what the value and the policy have in common.
    fn catch_up(&mut self, grid: &Grid) {
        dispatch!(grid.level(), simd => {
            while self.height < grid.height() {
                self.follow_next_move(simd, grid);
            }
            if self.judged.replace(grid.key()) != Some(grid.key()) {
                self.judge(simd, grid);
            }
        });
    }

    /// Where the blocks of `height` begin. The stones that were set up share one board of them.
    fn first_block(&self, grid: &Grid, height: usize) -> usize {
        height.saturating_sub(grid.start_height()) * self.regions.block_count()
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let first = self.first_block(grid, grid.height());
        let blocks = &self.blocks[first..][..self.regions.block_count()];
        for (pairs, &[a, b, c, d]) in self.pairs.iter_mut().zip(&self.blocks_in) {
            pair_up(simd, [&blocks[a], &blocks[b], &blocks[c], &blocks[d]], pairs);
        }
        let mut inputs = [0; INPUTS];
        capped_sum(simd, blocks, &mut inputs[..LANES]);
        capped_sum(simd, &self.pairs, &mut inputs[LANES..2 * LANES]);
        let points = self.regions.point_count();
        inputs[2 * LANES..].copy_from_slice(&fullness(points - grid.empty_count(), points));
        self.hidden = dense(simd, &self.model.first[grid.turn() as usize], &inputs, 0);
    }

    #[inline(always)]
    fn follow_next_move<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let (stone, added) = grid.move_from(self.height);
        let [from, to] =
            [self.height, self.height + 1].map(|height| self.first_block(grid, height));
        let count = self.regions.block_count();
        self.height += 1;
        if self.features.len() < added.end {
            self.features.resize(added.end, Row::ZERO);
        }
        if self.blocks.len() < to + count {
            self.blocks.resize(to + count, Row::ZERO);
        }
        self.blocks.copy_within(from..from + count, to);
        let (blocks, features) = (&mut self.blocks[to..], &mut self.features[..]);
        let block_of = |cell: Cell| usize::from(self.block_of[cell.index()]);
        if stone != Cell::NONE {
            let covered = Lanes::load(simd, &features[grid.sight_index(stone)]).clipped(simd);
            let block = &mut blocks[block_of(stone)];
            Lanes::load(simd, block).minus(covered).store(&mut block.0);
        }
        let (patterns, sights) = (grid.patterns(), grid.sights());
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
            let block = &mut blocks[block_of(sight.cell)];
            update(simd, &earlier[previous], changes, &mut later[0], block);
        }
    }
}
