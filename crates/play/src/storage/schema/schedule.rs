//! When to ask again. Puzzles and the lines of a drill share this, each under an id of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What was failed returns after so many others, or after so long.
const OTHERS_BEFORE_RETURN: usize = 5;
const MS_BEFORE_RETURN: u64 = 3_600_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schedule(BTreeMap<String, Tries>);

/// The times of a profile's tries at one thing, where 0 is never.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tries {
    /// The first try, and whether it passed. Only that one says how strong the profile is.
    first: (u64, bool),
    /// The last wrong move or hint.
    failed: u64,
    /// The last solution without either.
    passed: u64,
}

/// How soon something should be asked, the soonest first. Each has the time of its last try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    /// It was failed, and has been left for long enough that passing it shows something.
    Due(u64),
    New,
    /// It was failed too lately for another try to count.
    Waiting(u64),
    Passed(u64),
}

impl Urgency {
    pub fn is_due(self) -> bool {
        matches!(self, Self::Due(_))
    }

    pub fn is_failed(self) -> bool {
        matches!(self, Self::Due(_) | Self::Waiting(_))
    }

    /// Whether the result of a try is to be noted.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Waiting(_))
    }
}

impl Schedule {
    pub fn urgency(&self, id: &str, now: u64) -> Urgency {
        self.0.get(id).map_or(Urgency::New, |tries| self.urgency_of(tries, now))
    }

    /// All that has been tried.
    pub fn urgencies(&self, now: u64) -> impl Iterator<Item = (&str, Urgency)> {
        self.0.iter().map(move |(id, tries)| (id.as_str(), self.urgency_of(tries, now)))
    }

    /// Whether its last try that counted was a failure.
    pub fn is_failed(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|tries| tries.failed > tries.passed)
    }

    /// Its time, and whether it passed.
    pub fn first_try(&self, id: &str) -> Option<(u64, bool)> {
        self.0.get(id).map(|tries| tries.first)
    }

    /// The tries that are remembered: the first, the last failure and the last pass.
    pub fn tries(&self, id: &str) -> BTreeSet<(u64, bool)> {
        let all = |tries: &Tries| [tries.first, (tries.failed, false), (tries.passed, true)];
        self.0.get(id).into_iter().flat_map(all).filter(|&(at, _)| at > 0).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note_try(&mut self, id: &str, has_passed: bool, now: u64) {
        // It outranks the earlier tries even if the clock has been put back.
        let at = self.0.get(id).map_or(0, Tries::latest).saturating_add(1).max(now);
        let (failed, passed) = if has_passed { (0, at) } else { (at, 0) };
        self.add(id.to_owned(), Tries { first: (at, has_passed), failed, passed });
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(id, tries)| self.add(id, tries));
    }

    fn add(&mut self, id: String, new: Tries) {
        let known = self.0.entry(id).or_insert(new);
        known.first = known.first.min(new.first);
        (known.failed, known.passed) = (known.failed.max(new.failed), known.passed.max(new.passed));
    }

    fn urgency_of(&self, &Tries { failed, passed, .. }: &Tries, now: u64) -> Urgency {
        let mut since = self.0.values().filter(|other| other.latest() > failed);
        if failed <= passed {
            Urgency::Passed(passed)
        } else if now.saturating_sub(failed) >= MS_BEFORE_RETURN
            || since.nth(OTHERS_BEFORE_RETURN - 1).is_some()
        {
            Urgency::Due(failed)
        } else {
            Urgency::Waiting(failed)
        }
    }
}

impl Tries {
    fn latest(&self) -> u64 {
        self.failed.max(self.passed)
    }
}
