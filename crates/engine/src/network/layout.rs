//! The network's sizes and scales, and where each block lies in the flat list of weights.

use std::ops::Range;

use super::Neighbour;
use crate::board::{OUTLINES, Role, Shape};

/// Features of a point, from one player's side.
pub const CHANNELS: usize = 32;
/// The features from both sides: one player's, then the other's.
pub const LANES: usize = 2 * CHANNELS;
/// The inputs that say how [full](fullness) the board is.
pub const STAGES: usize = 4;
/// The inputs of the first dense layer: the board's features, its pairs, and its fullness.
pub const INPUTS: usize = 2 * LANES + STAGES;
/// The outputs of the first dense layer, and of a refinement.
pub const HIDDEN: usize = 32;
/// The outputs of the second dense layer.
pub const SECOND: usize = 64;
/// The numbers that are made of those.
pub const HEADS: usize = 4;
/// The value, among the heads.
pub const VALUE_HEAD: Range<usize> = 0..1;
/// Its upside and downside.
pub const RANGE_HEADS: Range<usize> = 1..3;
/// The chance of a draw.
pub const DRAW_HEAD: Range<usize> = 3..HEADS;
/// Freestyle, standard, and each colour of renju.
pub const ROLES: usize = Role::COUNT;
/// The kinds of [`Shape`].
pub const SHAPES: usize = Shape::ALL.len();

/// One, in a point's features and in a move's logit.
pub const FEATURE_ONE: i16 = 64;
/// The largest feature. A whole board of them still fits sixteen bits.
pub const FEATURE_MAX: i16 = 127;
/// A region multiplies each lane by the one this much further on, which makes its *pairs*.
pub const PARTNER: usize = LANES / 4;
/// What a region's sum of features is divided by to make a factor.
pub const FACTOR_DIVISOR: i16 = 4;
/// The largest factor. The product of two fits sixteen bits.
pub const FACTOR_MAX: i16 = 255;
/// One, in a factor and in a pair.
pub const PAIR_ONE: i16 = 128;
/// One, in the dense layers' inputs, weights and outputs.
pub const DENSE_ONE: i16 = 512;
/// The largest input of a dense layer.
pub const DENSE_MAX: i16 = 8191;
/// The largest weight of a dense layer.
pub const WEIGHT_MAX: i16 = 2047;
/// One, in the sum of the features along a move's lines.
pub const SURROUNDINGS_ONE: i16 = 128;
/// The largest of the three weights that add up to a neighbour's, whose product with a feature
/// then fits sixteen bits.
pub const NEIGHBOUR_WEIGHT_MAX: i16 = 85;
/// What a move's own features are multiplied by, as inputs of its refinement.
pub const OWN_FEATURE_FACTOR: i16 = 4;
/// The moves whose logits lie within this of the best are refined.
pub const REFINED_GAP: i16 = 7 * FEATURE_ONE / 2;

const fn after(block: Range<usize>, length: usize) -> Range<usize> {
    block.end..block.end + length
}

/// `[straight or diagonal][outline][lane]`, with the lanes of the pattern's owner first.
pub const OUTLINE_ROWS: Range<usize> = 0..2 * OUTLINES * LANES;
/// `[role][shape][lane]`, added to the outline's row.
pub const SHAPE_ROWS: Range<usize> = after(OUTLINE_ROWS, ROLES * SHAPES * LANES);
/// `[channel]`, taken from each sum before it is clipped. Never negative, so a bare point is zero.
pub const THRESHOLDS: Range<usize> = after(SHAPE_ROWS, CHANNELS);
/// `[relation][lane]`, with the lanes of the side to move first: what a [`Neighbour`]'s features
/// count for.
pub const RELATION_ROWS: Range<usize> = after(THRESHOLDS, Neighbour::RELATIONS * LANES);
/// `[the mover's or the other's][shape][lane]`, added to those for the neighbour's shapes on the line.
pub const NEIGHBOUR_SHAPE_ROWS: Range<usize> = after(RELATION_ROWS, 2 * SHAPES * LANES);
/// Dense weights are `[input][output]`, with the lanes of the side to move first.
pub const FIRST_WEIGHTS: Range<usize> = after(NEIGHBOUR_SHAPE_ROWS, INPUTS * HIDDEN);
/// `[role of the side to move][output]`
pub const FIRST_BIASES: Range<usize> = after(FIRST_WEIGHTS, ROLES * HIDDEN);
/// `[input][output]`
pub const SECOND_WEIGHTS: Range<usize> = after(FIRST_BIASES, HIDDEN * SECOND);
/// `[output]`
pub const SECOND_BIASES: Range<usize> = after(SECOND_WEIGHTS, SECOND);
/// `[head][input]`
pub const HEAD_WEIGHTS: Range<usize> = after(SECOND_BIASES, HEADS * SECOND);
/// `[head]`
pub const HEAD_BIASES: Range<usize> = after(HEAD_WEIGHTS, HEADS);
/// The inputs are a move's own features, and then the weighted sum of its neighbours'.
pub const REFINING_WEIGHTS: Range<usize> = after(HEAD_BIASES, 2 * LANES * HIDDEN);
/// `[output]`
pub const REFINING_BIASES: Range<usize> = after(REFINING_WEIGHTS, HIDDEN);
/// From the first layer, to the weights that score those outputs.
pub const SCORING_WEIGHTS: Range<usize> = after(REFINING_BIASES, HIDDEN * HIDDEN);
/// `[output]`
pub const SCORING_BIASES: Range<usize> = after(SCORING_WEIGHTS, HIDDEN);
/// Two layers: one scores a point's features, and the other the pairs of the regions around it.
pub const POLICY_WEIGHTS: Range<usize> = after(SCORING_BIASES, 2 * HIDDEN * LANES);
/// `[layer][output]`
pub const POLICY_BIASES: Range<usize> = after(POLICY_WEIGHTS, 2 * LANES);
/// The length of the whole list.
pub const WEIGHT_COUNT: usize = POLICY_BIASES.end;

/// Where the two rows of a pattern begin. A pattern with outline zero has none.
pub const fn pattern_rows(role: usize, diagonal: bool, outline: usize, shape: usize) -> [usize; 2] {
    [
        OUTLINE_ROWS.start + (diagonal as usize * OUTLINES + outline) * LANES,
        SHAPE_ROWS.start + (role * SHAPES + shape) * LANES,
    ]
}

/// Where the three rows of a neighbour's weights begin. Its shapes are the mover's and the other's.
pub const fn neighbour_rows(relation: usize, shapes: [usize; 2]) -> [usize; 3] {
    [
        RELATION_ROWS.start + relation * LANES,
        NEIGHBOUR_SHAPE_ROWS.start + shapes[0] * LANES,
        NEIGHBOUR_SHAPE_ROWS.start + (SHAPES + shapes[1]) * LANES,
    ]
}

/// Ramps that begin at no stones, and at each further fifth of the board. Without them a blocked
/// board would look like an empty one, since on neither does a point see anything.
pub fn fullness(stones: usize, points: usize) -> [i16; STAGES] {
    let fifths = (5 * DENSE_ONE as usize * stones / points) as i16;
    std::array::from_fn(|stage| (fifths - stage as i16 * DENSE_ONE).max(0))
}
