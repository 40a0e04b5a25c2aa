use serde::{Deserialize, Serialize};
use sparring_rules::{RoundResult, Throw};

/// What both sides threw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Round {
    /// The person's throw.
    pub person: Throw,
    /// The computer's throw.
    pub computer: Throw,
}

impl Round {
    /// How it went for the person.
    pub fn result(self) -> RoundResult {
        self.person.against(self.computer)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Throw::ALL
            .into_iter()
            .flat_map(|person| Throw::ALL.map(|computer| Self { person, computer }))
    }

    /// Numbers the nine possible rounds.
    pub(crate) fn index(self) -> usize {
        self.person as usize * 3 + self.computer as usize
    }
}
