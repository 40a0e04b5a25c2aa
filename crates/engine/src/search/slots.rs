//! The memory of a hash table: groups of atomic words, of which none straddles two cache lines.

use bytemuck::Zeroable;

pub struct Slots<Word, const WORDS: usize> {
    words: Box<[Word]>,
    /// The word at which the first slot begins.
    start: usize,
    count: usize,
}

impl<Word: Zeroable, const WORDS: usize> Slots<Word, WORDS> {
    const BYTES: usize = WORDS * size_of::<Word>();

    /// Takes at most `bytes`, and less if the system will not give that much.
    ///
    /// The system zeroes each page when it is first used, so even a huge table is made at once.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / Self::BYTES).clamp(2, u32::MAX as usize) - 1;
        match bytemuck::try_zeroed_slice_box::<Word>((count + 1) * WORDS) {
            Ok(words) => {
                let start = words.as_ptr().addr().wrapping_neg() % Self::BYTES / size_of::<Word>();
                Self { words, start, count }
            }
            Err(()) => Self::new(bytes / 2),
        }
    }

    /// The high half of `key` chooses the slot, which leaves the low half for a check.
    #[inline(always)]
    pub fn of(&self, key: u64) -> &[Word; WORDS] {
        let slot = (((key >> 32) * self.count as u64) >> 32) as usize;
        self.words[self.start + slot * WORDS..].first_chunk().expect("one slot is spare")
    }
}

#[inline(always)]
pub fn prefetch<T>(_slot: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing that the program can observe.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_slot).cast());
    }
}
