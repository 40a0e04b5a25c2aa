//! What a program that is reading the computer would expect of it.
//!
//! Most strong programs descend from Iocaine Powder. They guess from history matches, second-guess
//! each guess twice, and follow whichever has scored best lately; then they choose among several
//! ways of scoring in the same manner. A [`Rival`] does all that from the person's seat.

use std::array;

use sparring_rules::Throw;

use super::{COMPUTER, History, Lean, NEVER_SUBNORMAL, PERSON, best, history::SEQUELS, softmax};
use crate::Round;

/// How guesses are scored, and then how those choices are.
const FIRST_SCORINGS: [Scoring; 6] = [
    Scoring::decayed(0.5),
    Scoring::decayed(0.8),
    Scoring::decayed(0.9),
    Scoring { kept: [0.85; 3], points: [1.0, -0.3, -0.7] },
    Scoring::STREAK,
    Scoring::decayed(0.98),
];
const SECOND_SCORINGS: [Scoring; 4] =
    [Scoring::decayed(0.8), Scoring::decayed(0.9), Scoring::decayed(0.96), Scoring::STREAK];
const CHOICES: usize = 2 * FIRST_SCORINGS.len();
/// How strongly the best score is preferred. No real program scores quite as these do.
const SHARPNESS: f32 = 3.0;

/// What happens to a guess's score when acting on it would have won, drawn and lost.
#[derive(Clone, Copy, Debug)]
struct Scoring {
    kept: [f32; 3],
    points: [f32; 3],
}

impl Scoring {
    /// Wins since the last loss.
    const STREAK: Self = Self { kept: [1.0, 1.0, 0.0], points: [1.0, 0.0, 0.0] };

    const fn decayed(decay: f32) -> Self {
        Self { kept: [decay; 3], points: [1.0, 0.0, -1.0] }
    }
}

/// The scores of `N` guesses, each as it is and one and two steps up.
#[derive(Clone, Debug)]
struct Scores<const N: usize> {
    scoring: Scoring,
    scores: [[f32; 3]; N],
}

impl<const N: usize> Scores<N> {
    fn new(scoring: Scoring) -> Self {
        Self { scoring, scores: [[0.0; 3]; N] }
    }

    fn learn(&mut self, guesses: &[Throw; N], thrown: Throw) {
        let Scoring { kept, points } = self.scoring;
        for (scores, &guess) in self.scores.iter_mut().zip(guesses) {
            for (steps, score) in scores.iter_mut().enumerate() {
                let result = (thrown as usize + 6 - guess as usize - steps) % 3;
                *score = *score * kept[result] + points[result] + NEVER_SUBNORMAL;
            }
        }
    }

    /// For each throw, the best score that points to it within `most_steps` of a guess.
    fn support(&self, guesses: &[Throw; N], most_steps: usize) -> [f32; 3] {
        let mut support = [f32::NEG_INFINITY; 3];
        for (scores, &guess) in self.scores.iter().zip(guesses) {
            for (steps, &score) in scores[..=most_steps].iter().enumerate() {
                let best = &mut support[(guess as usize + steps) % 3];
                *best = best.max(score);
            }
        }
        support
    }
}

#[derive(Clone, Debug)]
pub struct Rival {
    /// How many of the latest history matches vote on each guess.
    voters: usize,
    guesses: [Throw; SEQUELS],
    /// Against each side's throws: a program also asks how it could be read itself.
    first: [[Scores<SEQUELS>; 2]; FIRST_SCORINGS.len()],
    /// The computer's next throw, according to each of `first`.
    choices: [Throw; CHOICES],
    second: [Scores<CHOICES>; SECOND_SCORINGS.len()],
}

impl Rival {
    pub fn new(voters: usize) -> Self {
        Self {
            voters,
            guesses: [Throw::Rock; SEQUELS],
            first: FIRST_SCORINGS.map(|scoring| array::from_fn(|_| Scores::new(scoring))),
            choices: [Throw::Rock; CHOICES],
            second: SECOND_SCORINGS.map(Scores::new),
        }
    }

    /// Learns from `round`, which `history` already ends with, and moves on to the next.
    pub fn observe(&mut self, round: Round, history: &History) {
        for scores in &mut self.first {
            scores[PERSON].learn(&self.guesses, round.person);
            scores[COMPUTER].learn(&self.guesses, round.computer);
        }
        for scores in &mut self.second {
            scores.learn(&self.choices, round.computer);
        }
        self.guesses = history.sequels(self.voters);
        for (choices, scores) in self.choices.chunks_mut(2).zip(&self.first) {
            let [own, other] = [PERSON, COMPUTER].map(|side| {
                let support = scores[side].support(&self.guesses, 2);
                best(|throw| support[throw as usize])
            });
            choices.copy_from_slice(&[own.beaten_by(), other]);
        }
    }

    pub fn add_hunches(&self, hunches: &mut Vec<Lean>) {
        let first = self.first.iter().flatten().map(|scores| scores.support(&self.guesses, 2));
        // Some programs second-guess their choices too, and some do not.
        let second = (self.second.iter())
            .flat_map(|scores| [0, 2].map(|most_steps| scores.support(&self.choices, most_steps)));
        let lean = |support: [f32; 3]| Lean::weighted(softmax(support.map(|s| s * SHARPNESS)));
        hunches.extend(first.chain(second).map(lean));
    }
}
