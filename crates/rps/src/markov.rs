use sparring_rules::Throw;

use crate::{Odds, Round};

/// The context of the first round, after those of the nine pairs of throws.
const OPENING: usize = 9;

/// The textbook first-order learner: it counts what the person threw after each pair of throws.
#[derive(Clone, Debug)]
pub struct Markov {
    counts: [[u32; 3]; OPENING + 1],
    context: usize,
}

impl Markov {
    /// A learner that has seen nothing, with every count at 1.
    pub fn new() -> Self {
        Self { counts: [[1; 3]; OPENING + 1], context: OPENING }
    }

    /// Rock, paper and scissors in the present context, each counted from one.
    pub fn counts(&self) -> [u32; 3] {
        self.counts[self.context]
    }

    /// The chance that it gives each of the person's next throws.
    pub fn odds(&self) -> Odds {
        Odds::in_proportion_to(self.counts().map(|count| count as f32))
    }

    /// Draws a prediction in proportion to the counts, and throws what beats it.
    pub fn winning_throw(&self, seed: u64) -> Throw {
        let [rock, paper, scissors] = self.counts().map(u64::from);
        let prediction = match fastrand::Rng::with_seed(seed).u64(..rock + paper + scissors) {
            draw if draw < rock => Throw::Rock,
            draw if draw < rock + paper => Throw::Paper,
            _ => Throw::Scissors,
        };
        prediction.beaten_by()
    }

    /// Learns from one more round.
    pub fn observe(&mut self, round: Round) {
        let count = &mut self.counts[self.context][round.person as usize];
        *count = count.saturating_add(1);
        self.context = round.index();
    }
}

impl Default for Markov {
    fn default() -> Self {
        Self::new()
    }
}
