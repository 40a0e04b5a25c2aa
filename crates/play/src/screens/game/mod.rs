//! A game of Gomoku or tic-tac-toe.

mod coach;
mod timing;
mod view;

use std::mem::take;

use sparring_opponents::Intent;
use sparring_rules::{Game, Point};

use self::coach::Check;
use super::hint::Hint;
use crate::game::{OpenGame, Progress};
use crate::message::{Choice, Command, Notice};
use crate::search::{Budget, Finding, Job, LONGEST_SEARCH_MS, Search};
use crate::storage::Storage;
use crate::storage::schema::{BoardGame, Computer, Contest, SavedAction, SavedGame, TimedAction};

pub(crate) struct GameScreen {
    pub open: OpenGame,
    progress: Progress,
    turn: Turn,
    show_values: bool,
    /// With the coach on, how near a loss must be for it to offer a take-back.
    sight_plies: Option<u32>,
}

/// What is known about the present position only, and so goes whenever that changes.
#[derive(Default)]
struct Turn {
    began: u64,
    /// When the clock was last looked at.
    ticked: u64,
    /// The computer's best so far, or its choice.
    reply: Vec<SavedAction>,
    /// When it has chosen: how long a person would have taken.
    pause_ms: Option<u32>,
    hurried: bool,
    hinting: bool,
    hint: Option<Point>,
    advice: Hint,
    check: Check,
}

impl Turn {
    fn new(now: u64, spent_ms: u32) -> Self {
        Self { began: now.saturating_sub(spent_ms.into()), ticked: now, ..Self::default() }
    }

    fn elapsed_ms(&self, now: u64) -> u32 {
        u32::try_from(now.saturating_sub(self.began)).unwrap_or(u32::MAX)
    }
}

impl GameScreen {
    pub async fn open(open: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        let turn = Turn::new(storage.environment.now(), open.game.board()?.thinking_ms);
        let progress = Progress::of(&open.game)?;
        let mut screen = Self { progress, open, turn, show_values: false, sight_plies: None };
        screen.read_sight(storage).await;
        Ok(screen)
    }

    pub fn game(&self) -> &Game {
        self.progress.game()
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match command {
            Command::Play { point } => self.act(SavedAction::Place(point), storage).await,
            Command::Choose { choice } => self.act(choice.into(), storage).await,
            Command::Swap2 { choice } => self.act(Choice::from(choice).into(), storage).await,
            Command::NameOffers { count } => self.act(SavedAction::Name(count), storage).await,
            Command::Pass => self.act(SavedAction::Pass, storage).await,
            Command::AgreeDraw if self.open.game.computer().is_none() => {
                self.act(SavedAction::AgreeDraw, storage).await
            }
            Command::Resign => self.append(vec![SavedAction::Resign], storage).await,
            Command::Undo => {
                let kept = self.progress.undo_point().ok_or(Notice::NothingToUndo)?;
                let next = self.edited(|board| board.undone.push(board.actions.split_off(kept)));
                self.advance(SavedGame { assisted: true, ..next }, storage).await
            }
            Command::Redo if self.can_redo() => {
                let next = self
                    .edited(|board| board.actions.extend(board.undone.pop().into_iter().flatten()));
                self.advance(next, storage).await
            }
            Command::Redo => Err(Notice::NothingToRedo),
            Command::Hint => {
                self.accept_help(storage).await?;
                self.turn.hinting = self.turn.hint.is_none();
                Ok(())
            }
            Command::Advise { step } => self.advise(step, storage).await,
            Command::Coach { on } => self.set_coach(on, storage).await,
            Command::Stop if self.blunder().is_some() => {
                self.turn.check = Check::Done;
                Ok(())
            }
            Command::ShowValues { on } if self.game().variant().is_tic_tac_toe() => {
                if on {
                    self.open.mark_assisted(storage).await?;
                }
                self.show_values = on;
                Ok(())
            }
            Command::Stop => self.hurry(storage).await,
            _ => Err(Notice::NotNow),
        }
    }

    pub fn job(&self) -> Option<Job> {
        if self.turn.hinting {
            return Some(Job::new(self.game(), Search::Hint));
        }
        if let Some(search) = self.coach_search() {
            return Some(Job::new(self.game(), search));
        }
        let (Computer { intent, time_ms, nodes, person, .. }, seed) =
            (self.open.game.computer()?, self.open.game.seed);
        let thinking = self.progress.computer_to_act() && self.turn.pause_ms.is_none();
        let intent = intent.filter(|_| thinking && self.blunder().is_none())?;
        let person = person.unwrap_or_default();
        let time_ms = match self.clock_share_ms() {
            Some(share) => Some(share.clamp(1, time_ms.unwrap_or(LONGEST_SEARCH_MS).max(1))),
            None => time_ms,
        };
        let budget = Budget { time_ms, nodes, seed };
        let search = if self.progress.seated.step().is_some() {
            // A job that changed with the clock would be started again at each tick.
            let board = BoardGame { thinking_ms: 0, ..self.open.game.board().ok()?.clone() };
            let is_hurried = self.turn.hurried && intent == Intent::Master;
            let budget = if is_hurried { Budget::quick(seed) } else { budget };
            Search::Opening { board: Box::new(board), intent, person, budget }
        } else {
            Search::Move { intent, person, budget }
        };
        Some(Job::new(self.game(), search))
    }

