//! The hottest kernels for a machine without vectors, such as an old iPhone's browser. They work on
//! four lanes at a time in an ordinary integer (SWAR), and give the same bits as the others.

use std::array::from_fn;

use bytemuck::{cast, cast_mut, cast_ref};

use super::{
    kernels::{DENSE_SHIFT, WEIGHTED_SHIFT},
    layout::{DENSE_MAX, FACTOR_DIVISOR, FACTOR_MAX, FEATURE_MAX, LANES, PAIR_ONE, PARTNER},
    model::{Dense, Row},
};

const WORDS: usize = LANES / 4;
const ONES: u64 = 0x0001_0001_0001_0001;
/// Flipping these makes signed lanes unsigned, so that sums carry into no neighbour.
const SIGNS: u64 = ONES << 15;
const EVEN_LANES: u64 = 0x0000_ffff_0000_ffff;

#[inline(always)]
fn words(row: &Row) -> &[u64; WORDS] {
    cast_ref(&row.0)
}

/// All ones in the lanes whose top bit is set, but for that bit.
#[inline(always)]
fn mask(word: u64) -> u64 {
    let signs = word & SIGNS;
    signs - (signs >> 15)
}

/// For lanes below 2^15, and a `most` that is one less than a power of two.
#[inline(always)]
fn at_most(word: u64, most: i16) -> u64 {
    let most = most as u64 * ONES;
    (word | mask(word + (SIGNS - ONES - most))) & most
}

/// From features with their signs flipped.
#[inline(always)]
fn clipped(flipped: u64) -> u64 {
    at_most(flipped & mask(flipped), FEATURE_MAX)
}

#[inline(always)]
pub fn update(before: &Row, changes: [[&Row; 2]; 2], after: &mut Row, total: &mut Row) {
    let [after, total]: [&mut [u64; WORDS]; 2] = [cast_mut(&mut after.0), cast_mut(&mut total.0)];
    for at in 0..WORDS {
        let flipped = |row| words(row)[at] ^ SIGNS;
        let old = flipped(before);
        let new = changes.iter().fold(old, |sum, [lost, gained]| {
            sum.wrapping_add(flipped(gained)).wrapping_sub(flipped(lost))
        });
        after[at] = new ^ SIGNS;
        total[at] = total[at].wrapping_add(clipped(new)).wrapping_sub(clipped(old));
    }
}

#[inline(always)]
pub fn pair_up(blocks: [&Row; 4], pairs: &mut Row) {
    let sums: [u64; WORDS] = from_fn(|at| blocks.iter().map(|block| words(block)[at]).sum());
    // Much of the board is far from any stone.
    if sums.iter().fold(0, |any, sum| any | sum) == 0 {
        return *pairs = Row::ZERO;
    }
    let divided =
        |sum: u64| sum >> FACTOR_DIVISOR.ilog2() & (0xffff / FACTOR_DIVISOR as u64 * ONES);
    let factors: [u16; LANES] = cast(sums.map(|sum| at_most(divided(sum), FACTOR_MAX)));
    for (lane, pair) in pairs.0.iter_mut().enumerate() {
        *pair = (factors[lane] * factors[(lane + PARTNER) % LANES] / PAIR_ONE as u16) as i16;
    }
}

#[inline(always)]
pub fn capped_sum(rows: &[Row], lanes: &mut [i16]) {
    for (part, lanes) in lanes.chunks_exact_mut(32).enumerate() {
        let mut sums = [0; 8];
        for row in rows {
            sums = from_fn(|at| sums[at] + words(row)[8 * part + at]);
        }
        lanes.copy_from_slice(
            &cast::<_, [u16; 32]>(sums).map(|sum| sum.min(DENSE_MAX as u16) as i16),
        );
    }
}

/// Most features are clipped to zero, so this visits only the others.
#[inline(always)]
pub fn weighted_sum<'a>(neighbours: impl Iterator<Item = (&'a Row, [&'a Row; 2])>) -> [i16; LANES] {
    let mut sums = [0_i16; LANES];
    for (features, [first, second]) in neighbours {
        let signs = (0..WORDS).fold(0, |all, at| all | (words(features)[at] & SIGNS) >> (15 - at));
        let mut active = !signs;
        while active != 0 {
            let bit = active.trailing_zeros() as usize;
            let lane = (4 * bit + bit / WORDS) % LANES;
            active &= active - 1;
            let product = features.0[lane].min(FEATURE_MAX) * (first.0[lane] + second.0[lane]);
            let rounded = (product + (1 << (WEIGHTED_SHIFT - 1))) >> WEIGHTED_SHIFT;
            sums[lane] = sums[lane].wrapping_add(rounded);
        }
    }
    sums
}

/// Two signed numbers in one, which a product or a sum keeps apart while each fits 32 bits.
#[inline(always)]
pub fn pack(low: i32, high: i32) -> i64 {
    i64::from(low) + (i64::from(high) << 32)
}

#[inline(always)]
fn unpack(both: i64) -> [i32; 2] {
    [both as i32, (both.wrapping_add(1 << 31) >> 32) as i32]
}

#[inline(always)]
pub fn dense<const OUTPUTS: usize>(
    layer: &Dense<OUTPUTS>,
    inputs: &[i16],
    floor: i16,
) -> [i16; OUTPUTS] {
    // As many sums as stay in registers.
    const SUMS: usize = 8;
    let (mut active, mut count) = ([0; 1 << u8::BITS], 0);
    for (index, &input) in inputs.iter().enumerate() {
        active[count % active.len()] = index as u8;
        count += usize::from(input != 0);
    }
    let (mut outputs, weights) = ([0; OUTPUTS], layer.packed.as_chunks::<SUMS>().0);
    for (part, outputs) in outputs.chunks_exact_mut(2 * SUMS).enumerate() {
        let biases = &layer.biases[2 * SUMS * part..];
        let mut sums: [i64; SUMS] = from_fn(|at| pack(biases[2 * at], biases[2 * at + 1]));
        for index in active[..count].iter().copied().map(usize::from) {
            let (input, weights) =
                (i64::from(inputs[index]), &weights[index * (OUTPUTS / 2 / SUMS) + part]);
            sums = from_fn(|at| sums[at].wrapping_add(input * weights[at]));
        }
        for (output, sum) in outputs.iter_mut().zip(sums.map(unpack).as_flattened()) {
            *output = (sum >> DENSE_SHIFT).clamp(floor.into(), DENSE_MAX.into()) as i16;
        }
    }
    outputs
}

/// Weights packed crosswise, so that the high half of a product is the dot product of two lanes.
pub struct Weights([[i64; 2]; WORDS]);

impl Weights {
    #[inline(always)]
    pub fn new(row: &Row) -> Self {
        let lane = |word: u64, lane: u32| i32::from((word >> (16 * lane)) as i16);
        Self(words(row).map(|word| [0, 1].map(|at| pack(lane(word, at + 2), lane(word, at)))))
    }

    /// With a row that is never negative, or that `is_clipped` on the way.
    #[inline(always)]
    pub fn dot(&self, row: &Row, is_clipped: bool) -> i32 {
        let mut sum = 0_i64;
        for (&word, [even, odd]) in words(row).iter().zip(&self.0) {
            let word = if is_clipped { clipped(word ^ SIGNS) } else { word };
            sum = sum
                .wrapping_add(even.wrapping_mul((word & EVEN_LANES) as i64))
                .wrapping_add(odd.wrapping_mul((word >> 16 & EVEN_LANES) as i64));
        }
        unpack(sum)[1]
    }
}
