//! Finding, listing and deleting a profile's games, and what comes of them.

use sparring_coach::Puzzle;

use super::Storage;
use super::batch::{Batch, Scope};
use super::documents::Page;
use super::key;
use super::schema::{PuzzleBook, ResultEntry, Results, SavedGame};
use crate::message::Notice;

impl Storage {
    pub fn game_key(&self, id: &str) -> String {
        key::with_id::<SavedGame>(self.profile(), id)
    }

    /// A game of another profile is refused with that profile's name.
    pub async fn game(&mut self, id: &str) -> Result<SavedGame, Notice> {
        let found = self.documents.open(&self.game_key(id)).await;
        if found != Err(Notice::NotFound) {
            return found;
        }
        for profile in self.profiles() {
            let key = key::with_id::<SavedGame>(&profile.id, id);
            if self.documents.open::<SavedGame>(&key).await.is_ok() {
                return Err(Notice::OtherProfile { profile });
            }
        }
        found
    }

    /// The newest first.
    pub async fn games(&mut self, offset: u32, limit: u32) -> Page<SavedGame> {
        self.documents.list(&key::all::<SavedGame>(self.profile()), offset, limit).await
    }

    /// Deletes a game if `wanted` agrees, which sees `None` for a damaged one. Its result stays.
    pub async fn delete_game_if(
        &mut self,
        id: &str,
        wanted: impl Fn(Option<SavedGame>) -> bool,
    ) -> Result<(), Notice> {
        let key = self.game_key(id);
        let scopes = [Scope::Key(key.clone())];
        let mut exists = false;
        let found = &mut exists;
        let choose = move |batch: &mut Batch| {
            *found = batch.contains(&key);
            let is_chosen = *found && wanted(batch.get_if_readable(&key));
            Vec::from_iter(is_chosen.then(|| key.clone()))
        };
        self.documents.delete(&scopes, choose).await?;
        exists.then_some(()).ok_or(Notice::NotFound)
    }

    /// Keeps the wins that the profile missed as puzzles of its own.
    pub async fn add_puzzles(&mut self, puzzles: &[Puzzle]) -> Result<(), Notice> {
        let add = |book: &mut PuzzleBook, now| {
            book.add_own(puzzles.iter().map(|puzzle| (now, puzzle.clone())))
        };
        if puzzles.is_empty() { Ok(()) } else { self.edit(add).await }
    }

    /// Every rated result that can be read, with the id of its game.
    pub async fn results(&mut self) -> Vec<(String, ResultEntry)> {
        let prefix = key::all::<Results>(self.profile());
        let periods = self.documents.list::<Results>(&prefix, 0, u32::MAX).await.items;
        periods.into_iter().filter_map(|(_, period)| period).flat_map(|period| period.0).collect()
    }
}