    pub async fn found(
        &mut self,
        finding: Finding,
        last: bool,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        match finding {
            Finding::Hint(point) => (self.turn.hint, self.turn.hinting) = (point, false),
            Finding::Advice(advice) => self.turn.advice.found(advice),
            Finding::Blunder(found) => self.note_check(found),
            Finding::Reply { actions, pause_ms } => {
                self.turn.reply = actions;
                let longest = self.clock_share_ms().unwrap_or(u32::MAX);
                self.turn.pause_ms = last.then_some(pause_ms.min(longest));
                let waited = self.wake_at().is_some_and(|time| time <= storage.environment.now());
                if self.turn.hurried || waited {
                    self.reply(storage).await?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// When the computer's pause ends.
    pub fn wake_at(&self) -> Option<u64> {
        Some(self.turn.began + u64::from(self.turn.pause_ms?))
    }

    /// Plays the computer's choice, if it has one yet.
    pub async fn reply(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if self.turn.reply.is_empty() {
            return Ok(());
        }
        self.turn.pause_ms = None;
        let reply = take(&mut self.turn.reply);
        self.append(reply, storage).await
    }

    fn expect_persons_turn(&self) -> Result<(), Notice> {
        if self.progress.is_over() {
            Err(Notice::GameOver)
        } else if self.progress.computer_to_act() {
            Err(Notice::NotYourTurn)
        } else {
            Ok(())
        }
    }

    async fn accept_help(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        self.expect_persons_turn()?;
        if self.progress.seated.step().is_some() {
            return Err(Notice::NotNow);
        }
        self.open.mark_assisted(storage).await
    }

    fn intent(&self) -> Option<Intent> {
        self.open.game.computer()?.intent
    }

    fn clock_share_ms(&self) -> Option<u32> {
        Some(self.progress.clocks?.share_ms(self.progress.seated.actor()))
    }

    fn can_redo(&self) -> bool {
        self.open.game.board().is_ok_and(|board| !board.undone.is_empty())
    }

    async fn hurry(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        // Other opponents only skip their pause, and play the move that they would have.
        let cuts_search_short = self.intent() == Some(Intent::Master)
            && self.progress.computer_to_act()
            && !self.game().variant().is_tic_tac_toe();
        if cuts_search_short && self.turn.pause_ms.is_none() && !self.open.game.hurried {
            self.open.save(SavedGame { hurried: true, ..self.open.game.clone() }, storage).await?;
        }
        self.turn.hinting = false;
        self.turn.advice.stop();
        self.turn.hurried = self.progress.computer_to_act();
        self.reply(storage).await
    }

    async fn act(&mut self, action: SavedAction, storage: &mut Storage) -> Result<(), Notice> {
        self.expect_persons_turn()?;
        self.append(vec![action], storage).await
    }

    /// The first action took the time since the turn began, and any others none. If that was too
    /// long, the flag falls instead.
    async fn append(
        &mut self,
        actions: Vec<SavedAction>,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let now = storage.environment.now();
        let actions = if self.has_flagged(now) { vec![SavedAction::Flag] } else { actions };
        // Resigning out of turn costs no time.
        let is_out_of_turn = actions == [SavedAction::Resign] && self.progress.computer_to_act();
        let mut ms = if is_out_of_turn { 0 } else { self.turn.elapsed_ms(now) };
        let timed = actions.into_iter().map(|action| TimedAction(action, Some(take(&mut ms))));
        let next = self.edited(|board| {
            board.actions.extend(timed);
            board.undone.clear();
        });
        self.advance(next, storage).await
    }

    fn edited(&self, edit: impl FnOnce(&mut BoardGame)) -> SavedGame {
        let mut next = self.open.game.clone();
        if let Contest::Board(board) = &mut next.contest {
            board.thinking_ms = 0;
            edit(board);
        }
        next
    }

    async fn advance(&mut self, next: SavedGame, storage: &mut Storage) -> Result<(), Notice> {
        let progress = Progress::of(&next)?;
        if self.progress.is_over() && self.open.is_rated() {
            // A finished rated game stands, so going back into it makes a copy.
            let now = storage.environment.now();
            let copy = SavedGame { started: now, changed: now, version_1_rating: None, ..next };
            self.open = OpenGame::create(copy, storage).await?;
        } else {
            self.open.save(next, storage).await?;
        }
        // One `stop` covers a choice of colour and the move that follows it.
        let hurried = self.turn.hurried && progress.computer_to_act();
        self.progress = progress;
        self.turn = Turn { hurried, ..Turn::new(storage.environment.now(), 0) };
        Ok(())
    }
}
