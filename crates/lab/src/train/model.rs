//! The network in floating point, forwards and backwards.

use fearless_simd::{Level, Simd, dispatch};
use sparring_engine::workshop::layout::{
    self, CHANNELS, DENSE_ONE, FEATURE_MAX, FEATURE_ONE, HIDDEN, LANES, PAIR_ONE,
};

use super::{
    algebra::{DENSE_LIMIT, Row, add, add_scaled, array, clip, dense, dense_backward, dot, unclip},
    data::{Features, Sample},
    pooling::Pooling,
};

const FEATURE_LIMIT: f32 = FEATURE_MAX as f32 / FEATURE_ONE as f32;
/// The engine reads its sums of features and of pairs as dense inputs without rescaling them.
const SUM_SCALES: [f32; 2] =
    [FEATURE_ONE as f32 / DENSE_ONE as f32, PAIR_ONE as f32 / DENSE_ONE as f32];
/// A move whose logit lies this far below the best has no odds worth counting.
const NEGLIGIBLE_GAP: f32 = 10.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Half([f32; CHANNELS]);

/// Sums over the samples of a pass.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f64,
    pub policy: f64,
    pub samples: usize,
    pub policy_samples: usize,
    pub best_moves_found: usize,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// One pass over some samples with fixed weights.
pub struct Pass<'a> {
    data: &'a Features,
    policy_share: f32,
    /// Each pattern's two rows added up, as the owner's half and the other's.
    halves: Vec<Half>,
    half_gradients: Vec<Half>,
    /// Each spot's clipped features, and on the way back the loss's slopes along them.
    spots: Vec<Row>,
    pub pooling: Pooling,
    /// Each move's spot and logit, and then the loss's slope along that logit.
    moves: Vec<(usize, f32)>,
    pub losses: Losses,
}

/// What the dense layers made of one sample.
pub struct Activations {
    inputs: [f32; 2 * LANES],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    /// For a point's features, and for the pairs around it.
    move_weights: [[f32; LANES]; 2],
    pub value_logit: f32,
}

/// Where the weights and the biases of one of the policy's two layers begin.
const fn policy_layer(layer: usize) -> [usize; 2] {
    [
        layout::POLICY_WEIGHTS.start + layer * HIDDEN * LANES,
        layout::POLICY_BIASES.start + layer * LANES,
    ]
}

impl<'a> Pass<'a> {
    pub fn new(data: &'a Features, policy_share: f32, losses: Losses) -> Self {
        let halves = vec![Half([0.0; CHANNELS]); 2 * data.patterns.len()];
        let (spots, pooling, moves) = Default::default();
        let half_gradients = halves.clone();
        Self { data, policy_share, half_gradients, halves, spots, pooling, moves, losses }
    }

    /// Adds to `losses`, and to `gradient` the slope of value loss plus `policy_share` policy loss.
    pub fn run(&mut self, weights: &[f32], samples: &[Sample], gradient: Option<&mut [f32]>) {
        dispatch!(Level::new(), simd => self.run_inlined(simd, weights, samples, gradient));
    }

    #[inline(always)]
    fn run_inlined<S: Simd>(
        &mut self,
        simd: S,
        weights: &[f32],
        samples: &[Sample],
        mut gradient: Option<&mut [f32]>,
    ) {
        self.merge_rows(simd, weights);
        for sample in samples {
            let activations = self.forward(simd, weights, sample);
            self.judge(simd, sample, &activations);
            if let Some(gradient) = &mut gradient {
                self.backward(simd, weights, sample, &activations, gradient);
            }
        }
        if let Some(gradient) = gradient {
            for (index, half) in self.half_gradients.iter_mut().enumerate() {
                for row in self.data.patterns[index / 2] {
                    add(simd, &mut gradient[row + index % 2 * CHANNELS..], &half.0);
                }
                half.0 = [0.0; CHANNELS];
            }
        }
    }

