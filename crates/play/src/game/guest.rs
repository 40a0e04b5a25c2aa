//! A game between a host and a guest. Each has a tab on the same saved game, and its invitation holds
//! what one of them is waiting for the other to answer.

use sparring_rules::Throw;
use sparring_rules::opening::Seat;

use super::{OpenGame, setup};
use crate::message::{InvitationView, Notice, Proposal};
use crate::storage::batch::{Batch, Scope};
use crate::storage::schema::{Contest, Invitation, Pending, SavedGame, Stored, digest, to_json};
use crate::storage::{Storage, key};

/// An invitation that stands.
#[derive(Clone, PartialEq)]
pub(crate) struct Invited {
    pub token: String,
    pub invitation: Invitation,
}

/// The profile whose invitation has this token, and the invitation.
pub(crate) async fn find(token: &str, storage: &mut Storage) -> Option<(String, Invitation)> {
    let prefix = format!("{}/", Invitation::KIND);
    let look = |batch: &mut Batch| {
        // Digests take as long to compare however much of the token was guessed.
        let key =
            batch.keys(&prefix).into_iter().find(|it| digest(key::id(it)) == digest(token))?;
        let invitation = batch.get_if_readable(&key).filter(|_| key::id(&key) == token)?;
        Some((key::owner(&key)?.to_owned(), invitation))
    };
    storage.documents.inspect(&[Scope::Prefix(prefix.clone())], look).await
}

impl OpenGame {
    /// The seat of whoever is at this tab, unless two people share it.
    pub fn seat(&self) -> Option<Seat> {
        self.game.person().map(|host| if self.is_guests { !host } else { host })
    }

    pub(super) async fn read_invitation(&mut self, storage: &mut Storage) {
        if self.game.has_a_guest() {
            let prefix = key::all::<Invitation>(&storage.profile);
            let all = storage.documents.list::<Invitation>(&prefix, 0, u32::MAX).await.into_iter();
            let mut all = all.filter_map(|(token, it)| Some(Invited { token, invitation: it? }));
            self.invited = all.find(|it| it.invitation.game == self.id);
        }
    }

    /// The rematch that has taken this game's invitation.
    pub(super) async fn successor(&self, storage: &mut Storage) -> Option<String> {
        let key = storage.key_with_id::<Invitation>(&self.invited.as_ref()?.token);
        let invitation: Invitation = storage.documents.get(&key).await?;
        (invitation.game != self.id).then_some(invitation.game)
    }

    /// Gives the guest's seat a new link, or with `renews` false only ends the old one.
    pub async fn invite(&mut self, renews: bool, storage: &mut Storage) -> Result<(), Notice> {
        self.game.has_a_guest().then_some(()).ok_or(Notice::NotNow)?;
        let prefix = key::all::<Invitation>(&storage.profile);
        let token = format!("{:032x}", u128::from_le_bytes(storage.environment.random()));
        let replace = |batch: &mut Batch| {
            for key in batch.keys(&prefix) {
                if batch.get_if_readable(&key).is_some_and(|it: Invitation| it.game == self.id) {
                    batch.delete(&key);
                }
            }
            let new = Invitation { game: self.id.clone(), ..Invitation::default() };
            renews.then(|| batch.put(&format!("{prefix}{token}"), &new));
            Ok(())
        };
        // A link that was withdrawn only in memory would work again after a restart.
        storage.documents.delete(&[Scope::Prefix(prefix.clone())], replace).await?;
        self.read_invitation(storage).await;
        Ok(())
    }

    /// Tells the host that the guest has come.
    pub async fn accept_invitation(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if self.invited.as_ref().is_some_and(|it| it.invitation.is_accepted) {
            return Ok(());
        }
        let accept = |invitation: &mut Invitation| {
            invitation.is_accepted = true;
            Ok(())
        };
        self.edit_invitation(storage, accept).await
    }

    /// Asks the other player. Returns true if they have asked for the same already.
    pub async fn propose(&mut self, what: Proposal, storage: &mut Storage) -> Result<bool, Notice> {
        let own = self.pending(what);
        // Each would have their own move back, so two wishes to undo are no agreement.
        let theirs =
            (what != Proposal::Undo).then(|| Pending { by_guest: !own.by_guest, ..own.clone() });
        let ask = |invitation: &mut Invitation| {
            let is_agreed = theirs.is_some() && invitation.proposal == theirs;
            (invitation.proposal, invitation.declined) = ((!is_agreed).then(|| own.clone()), None);
            Ok(is_agreed)
        };
        self.edit_invitation(storage, ask).await
    }

