//! A closer look at one move: at what lies along its lines, which its own features cannot see.

use fearless_simd::Simd;
use sparring_rules::Color;

use super::{
    Content, Neighbour,
    kernels::{DENSE_SHIFT, Lanes, dense, dot, weighted_sum},
    layout::{DENSE_ONE, FEATURE_ONE, HIDDEN, LANES, OWN_FEATURE_FACTOR, SHAPES},
    model::{Refining, Row},
};
use crate::board::{Cell, Grid};

const LOGIT_SHIFT: u32 = DENSE_SHIFT + (DENSE_ONE / FEATURE_ONE).ilog2();

/// What to add to the logit of a move on `cell`. `features` are those of the grid's sights.
#[inline(always)]
pub fn refinement<S: Simd>(
    simd: S,
    grid: &Grid,
    features: &[Row],
    refining: &Refining,
    scoring: &[i16; HIDDEN],
    cell: Cell,
) -> i32 {
    let rows = |neighbour: &Neighbour| {
        let index = grid.sight_index(neighbour.cell);
        let [black, white] = grid.sights()[index].shapes(Color::Black).along(neighbour.direction);
        let weights = [
            &refining.by_relation[usize::from(neighbour.relation)],
            &refining.by_shapes[black * SHAPES + white],
        ];
        (&features[index], weights)
    };
    let (mut room, mut inputs) = (Default::default(), [0; 2 * LANES]);
    let neighbours = Neighbour::all(cell, |cell| content(grid, cell), &mut room);
    let own = Lanes::load(simd, &features[grid.sight_index(cell)]).clipped(simd);
    own.times(simd, OWN_FEATURE_FACTOR).store(&mut inputs[..LANES]);
    weighted_sum(simd, neighbours.iter().map(rows), &mut inputs[LANES..]);
    dot(&dense(simd, &refining.layer, &inputs, 0), scoring) >> LOGIT_SHIFT
}

/// A lookup, where a `match` would branch.
#[inline(always)]
pub fn content(grid: &Grid, cell: Cell) -> Content {
    const KINDS: [Content; 4] =
        [Content::OffBoard, Content::Empty, Content::MoversStone, Content::OthersStone];
    let [movers, others] =
        [grid.turn(), !grid.turn()].map(|color| usize::from(grid.stone(cell) == Some(color)));
    KINDS[(usize::from(grid.is_empty(cell)) + 2 * movers + 3 * others) % 4]
}
