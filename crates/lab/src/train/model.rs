//! The network in floating point, forwards and backwards.

use fearless_simd::{Level, dispatch};
use sparring_engine::workshop::layout::{
    self, CHANNELS, DENSE_ONE, FEATURE_MAX, FEATURE_ONE, HIDDEN, LANES,
};

use super::{
    algebra::{DENSE_LIMIT, add_scaled, array, clip, dense, dense_backward, dot, unclip},
    data::{Features, Sample, Spot},
};

const FEATURE_LIMIT: f32 = FEATURE_MAX as f32 / FEATURE_ONE as f32;
/// The engine reads its sum of features as dense inputs without rescaling it.
const SUM_SCALE: f32 = FEATURE_ONE as f32 / DENSE_ONE as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Half([f32; CHANNELS]);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; LANES]);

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
    clipped: Vec<Row>,
    /// Each spot's logit, and then the loss's slope along it.
    logits: Vec<f32>,
    pub losses: Losses,
}

/// What the dense layers made of one sample.
pub struct Activations {
    inputs: [f32; LANES],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    move_weights: [f32; LANES],
    pub value_logit: f32,
}

impl<'a> Pass<'a> {
    pub fn new(data: &'a Features, policy_share: f32) -> Self {
        let halves = vec![Half([0.0; CHANNELS]); 2 * data.patterns.len()];
        let (clipped, logits, losses) = Default::default();
        Self { data, policy_share, half_gradients: halves.clone(), halves, clipped, logits, losses }
    }

    /// Adds to `losses`, and to `gradient` the slope of value loss plus `policy_share` policy loss.
    pub fn run(&mut self, weights: &[f32], samples: &[Sample], gradient: Option<&mut [f32]>) {
        dispatch!(Level::new(), _simd => self.run_inlined(weights, samples, gradient));
    }

    #[inline(always)]
    fn run_inlined(
        &mut self,
        weights: &[f32],
        samples: &[Sample],
        mut gradient: Option<&mut [f32]>,
    ) {
        self.merge_rows(weights);
        for sample in samples {
            let activations = self.forward(weights, sample);
            self.judge(sample, &activations);
            if let Some(gradient) = &mut gradient {
                self.backward(weights, sample, &activations, gradient);
            }
        }
        if let Some(gradient) = gradient {
            for (index, half) in self.half_gradients.iter_mut().enumerate() {
                for row in self.data.patterns[index / 2] {
                    add_scaled(&mut gradient[row + index % 2 * CHANNELS..], &half.0, 1.0);
                }
                half.0 = [0.0; CHANNELS];
            }
        }
    }

    #[inline(always)]
    pub fn merge_rows(&mut self, weights: &[f32]) {
        for (index, half) in self.halves.iter_mut().enumerate() {
            let [outline, shape] =
                self.data.patterns[index / 2].map(|row| row + index % 2 * CHANNELS);
            half.0 = array(&weights[outline..]);
            add_scaled(&mut half.0, &array::<CHANNELS>(&weights[shape..]), 1.0);
        }
    }

