//! What is stored, and how it is read and written without loss.
//!
//! [`schema`] defines the documents, and [`kinds`] lists them. [`Documents`] reads and writes them
//! over the host's store, and [`Storage`] does so for one profile.

pub(crate) mod batch;
pub(crate) mod documents;
pub(crate) mod environment;
pub(crate) mod key;
pub(crate) mod kinds;
pub(crate) mod names;
mod old;
pub(crate) mod profiles;
pub(crate) mod repair;
pub(crate) mod schema;
pub(crate) mod store;
pub(crate) mod study;
pub(crate) mod unsaved;

use self::batch::{Batch, Scope};
use self::documents::{Documents, Saving};
use self::environment::Environment;
use self::schema::{Profile, SavedGame, Stored};
use crate::message::Notice;

/// The documents of one profile.
pub(crate) struct Storage {
    pub environment: Environment,
    pub documents: Documents,
    /// Its id.
    pub profile: String,
    /// The store has failed from the start, and this profile stands in for the real one. It is
    /// saved only if something is made in it.
    pub is_provisional: bool,
    /// Set if this tab is a guest's: the token of their invitation. The profile is then their host's.
    pub guest: Option<String>,
}

impl Storage {
    /// [`Documents::change`], if the profile still exists.
    pub async fn change<T>(
        &mut self,
        scopes: &[Scope],
        mut edit: impl FnMut(&mut Batch) -> Result<T, Notice>,
    ) -> Result<T, Notice> {
        let (key, is_provisional) = (self.key::<Profile>(), self.is_provisional);
        let scopes = [scopes, &[Scope::Key(key.clone())]].concat();
        let guarded = |batch: &mut Batch| {
            match batch.contains(&key) {
                false if is_provisional => batch.put(&key, &Profile::default()),
                false if !batch.is_partial => return Err(Notice::ProfileDeleted),
                _ => {}
            }
            edit(batch)
        };
        let value = self.documents.change(&scopes, Saving::Eventually, guarded).await?;
        self.is_provisional = false;
        Ok(value)
    }

    /// Changes the profile's only document of a kind. `edit` is also given the time.
    pub async fn edit<T: Stored + Default>(
        &mut self,
        mut edit: impl FnMut(&mut T, u64),
    ) -> Result<(), Notice> {
        let key = self.key::<T>();
        let change = |batch: &mut Batch| {
            let now = batch.now;
            batch.edit(&key, |value| edit(value, now))
        };
        self.change(&[Scope::Key(key.clone())], change).await
    }

    /// The profile's only document of a kind, or its default.
    pub async fn get<T: Stored + Default>(&mut self) -> T {
        self.documents.get(&self.key::<T>()).await.unwrap_or_default()
    }

    /// Ids, the newest first, with `None` for a game that cannot be read.
    pub async fn games(&mut self, offset: u32, limit: u32) -> Vec<(String, Option<SavedGame>)> {
        self.documents.list(&key::all::<SavedGame>(&self.profile), offset, limit).await
    }

    pub fn key<T: Stored>(&self) -> String {
        key::of::<T>(&self.profile)
    }

    pub fn key_with_id<T: Stored>(&self, id: &str) -> String {
        key::with_id::<T>(&self.profile, id)
    }
}
