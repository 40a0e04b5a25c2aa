//! A game of Gomoku or tic-tac-toe.

use std::mem::take;

use sparring_opponents::{self as opponents, Intent};
use sparring_rules::opening::Step;
use sparring_rules::{Game, Point};

use crate::game::{OpenGame, Progress};
use crate::message::{CellValue, Command, GameView, Notice, Nudge, Swap2Choice, Swap2Step};
use crate::search::{Budget, Finding, Job, Search};
use crate::storage::Storage;
use crate::storage::schema::{BoardGame, Computer, Contest, SavedAction, SavedGame, TimedAction};

pub(crate) struct GameScreen {
    pub open: OpenGame,
    progress: Progress,
    turn: Turn,
    show_values: bool,
}

/// What is known about the present position only, and so goes whenever that changes.
#[derive(Default)]
struct Turn {
    began: u64,
    /// The computer's best so far, or its choice.
    reply: Vec<SavedAction>,
    /// When it has chosen: how long a person would have taken.
    pause_ms: Option<u32>,
    hurried: bool,
    hinting: bool,
    hint: Option<Point>,
}

impl GameScreen {
    pub fn new(open: OpenGame, storage: &Storage) -> Result<Self, Notice> {
        let turn = Turn { began: storage.environment.now(), ..Turn::default() };
        Ok(Self { progress: Progress::of(&open.game)?, open, turn, show_values: false })
    }

    pub fn game(&self) -> &Game {
        self.progress.game()
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match command {
            Command::Play { point } => self.act(SavedAction::Place(point), storage).await,
            Command::Swap2 { choice } => {
                let action = match choice {
                    Swap2Choice::Black => SavedAction::TakeBlack,
                    Swap2Choice::White => SavedAction::TakeWhite,
                    Swap2Choice::PlaceTwo => SavedAction::PlaceTwo,
                };
                self.act(action, storage).await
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
                self.expect_persons_turn()?;
                if self.progress.opening_step().is_some() {
                    return Err(Notice::NotNow);
                }
                self.open.mark_assisted(storage).await?;
                self.turn.hinting = self.turn.hint.is_none();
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
        let (Computer { intent, time_ms, nodes, person, .. }, seed) =
            (self.open.game.computer()?, self.open.game.seed);
        let thinking = self.progress.computer_to_act() && self.turn.pause_ms.is_none();
        let intent = intent.filter(|_| thinking)?;
        let budget = Budget { time_ms, nodes, seed };
        let search = match self.progress.opening_step() {
            None => Search::Move { intent, person: person.unwrap_or_default(), budget },
            Some(_) if intent == Intent::Master && !self.turn.hurried => Search::Swap2 { budget },
            Some(_) => Search::Swap2 { budget: Budget::quick(seed) },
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
            Finding::Reply { actions, pause_ms } => {
                self.turn.reply = actions;
                self.turn.pause_ms = last.then_some(pause_ms);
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

    pub fn view(&self, discreet: bool) -> GameView {
        let saved = &self.open.game;
        let thinking = self.progress.computer_to_act();
        let persons_turn = !thinking && !self.progress.is_over();
        let nudged = persons_turn && self.intent() == Some(Intent::Placebo);
        GameView {
            id: self.open.id.clone(),
            board: self.progress.view(),
            you: self.progress.person(),
            two_people: saved.computer().is_none(),
            opponent: saved
                .computer()
                .filter(|_| !discreet)
                .map(|computer| computer.opponent.into()),
            thinking,
            hinting: !discreet && self.turn.hinting,
            hint: self.turn.hint.filter(|_| !discreet),
            nudge: nudged.then(|| opponents::nudge(self.game())).flatten().map(
                |nudge| match nudge {
                    opponents::Nudge::Show(point) => Nudge::Show { point },
                    _ => Nudge::LookClosely,
                },
            ),
            values: (!discreet && self.show_values)
                .then(|| if persons_turn { CellValue::all(self.game()) } else { Vec::new() }),
            swap2: self.progress.opening_step().and_then(swap2_step),
            can_undo: self.progress.undo_point().is_some(),
            can_redo: self.can_redo(),
            rated: !discreet && self.open.is_rated(),
            rating: self.open.rating.filter(|_| !discreet),
            offer_fair_game: !discreet && saved.fair_game_offered,
        }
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

    fn intent(&self) -> Option<Intent> {
        self.open.game.computer()?.intent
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
        self.turn.hurried = self.progress.computer_to_act();
        self.reply(storage).await
    }

    async fn act(&mut self, action: SavedAction, storage: &mut Storage) -> Result<(), Notice> {
        self.expect_persons_turn()?;
        self.append(vec![action], storage).await
    }

    /// The first action took the time since the turn began, and any others none.
    async fn append(
        &mut self,
        actions: Vec<SavedAction>,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let elapsed = storage.environment.now().saturating_sub(self.turn.began);
        let mut ms = u32::try_from(elapsed).unwrap_or(u32::MAX);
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
        // One `stop` covers a swap2 choice and the move that follows it.
        let hurried = self.turn.hurried && progress.computer_to_act();
        self.progress = progress;
        self.turn = Turn { began: storage.environment.now(), hurried, ..Turn::default() };
        Ok(())
    }
}

fn swap2_step(step: Step) -> Option<Swap2Step> {
    match step {
        Step::Place { left } => Some(Swap2Step::Place { left }),
        Step::Choose { may_place_two } => Some(Swap2Step::Choose { may_place_two }),
        _ => None,
    }
}