    #[inline(always)]
    pub fn merge_rows<S: Simd>(&mut self, simd: S, weights: &[f32]) {
        for (index, half) in self.halves.iter_mut().enumerate() {
            let [outline, shape] =
                self.data.patterns[index / 2].map(|row| row + index % 2 * CHANNELS);
            half.0 = *array(&weights[outline..]);
            add(simd, &mut half.0, array::<CHANNELS>(&weights[shape..]));
        }
    }

    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, weights: &[f32], sample: &Sample) -> Activations {
        let mut start = Row::ZERO;
        for half in start.0.chunks_exact_mut(CHANNELS) {
            add_scaled(simd, half, array::<CHANNELS>(&weights[layout::THRESHOLDS]), -1.0);
        }
        self.spots.clear();
        self.spots.resize(sample.spots.len(), start);
        let (spots, halves) = (&mut self.spots[..], &self.halves[..]);
        for (spot, feature) in self.data.of(sample) {
            add(simd, &mut spots[spot].0, &halves[feature].0);
            add(simd, &mut spots[spot].0[CHANNELS..], &halves[feature ^ 1].0);
        }
        self.pooling.begin(sample.regions);
        for (row, spot) in spots.iter_mut().zip(&self.data.spots[sample.spots.clone()]) {
            clip(simd, &mut row.0, 0.0, FEATURE_LIMIT);
            add(simd, &mut self.pooling.blocks[usize::from(spot.block)].0, &row.0);
        }
        let mut inputs = [0.0; 2 * LANES];
        for (part, sum) in self.pooling.forward(simd).iter().enumerate() {
            add_scaled(simd, &mut inputs[part * LANES..], sum, SUM_SCALES[part]);
        }
        clip(simd, &mut inputs, 0.0, DENSE_LIMIT);
        let first_biases = &weights[layout::FIRST_BIASES][sample.role * HIDDEN..];
        let first = dense(simd, &inputs, &weights[layout::FIRST_WEIGHTS], first_biases, 0.0);
        let second = dense(
            simd,
            &first,
            &weights[layout::SECOND_WEIGHTS],
            &weights[layout::SECOND_BIASES],
            0.0,
        );
        let mut move_weights = [[0.0; LANES]; 2];
        for (layer, outputs) in move_weights.iter_mut().enumerate() {
            let [matrix, biases] = policy_layer(layer);
            *outputs = dense(simd, &first, &weights[matrix..], &weights[biases..], -DENSE_LIMIT);
        }
        let value_logit =
            weights[layout::VALUE_BIAS.start] + dot(simd, &second, &weights[layout::VALUE_WEIGHTS]);
        Activations { inputs, first, second, move_weights, value_logit }
    }

    /// Cross-entropy for both heads, less the target's own entropy for the value.
    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, sample: &Sample, activations: &Activations) {
        let (logit, target) = (f64::from(activations.value_logit), f64::from(sample.target));
        let entropy: f64 = [target, 1.0 - target].iter().map(|p| -p * p.max(1e-12).ln()).sum();
        self.losses.value += logit.exp().ln_1p() - target * logit - entropy;
        self.losses.samples += 1;

        self.moves.clear();
        let Some(best) = sample.best_spot else { return };
        let [for_points, for_regions] = &activations.move_weights;
        let by_block = self.pooling.block_logits(simd, for_regions);
        let mut top = f32::MIN;
        for (index, spot) in self.data.spots[sample.spots.clone()].iter().enumerate() {
            if spot.is_move {
                let logit =
                    dot(simd, &self.spots[index].0, for_points) + by_block[usize::from(spot.block)];
                self.moves.push((index, logit));
                top = top.max(logit);
            }
        }
        self.moves.retain(|&(spot, logit)| (logit > top - NEGLIGIBLE_GAP) | (spot == best));
        let (mut sum, mut best_gap) = (0.0, 0.0);
        for (spot, logit) in &mut self.moves {
            best_gap = if *spot == best { top - *logit } else { best_gap };
            *logit = (*logit - top).exp();
            sum += *logit;
        }
        for (spot, odds) in &mut self.moves {
            *odds = self.policy_share * (*odds / sum - f32::from(*spot == best));
        }
        self.losses.policy += f64::from(best_gap + sum.ln());
        self.losses.policy_samples += 1;
        self.losses.best_moves_found += usize::from(best_gap == 0.0);
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &mut self,
        simd: S,
        weights: &[f32],
        sample: &Sample,
        seen: &Activations,
        gradient: &mut [f32],
    ) {
        let spots = &self.data.spots[sample.spots.clone()];
        let mut move_weights = [[0.0; LANES]; 2];
        let mut by_block = Pooling::NO_LOGITS;
        for &(spot, slope) in &self.moves {
            add_scaled(simd, &mut move_weights[0], &self.spots[spot].0, slope);
            by_block[usize::from(spots[spot].block)] += slope;
        }
        move_weights[1] = self.pooling.block_logits_backward(simd, &by_block);
        let value_slope = sigmoid(seen.value_logit) - sample.target;
        let sums =
            dense_layers_backward(simd, weights, sample, seen, value_slope, move_weights, gradient);
        self.pooling.backward(simd, &sums, &seen.move_weights[1]);

        let (mut moves, mut thresholds) = (self.moves.iter().peekable(), [0.0; LANES]);
        for (index, (row, spot)) in self.spots.iter_mut().zip(spots).enumerate() {
            let mut slopes = self.pooling.blocks[usize::from(spot.block)].0;
            let slope = moves.next_if(|(spot, _)| *spot == index).map_or(0.0, |&(_, slope)| slope);
            add_scaled(simd, &mut slopes, &seen.move_weights[0], slope);
            row.0 = unclip(simd, slopes, &row.0, 0.0, FEATURE_LIMIT);
            add(simd, &mut thresholds, &row.0);
        }
        for half in thresholds.as_chunks::<CHANNELS>().0 {
            add_scaled(simd, &mut gradient[layout::THRESHOLDS], half, -1.0);
        }
        let (spots, halves) = (&self.spots[..], &mut self.half_gradients[..]);
        for (spot, feature) in self.data.of(sample) {
            add(simd, &mut halves[feature].0, array::<CHANNELS>(&spots[spot].0));
            add(simd, &mut halves[feature ^ 1].0, array::<CHANNELS>(&spots[spot].0[CHANNELS..]));
        }
    }
}

