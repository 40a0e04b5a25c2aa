//! The last layer: it averages forecasts by how little each has erred.

use super::{Lean, NEVER_SUBNORMAL, softmax};

/// Errors are summed over a short past and a long one. For each, how much of the sum is left after
/// a round, and how heavily it counts.
const SPANS: [(f32, f32); 2] = [(0.98, 0.7), (0.998, 0.17)];
/// The prior's advantage in log weight, at first and in the long run. It knows people better than a
/// few rounds can, but after many it only adds habits that this player lacks.
const PRIOR_EARLY: f32 = 4.2;
const PRIOR_LATE: f32 = -1.4;
/// The round by which half of that change has happened.
const PRIOR_HALFWAY: f32 = 52.0;

/// The records of `N` forecasts, of which the last is the prior's.
#[derive(Clone, Debug)]
pub struct Panel<const N: usize> {
    errors: [[f32; SPANS.len()]; N],
}

impl<const N: usize> Panel<N> {
    pub fn new() -> Self {
        Self { errors: [Default::default(); N] }
    }

    /// Each miss is the throw minus a forecast.
    pub fn learn(&mut self, misses: [Lean; N]) {
        for (errors, miss) in self.errors.iter_mut().zip(misses) {
            for (error, (decay, weight)) in errors.iter_mut().zip(SPANS) {
                *error = *error * decay + weight * miss.length_squared() + NEVER_SUBNORMAL;
            }
        }
    }

    pub fn average(&self, forecasts: [Lean; N], rounds: u64) -> Lean {
        let mut merits = self.errors.map(|errors| -errors.iter().sum::<f32>());
        let earliness = PRIOR_HALFWAY / (PRIOR_HALFWAY + rounds as f32);
        merits[N - 1] += PRIOR_LATE + (PRIOR_EARLY - PRIOR_LATE) * earliness;
        let weighted = forecasts.into_iter().zip(softmax(merits));
        weighted.fold(Lean::default(), |sum, (lean, weight)| sum + lean * weight)
    }
}
