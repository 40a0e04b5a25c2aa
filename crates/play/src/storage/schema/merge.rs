//! The ways in which copies of a document are joined.

use serde::{Deserialize, Serialize};

/// A value of which the one set last wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Latest<T> {
    pub at: u64,
    pub value: T,
}

impl<T: Ord> Latest<T> {
    /// The new value outranks the old one even if the clock has been put back.
    pub fn set(&mut self, value: T, now: u64) {
        if value != self.value || self.at == 0 {
            *self = Self { at: now.max(self.at.saturating_add(1)), value };
        }
    }
}

/// For documents that can always be joined into one.
pub(super) fn into_one<T>(copies: Vec<T>, join: impl FnMut(T, T) -> T) -> Vec<T> {
    Vec::from_iter(copies.into_iter().reduce(join))
}

/// For documents that record a sequence of steps. A copy gives way to any that continues it, and
/// among equally long ones the highest `rank` stays. Copies that went different ways all stay, in
/// an order that further steps do not change.
pub(super) fn longest_of_each_line<T, Step: Ord, Rank: Ord>(
    copies: Vec<T>,
    steps: impl Fn(&T) -> Vec<Step>,
    rank: impl Fn(&T) -> Rank,
) -> Vec<T> {
    let mut sorted = Vec::from_iter(copies.into_iter().map(|copy| (steps(&copy), copy)));
    sorted.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| rank(&a.1).cmp(&rank(&b.1))));
    // In this order, whatever continues a line comes right after it.
    let mut kept: Vec<(Vec<Step>, T)> = Vec::new();
    for (line, copy) in sorted {
        kept.pop_if(|(earlier, _)| line.starts_with(earlier));
        kept.push((line, copy));
    }
    kept.into_iter().map(|(_, copy)| copy).collect()
}
