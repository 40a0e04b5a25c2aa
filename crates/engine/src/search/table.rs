//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sparring_rules::Color;

use super::slots::{Slots, prefetch};
use crate::{board::Cell, score::PROVEN};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to lie outside the window.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        (self.bound != Bound::Upper && self.score >= beta)
            || (self.bound != Bound::Lower && self.score <= alpha)
    }
}

// From the lowest bit: score (16), best move (10), depth (10), bound (2), age (3), check (23).
const BEST_AT: u32 = 16;
const DEPTH_AT: u32 = 26;
const BOUND_AT: u32 = 36;
const AGE_AT: u32 = 38;
const CHECK_AT: u32 = 41;
const DEEPEST: i32 = 1023;
/// The depth that an entry is worth less for each search since it was written.
const AGE_PENALTY: i32 = 64;

const BUCKET: usize = 4;

pub struct Table {
    buckets: Slots<AtomicU64, BUCKET>,
    age: u64,
    /// Changes every check, so that scores with one side's contempt are found by no other search.
    salt: u64,
}

fn depth_of(word: u64) -> i32 {
    (word >> DEPTH_AT) as i32 & DEEPEST
}

fn is_for(word: u64, key: u64) -> bool {
    word >> CHECK_AT == key << CHECK_AT >> CHECK_AT && word != 0
}

/// Proven scores count plies from the root in the search, and from their own position in here.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { buckets: Slots::new(bytes), age: 0, salt: 0 }
    }

    pub fn begin_search(&mut self, with_contempt: Option<Color>) {
        self.salt = with_contempt.map_or(0, |color| color as u64 + 1);
        self.age = (self.age + 1) % 8;
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.buckets.of(key));
    }

    pub fn probe(&self, key: u64, ply: i32) -> Option<Entry> {
        let key = key ^ self.salt;
        let mut words = self.buckets.of(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| is_for(word, key))?;
        Some(Entry {
            best: Cell::from_index((word >> BEST_AT) as usize),
            score: shifted(i32::from(word as i16), -ply),
            depth: depth_of(word),
            bound: match word >> BOUND_AT & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        })
    }

    pub fn store(&self, key: u64, ply: i32, mut entry: Entry) {
        let key = key ^ self.salt;
        let worth = |word: u64| match is_for(word, key) {
            true => i32::MIN,
            false => {
                depth_of(word) - AGE_PENALTY * (self.age.wrapping_sub(word >> AGE_AT) % 8) as i32
            }
        };
        let slots = self.buckets.of(key).iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| worth(word)) else { return };
        if is_for(old, key) {
            let is_news = entry.bound == Bound::Exact || entry.score.abs() >= PROVEN;
            if !is_news && entry.depth + AGE_PENALTY < depth_of(old) {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = Cell::from_index((old >> BEST_AT) as usize);
            }
        }
        let word = u64::from(shifted(entry.score, ply) as u16)
            | (entry.best.index() as u64) << BEST_AT
            | (entry.depth.clamp(0, DEEPEST) as u64) << DEPTH_AT
            | (entry.bound as u64) << BOUND_AT
            | self.age << AGE_AT
            | key << CHECK_AT;
        slot.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_found_only_by_searches_with_the_same_contempt() {
        let kinds = [None, Some(Color::Black), Some(Color::White)];
        for writer in kinds {
            let mut table = Table::new(1 << 10);
            table.begin_search(writer);
            table.store(77, 0, Entry { best: Cell::NONE, score: 5, depth: 1, bound: Bound::Exact });
            for reader in kinds {
                table.begin_search(reader);
                assert_eq!(table.probe(77, 0).is_some(), reader == writer);
            }
        }
    }
}
