use serde::{Deserialize, Serialize};
use sparring_rules::Throw;

/// The chance of each throw. They add up to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub rock: f32,
    pub paper: f32,
    pub scissors: f32,
}

impl Odds {
    pub fn of(self, throw: Throw) -> f32 {
        [self.rock, self.paper, self.scissors][throw as usize]
    }

    pub(crate) fn in_proportion_to(weights: [f32; 3]) -> Self {
        let total: f32 = weights.iter().sum();
        let [rock, paper, scissors] = weights.map(|weight| weight / total);
        Self { rock, paper, scissors }
    }

    /// Expected wins minus losses for `throw` against a player with these odds.
    pub(crate) fn gain(self, throw: Throw) -> f32 {
        self.of(throw.beats()) - self.of(throw.beaten_by())
    }
}
