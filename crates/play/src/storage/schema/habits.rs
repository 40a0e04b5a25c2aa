//! The throws that rock-paper-scissors learns a person's habits from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sparring_rps::{Memory, Round};

use super::Stored;
use super::game::{check_throws, rounds_in};
use super::merge::into_one;
use crate::message::Notice;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habits {
    /// Earlier throws stay forgotten, even if a backup brings them back.
    forgotten_at: u64,
    /// The latest matches, by id.
    matches: BTreeMap<String, Throws>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Throws {
    since: u64,
    letters: String,
}

impl Habits {
    /// Adds rounds, as the person's and the computer's letters, to the match `id`.
    pub fn add(&mut self, id: &str, letters: &str, now: u64) {
        let first = Throws { since: now.max(self.forgotten_at), letters: String::new() };
        self.matches.entry(id.to_owned()).or_insert(first).letters += letters;
        self.trim();
    }

    pub fn forget(&mut self, now: u64) {
        let after_all = self.matches.values().map(|throws| throws.since.saturating_add(1));
        self.forgotten_at = after_all.fold(now.max(self.forgotten_at), u64::max);
        self.matches.clear();
    }

    /// What is remembered of all matches but `id`.
    pub fn memory_besides(&self, id: &str) -> Memory {
        let mut memory = Memory::default();
        for (_, throws) in self.oldest_first().into_iter().filter(|(other, _)| *other != id) {
            memory.remember(&Vec::from_iter(rounds_in(&throws.letters)));
        }
        memory
    }

    /// The remembered rounds of the match `id`.
    pub fn rounds_of(&self, id: &str) -> impl Iterator<Item = Round> {
        rounds_in(self.matches.get(id).map_or("", |throws| &throws.letters))
    }

    fn oldest_first(&self) -> Vec<(&String, &Throws)> {
        let mut matches = Vec::from_iter(&self.matches);
        matches.sort_by_key(|&(id, throws)| (throws.since, id));
        matches
    }

    /// Drops the matches that are forgotten, or older than a [`Memory`] reaches.
    fn trim(&mut self) {
        let (mut kept, mut rounds) = (BTreeMap::new(), 0);
        for (id, throws) in self.oldest_first().into_iter().rev() {
            if rounds < Memory::MAX_ROUNDS && throws.since >= self.forgotten_at {
                kept.insert(id.clone(), throws.clone());
                rounds += throws.letters.len() / 2;
            }
        }
        self.matches = kept;
    }
}

impl Stored for Habits {
    const KIND: &'static str = "habits";

    fn check(&self) -> Result<(), Notice> {
        self.matches.values().try_for_each(|throws| check_throws(&throws.letters))
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        let mut merged = into_one(copies, |mut all, other| {
            all.forgotten_at = all.forgotten_at.max(other.forgotten_at);
            for (id, throws) in other.matches {
                if all.matches.get(&id) < Some(&throws) {
                    all.matches.insert(id, throws);
                }
            }
            all
        });
        merged.iter_mut().for_each(Self::trim);
        merged
    }
}
