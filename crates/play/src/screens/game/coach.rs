//! The coach: hints in steps, and the offer to take back a move that throws the game away.

use sparring_coach::{Explanation, Threat};

use super::GameScreen;
use crate::game::summary;
use crate::message::Notice;
use crate::screens::hint::Hint;
use crate::search::Search;
use crate::storage::Storage;
use crate::storage::schema::{SavedAction, SavedGame};

/// What the coach, or the computer itself, makes of the person's last move.
#[derive(Default)]
pub(super) enum Check {
    #[default]
    Due,
    Overlooked(Threat),
    Blunder(Explanation),
    Done,
}

impl GameScreen {
    pub(super) async fn set_coach(
        &mut self,
        on: bool,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        if self.running.progress().is_over() {
            return Err(Notice::GameOver);
        }
        let assisted = self.running.open.game.assisted || on;
        self.running
            .open
            .save(SavedGame { coach: on, assisted, ..self.running.open.game.clone() }, storage)
            .await?;
        if !self.is_offering_a_move_back() {
            self.help.check = Check::Done;
        }
        self.read_sight(storage).await;
        Ok(())
    }

    pub(super) async fn read_sight(&mut self, storage: &mut Storage) {
        self.sight_plies = None;
        if self.running.open.game.coach {
            let moves = summary::sight(self.running.open.game.kind(), storage).await;
            self.sight_plies = Some(2 * u32::from(moves) - 1);
        }
    }

    pub(super) async fn advise(&mut self, step: u8, storage: &mut Storage) -> Result<(), Notice> {
        Hint::check_step(step)?;
        self.expect_advice()?;
        self.running.open.mark_assisted(storage).await?;
        self.help.hint.ask(step);
        Ok(())
    }

    pub(super) fn expect_advice(&self) -> Result<(), Notice> {
        match self.running.progress() {
            progress if progress.is_over() => Err(Notice::GameOver),
            _ if self.running.open.game.is_remote() => Err(Notice::NotNow),
            progress if progress.other_to_act() => Err(Notice::NotYourTurn),
            progress if progress.seated.step().is_some() => Err(Notice::NotNow),
            _ => Ok(()),
        }
    }

    /// What goes before the computer's move, or is wanted instead of it.
    pub(super) fn coach_search(&self) -> Option<Search> {
        if self.help.hint.is_searching() {
            return Some(Search::Advice { goal: None });
        }
        let last = self.running.state.board.actions.last()?;
        // Under a clock, waiting for an answer would cost the computer its time.
        let is_due = matches!((&self.help.check, last.0), (Check::Due, SavedAction::Place(_)))
            && self.running.progress().other_to_act()
            && self.running.progress().seated.step().is_none()
            && self.running.progress().clocks.is_none();
        Some(Search::Blunder { plies: self.sight_plies.filter(|_| is_due)? })
    }

    /// The computer does not move until the person has taken their move back, or kept it.
    pub(super) fn awaits_an_answer(&self) -> bool {
        matches!(self.help.check, Check::Overlooked(_) | Check::Blunder(_))
    }

    pub(super) fn blunder(&self) -> Option<&Explanation> {
        if let Check::Blunder(explanation) = &self.help.check { Some(explanation) } else { None }
    }
}
