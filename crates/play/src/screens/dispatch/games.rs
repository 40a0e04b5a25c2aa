//! The commands that start, resume and delete games.

use sparring_opponents::Opponent;

use super::Dispatcher;
use crate::game::{OpenGame, setup};
use crate::message::{GameKind, Notice, Setup};
use crate::screens::{OpenScreen, home};
use crate::storage::schema::{Habits, SavedPosition};

impl Dispatcher {
    /// Whatever goes wrong, this leads to a screen: it is a tab's first command.
    pub(super) async fn resume(&mut self, id: Option<String>) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let found = match id {
            Some(id) => OpenGame::load(&id, storage).await.map(Some),
            None => Ok(OpenGame::unfinished(storage).await),
        };
        let Ok(Some(game)) = found else {
            self.screen = home::open(storage).await;
            return found.map(drop);
        };
        if !game.is_over() {
            game.mark_as_recent(storage).await?;
            if game.game.character.is_some() {
                storage.lock();
            }
        }
        self.screen = OpenScreen::playing(game, storage).await?;
        Ok(())
    }

    pub(super) async fn start_game(
        &mut self,
        setup: &Setup,
        start: Option<SavedPosition>,
    ) -> Result<(), Notice> {
        let game = OpenGame::start(setup, start, &mut self.storage).await?;
        // Whoever plays in a child's profile is taken to be the child.
        self.storage.lock();
        self.screen = OpenScreen::playing(game, &mut self.storage).await?;
        Ok(())
    }

    pub(super) async fn rematch(&mut self, is_fair_game: bool) -> Result<(), Notice> {
        let played = match &self.screen {
            OpenScreen::Home(_) if !is_fair_game => OpenGame::last(&mut self.storage).await,
            other => other.game().cloned(),
        };
        let (mut setup, start) = setup::setup_of(&played.ok_or(Notice::NotNow)?.game);
        if is_fair_game {
            setup.opponent = Some(Opponent::Adaptive.into());
        }
        self.start_game(&setup, start).await
    }

    pub(super) async fn play_on(&mut self, opponent: Option<String>) -> Result<(), Notice> {
        let game = self.screen.position().ok_or(Notice::NotNow)?;
        if game.outcome().is_some() {
            return Err(Notice::GameOver);
        }
        let variant = game.variant();
        let mut setup = Setup::new(GameKind::of(variant));
        (setup.rule, setup.size, setup.opponent) =
            (Some(variant.rule()), Some(variant.size()), opponent);
        // After a second try the person has just moved, and keeps that side.
        let has_moved = matches!(&self.screen, OpenScreen::Review(review) if review.has_tried());
        setup.color = Some(if has_moved { !game.turn() } else { game.turn() });
        let left = self.screen.game().cloned();
        self.start_game(&setup, Some(SavedPosition::of(&game))).await?;
        // Trying a position out is help with the game that it came from.
        match left.filter(|left| !left.is_blank() && !self.storage.hides_hints()) {
            Some(mut left) => left.mark_assisted(&mut self.storage).await,
            None => Ok(()),
        }
    }

    pub(super) async fn delete_game(&mut self, id: &str) -> Result<(), Notice> {
        self.storage.delete_game_if(id, |_| true).await?;
        if self.screen.game().is_some_and(|open| open.id == id) {
            self.screen = OpenScreen::default();
        }
        self.refresh_screen().await
    }

    pub(super) async fn forget(&mut self) -> Result<(), Notice> {
        self.storage.edit(Habits::forget).await?;
        if let OpenScreen::Rps(screen) = &mut self.screen {
            screen.forget();
        }
        self.tell(Notice::Forgotten);
        Ok(())
    }
}
