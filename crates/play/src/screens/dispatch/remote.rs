//! Playing someone on another device: as a host or a guest, or by link.

use super::Dispatcher;
use crate::exchange::move_link::{MoveLink, copy_id};
use crate::game::{OpenGame, guest};
use crate::message::{Hosting, Notice, Proposal};
use crate::screens::OpenScreen;

impl Dispatcher {
    pub(super) fn expect_guests(&self) -> Result<(), Notice> {
        matches!(self.hosting, Hosting::Shared { .. }).then_some(()).ok_or(Notice::NotShared)
    }

    /// Turns a guest's tab to the game that their invitation is for now, or else away from any game.
    pub(super) async fn seat_guest(&mut self) -> Result<(), Notice> {
        let storage = &mut self.session.storage;
        let token = storage.guest.clone().unwrap_or_default();
        let Some((host, invitation)) = guest::find(&token, storage).await else {
            self.screen = OpenScreen::default();
            return Ok(());
        };
        (storage.profile, storage.is_provisional) = (host, false);
        if self.screen.game().is_none_or(|open| open.id != invitation.game) {
            self.screen = OpenScreen::default();
            let mut open = OpenGame::load(&invitation.game, storage).await?;
            open.accept_invitation(storage).await?;
            self.screen = OpenScreen::playing(open, storage).await?;
        }
        Ok(())
    }

    /// Shows what a host or a guest has done. It is `None` if there is nothing new to draw.
    pub async fn follow_other_player(&mut self) -> Option<Result<(), Notice>> {
        let before = self.screen.game().filter(|open| open.game.has_a_guest())?.clone();
        let outcome = self.catch_up().await;
        (outcome.is_err() || self.screen.game() != Some(&before)).then_some(outcome)
    }

    /// The game on screen is over, and has a guest.
    pub(super) async fn propose_rematch(&mut self) -> Result<(), Notice> {
        let open = self.screen.game_mut()?;
        open.is_over().then_some(()).ok_or(Notice::NotNow)?;
        match open.propose(Proposal::Rematch, &mut self.session.storage).await? {
            true => self.agree(Proposal::Rematch).await,
            false => Ok(()),
        }
    }

    pub(super) async fn answer_proposal(&mut self, accept: bool) -> Result<(), Notice> {
        let what = self.screen.game_mut()?.take_proposal(accept, &mut self.session.storage).await?;
        if accept { self.agree(what).await } else { Ok(()) }
    }

    async fn agree(&mut self, what: Proposal) -> Result<(), Notice> {
        let storage = &mut self.session.storage;
        match (what, &mut self.screen) {
            (Proposal::Undo | Proposal::Draw, OpenScreen::Game(screen)) => {
                screen.running.agree(what, storage).await?;
            }
            (_, screen) => {
                let next = screen.game_mut()?.rematch_with_guest(storage).await?;
                *screen = OpenScreen::playing(next, storage).await?;
            }
        }
        Ok(())
    }

    /// A link that adds nothing still opens its game, if that is here, and is explained.
    pub(super) async fn open_move_link(&mut self, text: &str) -> Result<(), Notice> {
        let link = MoveLink::read(text)?;
        let [received, sent] = [link.to, !link.to].map(|seat| copy_id(&link.id, seat));
        let found = self.load_game(&received).await;
        let storage = &mut self.session.storage;
        let (open, news) = match (found, OpenGame::load(&sent, storage).await) {
            (Ok(mut open), _) => {
                let outcome = open.receive(&link, storage).await;
                (open, outcome.err())
            }
            (Err(_), Ok(own)) => {
                let fault = own.fault_of_own(&link);
                (own, Some(Notice::BadMoveLink { fault }))
            }
            (Err(Notice::NotFound), _) => (OpenGame::join(&link, storage).await?, None),
            (Err(other), _) => return Err(other),
        };
        self.news.extend(news);
        self.resume(Some(open.id)).await
    }
}
