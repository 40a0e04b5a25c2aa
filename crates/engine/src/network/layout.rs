//! The network's sizes and scales, and where each block lies in the flat list of weights.

use std::ops::Range;

use crate::board::{OUTLINES, Role, Shape};

/// Features of a point, from one player's side.
pub const CHANNELS: usize = 32;
/// The features from both sides: one player's, then the other's.
pub const LANES: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
pub const ROLES: usize = Role::COUNT;
pub const SHAPES: usize = Shape::ALL.len();

/// One, in a point's features and in a move's logit.
pub const FEATURE_ONE: i16 = 64;
/// The largest feature. A whole board of them still fits sixteen bits.
pub const FEATURE_MAX: i16 = 127;
/// One, in the dense layers' inputs, weights and outputs.
pub const DENSE_ONE: i16 = 512;
/// The limits of those inputs and weights, which keep every sum within 32 bits.
pub const DENSE_MAX: i16 = 8191;
pub const WEIGHT_MAX: i16 = 2047;

const fn after(block: Range<usize>, length: usize) -> Range<usize> {
    block.end..block.end + length
}

/// `[straight or diagonal][outline][lane]`, with the lanes of the pattern's owner first.
pub const OUTLINE_ROWS: Range<usize> = 0..2 * OUTLINES * LANES;
/// `[role][shape][lane]`, added to the outline's row.
pub const SHAPE_ROWS: Range<usize> = after(OUTLINE_ROWS, ROLES * SHAPES * LANES);
/// `[channel]`, taken from each sum before it is clipped. Never negative, so a bare point is zero.
pub const THRESHOLDS: Range<usize> = after(SHAPE_ROWS, CHANNELS);
/// Dense weights are `[input][output]`, with the lanes of the side to move first.
pub const FIRST_WEIGHTS: Range<usize> = after(THRESHOLDS, LANES * HIDDEN);
/// `[role of the side to move][output]`
pub const FIRST_BIASES: Range<usize> = after(FIRST_WEIGHTS, ROLES * HIDDEN);
pub const SECOND_WEIGHTS: Range<usize> = after(FIRST_BIASES, HIDDEN * HIDDEN);
pub const SECOND_BIASES: Range<usize> = after(SECOND_WEIGHTS, HIDDEN);
pub const VALUE_WEIGHTS: Range<usize> = after(SECOND_BIASES, HIDDEN);
pub const VALUE_BIAS: Range<usize> = after(VALUE_WEIGHTS, 1);
pub const POLICY_WEIGHTS: Range<usize> = after(VALUE_BIAS, HIDDEN * LANES);
pub const POLICY_BIASES: Range<usize> = after(POLICY_WEIGHTS, LANES);
pub const WEIGHT_COUNT: usize = POLICY_BIASES.end;

/// Where the two rows of a pattern begin. A pattern with outline zero has none.
pub const fn pattern_rows(role: usize, diagonal: bool, outline: usize, shape: usize) -> [usize; 2] {
    [
        OUTLINE_ROWS.start + (diagonal as usize * OUTLINES + outline) * LANES,
        SHAPE_ROWS.start + (role * SHAPES + shape) * LANES,
    ]
}
