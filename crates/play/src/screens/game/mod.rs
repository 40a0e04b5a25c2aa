//! Shows a game of Gomoku or tic-tac-toe, and helps the person with it.

mod coach;
mod look_again;
mod view;

use sparring_rules::opening::Seat;

use self::coach::Check;
use super::hint::Hint;
use crate::game::{Action, OpenGame, RunningGame};
use crate::message::{BoardCommand, GameCommand, Notice, Proposal};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::{Guesses, SavedAction, TimedAction};

pub(crate) struct GameScreen {
    pub running: RunningGame,
    help: Help,
    show_values: bool,
    /// With the coach on, how near a loss must be for it to offer a take-back.
    sight_plies: Option<u32>,
    /// The number of the action that the person last took back at the computer's offer.
    second_try: Option<usize>,
    /// How many such offers running the person has declined.
    declined: u8,
    /// The profile's, if the opponent is a surprise.
    guesses: Guesses,
}

/// What is known about one position only.
#[derive(Default)]
struct Help {
    /// What led to it.
    actions: Vec<TimedAction>,
    hint: Hint,
    check: Check,
}

impl GameScreen {
    pub async fn open(open: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        let running = RunningGame::new(open, storage.environment.now())?;
        let (help, show_values, sight_plies, second_try, declined, guesses) = Default::default();
        let mut screen =
            Self { running, help, show_values, sight_plies, second_try, declined, guesses };
        screen.follow_game();
        screen.read_sight(storage).await;
        screen.read_guesses(storage).await;
        Ok(screen)
    }

    pub async fn board_command(
        &mut self,
        command: BoardCommand,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let game = &self.running.open.game;
        match command {
            BoardCommand::Undo if game.has_a_guest() => {
                self.running.propose(Proposal::Undo, storage).await
            }
            // The other copy may have the move already, and a resignation could cross with a move.
            BoardCommand::Undo | BoardCommand::Redo | BoardCommand::Stop if game.is_remote() => {
                Err(Notice::NotNow)
            }
            BoardCommand::Resign if game.is_by_link() && self.running.progress().other_to_act() => {
                Err(Notice::NotYourTurn)
            }
            BoardCommand::Play { point } if self.is_offering_a_move_back() => {
                self.take_back(Some(point), storage).await
            }
            BoardCommand::Undo if self.is_offering_a_move_back() => {
                self.take_back(None, storage).await
            }
            BoardCommand::Play { point } => {
                self.act(&[Action::Turn(SavedAction::Place(point))], storage).await
            }
            BoardCommand::Pass => self.act(&[Action::Turn(SavedAction::Pass)], storage).await,
            BoardCommand::Undo => self.act(&[Action::Undo], storage).await,
            BoardCommand::Redo => self.act(&[Action::Redo], storage).await,
            BoardCommand::Resign => self.act(&[Action::Resign], storage).await,
            BoardCommand::Advise { step } => self.advise(step, storage).await,
            BoardCommand::Stop if self.awaits_an_answer() => {
                self.declined += u8::from(self.is_offering_a_move_back());
                self.help.check = Check::Done;
                Ok(())
            }
            BoardCommand::Stop => {
                self.help.hint.stop();
                self.running.hurry(storage).await.map(|()| self.follow_game())
            }
            BoardCommand::Goto { .. } => Err(Notice::NotNow),
        }
    }

    pub async fn command(
        &mut self,
        command: GameCommand,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let game = &self.running.open.game;
        let action = match command {
            GameCommand::AgreeDraw if game.has_a_guest() => {
                return self.running.propose(Proposal::Draw, storage).await;
            }
            // Hiding the page must not stop a clock that the other player is watching.
            GameCommand::Pause if game.is_remote() => return Ok(()),
            GameCommand::AgreeDraw | GameCommand::Coach { .. } | GameCommand::ShowValues { .. }
                if game.is_remote() =>
            {
                return Err(Notice::NotNow);
            }
            GameCommand::Choose { choice } => Action::Turn(choice.into()),
            GameCommand::NameOffers { count } => Action::Turn(SavedAction::Name(count)),
            GameCommand::PlayOut if self.running.can_play_out() => Action::PlayOut,
            GameCommand::ResignAs { color } if self.running.open.game.person().is_none() => {
                let seated = &self.running.progress().seated;
                let seat =
                    if seated.color(Seat::First) == color { Seat::First } else { Seat::Second };
                let resigned = self.running.act(seat, &[Action::Resign], storage).await;
                return resigned.map(|()| self.follow_game());
            }
            GameCommand::Pause => {
                if self.running.state.tick_at().is_some() {
                    self.tick(storage).await?;
                }
                self.running.state.pause(storage.environment.now());
                return Ok(());
            }
            GameCommand::AgreeDraw => {
                return self.running.offer_draw(storage).await.map(|()| self.follow_game());
            }
            GameCommand::Guess { placebo } => {
                self.running.open.tell(placebo, storage).await?;
                self.read_guesses(storage).await;
                return Ok(());
            }
            GameCommand::Coach { on } => return self.set_coach(on, storage).await,
            GameCommand::ShowValues { on } if self.running.game().variant().is_tic_tac_toe() => {
                if on {
                    self.running.open.mark_assisted(storage).await?;
                }
                self.show_values = on;
                return Ok(());
            }
            GameCommand::PlayOut
            | GameCommand::ResignAs { .. }
            | GameCommand::ShowValues { .. } => return Err(Notice::NotNow),
        };
        self.act(&[action], storage).await
    }

    pub fn job(&self) -> Option<Job> {
        match self.coach_search() {
            Some(search) => Some(Job::new(self.running.game(), search)),
            None => self.running.job().filter(|_| !self.awaits_an_answer()),
        }
    }

    pub async fn found(
        &mut self,
        finding: Finding,
        last: bool,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        match finding {
            Finding::Advice(advice) => self.help.hint.found(advice),
            Finding::Blunder(found) => self.help.check = found.map_or(Check::Done, Check::Blunder),
            Finding::Reply { actions, pause_ms } => {
                self.running.found(actions, last.then_some(pause_ms), storage).await?;
                self.follow_game();
            }
            _ => {}
        }
        Ok(())
    }

    /// The computer's pause has ended.
    pub async fn wake(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        self.running.reply(storage).await.map(|()| self.follow_game())
    }

    pub async fn tick(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        self.running.tick(storage).await.map(|()| self.follow_game())
    }

    async fn act(&mut self, actions: &[Action], storage: &mut Storage) -> Result<(), Notice> {
        let seat = self.running.state.seat_here();
        self.running.act(seat, actions, storage).await.map(|()| self.follow_game())
    }

    async fn read_guesses(&mut self, storage: &mut Storage) {
        if self.running.open.game.surprise.is_some() {
            self.guesses = storage.get().await;
        }
    }

    /// Drops the help for a position that the game has left.
    fn follow_game(&mut self) {
        let actions = &self.running.state.board.actions;
        if *actions != self.help.actions {
            let check = self.overlooked_row().map_or(Check::Due, Check::Overlooked);
            self.help = Help { actions: actions.clone(), hint: Hint::default(), check };
        }
    }
}
