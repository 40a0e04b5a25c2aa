use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Round;

const VERSION: u32 = 1;

/// What is remembered of a person between visits: their latest rounds, match by match.
///
/// It holds throws and no model's state, so that any later reader can learn from it. The default
/// is a stranger. It serialises as `{"version": 1, "matches": ["RPSS", "PR"]}`: two letters a
/// round, the person's first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Memory {
    matches: VecDeque<Vec<Round>>,
}

impl Memory {
    /// Older rounds than this many are forgotten.
    pub const MAX_ROUNDS: usize = 1000;

    /// Adds the rounds of one match.
    pub fn remember(&mut self, rounds: &[Round]) {
        if rounds.is_empty() {
            return;
        }
        self.matches.push_back(rounds[rounds.len().saturating_sub(Self::MAX_ROUNDS)..].to_vec());
        let mut excess = self.rounds().saturating_sub(Self::MAX_ROUNDS);
        self.matches.retain_mut(|rounds| {
            excess -= rounds.drain(..excess.min(rounds.len())).len();
            !rounds.is_empty()
        });
    }

    /// How many rounds it holds.
    pub fn rounds(&self) -> usize {
        self.matches().map(<[Round]>::len).sum()
    }

    /// The oldest first.
    pub fn matches(&self) -> impl Iterator<Item = &[Round]> {
        self.matches.iter().map(Vec::as_slice)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    matches: Vec<String>,
}

impl From<Memory> for Stored {
    fn from(memory: Memory) -> Self {
        let letters = |round: &Round| [round.person.letter(), round.computer.letter()];
        let matches = memory.matches().map(|rounds| rounds.iter().flat_map(letters).collect());
        Self { version: VERSION, matches: matches.collect() }
    }
}

impl TryFrom<Stored> for Memory {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        if stored.version != VERSION {
            let found = stored.version;
            return Err(format!("the memory has version {found}; this release reads {VERSION}"));
        }
        let mut memory = Self::default();
        for (number, letters) in (1..).zip(&stored.matches) {
            let rounds = parse_rounds(letters).ok_or_else(|| {
                format!("match {number} of the memory is not pairs of the letters R, P and S")
            })?;
            memory.remember(&rounds);
        }
        Ok(memory)
    }
}

fn parse_rounds(letters: &str) -> Option<Vec<Round>> {
    let throw = |at: usize| letters.get(at..=at)?.parse().ok();
    let round = |at| Some(Round { person: throw(at)?, computer: throw(at + 1)? });
    (0..letters.len()).step_by(2).map(round).collect()
}
