/// The score of a five already on the board. Each ply until then takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores at least this far from zero are proven.
pub(crate) const PROVEN: i32 = WIN - 1_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// No estimate is further from zero.
pub const MAX_ESTIMATE: i32 = 4_000;
/// The points for each logit of the network's value.
pub const POINTS_PER_LOGIT: i32 = 200;
/// The points for each logit of really winning, fitted to match results.
const WIN_CHANCE_SCALE: i32 = include!("win_chance_scale.in");
/// Keeps an estimate from being shown as 0% or 100%.
const LEAST_DOUBT: f64 = 0.01;

/// How good a position or a move is for the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The expected result, from 0 to 1, a draw counting half. Only a proof is 0 or 1.
    pub fn win_chance(self) -> f64 {
        match self.mate_in() {
            Some(plies) => f64::from(plies > 0),
            None => {
                let logit = f64::from(self.0) / f64::from(WIN_CHANCE_SCALE);
                (1.0 / (1.0 + (-logit).exp())).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
            }
        }
    }

    /// The moves of both sides until a proven five, the next one included. Negative for a loss.
    pub fn mate_in(self) -> Option<i32> {
        (self.0.abs() >= PROVEN).then(|| self.0.signum() * (WIN - self.0.abs()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_rounds_to_certainty() {
        let percent = |points| (100.0 * Score(points).win_chance()).round();
        assert_eq!([-MAX_ESTIMATE, 0, MAX_ESTIMATE].map(percent), [1.0, 50.0, 99.0]);
        assert_eq!([-PROVEN, PROVEN].map(percent), [0.0, 100.0]);
    }
}
