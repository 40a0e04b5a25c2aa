//! The first screen.

use super::OpenScreen;
use crate::game::{OpenGame, summary};
use crate::message::HomeView;
use crate::storage::Storage;

pub(super) async fn open(storage: &mut Storage) -> OpenScreen {
    let last = OpenGame::unfinished(storage).await.filter(|open| !open.is_blank());
    let unfinished = last.map(|open| summary(&open.id, &open.game, storage.discreet));
    OpenScreen::Home(HomeView { unfinished })
}
