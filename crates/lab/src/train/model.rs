//! The network in floating point, forwards and backwards.

use fearless_simd::{Level, Simd, dispatch};
use sparring_engine::internals::layout::{
    self, CHANNELS, DENSE_ONE, FEATURE_MAX, FEATURE_ONE, HEADS, HIDDEN, INPUTS, LANES, PAIR_ONE,
    REFINED_GAP, SECOND,
};

use super::{
    algebra::{DENSE_LIMIT, Row, add, add_scaled, array, clip, dense, dense_backward, dot, unclip},
    data::{Features, Sample},
    losses::{Choice, Losses},
    pooling::Pooling,
    refinement::Refinement,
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

/// One pass over some samples with fixed weights.
pub struct Pass<'a> {
    data: &'a Features,
    policy_share: f32,
    /// Each pattern's two rows added up, as the owner's half and the other's.
    halves: Vec<Half>,
    half_gradients: Vec<Half>,
    /// Each spot's clipped features, and the loss's slopes along them.
    spots: Vec<Row>,
    spot_slopes: Vec<Row>,
    pub pooling: Pooling,
    refinement: Refinement,
    pub choices: Vec<Choice>,
    pub losses: Losses,
}

/// What the dense layers made of one sample.
pub struct Activations {
    inputs: [f32; INPUTS],
    first: [f32; HIDDEN],
    second: [f32; SECOND],
    /// For a point's features, and for the pairs around it.
    move_weights: [[f32; LANES]; 2],
    /// For the outputs of a refinement.
    scoring: [f32; HIDDEN],
    /// The value, its upside and its downside, in logits, and the chance of a draw.
    pub heads: [f32; HEADS],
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
        Self {
            data,
            policy_share,
            half_gradients: halves.clone(),
            halves,
            spots: Vec::new(),
            spot_slopes: Vec::new(),
            pooling: Pooling::default(),
            refinement: Refinement::new(),
            choices: Vec::new(),
            losses,
        }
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
            let slopes = self.losses.add_estimate(activations.heads, sample);
            self.choices.clear();
            if let Some(best) = sample.best_spot {
                self.list_choices(simd, weights, sample, &activations);
                self.losses.add_policy(&mut self.choices, best, self.policy_share);
            }
            if let Some(gradient) = &mut gradient {
                self.backward(simd, weights, sample, (&activations, slopes), gradient);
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
        let mut sums = [0.0; 2 * LANES];
        for (part, sum) in self.pooling.forward(simd).iter().enumerate() {
            add_scaled(simd, &mut sums[part * LANES..], sum, SUM_SCALES[part]);
        }
        clip(simd, &mut sums, 0.0, DENSE_LIMIT);
        let mut inputs = [0.0; INPUTS];
        inputs[..2 * LANES].copy_from_slice(&sums);
        let stages = layout::fullness(sample.stones.len(), sample.regions.point_count());
        inputs[2 * LANES..].copy_from_slice(&stages.map(|it| f32::from(it) / f32::from(DENSE_ONE)));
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
        let mut heads = *array(&weights[layout::HEAD_BIASES]);
        for (head, output) in heads.iter_mut().enumerate() {
            *output += dot(simd, &second, &weights[layout::HEAD_WEIGHTS][head * SECOND..]);
        }
        let biases = &weights[layout::SCORING_BIASES];
        let scoring = dense(simd, &first, &weights[layout::SCORING_WEIGHTS], biases, -DENSE_LIMIT);
        Activations { inputs, first, second, move_weights, scoring, heads }
    }