    #[inline(always)]
    fn spots(&self, sample: &Sample) -> impl Iterator<Item = (Spot, &'a [u16])> + use<'a> {
        let mut rest = &self.data.features[sample.first_feature..];
        let with_features =
            move |&spot: &Spot| (spot, rest.split_off(..spot.features.into()).unwrap_or_default());
        self.data.spots[sample.spots.clone()].iter().map(with_features)
    }

    #[inline(always)]
    pub fn forward(&mut self, weights: &[f32], sample: &Sample) -> Activations {
        let mut start = [0.0; CHANNELS];
        add_scaled(&mut start, &array::<CHANNELS>(&weights[layout::THRESHOLDS]), -1.0);
        let mut inputs = [0.0; LANES];
        self.clipped.clear();
        for (_, features) in self.spots(sample) {
            let (mut movers, mut others) = (start, start);
            for &feature in features {
                add_scaled(&mut movers, &self.halves[usize::from(feature)].0, 1.0);
                add_scaled(&mut others, &self.halves[usize::from(feature ^ 1)].0, 1.0);
            }
            let mut row = [0.0; LANES];
            row[..CHANNELS].copy_from_slice(&clip(movers, 0.0, FEATURE_LIMIT));
            row[CHANNELS..].copy_from_slice(&clip(others, 0.0, FEATURE_LIMIT));
            add_scaled(&mut inputs, &row, SUM_SCALE);
            self.clipped.push(Row(row));
        }
        let inputs = clip(inputs, 0.0, DENSE_LIMIT);
        let first_biases = &weights[layout::FIRST_BIASES][sample.role * HIDDEN..];
        let first = dense(&inputs, &weights[layout::FIRST_WEIGHTS], first_biases, 0.0);
        let second =
            dense(&first, &weights[layout::SECOND_WEIGHTS], &weights[layout::SECOND_BIASES], 0.0);
        let move_weights = dense(
            &first,
            &weights[layout::POLICY_WEIGHTS],
            &weights[layout::POLICY_BIASES],
            -DENSE_LIMIT,
        );
        let value_logit =
            weights[layout::VALUE_BIAS.start] + dot(&second, &weights[layout::VALUE_WEIGHTS]);
        Activations { inputs, first, second, move_weights, value_logit }
    }

    /// Cross-entropy for both heads, less the target's own entropy for the value.
    #[inline(always)]
    fn judge(&mut self, sample: &Sample, activations: &Activations) {
        let (logit, target) = (f64::from(activations.value_logit), f64::from(sample.target));
        let entropy: f64 = [target, 1.0 - target].iter().map(|p| -p * p.max(1e-12).ln()).sum();
        self.losses.value += logit.exp().ln_1p() - target * logit - entropy;
        self.losses.samples += 1;

        self.logits.clear();
        self.logits.resize(self.clipped.len(), 0.0);
        let Some(best) = sample.best_spot else { return };
        let mut top = f32::MIN;
        for (index, (spot, _)) in self.spots(sample).enumerate() {
            let logit = if spot.is_move {
                dot(&self.clipped[index].0, &activations.move_weights)
            } else {
                f32::MIN
            };
            self.logits[index] = logit;
            top = top.max(logit);
        }
        let best_gap = top - self.logits[best];
        let mut sum = 0.0;
        for logit in &mut self.logits {
            // Far below the top, `exp` is slow and its result is lost in the sum.
            *logit = if *logit > top - 16.0 { (*logit - top).exp() } else { 0.0 };
            sum += *logit;
        }
        self.logits.iter_mut().for_each(|odds| *odds *= self.policy_share / sum);
        self.logits[best] -= self.policy_share;
        self.losses.policy += f64::from(best_gap + sum.ln());
        self.losses.policy_samples += 1;
        self.losses.best_moves_found += usize::from(best_gap == 0.0);
    }

    #[inline(always)]
    fn backward(
        &mut self,
        weights: &[f32],
        sample: &Sample,
        seen: &Activations,
        gradient: &mut [f32],
    ) {
        let value_slope = sigmoid(seen.value_logit) - sample.target;
        gradient[layout::VALUE_BIAS.start] += value_slope;
        add_scaled(&mut gradient[layout::VALUE_WEIGHTS], &seen.second, value_slope);
        let mut second = [0.0; HIDDEN];
        add_scaled(&mut second, &array::<HIDDEN>(&weights[layout::VALUE_WEIGHTS]), value_slope);
        let second = unclip(second, &seen.second, 0.0, DENSE_LIMIT);

        let mut move_weights = [0.0; LANES];
        for (row, &slope) in self.clipped.iter().zip(&self.logits) {
            add_scaled(&mut move_weights, &row.0, slope);
        }
        let move_weights = unclip(move_weights, &seen.move_weights, -DENSE_LIMIT, DENSE_LIMIT);

        let at = [layout::SECOND_WEIGHTS.start, layout::SECOND_BIASES.start];
        let mut first = dense_backward(&seen.first, &second, weights, gradient, at);
        let at = [layout::POLICY_WEIGHTS.start, layout::POLICY_BIASES.start];
        add_scaled(
            &mut first,
            &dense_backward(&seen.first, &move_weights, weights, gradient, at),
            1.0,
        );
        let first = unclip(first, &seen.first, 0.0, DENSE_LIMIT);
        let at = [layout::FIRST_WEIGHTS.start, layout::FIRST_BIASES.start + sample.role * HIDDEN];
        let inputs = dense_backward(&seen.inputs, &first, weights, gradient, at);
        let mut common = [0.0; LANES];
        add_scaled(&mut common, &unclip(inputs, &seen.inputs, 0.0, DENSE_LIMIT), SUM_SCALE);

        let mut thresholds = [0.0; CHANNELS];
        for (index, (_, features)) in self.spots(sample).enumerate() {
            let mut slopes = common;
            add_scaled(&mut slopes, &seen.move_weights, self.logits[index]);
            let slopes = unclip(slopes, &self.clipped[index].0, 0.0, FEATURE_LIMIT);
            for side in 0..2 {
                let half = array::<CHANNELS>(&slopes[side * CHANNELS..]);
                add_scaled(&mut thresholds, &half, -1.0);
                for &feature in features {
                    add_scaled(&mut self.half_gradients[usize::from(feature) ^ side].0, &half, 1.0);
                }
            }
        }
        add_scaled(&mut gradient[layout::THRESHOLDS], &thresholds, 1.0);
    }
}