/// From the slopes along the value and the policy's weights, to those along the board's two sums.
#[inline(always)]
fn dense_layers_backward<S: Simd>(
    simd: S,
    weights: &[f32],
    sample: &Sample,
    seen: &Activations,
    value_slope: f32,
    move_weights: [[f32; LANES]; 2],
    gradient: &mut [f32],
) -> [[f32; LANES]; 2] {
    gradient[layout::VALUE_BIAS.start] += value_slope;
    add_scaled(simd, &mut gradient[layout::VALUE_WEIGHTS], &seen.second, value_slope);
    let mut second = [0.0; HIDDEN];
    add_scaled(simd, &mut second, array::<HIDDEN>(&weights[layout::VALUE_WEIGHTS]), value_slope);
    let second = unclip(simd, second, &seen.second, 0.0, DENSE_LIMIT);

    let at = [layout::SECOND_WEIGHTS.start, layout::SECOND_BIASES.start];
    let mut first = dense_backward(simd, &seen.first, &second, weights, gradient, at);
    for (layer, slopes) in move_weights.into_iter().enumerate() {
        let slopes = unclip(simd, slopes, &seen.move_weights[layer], -DENSE_LIMIT, DENSE_LIMIT);
        let at = policy_layer(layer);
        add(simd, &mut first, &dense_backward(simd, &seen.first, &slopes, weights, gradient, at));
    }
    let first = unclip(simd, first, &seen.first, 0.0, DENSE_LIMIT);
    let at = [layout::FIRST_WEIGHTS.start, layout::FIRST_BIASES.start + sample.role * HIDDEN];
    let inputs = dense_backward(simd, &seen.inputs, &first, weights, gradient, at);
    let inputs = unclip(simd, inputs, &seen.inputs, 0.0, DENSE_LIMIT);
    let mut sums = [[0.0; LANES]; 2];
    for (part, sum) in sums.iter_mut().enumerate() {
        add_scaled(simd, sum, array::<LANES>(&inputs[part * LANES..]), SUM_SCALES[part]);
    }
    sums
}
