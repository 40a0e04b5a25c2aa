//! A profile's ratings, and its games a page at a time.

use super::OpenScreen;
use crate::game::{OpenGame, row, summary};
use crate::message::HistoryView;
use crate::storage::Storage;
use crate::storage::schema::{Guesses, Totals};

const GAMES_PER_PAGE: u32 = 30;

/// A page past the end gives the last.
pub(super) async fn open(asked: u32, storage: &mut Storage) -> OpenScreen {
    let Totals { games: total, standings, .. } = summary::totals(storage).await;
    let pages = total.div_ceil(GAMES_PER_PAGE).max(1);
    let page = asked.min(pages - 1);
    let (mut games, mut unreadable) = (Vec::new(), Vec::new());
    for (id, game) in storage.games(page * GAMES_PER_PAGE, GAMES_PER_PAGE).await {
        match game {
            Some(game) => {
                let mut open = OpenGame::new(id, game);
                // History tells who a finished game was against, so it is too late to guess.
                if open.awaits_a_guess() {
                    let _ = open.tell(None, storage).await;
                }
                games.push(row(&open.id, &open.game));
            }
            None => unreadable.push(id),
        }
    }
    let ratings = standings.iter().filter_map(|(&game, standing)| standing.history(game)).collect();
    let guesses = storage.get::<Guesses>().await.tally();
    OpenScreen::History(HistoryView { ratings, games, unreadable, page, pages, total, guesses })
}
