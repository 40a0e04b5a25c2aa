//! Listing, naming and deleting a profile's studies.

use super::batch::{Batch, Scope};
use super::schema::{Source, Study};
use super::{Storage, key, names};
use crate::message::Notice;

pub(super) const LONGEST_NAME: usize = 80;

impl Storage {
    /// With their ids, the last changed first. A damaged one still has the records it began with.
    pub async fn studies(&mut self) -> Vec<(String, Study)> {
        let prefix = key::all::<Study>(self.profile());
        let page = self.documents.list::<Study>(&prefix, 0, u32::MAX).await;
        let mut studies = Vec::from_iter(
            page.items.into_iter().map(|(id, study)| (id, study.unwrap_or_default())),
        );
        studies.sort_by_key(|(_, study)| std::cmp::Reverse(study.changed));
        studies
    }

    pub async fn rename_study(&mut self, id: &str, typed: &str) -> Result<(), Notice> {
        let (name, key) = (names::check(typed, LONGEST_NAME)?, self.study_key(id));
        let rename = |batch: &mut Batch| {
            let now = batch.now;
            if !batch.contains(&key) {
                return Err(Notice::NotFound);
            }
            batch.edit(&key, |study: &mut Study| study.name.set(name.clone(), now))
        };
        self.change(&[Scope::Key(key.clone())], rename).await
    }

    pub async fn delete_study(&mut self, id: &str) -> Result<(), Notice> {
        let (key, source) = (self.study_key(id), self.source_key(id));
        let scopes = [Scope::Prefix(key::original(&key).to_owned()), Scope::Key(source.clone())];
        let mut exists = false;
        let choose = |batch: &mut Batch| {
            exists = batch.contains(&key);
            let is_only_copy = batch.copies(&key) == [key.clone()];
            Vec::from_iter([key.clone()].into_iter().chain(is_only_copy.then(|| source.clone())))
        };
        self.documents.delete(&scopes, choose).await?;
        exists.then_some(()).ok_or(Notice::NotFound)
    }

    pub(super) fn study_key(&self, id: &str) -> String {
        key::with_id::<Study>(self.profile(), id)
    }

    pub(super) fn source_key(&self, id: &str) -> String {
        key::with_id::<Source>(self.profile(), key::original(id))
    }
}
