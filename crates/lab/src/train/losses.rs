//! How far the network is from its targets, by cross-entropy, quantile loss and squared error.

use std::fmt;

use sparring_engine::internals::layout::HEADS;

use super::data::Sample;

/// The share of searches that end within the upside, and within the downside.
const QUANTILE: f32 = 0.85;
/// The weight of their loss beside the value's.
pub const RANGE_SHARE: f64 = 0.1;
/// The weight of the loss of the chance of a draw.
pub const DRAW_SHARE: f64 = 0.25;
/// The most logits that a search counts as moving the value by. A proof moves it without limit.
const WIDEST_RANGE: f32 = 4.0;

/// The share of the policy's loss that is taken before refinement, as the search uses both policies.
pub const UNREFINED_SHARE: f32 = 0.4;

/// Sums over the samples of a pass.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f64,
    /// Of the upside and the downside.
    pub range: f64,
    pub draw: f64,
    /// Before refinement, and after.
    pub policy: [f64; 2],
    samples: usize,
    policy_samples: usize,
    best_moves_found: usize,
}

/// A move that the policy weighs.
pub struct Choice {
    pub spot: usize,
    pub is_refined: bool,
    /// Its logit before refinement and after, and then the loss's slopes along those.
    pub logits: [f32; 2],
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Losses {
    /// Returns the loss's slopes along the heads.
    pub fn add_estimate(&mut self, heads: [f32; HEADS], sample: &Sample) -> [f32; HEADS] {
        let [value, upside, downside, draw] = heads;
        self.add_value(value.into(), sample.target.into());
        // The range is fitted to the value as it is, and does not pull on it.
        let change = (sample.searched - value).clamp(-WIDEST_RANGE, WIDEST_RANGE);
        let chance = sigmoid(value);
        // Where the game is decided, the range matters little.
        let weight = (4.0 * chance * (1.0 - chance)).sqrt();
        let [up, down] = [(upside, change), (downside, -change)].map(|(bound, change)| {
            let slope = weight * (f32::from(change < bound) - QUANTILE);
            self.range += f64::from(slope * (bound - change));
            RANGE_SHARE as f32 * slope
        });
        // The engine clamps the chance, so one beyond the right end is no error.
        let error = if sample.is_drawn { (draw - 1.0).min(0.0) } else { draw.max(0.0) };
        self.draw += f64::from(error * error / 2.0);
        [chance - sample.target, up, down, DRAW_SHARE as f32 * error]
    }

    /// The target's own entropy is left out.
    fn add_value(&mut self, logit: f64, target: f64) {
        let entropy: f64 = [target, 1.0 - target].iter().map(|p| -p * p.max(1e-12).ln()).sum();
        self.value += logit.exp().ln_1p() - target * logit - entropy;
        self.samples += 1;
    }

    /// Turns the logits of `choices` into the slopes of `weight` times the loss.
    pub fn add_policy(&mut self, choices: &mut [Choice], best_spot: usize, weight: f32) {
        let mut best_gap = 0.0;
        for (stage, share) in [UNREFINED_SHARE, 1.0 - UNREFINED_SHARE].into_iter().enumerate() {
            let top = choices.iter().map(|choice| choice.logits[stage]).fold(f32::MIN, f32::max);
            let mut sum = 0.0;
            for Choice { spot, logits, .. } in choices.iter_mut() {
                best_gap = if *spot == best_spot { top - logits[stage] } else { best_gap };
                logits[stage] = (logits[stage] - top).exp();
                sum += logits[stage];
            }
            for Choice { spot, logits, .. } in choices.iter_mut() {
                logits[stage] =
                    weight * share * (logits[stage] / sum - f32::from(*spot == best_spot));
            }
            self.policy[stage] += f64::from(best_gap + sum.ln());
        }
        self.policy_samples += 1;
        self.best_moves_found += usize::from(best_gap == 0.0);
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (samples, moves) = (self.samples, self.policy_samples as f64);
        let (value, [policy, refined]) =
            (self.value / samples as f64, self.policy.map(|sum| sum / moves));
        let [range, draw] = [self.range, self.draw].map(|sum| sum / samples as f64);
        let found = 100.0 * self.best_moves_found as f64 / moves;
        write!(
            f,
            "{samples}: value {value:.4}, range {range:.3}, draw {draw:.4}, policy {policy:.3}, \
             refined {refined:.3}, best move {found:.1}%"
        )
    }
}
