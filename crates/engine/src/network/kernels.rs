//! The network's arithmetic, written once over portable vectors. It is all in integers, so every
//! instruction set gives the same bits.

use fearless_simd::{i16x16, i16x32, i32x16, prelude::*, u16x16, u16x32};

use super::{
    layout::{
        DENSE_MAX, DENSE_ONE, FACTOR_DIVISOR, FACTOR_MAX, FEATURE_MAX, FEATURE_ONE, LANES,
        PAIR_ONE, PARTNER, SURROUNDINGS_ONE,
    },
    model::{Dense, Row},
    scalar,
};

const PARTS: usize = LANES / 32;
pub const DENSE_SHIFT: u32 = DENSE_ONE.ilog2();
/// From a feature times a neighbour's weight, to [`SURROUNDINGS_ONE`]ths.
pub const WEIGHTED_SHIFT: u32 = (FEATURE_ONE * FEATURE_ONE / SURROUNDINGS_ONE).ilog2();

/// A [`Row`] in registers.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>([i16x32<S>; PARTS]);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn load(simd: S, row: &Row) -> Self {
        let mut parts = [i16x32::splat(simd, 0); PARTS];
        for (part, values) in parts.iter_mut().zip(row.0.chunks_exact(32)) {
            *part = i16x32::from_slice(simd, values);
        }
        Self(parts)
    }

    #[inline(always)]
    pub fn store(self, lanes: &mut [i16]) {
        for (part, values) in self.0.iter().zip(lanes.chunks_exact_mut(32)) {
            part.store_slice(values);
        }
    }

    #[inline(always)]
    pub fn minus(mut self, other: Self) -> Self {
        for part in 0..PARTS {
            self.0[part] -= other.0[part];
        }
        self
    }

    #[inline(always)]
    pub fn clipped(mut self, simd: S) -> Self {
        for part in &mut self.0 {
            *part = part.max(i16x32::splat(simd, 0)).min(i16x32::splat(simd, FEATURE_MAX));
        }
        self
    }

    #[inline(always)]
    pub fn times(mut self, simd: S, factor: i16) -> Self {
        for part in &mut self.0 {
            *part *= i16x32::splat(simd, factor);
        }
        self
    }

    #[inline(always)]
    pub fn dot(self, simd: S, other: Self) -> i32 {
        let mut sums = i32x16::splat(simd, 0);
        for part in 0..PARTS {
            sums += self.0[part].pairwise_dot_product(other.0[part]);
        }
        sums.reduce_sum()
    }
}

/// A row to take many dot products with.
#[allow(clippy::large_enum_variant, reason = "each instruction set compiles to one variant")]
pub enum Weights<S: Simd> {
    Vectors(Lanes<S>),
    Scalar(scalar::Weights),
}

impl<S: Simd> Weights<S> {
    #[inline(always)]
    pub fn new(simd: S, row: &Row) -> Self {
        match simd.level().is_fallback() {
            true => Self::Scalar(scalar::Weights::new(row)),
            false => Self::Vectors(Lanes::load(simd, row)),
        }
    }

    /// With a row that is never negative, or that `is_clipped` on the way.
    #[inline(always)]
    pub fn dot(&self, simd: S, row: &Row, is_clipped: bool) -> i32 {
        match self {
            Self::Scalar(weights) => weights.dot(row, is_clipped),
            Self::Vectors(weights) if is_clipped => {
                Lanes::load(simd, row).clipped(simd).dot(simd, *weights)
            }
            Self::Vectors(weights) => Lanes::load(simd, row).dot(simd, *weights),
        }
    }
}

/// A sum over the board, which is unsigned, as the input of a dense layer.
#[inline(always)]
pub fn capped_sum<S: Simd>(simd: S, rows: &[Row], lanes: &mut [i16]) {
    if simd.level().is_fallback() {
        return scalar::capped_sum(rows, lanes);
    }
    let mut sum = Lanes::load(simd, &Row::ZERO);
    for row in rows {
        let row = Lanes::load(simd, row);
        for part in 0..PARTS {
            sum.0[part] += row.0[part];
        }
    }
    for part in &mut sum.0 {
        let unsigned: u16x32<S> = part.bitcast();
        *part = unsigned.min(u16x32::splat(simd, DENSE_MAX as u16)).bitcast();
    }
    sum.store(lanes);
}

/// Makes a point's features `after` from those `before` and the rows `[lost, gained]` by each player,
/// and moves its block's `total` with them. One register's worth at a time, so that nothing spills.
#[inline(always)]
pub fn update<S: Simd>(
    simd: S,
    before: &Row,
    changes: [[&Row; 2]; 2],
    after: &mut Row,
    total: &mut Row,
) {
    if simd.level().is_fallback() {
        return scalar::update(before, changes, after, total);
    }
    let width = S::i16s::LEN;
    let (floor, ceiling) = (S::i16s::splat(simd, 0), S::i16s::splat(simd, FEATURE_MAX));
    for step in 0..LANES / width {
        let lanes = step * width..(step + 1) * width;
        let old = S::i16s::from_slice(simd, &before.0[lanes.clone()]);
        let mut new = old;
        for [lost, gained] in changes {
            new += S::i16s::from_slice(simd, &gained.0[lanes.clone()])
                - S::i16s::from_slice(simd, &lost.0[lanes.clone()]);
        }
        new.store_slice(&mut after.0[lanes.clone()]);
        let change = new.max(floor).min(ceiling) - old.max(floor).min(ceiling);
        (S::i16s::from_slice(simd, &total.0[lanes.clone()]) + change)
            .store_slice(&mut total.0[lanes]);
    }
}

