//! Elo and the sequential probability ratio test, from pairs of games on one opening.
//!
//! Taking the pair as the sample cancels an opening's bias, which would otherwise pass for noise.

/// The log-likelihood ratio at which the test stops, for error rates of 5% each way: ln(19).
pub const SPRT_BOUND: f64 = 2.944;
/// The standard errors on each side of a 95% confidence interval.
pub const ERRORS_AT_95: f64 = 1.96;

/// How many pairs the first player scored 0, ½, 1, 1½ and 2 points in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs(pub [u32; 5]);

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Pairs {
    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn score(&self) -> f64 {
        self.total(|score| score) / f64::from(self.count())
    }

    /// The scores that bound a 95% confidence interval.
    pub fn interval(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|side| (self.score() + side * self.margin()).clamp(0.0, 1.0))
    }

    /// Half the width of that interval, before it is cut to what a score can be.
    pub fn margin(&self) -> f64 {
        ERRORS_AT_95 * self.variance_of_score().sqrt()
    }

    /// The evidence for the upper of two Elo differences against the lower.
    pub fn log_likelihood_ratio(&self, [lower, upper]: [f64; 2]) -> f64 {
        let (lower, upper) = (expected_score(lower), expected_score(upper));
        (upper - lower) * (2.0 * self.score() - lower - upper) / (2.0 * self.variance_of_score())
    }

    /// One imagined pair of the widest spread keeps a short streak from passing for certainty.
    fn variance_of_score(&self) -> f64 {
        let mean = self.score();
        (self.total(|score| (score - mean).powi(2)) + 0.25) / f64::from(self.count()).powi(2)
    }

    fn total(&self, of: impl Fn(f64) -> f64) -> f64 {
        (0..)
            .zip(self.0)
            .map(|(halves, pairs)| f64::from(pairs) * of(f64::from(halves) / 4.0))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let pairs = Pairs([0, 0, 50, 0, 50]);
        assert_eq!(elo(pairs.score()).round(), 191.0);
        assert_eq!(pairs.interval().map(|score| (score * 100.0).round()), [70.0, 80.0]);
    }

    #[test]
    fn the_test_waits_for_evidence_and_then_follows_it() {
        let ratio = |pairs| Pairs(pairs).log_likelihood_ratio([0.0, 30.0]);
        assert!(ratio([0, 0, 0, 0, 3]).abs() < SPRT_BOUND);
        assert!(ratio([40, 0, 200, 0, 80]) > SPRT_BOUND);
        assert!(ratio([150, 0, 500, 0, 150]) < -SPRT_BOUND);
    }
}
