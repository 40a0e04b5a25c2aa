//! A game between two copies, which pass their moves to each other as links.

use sparring_rules::opening::Seat;
use sparring_rules::{Color, Variant};

use super::{OpenGame, Progress, setup};
use crate::exchange::move_link::{MoveLink, copy_id};
use crate::message::{GameKind, LinkFault, Notice, Setup};
use crate::storage::Storage;
use crate::storage::schema::{BoardGame, Contest, SavedGame, TimedAction};

/// What a set-up and a view call the other player.
pub(crate) const NAME: &str = "link";

impl OpenGame {
    /// For the other player's copy, unless the game has ended there.
    pub fn move_link(&self) -> Option<String> {
        let board = self.game.board().ok().filter(|_| self.game.is_by_link())?;
        let &BoardGame { rule, size, opening, handicap, .. } = board;
        let (id, to) = (self.id.clone(), !self.game.person()?);
        let mut last_actor = None;
        board.replay_with(|seat, _, _| last_actor = Some(seat)).ok()?;
        if self.is_over() && last_actor == Some(to) {
            return None;
        }
        let actions = board.actions.iter().map(|timed| timed.0).collect();
        Some(MoveLink { id, to, rule, size, opening, handicap, actions }.write())
    }

    /// Adds the moves that `link` has beyond this copy's. It never changes one that is here.
    pub async fn receive(&mut self, link: &MoveLink, storage: &mut Storage) -> Result<(), Notice> {
        let refuse = |fault| Err(Notice::BadMoveLink { fault });
        let (theirs, mut board) = (game_of(link, storage)?, self.game.board()?.clone());
        let (sent, known) = (theirs.board()?, Vec::from_iter(board.actions.iter().map(|it| it.0)));
        let rules = |it: &BoardGame| (it.rule, it.size, it.opening, it.handicap);
        if rules(sent) != rules(&board) || theirs.seats != self.game.seats {
            return refuse(LinkFault::Differs);
        } else if known == link.actions {
            return Ok(());
        } else if known.starts_with(&link.actions) {
            return refuse(LinkFault::Old);
        } else if !link.actions.starts_with(&known) {
            return refuse(LinkFault::Differs);
        }
        let mut seats = Vec::new();
        sent.replay_with(|seat, _, _| seats.push(seat))?;
        if seats[known.len()..].contains(&link.to) {
            return refuse(LinkFault::PlayedElsewhere);
        }
        board.actions.extend(&sent.actions[known.len()..]);
        self.save(SavedGame { contest: Contest::Board(board), ..self.game.clone() }, storage).await
    }

    /// What is wrong with a link from this seat, which its own copy has been given.
    pub fn fault_of_own(&self, link: &MoveLink) -> LinkFault {
        let known = self.game.board().into_iter().flat_map(|board| &board.actions).map(|it| it.0);
        let is_from_here = Vec::from_iter(known).starts_with(&link.actions);
        if is_from_here { LinkFault::Own } else { LinkFault::PlayedElsewhere }
    }

    /// Begins this profile's copy.
    pub async fn join(link: &MoveLink, storage: &mut Storage) -> Result<Self, Notice> {
        Self::create_as(copy_id(&link.id, link.to), game_of(link, storage)?, storage).await
    }
}

/// A link whose digest fits may still hold a game that the rules refuse.
fn game_of(link: &MoveLink, storage: &Storage) -> Result<SavedGame, Notice> {
    let is_small = link.size == Variant::TIC_TAC_TOE.size();
    let setup = Setup {
        opponent: Some(NAME.to_owned()),
        color: Some(if link.to == Seat::First { Color::Black } else { Color::White }),
        rule: Some(link.rule),
        size: Some(link.size),
        opening_rule: Some(link.opening),
        handicap: Some(link.handicap),
        ..Setup::new(if is_small { GameKind::Tictactoe } else { GameKind::Gomoku })
    };
    let played = || {
        let mut game =
            setup::new_game(&setup, None, &Default::default(), &storage.environment).ok()?;
        let Contest::Board(board) = &mut game.contest else { return None };
        board.actions.extend(link.actions.iter().map(|&action| TimedAction(action, None)));
        Progress::of(&game).is_ok().then_some(game)
    };
    played().ok_or(Notice::BadMoveLink { fault: LinkFault::Altered })
}