/// A region's `pairs`, from the sums of its four `blocks`.
#[inline(always)]
pub fn pair_up<S: Simd>(simd: S, blocks: [&Row; 4], pairs: &mut Row) {
    const GROUPS: usize = LANES / PARTNER;
    if simd.level().is_fallback() {
        return scalar::pair_up(blocks, pairs);
    }
    let mut factors = [u16x16::splat(simd, 0); GROUPS];
    for (group, factor) in factors.iter_mut().enumerate() {
        let mut sum = i16x16::splat(simd, 0);
        for block in blocks {
            sum += i16x16::from_slice(simd, &block.0[group * PARTNER..][..PARTNER]);
        }
        *factor = (sum >> FACTOR_DIVISOR.ilog2()).min(i16x16::splat(simd, FACTOR_MAX)).bitcast();
    }
    for (group, pairs) in pairs.0.chunks_exact_mut(PARTNER).enumerate() {
        let product = factors[group] * factors[(group + 1) % GROUPS];
        let product: i16x16<S> = (product >> PAIR_ONE.ilog2()).bitcast();
        product.store_slice(pairs);
    }
}

/// Adds up the features of `neighbours`, each clipped and then times the sum of its two weights.
#[inline(always)]
pub fn weighted_sum<'a, S: Simd>(
    simd: S,
    neighbours: impl Iterator<Item = (&'a Row, [&'a Row; 2])>,
    lanes: &mut [i16],
) {
    if simd.level().is_fallback() {
        return lanes.copy_from_slice(&scalar::weighted_sum(neighbours));
    }
    let mut sum = Lanes::load(simd, &Row::ZERO);
    let half = i16x32::splat(simd, 1 << (WEIGHTED_SHIFT - 1));
    for (features, weights) in neighbours {
        let features = Lanes::load(simd, features).clipped(simd);
        let (first, second) = (Lanes::load(simd, weights[0]), Lanes::load(simd, weights[1]));
        for part in 0..PARTS {
            let product = features.0[part] * (first.0[part] + second.0[part]);
            sum.0[part] += (product + half) >> WEIGHTED_SHIFT;
        }
    }
    sum.store(lanes);
}

/// One dense layer, with outputs held between `floor` and `DENSE_MAX`.
#[inline(always)]
pub fn dense<S: Simd, const OUTPUTS: usize>(
    simd: S,
    layer: &Dense<OUTPUTS>,
    inputs: &[i16],
    floor: i16,
) -> [i16; OUTPUTS] {
    if simd.level().is_fallback() {
        return scalar::dense(layer, inputs, floor);
    }
    // Two chains of sums hide the multiplier's latency, but in 128-bit registers they would spill.
    let chains = if S::i16s::LEN > 8 { 2 } else { 1 };
    let mut outputs = [0; OUTPUTS];
    for block in 0..OUTPUTS / 32 {
        let biases = &layer.biases[32 * block..];
        let mut low = [i32x16::from_slice(simd, &biases[..16]), i32x16::splat(simd, 0)];
        let mut high = [i32x16::from_slice(simd, &biases[16..32]), i32x16::splat(simd, 0)];
        let tiles = &layer.tiles[..inputs.len() * OUTPUTS / 32];
        for (four, tiles) in inputs.chunks_exact(4).zip(tiles.chunks_exact(OUTPUTS / 8)) {
            for chain in 0..2 {
                let pair = i32::from(four[2 * chain] as u16) | i32::from(four[2 * chain + 1]) << 16;
                let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                let tiles = &tiles[chain * OUTPUTS / 16 + 2 * block..];
                low[chain % chains] +=
                    pair.pairwise_dot_product(i16x32::from_slice(simd, &tiles[0].0));
                high[chain % chains] +=
                    pair.pairwise_dot_product(i16x32::from_slice(simd, &tiles[1].0));
            }
        }
        let (low, high) = (low[0] + low[1], high[0] + high[1]);
        let narrow = (low >> DENSE_SHIFT).saturating_narrow(high >> DENSE_SHIFT);
        let held = narrow.max(i16x32::splat(simd, floor)).min(i16x32::splat(simd, DENSE_MAX));
        held.store_slice(&mut outputs[32 * block..][..32]);
    }
    outputs
}

/// The last layer of a refinement.
#[inline(always)]
pub fn dot(inputs: &[i16], weights: &[i16]) -> i32 {
    let terms = inputs.iter().zip(weights);
    terms.fold(0, |sum, (&input, &weight)| sum.wrapping_add(i32::from(input) * i32::from(weight)))
}
