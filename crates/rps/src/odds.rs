use serde::{Deserialize, Serialize};
use sparring_rules::Throw;

/// The chance of each throw. They add up to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// The chance of rock.
    pub rock: f32,
    /// The chance of paper.
    pub paper: f32,
    /// The chance of scissors.
    pub scissors: f32,
}

impl Odds {
    /// The chance of `throw`.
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
