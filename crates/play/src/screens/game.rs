//! A game of Gomoku or tic-tac-toe.

use sparring_opponents::{self as opponents, Intent};
use sparring_rules::{Game, Point};

use crate::game::open_game::OpenGame;
use crate::game::progress::Progress;
use crate::search::job::{Budget, Finding, Question, Task};
use crate::storage::profiles::Storage;
use crate::storage::schema::{Action, SavedGame};
use crate::{CellValue, Command, GameView, Notice, Nudge};

pub(crate) struct GameScreen {
    pub entry: OpenGame,
    progress: Progress,
    turn: Turn,
    show_values: bool,
}

/// What is known about the present position only, and so goes whenever that changes.
#[derive(Default)]
struct Turn {
    began: u64,
    /// The computer's best so far, or its choice.
    reply: Vec<Action>,
    /// When it has chosen: how long a person would have taken.
    pause_ms: Option<u32>,
    hurried: bool,
    hinting: bool,
    hint: Option<Point>,
}

impl GameScreen {
    pub fn new(entry: OpenGame, storage: &Storage) -> Result<Self, Notice> {
        let progress = Progress::replay(&entry.game)
            .map_err(|_| Notice::damaged("the game has an illegal move"))?;
        let turn = Turn { began: storage.port.now(), ..Turn::default() };
        Ok(Self { entry, progress, turn, show_values: false })
    }

    pub fn game(&self) -> &Game {
        self.progress.game()
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match command {
            Command::Play { point } => self.act(Action::Place(point), storage).await,
            Command::Swap2 { choice } => self.act(Action::Choose(choice), storage).await,
            Command::Resign => self.append(vec![Action::Resign], storage).await,
            Command::Undo => {
                let kept = self.progress.undo_point().ok_or(Notice::NothingToUndo)?;
                let mut next = SavedGame { assisted: true, ..self.entry.game.clone() };
                next.undone.push(next.actions.split_off(kept));
                self.advance(next, storage).await
            }
            Command::Redo => {
                let mut next = self.entry.game.clone();
                next.actions.extend(next.undone.pop().ok_or(Notice::NothingToRedo)?);
                self.advance(next, storage).await
            }
            Command::Hint => {
                self.expect_persons_turn()?;
                if self.progress.opening().is_some() {
                    return Err(Notice::NotNow);
                }
                self.entry.mark_assisted(storage).await?;
                self.turn.hinting = self.turn.hint.is_none();
                Ok(())
            }
            Command::ShowValues { on } if self.game().variant().is_tic_tac_toe() => {
                if on {
                    self.entry.mark_assisted(storage).await?;
                }
                self.show_values = on;
                Ok(())
            }
            Command::Stop => {
                self.turn.hinting = false;
                self.turn.hurried = self.progress.computer_to_act();
                self.reply(storage).await
            }
            _ => Err(Notice::NotNow),
        }
    }

    pub fn task(&self) -> Option<Task> {
        if self.turn.hinting {
            return Some(Task::new(self.game(), Question::Hint));
        }
        let SavedGame { ref setup, intent, seed, .. } = self.entry.game;
        let thinking = self.progress.computer_to_act() && self.turn.pause_ms.is_none();
        let intent = intent.filter(|_| thinking)?;
        let budget = Budget { time_ms: setup.time_ms, nodes: setup.nodes, seed };
        let question = match self.progress.opening() {
            None => Question::Move { intent, budget },
            Some(_) if intent == Intent::Master && !self.turn.hurried => Question::Swap2 { budget },
            Some(_) => Question::Swap2 { budget: Budget::quick(seed) },
        };
        Some(Task::new(self.game(), question))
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
                let waited = self.wake_at().is_some_and(|time| time <= storage.port.now());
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
        let reply = std::mem::take(&mut self.turn.reply);
        self.append(reply, storage).await
    }

    pub fn view(&self, discreet: bool) -> GameView {
        let saved = &self.entry.game;
        let open = !discreet;
        let thinking = self.progress.computer_to_act();
        let persons_turn = !thinking && !self.progress.is_over();
        let nudged = persons_turn && saved.intent == Some(Intent::Placebo);
        GameView {
            id: self.entry.id.clone(),
            board: self.progress.view(),
            you: self.progress.person(),
            two_people: saved.intent.is_none(),
            opponent: saved.setup.opponent.clone().filter(|_| open),
            thinking,
            hinting: open && self.turn.hinting,
            hint: self.turn.hint.filter(|_| open),
            nudge: nudged.then(|| opponents::nudge(self.game())).flatten().map(
                |nudge| match nudge {
                    opponents::Nudge::Show(point) => Nudge::Show { point },
                    _ => Nudge::LookClosely,
                },
            ),
            values: (open && self.show_values)
                .then(|| if persons_turn { CellValue::all(self.game()) } else { Vec::new() }),
            swap2: self.progress.opening(),
            can_undo: self.progress.undo_point().is_some(),
            can_redo: !saved.undone.is_empty(),
            rated: open && saved.is_rated(),
            rating: saved.rating_change().filter(|_| open),
            offer_fair_game: open && saved.fair_game_offered,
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

    async fn act(&mut self, action: Action, storage: &mut Storage) -> Result<(), Notice> {
        self.expect_persons_turn()?;
        self.append(vec![action], storage).await
    }

    async fn append(&mut self, actions: Vec<Action>, storage: &mut Storage) -> Result<(), Notice> {
        let mut next = self.entry.game.clone();
        next.actions.extend(actions);
        next.undone.clear();
        self.advance(next, storage).await
    }

    async fn advance(&mut self, mut next: SavedGame, storage: &mut Storage) -> Result<(), Notice> {
        let progress = Progress::replay(&next)?;
        (next.color, next.result) = (progress.viewpoint(), progress.result());
        self.entry.save(storage, next).await?;
        // One `stop` covers a swap2 choice and the move that follows it.
        let hurried = self.turn.hurried && progress.computer_to_act();
        self.progress = progress;
        self.turn = Turn { began: storage.port.now(), hurried, ..Turn::default() };
        Ok(())
    }
}