    /// Takes the other player's proposal off the table, if it is still the one on screen.
    pub async fn take_proposal(
        &mut self,
        accept: bool,
        storage: &mut Storage,
    ) -> Result<Proposal, Notice> {
        let what = self.proposal_by(!self.is_guests).ok_or(Notice::NotNow)?;
        let shown = Pending { by_guest: !self.is_guests, ..self.pending(what) };
        let take = |invitation: &mut Invitation| {
            let taken = invitation.proposal.take().filter(|it| *it == shown);
            invitation.declined = taken.clone().filter(|_| !accept);
            taken.map(|it| it.what).ok_or(Notice::ChangedElsewhere)
        };
        self.edit_invitation(storage, take).await
    }

    /// Keeps this player's throw until the other has thrown, or else returns the other's.
    pub(super) async fn exchange_throw(
        &mut self,
        throw: Throw,
        storage: &mut Storage,
    ) -> Result<Option<Throw>, Notice> {
        let own = self.pending(throw);
        let exchange = |invitation: &mut Invitation| match invitation
            .throw
            .as_ref()
            .filter(|it| it.at == own.at)
        {
            Some(first) if first.by_guest == own.by_guest => Err(Notice::NotYourTurn),
            Some(first) => Ok(Some(first.what)),
            None => {
                invitation.throw = Some(own.clone());
                Ok(None)
            }
        };
        self.edit_invitation(storage, exchange).await
    }

    /// Starts the next game under the same link.
    pub async fn rematch_with_guest(&self, storage: &mut Storage) -> Result<Self, Notice> {
        let (mut setup, start) = setup::setup_of(&self.game);
        setup::change_seats(&mut setup);
        let game = setup::new_game(&setup, start, &Default::default(), &storage.environment)?;
        let id = Self::create(game, storage).await?.id;
        let follow = |invitation: &mut Invitation| {
            *invitation =
                Invitation { game: id.clone(), is_accepted: true, ..Invitation::default() };
            Ok(())
        };
        self.clone().edit_invitation(storage, follow).await?;
        Self::load(&id, storage).await
    }

    /// The first throw of this round, if it is the guest's, or if it is not.
    pub fn throw_by(&self, guest: bool) -> Option<Throw> {
        self.standing(&self.invited.as_ref()?.invitation.throw, guest)
    }

    pub fn invitation_view(&self) -> Option<InvitationView> {
        let invited = self.invited.as_ref();
        self.game.has_a_guest().then(|| InvitationView {
            token: invited.map(|it| it.token.clone()),
            is_accepted: invited.is_some_and(|it| it.invitation.is_accepted),
            asked: self.proposal_by(self.is_guests),
            declined: invited.and_then(|it| self.standing(&it.invitation.declined, self.is_guests)),
            to_answer: self.proposal_by(!self.is_guests),
        })
    }

    fn proposal_by(&self, guest: bool) -> Option<Proposal> {
        self.standing(&self.invited.as_ref()?.invitation.proposal, guest)
    }

    fn standing<T: Copy>(&self, pending: &Option<Pending<T>>, by_guest: bool) -> Option<T> {
        let pending = pending.as_ref().filter(|it| it.by_guest == by_guest)?;
        (pending.at == moment(&self.game)).then_some(pending.what)
    }

    fn pending<T>(&self, what: T) -> Pending<T> {
        Pending { by_guest: self.is_guests, at: moment(&self.game), what }
    }

    /// It is refused if the invitation has ended, or if the game is no longer the one on screen.
    async fn edit_invitation<T>(
        &mut self,
        storage: &mut Storage,
        edit: impl Fn(&mut Invitation) -> Result<T, Notice>,
    ) -> Result<T, Notice> {
        let token = self.invited.as_ref().ok_or(Notice::NotNow)?.token.clone();
        let (key, game) =
            (storage.key_with_id::<Invitation>(&token), storage.key_with_id::<SavedGame>(&self.id));
        let change = |batch: &mut Batch| {
            let is_current = batch.get(&game)?.is_some_and(|it| moment(&it) == moment(&self.game));
            let found = batch.get(&key)?.filter(|it: &Invitation| it.game == self.id && is_current);
            let mut invitation = found.ok_or(Notice::ChangedElsewhere)?;
            let outcome = edit(&mut invitation)?;
            batch.put(&key, &invitation);
            Ok((invitation, outcome))
        };
        let scopes = [key.clone(), game.clone()].map(Scope::Key);
        let (invitation, outcome) = storage.change(&scopes, change).await?;
        self.invited = Some(Invited { token, invitation });
        Ok(outcome)
    }
}

/// It changes with every action and every undo, and not with the clock.
fn moment(game: &SavedGame) -> String {
    match &game.contest {
        Contest::Board(board) => digest(&to_json(&(&board.actions, &board.undone))),
        Contest::Rps(rps) => digest(&to_json(rps)),
    }
}
