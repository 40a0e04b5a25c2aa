//! A network rearranged for one rule, so that the kernels read it straight through.

use std::{array::from_fn, ops::Range};

use sparring_rules::{Color, Rule};

use super::{
    Neighbour,
    layout::{self, CHANNELS, DENSE_ONE, HEADS, HIDDEN, LANES, SECOND, SHAPES},
    scalar,
};
use crate::board::{Pattern, Patterns, Role};

/// A point's features, black's channels first.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);
}

/// The weights from two neighbouring inputs to sixteen outputs, interleaved for a dot product.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Tile(pub [i16; 32]);

pub struct Dense<const OUTPUTS: usize> {
    /// `[pair of inputs][sixteen outputs]`
    pub tiles: Vec<Tile>,
    /// `[input][pair of outputs]`, for a machine without vectors.
    pub packed: Vec<i64>,
    pub biases: [i32; OUTPUTS],
}

impl<const OUTPUTS: usize> Dense<OUTPUTS> {
    fn new(
        inputs: usize,
        weight: impl Fn(usize, usize) -> i16,
        bias: impl Fn(usize) -> i16,
    ) -> Self {
        let tile = |index: usize| {
            let (pair, group) = (index / (OUTPUTS / 16), index % (OUTPUTS / 16));
            Tile(from_fn(|lane| weight(2 * pair + lane % 2, 16 * group + lane / 2)))
        };
        let pair = |index: usize| {
            let (from, to) = (2 * index / OUTPUTS, 2 * index % OUTPUTS);
            scalar::pack(weight(from, to).into(), weight(from, to + 1).into())
        };
        // Half a unit more makes the final shift round to nearest.
        let one = i32::from(DENSE_ONE);
        Self {
            tiles: (0..inputs * OUTPUTS / 32).map(tile).collect(),
            packed: (0..inputs * OUTPUTS / 2).map(pair).collect(),
            biases: from_fn(|output| i32::from(bias(output)) * one + one / 2),
        }
    }

    /// A layer that reads the first one's outputs.
    fn after_first(weights: &[i16], matrix: Range<usize>, biases: Range<usize>) -> Self {
        let weight = |from, to| weights[matrix.start + from * OUTPUTS + to];
        Self::new(HIDDEN, weight, |to| weights[biases.start + to])
    }
}

pub struct Model {
    /// `[owner][pattern][straight or diagonal]`
    pub rows: [Vec<[Row; 2]>; 2],
    pub thresholds: Row,
    /// By the side to move, as are `policy` and `refining`.
    pub first: [Dense<HIDDEN>; 2],
    pub policy: [[Dense<LANES>; 2]; 2],
    pub refining: [Refining; 2],
    pub scoring: Dense<HIDDEN>,
    pub second: Dense<SECOND>,
    /// The weights and the bias of each.
    pub heads: [(Row, i32); HEADS],
}

/// What refines the moves of one side.
pub struct Refining {
    /// A neighbour's weights are the sum of a row of each.
    pub by_relation: [Row; Neighbour::RELATIONS],
    /// `[black's shape][white's shape]`
    pub by_shapes: Vec<Row>,
    pub layer: Dense<HIDDEN>,
}

impl Refining {
    fn new(weights: &[i16], mover: Color) -> Self {
        let sum = |rows: &[usize]| {
            let weight = |lane, row: &usize| weights[row + lane_for(mover, lane)];
            Row(from_fn(|lane| rows.iter().map(|row| weight(lane, row)).fold(0, i16::wrapping_add)))
        };
        let by_shapes = |pair: usize| {
            let mut shapes = [pair / SHAPES, pair % SHAPES];
            shapes.rotate_left(mover as usize);
            sum(&layout::neighbour_rows(0, shapes)[1..])
        };
        Self {
            by_relation: from_fn(|relation| sum(&layout::neighbour_rows(relation, [0, 0])[..1])),
            by_shapes: (0..SHAPES * SHAPES).map(by_shapes).collect(),
            layer: Dense::new(
                2 * LANES,
                |from, to| weights[layout::REFINING_WEIGHTS][lane_for(mover, from) * HIDDEN + to],
                |to| weights[layout::REFINING_BIASES][to],
            ),
        }
    }
}

/// Turns a lane of a black-first row into that of a `color`-first one, and back. The inputs that
/// follow two rows belong to neither side.
fn lane_for(color: Color, lane: usize) -> usize {
    if lane < 2 * LANES { lane ^ (color as usize * CHANNELS) } else { lane }
}

impl Model {
    pub fn new(weights: &[i16], rule: Rule) -> Self {
        let colors = [Color::Black, Color::White];
        let role = |color| Role::of(rule, color) as usize;
        Self {
            rows: colors.map(|owner| {
                let rows = |pattern| [false, true].map(|d| row(weights, rule, owner, pattern, d));
                Patterns::of(rule).seen_by(owner).iter().map(rows).collect()
            }),
            thresholds: Row(from_fn(|lane| weights[layout::THRESHOLDS][lane % CHANNELS])),
            first: colors.map(|mover| {
                Dense::new(
                    layout::INPUTS,
                    |from, to| weights[layout::FIRST_WEIGHTS][lane_for(mover, from) * HIDDEN + to],
                    |to| weights[layout::FIRST_BIASES][role(mover) * HIDDEN + to],
                )
            }),
            policy: colors.map(|mover| {
                from_fn(|layer| {
                    let matrix = &weights[layout::POLICY_WEIGHTS][layer * HIDDEN * LANES..];
                    Dense::new(
                        HIDDEN,
                        |from, to| matrix[from * LANES + lane_for(mover, to)],
                        |to| weights[layout::POLICY_BIASES][layer * LANES + lane_for(mover, to)],
                    )
                })
            }),
            refining: colors.map(|mover| Refining::new(weights, mover)),
            scoring: Dense::after_first(weights, layout::SCORING_WEIGHTS, layout::SCORING_BIASES),
            second: Dense::after_first(weights, layout::SECOND_WEIGHTS, layout::SECOND_BIASES),
            heads: from_fn(|head| {
                let row = from_fn(|from| weights[layout::HEAD_WEIGHTS][head * SECOND + from]);
                (Row(row), weights[layout::HEAD_BIASES][head].into())
            }),
        }
    }
}

fn row(weights: &[i16], rule: Rule, owner: Color, pattern: &Pattern, diagonal: bool) -> Row {
    if pattern.outline == 0 {
        return Row::ZERO;
    }
    let role = Role::of(rule, owner) as usize;
    let [outline, shape] =
        layout::pattern_rows(role, diagonal, pattern.outline, pattern.shape as usize);
    Row(from_fn(|lane| {
        let lane = lane_for(owner, lane);
        weights[outline + lane].wrapping_add(weights[shape + lane])
    }))
}
