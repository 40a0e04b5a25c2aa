//! A running clock. It runs only while its game is on a screen.

use super::GameScreen;
use crate::message::Notice;
use crate::storage::Storage;
use crate::storage::schema::SavedAction;

/// How often the time spent on a move is saved, and so the most that a reload gives back.
const SAVE_EVERY_MS: u64 = 3000;
/// A timer that is later than this means that the device slept, which pauses the game.
const LATEST_TIMER_MS: u64 = 90_000;

impl GameScreen {
    /// When the clock next needs looking at.
    pub fn tick_at(&self) -> Option<u64> {
        let flag = self.turn.began + u64::from(self.progress.running_clock_ms()?);
        Some(flag.min(self.turn.ticked + SAVE_EVERY_MS))
    }

    pub async fn tick(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let Some(due) = self.tick_at() else { return Ok(()) };
        let now = storage.environment.now();
        if now > due + LATEST_TIMER_MS {
            self.turn.began += now - self.turn.ticked;
        }
        self.turn.ticked = now;
        if self.has_flagged(now) {
            return self.append(vec![SavedAction::Flag], storage).await;
        }
        let next = self.edited(|board| board.thinking_ms = self.turn.elapsed_ms(now));
        self.open.save(next, storage).await
    }

    pub(super) fn has_flagged(&self, now: u64) -> bool {
        self.progress.running_clock_ms().is_some_and(|left| self.turn.elapsed_ms(now) >= left)
    }
}
