//! Documents as they were read, and the changes that are to be written together.

use std::collections::{BTreeMap, BTreeSet};

use super::key;
use super::kinds::Kind;
use super::schema::{self, Profile, SetAside, Stored};
use super::store::{Change, Document};
use crate::message::Notice;

/// Bodies by key, where `None` is a deletion.
pub(super) type Writes = BTreeMap<String, Option<String>>;

/// Which documents to read.
#[derive(Clone)]
pub(crate) enum Scope {
    Key(String),
    Prefix(String),
}

impl Scope {
    pub fn everything() -> Self {
        Self::Prefix(String::new())
    }

    pub(super) fn covers(&self, key: &str) -> bool {
        match self {
            Self::Key(own) => own == key,
            Self::Prefix(prefix) => key.starts_with(prefix),
        }
    }
}

/// Reads see the batch's own writes, then this tab's unsaved ones, then the store.
#[derive(Default)]
pub(crate) struct Batch {
    pub now: u64,
    /// A read failed, so a document that seems to be missing may exist.
    pub is_partial: bool,
    pub(super) stored: BTreeMap<String, Document>,
    pub(super) unsaved: Writes,
    pub(super) writes: Writes,
    /// The keys of the documents that were asked for and could not be read.
    pub(super) unreadable: BTreeSet<String>,
}

impl Batch {
    pub fn body(&self, key: &str) -> Option<&str> {
        match self.writes.get(key).or_else(|| self.unsaved.get(key)) {
            Some(changed) => changed.as_deref(),
            None => self.stored_body(key),
        }
    }

    pub(super) fn stored_body(&self, key: &str) -> Option<&str> {
        self.stored.get(key).map(|document| document.body.as_str())
    }

    pub fn contains(&self, key: &str) -> bool {
        self.body(key).is_some()
    }

    /// The keys that start with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        fn from<'a, T>(map: &'a BTreeMap<String, T>, prefix: &str) -> Vec<&'a String> {
            let keys = map.range(prefix.to_owned()..).map(|(key, _)| key);
            keys.take_while(|key| key.starts_with(prefix)).collect()
        }
        let layers =
            [from(&self.stored, prefix), from(&self.unsaved, prefix), from(&self.writes, prefix)];
        let keys: BTreeSet<_> = layers.into_iter().flatten().collect();
        keys.into_iter().filter(|key| self.contains(key)).cloned().collect()
    }

    /// A damaged document reads as missing, and is set aside if it is then replaced. One from a
    /// newer release is an error, so that nothing replaces it.
    pub fn get<T: Stored>(&mut self, key: &str) -> Result<Option<T>, Notice> {
        self.read(key, schema::decode)
    }

    pub fn get_or_default<T: Stored + Default>(&mut self, key: &str) -> Result<T, Notice> {
        Ok(self.get(key)?.unwrap_or_default())
    }

    /// For lists, which skip whatever they cannot read.
    pub fn get_if_readable<T: Stored>(&mut self, key: &str) -> Option<T> {
        self.get(key).ok().flatten()
    }

    /// The body at `key` in today's version, whatever its kind.
    pub fn normalized(&mut self, key: &str) -> Result<Option<String>, Notice> {
        self.read(key, |body| match Kind::of(key) {
            Some(kind) => (kind.normalize)(body),
            None => Err(Notice::damaged("there is no such kind of document")),
        })
    }

    fn read<T>(
        &mut self,
        key: &str,
        decode: impl FnOnce(&str) -> Result<T, Notice>,
    ) -> Result<Option<T>, Notice> {
        let decoded = self.body(key).map(decode).transpose();
        if decoded.is_err() {
            self.unreadable.insert(key.to_owned());
        }
        if matches!(decoded, Err(Notice::Damaged { .. })) { Ok(None) } else { decoded }
    }

    pub fn put<T: Stored>(&mut self, key: &str, value: &T) {
        self.replace(key, Some(schema::encode(value)));
    }

    /// Reads a document or its default, changes it and writes it back.
    pub fn edit<T: Stored + Default, R>(
        &mut self,
        key: &str,
        edit: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Notice> {
        let mut value = self.get_or_default(key)?;
        let outcome = edit(&mut value);
        self.put(key, &value);
        Ok(outcome)
    }

    /// For a command that says it deletes.
    pub fn delete(&mut self, key: &str) {
        self.writes.insert(key.to_owned(), None);
    }

    /// Writes or removes a body. One that could not be read is kept, for someone to mend by hand.
    pub(super) fn replace(&mut self, key: &str, body: Option<String>) {
        let is_damaged = self.unreadable.contains(key) && !self.writes.contains_key(key);
        if let (true, Some(owner), Some(old)) = (is_damaged, key::owner(key), self.body(key)) {
            let id = schema::digest(&format!("{} {key} {old}", self.now));
            let aside = SetAside { key: key.to_owned(), body: old.to_owned() };
            self.writes.insert(key::with_id::<SetAside>(owner, &id), Some(schema::encode(&aside)));
        }
        self.writes.insert(key.to_owned(), body);
    }

    /// Joins normalised `arriving` bodies with the copies of the document at `key`, and returns
    /// how many documents that added or changed.
    pub fn merge(&mut self, key: &str, arriving: Vec<String>) -> Result<usize, Notice> {
        let kind = Kind::of(key).ok_or(Notice::NotFound)?;
        let original = key::original(key);
        let mut present = BTreeMap::new();
        for key in self.copies(key) {
            present.insert(key.clone(), self.normalized(&key)?);
        }
        let known: BTreeSet<_> = present.values().flatten().cloned().collect();
        let copies: BTreeSet<_> = known.iter().cloned().chain(arriving).collect();
        let copies = Vec::from_iter(copies);
        let merged = if copies.len() > 1 { (kind.merge)(&copies)? } else { copies };
        let news = merged.iter().filter(|&body| !known.contains(body)).count();
        for (index, body) in merged.into_iter().enumerate() {
            let key = key::copy(original, index);
            if present.remove(&key).flatten().as_ref() != Some(&body) {
                self.replace(&key, Some(body));
            }
        }
        present.into_keys().for_each(|key| self.replace(&key, None));
        Ok(news)
    }

    /// The keys of all the copies of the document at `key`.
    pub fn copies(&self, key: &str) -> Vec<String> {
        let original = key::original(key);
        let mut keys = self.keys(original);
        keys.retain(|key| key::original(key) == original);
        keys
    }

    /// What to ask of the store: the writes that change something, each at the revision read.
    pub(super) fn changes(&self) -> Vec<Change> {
        let change = |key: &str, body: Option<&str>| Change {
            key: key.to_owned(),
            expected: Some(self.stored.get(key).map_or(0, |document| document.revision)),
            body: body.map(str::to_owned),
        };
        let writes = self.writes.iter().map(|(key, body)| (key.as_str(), body.as_deref()));
        let mut changes: BTreeMap<_, _> = writes
            .filter(|&(key, body)| body != self.stored_body(key))
            .map(|(key, body)| (key.to_owned(), change(key, body)))
            .collect();
        // Rewriting the profile makes a new document conflict with that profile's deletion.
        let created = changes.keys().filter(|&key| !self.stored.contains_key(key));
        let owners: BTreeSet<_> =
            created.filter_map(|key| key::owner(key)).map(key::of::<Profile>).collect();
        for profile in owners {
            if let Some(body) = self.stored_body(&profile) {
                changes.entry(profile.clone()).or_insert_with(|| change(&profile, Some(body)));
            }
        }
        changes.into_values().collect()
    }
}
