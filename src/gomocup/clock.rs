//! The time that a manager allows.

use std::time::Duration;

use sparring_engine::Limits;

/// What it takes to hear a request, to unwind the search and to be heard, on a busy machine: this
/// much of the move's time and of the game's, and a share of each.
const TURN_RESERVE: Duration = Duration::from_millis(8);
const GAME_RESERVE: Duration = Duration::from_millis(50);
const RESERVED_SHARE: u32 = 32;

#[derive(Clone, Default)]
pub struct Clock {
    pub turn: Option<Duration>,
    pub increment: Duration,
    game: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager has said what is left since the last move.
    is_told: bool,
}

impl Clock {
    pub fn set_game(&mut self, time: Option<Duration>) {
        self.game = time;
        self.reset();
    }

    pub fn set_left(&mut self, time: Option<Duration>) {
        (self.left, self.is_told) = (time, true);
    }

    pub fn is_unlimited(&self) -> bool {
        self.turn.is_none() && self.left.is_none()
    }

    /// For START, which Yixin-Board also sends in mid-game, just after it has said what is left.
    pub fn start(&mut self) {
        if !self.is_told {
            self.reset();
        }
    }

    pub fn reset(&mut self) {
        (self.left, self.is_told) = (self.game, false);
    }

    /// Keeps the game clock for a manager that does not send `time_left`.
    pub fn charge(&mut self, spent: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(spent) + self.increment);
        self.is_told = false;
    }

    /// The limits for a move on which `spent` has already gone.
    pub fn limits(&self, spent: Duration) -> Limits {
        let usable =
            |time: Duration, reserve| time.saturating_sub(spent + reserve + time / RESERVED_SHARE);
        let mut limits = Limits::default();
        if let Some(time) = self.turn {
            limits = limits.time(usable(time, TURN_RESERVE));
        }
        if let Some(left) = self.left {
            limits = limits.game_clock(usable(left, GAME_RESERVE), self.increment);
        }
        limits
    }
}
