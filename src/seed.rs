//! Seeds for those who give none.

use std::hash::{BuildHasher, RandomState};

/// A different seed each time. The standard library keys its hashers from the system's source.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(())
}
