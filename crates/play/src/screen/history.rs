//! A profile's ratings, and its games a page at a time.

use crate::desk::Desk;
use crate::saved::{SavedGame, key};
use crate::shelf::decode;
use crate::{Document, HistoryView, Notice};

const GAMES_PER_PAGE: u32 = 30;

/// A page past the end gives the last.
pub(crate) async fn page(desk: &mut Desk, asked: u32) -> Result<HistoryView, Notice> {
    let prefix = key::games(&desk.profile);
    let (_, total) = desk.shelf.list(&prefix, 0, 1).await;
    let pages = total.div_ceil(GAMES_PER_PAGE).max(1);
    let page = asked.min(pages - 1);
    let (documents, _) = desk.shelf.list(&prefix, page * GAMES_PER_PAGE, GAMES_PER_PAGE).await;
    let ratings = desk.load_profile().await?.rating_histories();
    let summary = |document: &Document| {
        let game = decode::<SavedGame>(&document.body).ok()?.data;
        Some(game.summary(key::id(&document.key), desk.discreet))
    };
    Ok(HistoryView {
        ratings,
        games: documents.iter().filter_map(summary).collect(),
        page,
        pages,
        total,
    })
}
