/// The score of a five already on the board. Each ply until then takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores at least this far from zero are proven.
pub(crate) const PROVEN: i32 = WIN - 1_000;
pub(crate) const INFINITE: i32 = WIN + 1;
pub(crate) const MAX_ESTIMATE: i32 = 4_000;
/// The points for each logit of the network's value.
pub const POINTS_PER_LOGIT: i32 = 200;
/// The points for each logit of really winning, fitted to match results.
pub const WIN_CHANCE_SCALE: i32 = 200;

/// How good a position or a move is for the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The expected result, from 0 to 1, a draw counting half.
    pub fn win_chance(self) -> f64 {
        match self.mate_in() {
            Some(plies) => f64::from(plies > 0),
            None => 1.0 / (1.0 + (-f64::from(self.0) / f64::from(WIN_CHANCE_SCALE)).exp()),
        }
    }

    /// The moves of both sides until a proven five, the next one included. Negative for a loss.
    pub fn mate_in(self) -> Option<i32> {
        (self.0.abs() >= PROVEN).then(|| self.0.signum() * (WIN - self.0.abs()))
    }
}
