//! What a game's timed actions leave on its clocks.

use sparring_rules::opening::Seat;

use crate::storage::schema::SavedClock;

/// How many moves a clock's main time is taken to be for.
const MOVES_IN_A_GAME: u32 = 30;

/// Both clocks, as they stood when the present action began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clocks {
    pub increment_ms: u32,
    left_ms: [u32; 2],
    /// They start once a person has acted, so that nobody loses a game that they never began.
    pub have_started: bool,
}

impl Clocks {
    pub fn new(SavedClock { main_ms, increment_ms }: SavedClock) -> Self {
        Self { increment_ms, left_ms: [main_ms; 2], have_started: false }
    }

    pub fn left_ms(&self, seat: Seat) -> u32 {
        self.left_ms[usize::from(seat != Seat::First)]
    }

    /// A turn may have several actions, and earns one increment.
    pub fn charge(&mut self, seat: Seat, ms: u32, ends_turn: bool) {
        if self.have_started {
            let left = &mut self.left_ms[usize::from(seat != Seat::First)];
            let earned = if ends_turn { self.increment_ms } else { 0 };
            *left = left.saturating_sub(ms).saturating_add(earned);
        }
    }

    /// A fair time for one of `seat`'s moves.
    pub fn share_ms(&self, seat: Seat) -> u32 {
        let left = self.left_ms(seat);
        (left / MOVES_IN_A_GAME).saturating_add(self.increment_ms).min(left / 2)
    }
}