    #[inline(always)]
    pub fn list_choices<S: Simd>(
        &mut self,
        simd: S,
        weights: &[f32],
        sample: &Sample,
        seen: &Activations,
    ) {
        let spots = &self.data.spots[sample.spots.clone()];
        let [for_points, for_regions] = &seen.move_weights;
        let by_block = self.pooling.block_logits(simd, for_regions);
        let mut top = f32::MIN;
        for (index, spot) in spots.iter().enumerate() {
            if spot.is_move {
                let logit =
                    dot(simd, &self.spots[index].0, for_points) + by_block[usize::from(spot.block)];
                self.choices.push(Choice { spot: index, is_refined: false, logits: [logit; 2] });
                top = top.max(logit);
            }
        }
        let is_best = |choice: &Choice| Some(choice.spot) == sample.best_spot;
        self.choices.retain(|choice| (choice.logits[0] > top - NEGLIGIBLE_GAP) | is_best(choice));
        self.refinement.begin(&self.data.stones[sample.stones.clone()], spots);
        for choice in &mut self.choices {
            choice.is_refined =
                choice.logits[0] >= top - f32::from(REFINED_GAP) / f32::from(FEATURE_ONE);
            if choice.is_refined {
                let spots = (spots, &self.spots[..]);
                choice.logits[1] +=
                    self.refinement.forward(simd, weights, spots, &seen.scoring, choice.spot);
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &mut self,
        simd: S,
        weights: &[f32],
        sample: &Sample,
        (seen, heads): (&Activations, [f32; HEADS]),
        gradient: &mut [f32],
    ) {
        let spots = &self.data.spots[sample.spots.clone()];
        let mut move_weights = [[0.0; LANES]; 2];
        let mut by_block = Pooling::NO_LOGITS;
        self.spot_slopes.clear();
        self.spot_slopes.resize(spots.len(), Row::ZERO);
        for &Choice { spot, logits: [unrefined, refined], .. } in &self.choices {
            let slope = unrefined + refined;
            add_scaled(simd, &mut move_weights[0], &self.spots[spot].0, slope);
            add_scaled(simd, &mut self.spot_slopes[spot].0, &seen.move_weights[0], slope);
            by_block[usize::from(spots[spot].block)] += slope;
        }
        move_weights[1] = self.pooling.block_logits_backward(simd, &by_block);
        let scoring = self.refinement.backward(
            simd,
            (weights, gradient),
            (&self.spots, &mut self.spot_slopes),
            &seen.scoring,
            self.choices.iter().filter(|choice| choice.is_refined).map(|choice| choice.logits[1]),
        );
        let slopes = (heads, move_weights, scoring);
        let sums = dense_layers_backward(simd, weights, sample, seen, slopes, gradient);
        self.pooling.backward(simd, &sums, &seen.move_weights[1]);

        let mut thresholds = [0.0; LANES];
        for ((slopes, features), spot) in self.spot_slopes.iter_mut().zip(&self.spots).zip(spots) {
            add(simd, &mut slopes.0, &self.pooling.blocks[usize::from(spot.block)].0);
            slopes.0 = unclip(simd, slopes.0, &features.0, 0.0, FEATURE_LIMIT);
            add(simd, &mut thresholds, &slopes.0);
        }
        for half in thresholds.as_chunks::<CHANNELS>().0 {
            add_scaled(simd, &mut gradient[layout::THRESHOLDS], half, -1.0);
        }
        let (spots, halves) = (&self.spot_slopes[..], &mut self.half_gradients[..]);
        for (spot, feature) in self.data.of(sample) {
            add(simd, &mut halves[feature].0, array::<CHANNELS>(&spots[spot].0));
            add(simd, &mut halves[feature ^ 1].0, array::<CHANNELS>(&spots[spot].0[CHANNELS..]));
        }
    }
}

/// From the slopes along the heads and the policy's weights, to those along the board's two sums.
#[inline(always)]
fn dense_layers_backward<S: Simd>(
    simd: S,
    weights: &[f32],
    sample: &Sample,
    seen: &Activations,
    (heads, move_weights, scoring): ([f32; HEADS], [[f32; LANES]; 2], [f32; HIDDEN]),
    gradient: &mut [f32],
) -> [[f32; LANES]; 2] {
    let mut second = [0.0; SECOND];
    for (head, slope) in heads.into_iter().enumerate() {
        let row = layout::HEAD_WEIGHTS.start + head * SECOND;
        gradient[layout::HEAD_BIASES.start + head] += slope;
        add_scaled(simd, &mut gradient[row..], &seen.second, slope);
        add_scaled(simd, &mut second, array::<SECOND>(&weights[row..]), slope);
    }
    let second = unclip(simd, second, &seen.second, 0.0, DENSE_LIMIT);

    let at = [layout::SECOND_WEIGHTS.start, layout::SECOND_BIASES.start];
    let mut first = dense_backward(simd, &seen.first, &second, weights, gradient, at);
    for (layer, slopes) in move_weights.into_iter().enumerate() {
        let slopes = unclip(simd, slopes, &seen.move_weights[layer], -DENSE_LIMIT, DENSE_LIMIT);
        let at = policy_layer(layer);
        add(simd, &mut first, &dense_backward(simd, &seen.first, &slopes, weights, gradient, at));
    }
    let scoring = unclip(simd, scoring, &seen.scoring, -DENSE_LIMIT, DENSE_LIMIT);
    let at = [layout::SCORING_WEIGHTS.start, layout::SCORING_BIASES.start];
    add(simd, &mut first, &dense_backward(simd, &seen.first, &scoring, weights, gradient, at));
    let first = unclip(simd, first, &seen.first, 0.0, DENSE_LIMIT);
    let at = [layout::FIRST_WEIGHTS.start, layout::FIRST_BIASES.start + sample.role * HIDDEN];
    let inputs = dense_backward(simd, &seen.inputs, &first, weights, gradient, at);
    let inputs =
        unclip(simd, *array::<{ 2 * LANES }>(&inputs), array(&seen.inputs), 0.0, DENSE_LIMIT);
    let mut sums = [[0.0; LANES]; 2];
    for (part, sum) in sums.iter_mut().enumerate() {
        add_scaled(simd, sum, array::<LANES>(&inputs[part * LANES..]), SUM_SCALES[part]);
    }
    sums
}
