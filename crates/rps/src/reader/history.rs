//! The latest rounds, and the hunches that come straight from them.

use std::array;

use sparring_rules::Throw;

use super::{COMPUTER, Lean, PERSON, best};
use crate::Round;

const KEPT_ROUNDS: usize = 1024;
/// The sequence of whole rounds, after those of the two sides.
const BOTH: usize = 2;
/// The match lengths that count as long enough. The last takes the longest there is.
const MATCH_LENGTHS: [u8; 5] = [1, 2, 3, 5, u8::MAX];
const WINDOWS: [usize; 6] = [3, 5, 10, 20, 50, 100];
const LAGS: usize = 4;
/// One for each side in each of the three sequences.
pub const SEQUELS: usize = 6;

#[derive(Clone, Debug)]
pub struct History {
    rounds: u64,
    /// The person's throws, the computer's and both together, the latest first.
    sequences: [Vec<u8>; 3],
    /// For each sequence and age, how far the rounds before that one agree with the latest.
    matches: [Vec<u8>; 3],
}

impl History {
    pub fn new() -> Self {
        let blank = || array::from_fn(|_| vec![0; KEPT_ROUNDS]);
        Self { rounds: 0, sequences: blank(), matches: blank() }
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// One side's throws, the latest first. Rock stands in for those before the first round.
    pub fn throws(&self, side: usize) -> &[u8] {
        &self.sequences[side]
    }

    pub fn push(&mut self, round: Round) {
        let known = self.known();
        for (index, symbol) in [
            (PERSON, round.person as u8),
            (COMPUTER, round.computer as u8),
            (BOTH, round.index() as u8),
        ] {
            let sequence = &mut self.sequences[index];
            for (length, &earlier) in self.matches[index].iter_mut().zip(&sequence[..known]) {
                *length = if earlier == symbol { length.saturating_add(1) } else { 0 };
            }
            sequence.copy_within(..KEPT_ROUNDS - 1, 1);
            sequence[0] = symbol;
        }
        self.rounds += 1;
    }

    /// Both sides' last few throws.
    pub fn latest(&self) -> impl Iterator<Item = Lean> {
        (0..LAGS).flat_map(|age| self.round_at((age < self.known()).then_some(age)))
    }

    pub fn add_hunches(&self, hunches: &mut Vec<Lean>) {
        hunches.extend(self.latest());
        // What each side threw the last time, and the first time, that things went as they do now.
        for lengths in &self.matches {
            let longest = lengths.iter().copied().fold(0, u8::max);
            let mut age = 0;
            for enough in MATCH_LENGTHS {
                age += lengths[age..].iter().take_while(|&&n| n < enough.min(longest)).count();
                hunches.extend(self.round_at((longest > 0).then_some(age)));
            }
            let oldest = lengths[..self.known()].iter().rposition(|&length| length == longest);
            hunches.extend(self.round_at(oldest.filter(|_| longest > 0)));
        }
        for side in [PERSON, COMPUTER] {
            let (mut counts, mut counted) = ([0_u8; 3], 0);
            for window in WINDOWS.map(|window| window.min(self.known())) {
                for &throw in &self.throws(side)[counted..window] {
                    counts[usize::from(throw)] += 1;
                }
                counted = window;
                let counts = counts.map(f32::from);
                hunches.extend([Lean::highest(counts), Lean::best_reply(counts)]);
            }
        }
    }

    /// The safest guess at each side's next throw, from what followed the latest few of each
    /// sequence's longest matches.
    pub fn sequels(&self, voters: usize) -> [Throw; SEQUELS] {
        // The latest breaks a tie.
        const OLDER_VOTE: f32 = 0.99;
        let mut votes = [[0.0; 3]; SEQUELS];
        for (votes, lengths) in votes.chunks_mut(2).zip(&self.matches) {
            let longest = lengths.iter().copied().fold(0, u8::max);
            let ages = (0..KEPT_ROUNDS).filter(|&age| lengths[age] == longest);
            for (rank, age) in (0..).zip(ages.take(voters)) {
                for side in [PERSON, COMPUTER] {
                    votes[side][usize::from(self.throws(side)[age])] += OLDER_VOTE.powi(rank);
                }
            }
        }
        votes.map(|votes| best(|guess| votes[guess as usize] - votes[guess.beats() as usize]))
    }

    fn known(&self) -> usize {
        self.rounds.min(KEPT_ROUNDS as u64) as usize
    }

    fn round_at(&self, age: Option<usize>) -> [Lean; 2] {
        let lean = |side, age: usize| Lean::THROWS[usize::from(self.throws(side)[age])];
        age.map_or_else(Default::default, |age| [lean(PERSON, age), lean(COMPUTER, age)])
    }
}
