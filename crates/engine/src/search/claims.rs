//! The positions that some thread is searching now, so that the others can begin elsewhere.
//!
//! It is only advice. A claim that is lost or stale changes the order of moves, and nothing else.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1 << 12;

pub struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn release(&self, key: u64) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}
