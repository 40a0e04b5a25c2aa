//! A profile's ratings, and its games a page at a time.

use super::OpenScreen;
use crate::game::rating::Standing;
use crate::game::summary;
use crate::message::HistoryView;
use crate::storage::Storage;
use crate::storage::schema::SavedKind;

const GAMES_PER_PAGE: u32 = 30;

/// A page past the end gives the last.
pub(super) async fn open(asked: u32, storage: &mut Storage) -> OpenScreen {
    let total = storage.games(0, 0).await.total;
    let pages = total.div_ceil(GAMES_PER_PAGE).max(1);
    let page = asked.min(pages - 1);
    let (mut games, mut unreadable) = (Vec::new(), Vec::new());
    for (id, game) in storage.games(page * GAMES_PER_PAGE, GAMES_PER_PAGE).await.items {
        match game {
            Some(game) => games.push(summary(&id, &game, storage.is_discreet())),
            None => unreadable.push(id),
        }
    }
    let results = storage.results().await;
    let kinds = [SavedKind::Gomoku, SavedKind::Tictactoe, SavedKind::Rps];
    let ratings = kinds.iter().filter_map(|&kind| Standing::of(kind, &results).history()).collect();
    OpenScreen::History(HistoryView { ratings, games, unreadable, page, pages, total })
}
