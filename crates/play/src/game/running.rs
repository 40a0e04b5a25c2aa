//! A board game that is going on: it saves each action, and has the computer take its turns.

use std::mem::take;

use sparring_opponents::{Intent, Player};
use sparring_rules::Game;
use sparring_rules::opening::Seat;

use super::{Action, Match, OpenGame, Progress, child, course};
use crate::message::{Notice, Proposal};
use crate::search::{Budget, Job, LONGEST_SEARCH_MS, Manners, Search};
use crate::storage::Storage;
use crate::storage::schema::{BoardGame, Computer, Contest, SavedAction, SavedGame};

pub(crate) struct RunningGame {
    pub open: OpenGame,
    /// The match that `open` holds.
    pub state: Match,
    reply: Reply,
}

/// The computer's next turn.
#[derive(Default)]
struct Reply {
    /// Its best so far, or its choice.
    actions: Vec<SavedAction>,
    /// When it has chosen: how long a person would have taken.
    pause_ms: Option<u32>,
    is_hurried: bool,
}

impl RunningGame {
    pub fn new(open: OpenGame, now: u64) -> Result<Self, Notice> {
        Ok(Self { state: Match::new(&open, now)?, open, reply: Reply::default() })
    }

    pub fn progress(&self) -> &Progress {
        &self.state.progress
    }

    pub fn game(&self) -> &Game {
        self.progress().game()
    }

    pub fn intent(&self) -> Option<Intent> {
        self.open.game.computer()?.intent
    }

    /// Under a clock, waiting for an answer would cost the computer its time.
    pub fn offers_take_backs(&self) -> bool {
        self.open.game.second_chances && self.progress().clocks.is_none()
    }

    /// The placebo resigns only when it has no move left but to win.
    pub fn can_play_out(&self) -> bool {
        let has_resigned = |person: Seat| self.progress().has_resigned(!person);
        let game = &self.open.game;
        game.person().is_some_and(has_resigned) && !game.is_against_placebo() && !game.is_remote()
    }

    /// Asks a guest or their host, and does it if they have asked for the same.
    pub async fn propose(&mut self, what: Proposal, storage: &mut Storage) -> Result<(), Notice> {
        let (seat, now) = (self.state.seat_here(), storage.environment.now());
        match what {
            Proposal::Undo => self.state.clone().apply(seat, Action::Undo, now)?,
            _ if self.progress().is_over() => return Err(Notice::GameOver),
            _ => {}
        }
        if self.open.propose(what, storage).await? {
            self.agree(what, storage).await
        } else {
            Ok(())
        }
    }

    /// Does what the other player has proposed.
    pub async fn agree(&mut self, what: Proposal, storage: &mut Storage) -> Result<(), Notice> {
        let (seat, action) = match what {
            Proposal::Undo => (!self.state.seat_here(), Action::Undo),
            Proposal::Draw => {
                (self.progress().seated.actor(), Action::Turn(SavedAction::AgreeDraw))
            }
            Proposal::Rematch => return Err(Notice::NotNow),
        };
        self.act(seat, &[action], storage).await
    }

    /// Draws the game, unless the computer would rather play on.
    pub async fn offer_draw(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let seat = self.state.seat_here();
        if self.open.game.is_against_bot() && self.progress().person_to_act() {
            return Err(Notice::DrawDeclined);
        }
        if let Some(intent) = self.intent().filter(|_| self.progress().person_to_act()) {
            let computer = Player::with_intent(intent, self.open.game.seed);
            if !computer.accepts_draw(&self.progress().seated, !seat) {
                return Err(Notice::DrawDeclined);
            }
        }
        self.act(seat, &[Action::Turn(SavedAction::AgreeDraw)], storage).await
    }

    /// Applies one seat's actions, and saves them together. A flag that falls cuts them short.
    pub async fn act(
        &mut self,
        seat: Seat,
        actions: &[Action],
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let mut next = self.state.clone();
        for &action in actions {
            next.apply(seat, action, storage.environment.now())?;
            if next.progress.is_over() {
                break;
            }
        }
        self.save(next, actions, storage).await?;
        // One `stop` covers a choice of colour and the move that follows it.
        let is_hurried = self.reply.is_hurried && self.progress().other_to_act();
        self.reply = Reply { is_hurried, ..Reply::default() };
        Ok(())
    }

