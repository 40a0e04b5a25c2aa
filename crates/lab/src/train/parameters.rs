//! What the optimiser moves, and how that becomes a quantised network.
//!
//! A row of pattern weights is learned as its own part plus one shared with its kin: the same outline
//! in the other kind of direction, or the same shape in the other roles. So rare rows borrow.

use std::ops::Range;

use fastrand::Rng;
use sparring_engine::{
    Shape,
    internals::{
        Network,
        layout::{
            self, CHANNELS, DENSE_MAX, DENSE_ONE, FEATURE_ONE, HIDDEN, LANES, NEIGHBOUR_WEIGHT_MAX,
            SECOND, WEIGHT_COUNT, WEIGHT_MAX,
        },
    },
};

/// Each block with kin, and where its shared part lies.
const KIN: [(Range<usize>, Range<usize>); 2] = {
    let outlines = WEIGHT_COUNT..WEIGHT_COUNT + layout::OUTLINE_ROWS.end / 2;
    let shapes = outlines.end..outlines.end + layout::SHAPES * LANES;
    [(layout::OUTLINE_ROWS, outlines), (layout::SHAPE_ROWS, shapes)]
};
const COUNT: usize = KIN[1].1.end;
const DENSE: Range<usize> = layout::FIRST_WEIGHTS.start..WEIGHT_COUNT;
/// Every sample moves the dense layers, so they learn at this share of the rate.
const DENSE_RATE: f32 = 0.4;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.998;

/// The parameters, and Adam's running averages of their gradient and its square.
#[derive(Debug, PartialEq)]
pub struct Parameters {
    values: Vec<f32>,
    averages: Vec<f32>,
    squares: Vec<f32>,
}

fn unit(index: usize) -> f32 {
    f32::from(if index < DENSE.start { FEATURE_ONE } else { DENSE_ONE })
}

impl Parameters {
    fn zero() -> Self {
        Self { values: vec![0.0; COUNT], averages: vec![0.0; COUNT], squares: vec![0.0; COUNT] }
    }

    pub fn random(random: &mut Rng) -> Self {
        let mut parameters = Self::zero();
        for (block, spread) in [
            (KIN[1].1.clone(), 0.25),
            (layout::FIRST_WEIGHTS, 0.15),
            (layout::SECOND_WEIGHTS, 0.25),
            (layout::HEAD_WEIGHTS, 0.2),
            (layout::REFINING_WEIGHTS, 0.4),
            (layout::SCORING_BIASES, 0.2),
            (layout::POLICY_WEIGHTS, 0.1),
            (layout::POLICY_BIASES, 0.5),
        ] {
            parameters.values[block].fill_with(|| spread * (2.0 * random.f32() - 1.0));
        }
        parameters.values[layout::THRESHOLDS].fill(0.1);
        parameters.values[layout::RELATION_ROWS].fill(0.4);
        parameters.values[layout::REFINING_BIASES].fill(0.1);
        parameters.values[layout::FIRST_BIASES].fill(0.2);
        parameters.values[layout::SECOND_BIASES].fill(0.2);
        parameters
    }

    /// For the first generation's games: a guess at what each shape is worth, and nothing else.
    pub fn guessed() -> Self {
        let mut parameters = Self::zero();
        let values = &mut parameters.values;
        for (shape, worth) in [
            (Shape::Two, 2.0),
            (Shape::OpenTwo, 6.0),
            (Shape::Three, 7.0),
            (Shape::OpenThree, 18.0),
            (Shape::Four, 16.0),
            (Shape::DoubleFour, 60.0),
            (Shape::OpenFour, 60.0),
            (Shape::Five, 100.0),
        ] {
            values[KIN[1].1.start + shape as usize * LANES] = worth / f32::from(FEATURE_ONE);
        }
        values[layout::HEAD_BIASES][layout::RANGE_HEADS].fill(1.0);
        values[layout::THRESHOLDS.start] = 2.0 / f32::from(FEATURE_ONE);
        for (side, for_value, for_policy) in [(0, 3.9, 15.6), (1, -2.9, 11.7)] {
            values[layout::FIRST_WEIGHTS.start + side * CHANNELS * HIDDEN + side] = 1.0;
            values[layout::SECOND_WEIGHTS.start + side * SECOND + side] = 1.0;
            values[layout::HEAD_WEIGHTS.start + side] = for_value;
            values[layout::POLICY_BIASES.start + side * CHANNELS] = for_policy;
        }
        parameters
    }

