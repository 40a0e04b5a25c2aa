//! The first screen.

use super::OpenScreen;
use super::learning::course;
use crate::game::{OpenGame, child, handicap, row};
use crate::message::{GameKind, HomeView};
use crate::storage::Storage;
use crate::storage::schema::{Learning, Recent};

/// An unfinished game that is older than these is left to History.
const LATEST_GAMES: u32 = 10;

/// The newest first.
pub(super) async fn latest_games(storage: &mut Storage) -> Vec<OpenGame> {
    let latest = storage.games(0, LATEST_GAMES).await.into_iter();
    latest.filter_map(|(id, game)| Some(OpenGame::new(id, game?))).collect()
}

pub(super) async fn open(is_child: bool, storage: &mut Storage) -> OpenScreen {
    let last = OpenGame::unfinished(storage).await.filter(|open| !open.is_blank());
    let latest = latest_games(storage).await;
    let earlier = (latest.iter())
        .filter(|open| last.as_ref().is_none_or(|last| last.id != open.id))
        .filter(|open| !open.is_over() && !open.is_blank());
    let earlier = earlier.map(|open| row(&open.id, &open.game)).collect();
    let learning: Learning = storage.get().await;
    let has_played = !storage.get::<Recent>().await.game.value.is_empty();
    let games = [GameKind::Gomoku, GameKind::Tictactoe, GameKind::Rps];
    let characters = games.map(|game| child::characters(game, &learning));
    OpenScreen::Home(HomeView {
        unfinished: last.map(|open| row(&open.id, &open.game)),
        earlier,
        characters: characters.into(),
        course: course::read(is_child, storage).await,
        handicap: handicap::suggest(&latest),
        newcomer: !has_played && learning.lessons.is_empty(),
    })
}
