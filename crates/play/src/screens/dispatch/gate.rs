//! What a child's profile and the discreet switch close, and the gate that opens a child's profile.

use std::ops::RangeInclusive;

use super::Dispatcher;
use crate::message::{ChildOpponent, ChildView, Command, GameSummary, Gate, Notice};
use crate::screens::{OpenScreen, home};
use crate::storage::environment::Environment;

/// Beyond the times tables that a young child may have learned, and easy for any adult.
const LEFT_FACTORS: RangeInclusive<u8> = 13..=29;
const RIGHT_FACTORS: RangeInclusive<u8> = 6..=9;

pub(super) fn new_gate(environment: &Environment) -> Gate {
    let mut random = fastrand::Rng::with_seed(environment.seed());
    Gate { left: random.u8(LEFT_FACTORS), right: random.u8(RIGHT_FACTORS) }
}

impl Dispatcher {
    pub fn child_view(&self) -> Option<ChildView> {
        let (opponent, locked) = (self.storage.child()?.into(), self.storage.is_locked());
        Some(ChildView { locked, opponent: Some(opponent).filter(|_| !self.storage.is_discreet()) })
    }

    /// Refuses a command that could show an opponent's name or an evaluation while those are hidden.
    pub(super) fn expect_allowed(&self, command: &Command) -> Result<(), Notice> {
        use Command::*;
        // What is not listed is closed, so a new command is safe until someone decides otherwise.
        let is_for_children = match command {
            Refresh | Home | Resume { .. } | NewGame { .. } | Rematch | Unlock { .. } | Lock => {
                true
            }
            Play { .. } | Throw { .. } | Undo | Redo | Hint | Resign | Stop => true,
            Advise { .. } | Lessons | Lesson { .. } => true,
            // A reloaded tab returns to its own profile, whichever one new tabs start with.
            RestoreProfile { .. } => self.is_new_tab,
            _ => false,
        };
        let opens_a_board = matches!(
            command,
            Analyze { .. }
                | Review { .. }
                | NewBoard { .. }
                | OpenFile { .. }
                | OpenText { .. }
                | OpenLink { .. }
                | OpenRecord { .. }
                | OpenStudy { .. }
                | Studies
                | Thinking { .. }
        );
        match (self.storage.is_locked(), self.storage.discreet) {
            (true, _) if !is_for_children => Err(Notice::Locked),
            (_, true) if opens_a_board => Err(Notice::Discreet),
            _ => Ok(()),
        }
    }

    /// Leaves a screen that has been closed since it was opened, by this tab or another.
    pub(super) async fn leave_if_closed(&mut self) {
        let is_open = match &self.screen {
            OpenScreen::Analysis(_)
            | OpenScreen::Review(_)
            | OpenScreen::Studies(_)
            | OpenScreen::Thinking(_) => !self.storage.is_discreet(),
            OpenScreen::Lessons(_) | OpenScreen::Lesson(_) => true,
            // These hold what was in view when they were opened.
            OpenScreen::Home(home) => {
                home.characters.is_empty() == self.storage.child().is_none()
                    && home.unfinished.as_ref().is_none_or(|game| self.may_show(game))
            }
            OpenScreen::History(history) => {
                !self.storage.is_locked() && history.games.iter().all(|game| self.may_show(game))
            }
            other => {
                other.game().map_or(!self.storage.is_locked(), |open| open.suits(&self.storage))
            }
        };
        if !is_open {
            self.screen = home::open(&mut self.storage).await;
        }
    }

    fn may_show(&self, game: &GameSummary) -> bool {
        game.opponent.is_none() || !self.storage.is_discreet()
    }

    pub(super) async fn set_child(
        &mut self,
        opponent: Option<ChildOpponent>,
    ) -> Result<(), Notice> {
        self.storage.set_child(opponent.map(Into::into)).await?;
        self.screen = home::open(&mut self.storage).await;
        Ok(())
    }

    /// Each try gets a new question, so guessing does not narrow the answer down.
    pub(super) async fn unlock(&mut self, answer: u32) -> Result<(), Notice> {
        if !self.storage.is_discreet() {
            return Err(Notice::NotNow);
        }
        let asked = std::mem::replace(&mut self.gate, new_gate(&self.storage.environment));
        if answer != u32::from(asked.left) * u32::from(asked.right) {
            return Err(Notice::WrongAnswer);
        }
        self.storage.unlock();
        self.screen = home::open(&mut self.storage).await;
        Ok(())
    }

    pub(super) async fn lock(&mut self) {
        self.storage.lock();
        self.screen = home::open(&mut self.storage).await;
    }
}
