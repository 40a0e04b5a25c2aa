//! The commands that start, resume, list and delete games.

use sparring_opponents::Opponent;

use super::Dispatcher;
use crate::game::{OpenGame, child, course, setup};
use crate::message::{BotTrouble, GameKind, GamesCommand, Notice, Setup};
use crate::screens::{OpenScreen, history, openings};
use crate::storage::key;
use crate::storage::schema::{Habits, Holder, SavedGame, SavedPosition};

impl Dispatcher {
    pub(super) async fn games_command(&mut self, command: GamesCommand) -> Result<(), Notice> {
        let storage = &mut self.session.storage;
        match command {
            GamesCommand::Resume { id } => self.resume(id).await?,
            GamesCommand::NewGame { setup } => self.start_game(&setup, None).await?,
            GamesCommand::Rematch if self.screen.game().is_some_and(|it| it.invited.is_some()) => {
                self.propose_rematch().await?
            }
            GamesCommand::Answer { accept } => self.answer_proposal(accept).await?,
            GamesCommand::Invite => {
                self.expect_guests()?;
                self.screen.game_mut()?.invite(true, &mut self.session.storage).await?
            }
            GamesCommand::Withdraw => self.screen.game_mut()?.invite(false, storage).await?,
            GamesCommand::OpenMoveLink { link } => self.open_move_link(&link).await?,
            GamesCommand::Rematch => self.rematch(false).await?,
            GamesCommand::FairGame => self.rematch(true).await?,
            GamesCommand::PlayOn { opponent } => self.play_on(opponent).await?,
            GamesCommand::History { page } => {
                storage.documents.forget_reports();
                self.screen = history::open(page, storage).await;
            }
            GamesCommand::Openings => self.screen = openings::open(storage).await,
            GamesCommand::DeleteGame { id } => {
                OpenGame::delete(&id, storage).await?;
                if self.screen.game().is_some_and(|open| open.id == id) {
                    self.screen = OpenScreen::default();
                }
                self.refresh_screen().await?;
            }
            GamesCommand::Forget => {
                storage.edit(Habits::forget).await?;
                if let OpenScreen::Rps(running) = &mut self.screen {
                    running.forget();
                }
                self.tell(Notice::Forgotten);
            }
        }
        Ok(())
    }

    /// Set if the game on the screen is waiting for a bot that the host does not have.
    pub(super) fn missing_bot(&self) -> Option<BotTrouble> {
        let open = self.screen.game().filter(|open| open.game.is_against_bot())?;
        let game = open.game.kind().into();
        (!self.bots.contains(&game) && !open.is_over()).then_some(BotTrouble::Missing { game })
    }

    /// A game of another profile is refused with that profile's name.
    pub(super) async fn load_game(&mut self, id: &str) -> Result<OpenGame, Notice> {
        let found = OpenGame::load(id, &mut self.session.storage).await;
        if matches!(found, Err(Notice::NotFound)) {
            for profile in self.session.profiles() {
                let key = key::with_id::<SavedGame>(&profile.id, id);
                if self.session.storage.documents.open::<SavedGame>(&key).await.is_ok() {
                    return Err(Notice::OtherProfile { profile });
                }
            }
        }
        found
    }

    /// Whatever goes wrong, this leads to a screen: it is a tab's first command.
    pub(super) async fn resume(&mut self, id: Option<String>) -> Result<(), Notice> {
        let found = match id {
            Some(id) => self.load_game(&id).await.map(Some),
            None => Ok(OpenGame::unfinished(&mut self.session.storage).await),
        };
        let Ok(Some(game)) = found else {
            self.go_home().await;
            return found.map(drop);
        };
        if !game.is_over() {
            game.mark_as_recent(&mut self.session.storage).await?;
            if game.game.character.is_some() {
                self.session.lock();
            }
        }
        self.screen = OpenScreen::playing(game, &mut self.session.storage).await?;
        Ok(())
    }

    pub(super) async fn start_game(
        &mut self,
        asked: &Setup,
        start: Option<SavedPosition>,
    ) -> Result<(), Notice> {
        // Behind the gate, a position that is played on from is the parent's own game.
        let is_parents = start.is_some() && !self.session.is_locked();
        let child = self.session.child().filter(|_| !is_parents);
        if child.is_none() && setup::other(asked) == Some(Holder::Guest) {
            self.expect_guests()?;
        }
        let storage = &mut self.session.storage;
        let game = match child {
            Some(chosen) => {
                OpenGame::start(&child::setup(asked, chosen, storage).await?, None, storage).await?
            }
            None if setup::other(asked) == Some(Holder::Bot)
                && !self.bots.contains(&asked.game) =>
            {
                return Err(Notice::NoBot { game: asked.game });
            }
            None => {
                let setup = asked.stage.map_or(Ok(asked.clone()), course::teaching_game)?;
                let setup = Setup { character: None, seed: asked.seed, ..setup };
                OpenGame::start(&setup, start, storage).await?
            }
        };
        self.screen = OpenScreen::playing(game, storage).await?;
        // Whoever plays any other game in a child's profile is taken to be the child.
        if child.is_some() {
            self.session.lock();
        }
        Ok(())
    }

    async fn rematch(&mut self, is_fair_game: bool) -> Result<(), Notice> {
        // A guest has no game but by the host's consent.
        (!self.session.is_guests()).then_some(()).ok_or(Notice::NotNow)?;
        let played = match &self.screen {
            OpenScreen::Home(_) if !is_fair_game => OpenGame::last(&mut self.session.storage).await,
            other => other.game().cloned(),
        };
        let played = played.ok_or(Notice::NotNow)?.game;
        let (mut setup, start) = setup::setup_of(&played);
        if played.is_by_link() {
            setup::change_seats(&mut setup);
        }
        if is_fair_game {
            (setup.opponent, setup.stage) = (Some(Opponent::Adaptive.into()), None);
        }
        self.start_game(&setup, start).await
    }

    async fn play_on(&mut self, opponent: Option<String>) -> Result<(), Notice> {
        let game = self.screen.position().ok_or(Notice::NotNow)?;
        if game.outcome().is_some() {
            return Err(Notice::GameOver);
        }
        let variant = game.variant();
        let mut setup = Setup::new(GameKind::of(variant));
        (setup.rule, setup.size, setup.opponent) =
            (Some(variant.rule()), Some(variant.size()), opponent);
        setup.second_chances = Some(true);
        // After a second try the person has just moved, and keeps that side.
        let has_moved = matches!(&self.screen, OpenScreen::Review(review) if review.has_tried());
        setup.color = Some(if has_moved { !game.turn() } else { game.turn() });
        if let OpenScreen::Drill(drill) = &self.screen {
            setup.color = Some(drill.you());
        }
        let left = self.screen.game().cloned();
        self.start_game(&setup, Some(SavedPosition::of(&game))).await?;
        // Trying a position out is help with the game that it came from.
        match left.filter(|left| !left.is_blank()) {
            Some(mut left) => left.mark_assisted(&mut self.session.storage).await,
            None => Ok(()),
        }
    }
}