    pub fn from_network(network: &Network) -> Self {
        let mut parameters = Self::zero();
        let values = &mut parameters.values;
        for (index, &weight) in network.weights().iter().enumerate() {
            values[index] = f32::from(weight) / unit(index);
        }
        for (own, shared) in KIN {
            for offset in 0..shared.len() {
                let kin = own.clone().skip(offset).step_by(shared.len());
                let mean = kin.clone().map(|index| values[index]).sum::<f32>() / kin.len() as f32;
                kin.for_each(|index| values[index] -= mean);
                values[shared.start + offset] = mean;
            }
        }
        parameters
    }

    /// The weights as the engine would have them, so that training works around the rounding.
    #[inline(always)]
    pub fn rounded_weights(&self) -> Vec<f32> {
        let mut weights = self.values[..WEIGHT_COUNT].to_vec();
        for (own, shared) in KIN {
            for kin in weights[own].chunks_exact_mut(shared.len()) {
                kin.iter_mut()
                    .zip(&self.values[shared.clone()])
                    .for_each(|(own, shared)| *own += shared);
            }
        }
        for block in [0..DENSE.start, DENSE] {
            let unit = unit(block.start);
            weights[block]
                .iter_mut()
                .for_each(|weight| *weight = (*weight * unit).round_ties_even() / unit);
        }
        weights
    }

    pub fn to_network(&self) -> Network {
        let weights = self.rounded_weights();
        Network::new(Box::new(std::array::from_fn(|index| (weights[index] * unit(index)) as i16)))
    }

    /// One step of AdamW along a gradient over the network's weights.
    #[inline(always)]
    pub fn step(&mut self, mut gradient: Vec<f32>, rate: f32, decay: f32) {
        gradient.resize(COUNT, 0.0);
        let (of_own, of_shared) = gradient.split_at_mut(WEIGHT_COUNT);
        for (own, shared) in KIN {
            for kin in of_own[own].chunks_exact(shared.len()) {
                let sums = &mut of_shared[shared.start - WEIGHT_COUNT..];
                sums.iter_mut().zip(kin).for_each(|(sum, slope)| *sum += slope);
            }
        }
        let moments = self.averages.iter_mut().zip(&mut self.squares);
        let steps = self.values.iter_mut().zip(gradient).zip(moments).enumerate();
        for (index, ((value, slope), (average, square))) in steps {
            let rate = if DENSE.contains(&index) { DENSE_RATE * rate } else { rate };
            // The tiny terms keep an unused row's averages out of the slow subnormal numbers.
            *average = MOMENTUM * *average + (1.0 - MOMENTUM) * slope + 1e-20;
            *square = SQUARE_MOMENTUM * *square + (1.0 - SQUARE_MOMENTUM) * slope * slope + 1e-20;
            *value -= rate * (*average / (square.sqrt() + 0.01) + decay * *value);
        }
        let (weight, bias) =
            (f32::from(WEIGHT_MAX) / unit(DENSE.start), f32::from(DENSE_MAX) / unit(DENSE.start));
        let neighbour = f32::from(NEIGHBOUR_WEIGHT_MAX) / f32::from(FEATURE_ONE);
        for (block, floor, ceiling) in [
            (layout::RELATION_ROWS.start..DENSE.start, -neighbour, neighbour),
            (layout::THRESHOLDS, 0.0, 2.0),
            (DENSE.start..layout::POLICY_BIASES.start, -weight, weight),
            (layout::POLICY_BIASES, -bias, bias),
        ] {
            self.values[block].iter_mut().for_each(|value| *value = value.clamp(floor, ceiling));
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let all = [&self.values, &self.averages, &self.squares].into_iter().flatten();
        all.flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let part = |index: usize| numbers[index * COUNT..][..COUNT].to_vec();
        (numbers.len() == 3 * COUNT).then(|| Self {
            values: part(0),
            averages: part(1),
            squares: part(2),
        })
    }
}