    pub async fn tick(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let mut next = self.state.clone();
        next.tick(storage.environment.now())?;
        self.save(next, &[], storage).await?;
        if self.progress().is_over() {
            self.reply = Reply::default();
        }
        Ok(())
    }

    async fn save(
        &mut self,
        next: Match,
        actions: &[Action],
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let contest = Contest::Board(next.board.clone());
        let mut game = SavedGame { contest, ..self.open.game.clone() };
        game.assisted |= actions.contains(&Action::Undo);
        game.looked_again |= actions.contains(&Action::TakeBack);
        game.played_out |= actions.contains(&Action::PlayOut);
        if self.progress().is_over() && self.open.is_rated() {
            // A finished rated game stands, so going back into it makes a copy.
            let now = storage.environment.now();
            let copy = SavedGame { started: now, changed: now, version_1_rating: None, ..game };
            self.open = OpenGame::create(copy, storage).await?;
        } else {
            self.open.save(game, storage).await?;
        }
        self.state = next;
        Ok(())
    }

    /// The search for the computer's turn, until it has chosen.
    pub fn job(&self) -> Option<Job> {
        if !self.progress().other_to_act() || self.reply.pause_ms.is_some() {
            return None;
        }
        if self.open.game.is_against_bot() {
            return Some(Job::new(self.game(), Search::BotMove));
        }
        let (Computer { intent, time_ms, nodes, person, .. }, seed) =
            (self.open.game.computer()?, self.open.game.seed);
        let (intent, person) = (intent?, person.unwrap_or_default());
        let time_ms = match self.clock_share_ms() {
            Some(share) => Some(share.clamp(1, time_ms.unwrap_or(LONGEST_SEARCH_MS).max(1))),
            None => time_ms,
        };
        // An opening's choice has no best so far, so hurrying it starts a smaller search.
        let is_cut = self.reply.is_hurried
            && intent == Intent::Master
            && self.progress().seated.step().is_some();
        let budget = if is_cut { Budget::quick(seed) } else { Budget { time_ms, nodes, seed } };
        // A job that changed with the clock would be started again at each tick.
        let board = Box::new(BoardGame { thinking_ms: 0, ..self.state.board.clone() });
        // A child always gets to make the five, and the placebo would be known by not resigning.
        let SavedGame { second_chances, played_out, .. } = self.open.game;
        let manners = Manners {
            offers_take_backs: self.offers_take_backs(),
            may_resign: !second_chances && !played_out,
            // Whoever practises an opening has asked for their colour.
            may_swap: board.start.is_none(),
            quirk: child::quirk(&self.open.game),
            focus: self.open.game.stage.map(course::focus),
        };
        let search = Search::Turn { board, intent, person, manners, budget };
        Some(Job::new(self.game(), search))
    }

    /// Takes in what that search has found. With a pause, it is the computer's choice.
    pub async fn found(
        &mut self,
        actions: Vec<SavedAction>,
        pause_ms: Option<u32>,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let longest = self.clock_share_ms().unwrap_or(u32::MAX);
        (self.reply.actions, self.reply.pause_ms) = (actions, pause_ms.map(|ms| ms.min(longest)));
        let has_waited = self.wake_at().is_some_and(|time| time <= storage.environment.now());
        if self.reply.is_hurried || has_waited { self.reply(storage).await } else { Ok(()) }
    }

    /// When the computer's pause ends.
    pub fn wake_at(&self) -> Option<u64> {
        Some(self.state.began() + u64::from(self.reply.pause_ms?))
    }

    /// Plays the computer's choice, if it has one yet.
    pub async fn reply(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if self.reply.actions.is_empty() {
            return Ok(());
        }
        self.reply.pause_ms = None;
        let actions = Vec::from_iter(take(&mut self.reply.actions).into_iter().map(Action::Turn));
        self.act(self.progress().seated.actor(), &actions, storage).await
    }

    /// Makes the computer act at once.
    pub async fn hurry(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        // Other opponents only skip their pause, and play the move that they would have.
        let cuts_search_short = self.intent() == Some(Intent::Master)
            && self.job().is_some()
            && !self.game().variant().is_tic_tac_toe();
        if cuts_search_short && !self.open.game.hurried {
            self.open.save(SavedGame { hurried: true, ..self.open.game.clone() }, storage).await?;
        }
        self.reply.is_hurried = self.progress().other_to_act();
        self.reply(storage).await
    }

    fn clock_share_ms(&self) -> Option<u32> {
        Some(self.progress().clocks?.share_ms(self.progress().seated.actor()))
    }
}
