//! A profile's ratings, and its games a page at a time.

use crate::storage::documents::decode;
use crate::storage::profiles::Storage;
use crate::storage::schema::{SavedGame, key};
use crate::{Document, HistoryView, Notice};

const GAMES_PER_PAGE: u32 = 30;

/// A page past the end gives the last.
pub(crate) async fn page(storage: &mut Storage, asked: u32) -> Result<HistoryView, Notice> {
    let prefix = key::games(&storage.profile);
    let (_, total) = storage.documents.list(&prefix, 0, 1).await;
    let pages = total.div_ceil(GAMES_PER_PAGE).max(1);
    let page = asked.min(pages - 1);
    let (documents, _) =
        storage.documents.list(&prefix, page * GAMES_PER_PAGE, GAMES_PER_PAGE).await;
    let ratings = storage.load_profile().await?.rating_histories();
    let summary = |document: &Document| {
        let game = decode::<SavedGame>(&document.body).ok()?.data;
        Some(game.summary(key::id(&document.key), storage.discreet))
    };
    Ok(HistoryView {
        ratings,
        games: documents.iter().filter_map(summary).collect(),
        page,
        pages,
        total,
    })
}
