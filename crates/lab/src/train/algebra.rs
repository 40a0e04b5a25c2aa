//! Small fixed-size vector sums, in shapes that the compiler turns into SIMD.

use sparring_engine::workshop::layout::{DENSE_MAX, DENSE_ONE};

pub const DENSE_LIMIT: f32 = DENSE_MAX as f32 / DENSE_ONE as f32;

/// The first `N` of `values`.
#[inline(always)]
pub fn array<const N: usize>(values: &[f32]) -> [f32; N] {
    *values.first_chunk().expect("every block of the layout is whole")
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32], values: &[f32; N], scale: f32) {
    let mut updated = array::<N>(sums);
    for lane in 0..N {
        updated[lane] += scale * values[lane];
    }
    sums[..N].copy_from_slice(&updated);
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right[..N].as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            sums[lane] += sums[lane + width];
        }
    }
    sums[0]
}

#[inline(always)]
pub fn clip<const N: usize>(mut values: [f32; N], floor: f32, ceiling: f32) -> [f32; N] {
    for value in &mut values {
        *value = value.clamp(floor, ceiling);
    }
    values
}

/// Carries `slopes` back through the `clip` that gave `clipped`.
#[inline(always)]
pub fn unclip<const N: usize>(
    mut slopes: [f32; N],
    clipped: &[f32; N],
    floor: f32,
    ceiling: f32,
) -> [f32; N] {
    for (slope, &value) in slopes.iter_mut().zip(clipped) {
        *slope = if (value > floor) & (value < ceiling) { *slope } else { 0.0 };
    }
    slopes
}

#[inline(always)]
pub fn dense<const N: usize>(
    inputs: &[f32],
    weights: &[f32],
    biases: &[f32],
    floor: f32,
) -> [f32; N] {
    let mut outputs = array(biases);
    for (&input, row) in inputs.iter().zip(weights.as_chunks::<N>().0) {
        add_scaled(&mut outputs, row, input);
    }
    clip(outputs, floor, DENSE_LIMIT)
}

/// Adds to the gradient of the layer whose weights and biases begin `at`, and returns its inputs' slopes.
#[inline(always)]
pub fn dense_backward<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    slopes: &[f32; OUTPUTS],
    weights: &[f32],
    gradient: &mut [f32],
    at: [usize; 2],
) -> [f32; INPUTS] {
    add_scaled(&mut gradient[at[1]..], slopes, 1.0);
    let mut input_slopes = [0.0; INPUTS];
    for (index, &input) in inputs.iter().enumerate() {
        let row = at[0] + index * OUTPUTS;
        add_scaled(&mut gradient[row..], slopes, input);
        input_slopes[index] = dot(slopes, &weights[row..]);
    }
    input_slopes
}
