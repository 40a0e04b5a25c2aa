//! What the network said of recent positions. Each iteration passes through most of the last
//! one's, so this spares about half of the network's work.
//!
//! Threads share it without locks: an entry that two of them tore fails its check.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::{
    moves::Shortlist,
    slots::{Slots, prefetch},
};
use crate::network::Estimate;

/// Beyond this the memory does more good in the transposition table.
pub const MOST_BYTES: usize = 16 << 20;
/// One part in this many is for estimates, and the rest for shortlists.
const PARTS: usize = 4;

// From the lowest bit: value (14), upside (10), downside (10), draw (6), check (24).
const VALUE_BITS: u32 = 14;
const SIDE_BITS: u32 = Estimate::WIDEST.ilog2() + 1;
const DRAW_AT: u32 = VALUE_BITS + 2 * SIDE_BITS;
const CHECK_AT: u32 = DRAW_AT + Estimate::CERTAIN.ilog2() + 1;

pub struct Cache {
    estimates: Slots<AtomicU64, 1>,
    /// A shortlist's words, and one that is all of those and the key, xored.
    shortlists: Slots<AtomicU32, { Shortlist::WORDS + 1 }>,
}

/// Never zero, so that an empty slot matches no key.
fn check(key: u64) -> u32 {
    key as u32 | 1
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        Self { estimates: Slots::new(bytes / PARTS), shortlists: Slots::new(bytes - bytes / PARTS) }
    }

    #[inline]
    pub fn prefetch_estimate(&self, key: u64) {
        prefetch(self.estimates.of(key));
    }

    #[inline]
    pub fn prefetch_shortlist(&self, key: u64) {
        prefetch(self.shortlists.of(key));
    }

    #[inline]
    pub fn estimate(&self, key: u64, ask: impl FnOnce() -> Estimate) -> Estimate {
        let [slot] = self.estimates.of(key);
        let (word, check) = (slot.load(Relaxed), u64::from(check(key)) << CHECK_AT);
        if (word ^ check) >> CHECK_AT == 0 {
            return Estimate {
                value: (word as i32) << (32 - VALUE_BITS) >> (32 - VALUE_BITS),
                upside: (word >> VALUE_BITS) as i32 & Estimate::WIDEST,
                downside: (word >> (VALUE_BITS + SIDE_BITS)) as i32 & Estimate::WIDEST,
                draw: (word >> DRAW_AT) as i32 & Estimate::CERTAIN,
            };
        }
        let estimate = ask();
        let word = estimate.value as u64 & ((1 << VALUE_BITS) - 1)
            | (estimate.upside as u64) << VALUE_BITS
            | (estimate.downside as u64) << (VALUE_BITS + SIDE_BITS)
            | (estimate.draw as u64) << DRAW_AT;
        slot.store(word | check, Relaxed);
        estimate
    }

    #[inline]
    pub fn shortlist(&self, key: u64) -> Option<Shortlist> {
        let [sum, words @ ..] = self.shortlists.of(key).each_ref().map(|word| word.load(Relaxed));
        let is_for_key = words.iter().fold(sum, |sum, word| sum ^ word) == check(key);
        is_for_key.then(|| Shortlist::from_words(words))
    }

    #[inline]
    pub fn keep_shortlist(&self, key: u64, shortlist: &Shortlist) {
        let ([sum, slots @ ..], words) = (self.shortlists.of(key), shortlist.to_words());
        sum.store(words.iter().fold(check(key), |sum, word| sum ^ word), Relaxed);
        slots.iter().zip(words).for_each(|(slot, word)| slot.store(word, Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MAX_ESTIMATE;

    #[test]
    fn an_estimate_comes_back_whole_and_only_for_its_key() {
        let cache = Cache::new(0);
        let other = Estimate { value: 1, upside: 2, downside: 3, draw: 4 };
        for (key, value) in [(0, -MAX_ESTIMATE), (2, MAX_ESTIMATE), (u64::MAX, -1)] {
            let estimate =
                Estimate { value, upside: Estimate::WIDEST, downside: 5, draw: Estimate::CERTAIN };
            assert_eq!(cache.estimate(key, || estimate), estimate);
            assert_eq!(cache.estimate(key, || other), estimate);
        }
    }
}
