//! "Look again": the computer offers back a move that overlooks its threat.

use sparring_coach::{Threat, overlooked};
use sparring_rules::Point;

use super::GameScreen;
use super::coach::Check;
use crate::game::Action;
use crate::message::{LookAgain, Notice};
use crate::storage::Storage;
use crate::storage::schema::{SavedAction, TimedAction};

/// More would nag, and keep pointing at wins that the placebo does not take.
const MOST_DECLINED: u8 = 2;

impl GameScreen {
    /// The row that the person's last move has overlooked, while the computer has yet to reply.
    pub(super) fn overlooked_row(&self) -> Option<Threat> {
        let progress = self.running.progress();
        let is_due = self.running.offers_take_backs()
            && self.declined < MOST_DECLINED
            && progress.other_to_act()
            && progress.seated.step().is_none();
        is_due.then(|| overlooked(progress.game()))?
    }

    pub(super) fn is_offering_a_move_back(&self) -> bool {
        matches!(self.help.check, Check::Overlooked(_))
    }

    /// Accepts the offer, and plays `instead` if the person has chosen already.
    pub(super) async fn take_back(
        &mut self,
        instead: Option<Point>,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let turn = self.running.state.board.actions.len() - 1;
        let stone = instead.map(|point| Action::Turn(SavedAction::Place(point)));
        self.act(&Vec::from_iter([Action::TakeBack].into_iter().chain(stone)), storage).await?;
        (self.second_try, self.declined) = (Some(turn), 0);
        Ok(())
    }

    pub(super) fn look_again(&self) -> Option<LookAgain> {
        if let Check::Overlooked(row) = &self.help.check {
            let is_second_try = self.second_try == Some(self.help.actions.len() - 1);
            let blocks = if is_second_try { row.blocks.clone() } else { Vec::new() };
            return Some(LookAgain { stones: row.stones.clone(), is_offered: true, blocks });
        }
        // The row stays ringed after the move has been taken back.
        let undone = self.running.state.board.undone.last()?;
        let &[TimedAction(SavedAction::Place(point), _)] = &undone[..] else { return None };
        let mut game = self.running.offers_take_backs().then(|| self.running.game().clone())?;
        game.play(point).ok()?;
        Some(LookAgain { stones: overlooked(&game)?.stones, is_offered: false, blocks: Vec::new() })
    }
}
