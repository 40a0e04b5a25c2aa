//! What searches leave to each other, and threads share.

use super::{
    cache::{self, Cache},
    table::Table,
};

pub struct Memory {
    pub table: Table,
    pub cache: Cache,
    bytes: usize,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        let for_cache = (bytes / 2).min(cache::MOST_BYTES);
        Self { table: Table::new(bytes - for_cache), cache: Cache::new(for_cache), bytes }
    }

    pub fn clear(&mut self) {
        // The old memory goes first, or both would count towards the peak.
        let bytes = std::mem::replace(self, Self::new(0)).bytes;
        *self = Self::new(bytes);
    }
}
