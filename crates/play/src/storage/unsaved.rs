//! Changes that the store has not taken yet.

use std::collections::{BTreeMap, BTreeSet};

use super::batch::{Batch, Scope, Writes};
use super::schema::{Device, Profile, Stored};
use super::{key, kinds};

/// Groups that share no key, so that one too large for the disk does not hold up the others.
#[derive(Default)]
pub(super) struct Unsaved(pub Vec<Group>);

/// Changes that are written whole or not at all.
#[derive(Default)]
pub(super) struct Group(BTreeMap<String, Pending>);

struct Pending {
    /// What the store held when the first of these changes was made, as far as could be read.
    base: Option<String>,
    body: Option<String>,
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn touches(&self, writes: &Writes) -> bool {
        self.0.iter().any(|group| group.touches(writes))
    }

    pub fn within(&self, scope: &Scope) -> Writes {
        let covered = self.all().filter(|(key, _)| scope.covers(key));
        covered.map(|(key, pending)| (key.clone(), pending.body.clone())).collect()
    }

    /// The documents that exist only here.
    pub fn created(&self) -> BTreeSet<String> {
        let created = self.all().filter(|(_, pending)| pending.is_created());
        created.map(|(key, _)| key.clone()).collect()
    }

    /// Adds a batch's writes, in one group with all the earlier changes to the same documents.
    pub fn keep(&mut self, mut batch: Batch) {
        let writes = std::mem::take(&mut batch.writes);
        let touched = self.0.extract_if(.., |group| group.touches(&writes));
        let mut group: BTreeMap<_, _> = touched.flat_map(|group| group.0).collect();
        for (key, body) in writes {
            let base = batch.stored_body(&key).map(str::to_owned);
            group.entry(key).or_insert(Pending { base, body: None }).body = body;
        }
        self.0.push(Group(group));
    }

    /// Drops the changes to a document that has been deleted.
    pub fn discard(&mut self, key: &str) {
        self.0.retain_mut(|group| {
            group.0.remove(key);
            !group.0.is_empty()
        });
    }

    fn all(&self) -> impl Iterator<Item = (&String, &Pending)> {
        self.0.iter().flat_map(|group| &group.0)
    }
}

impl Pending {
    fn is_created(&self) -> bool {
        self.base.is_none() && self.body.is_some()
    }
}

impl Group {
    fn touches(&self, writes: &Writes) -> bool {
        writes.keys().any(|key| self.0.contains_key(key))
    }

    /// What [`apply`](Self::apply) needs to have been read.
    pub fn scopes(&self) -> Vec<Scope> {
        let keys: BTreeSet<_> = self.0.keys().flat_map(|key| with_parents(key)).collect();
        let own = keys.iter().map(|key| Scope::Prefix(key::original(key).to_owned()));
        own.chain([Scope::Key(Device::KIND.to_owned())]).collect()
    }

    /// Repeats the changes on what the store holds now. A document that another tab has changed
    /// meanwhile is merged, as in an import. What it has deleted stays deleted, games aside.
    pub fn apply(&self, batch: &mut Batch, created: &BTreeSet<String>) {
        let restored = self.restore_replaced_profile(batch);
        for (key, pending) in &self.0 {
            let is_deleted = |key: &str| {
                batch.stored_body(key).is_none()
                    && !created.contains(key)
                    && restored.as_deref() != Some(key)
            };
            let mut needed = with_parents(key).skip(usize::from(key::kind(key) != Profile::KIND));
            if needed.any(|key| is_deleted(&key)) {
                continue;
            }
            let is_unchanged = batch.body(key) == pending.base.as_deref();
            if is_unchanged {
                batch.writes.insert(key.clone(), pending.body.clone());
            } else if let Some(body) = &pending.body {
                // This fails only if a newer release has taken the document over.
                let _ = batch.merge(key, vec![body.clone()]);
            }
        }
    }

    /// Brings back the profile that made way for an import, if these changes are its own, and
    /// returns its key.
    fn restore_replaced_profile(&self, batch: &mut Batch) -> Option<String> {
        let mut device: Device = batch.get_if_readable(Device::KIND)?;
        let id = device.replaced.value.clone();
        let profile = key::of::<Profile>(&id);
        if batch.contains(&profile) || self.0.keys().all(|key| key::owner(key) != Some(&id)) {
            return None;
        }
        device.replaced.set(String::new(), batch.now);
        batch.put(Device::KIND, &device);
        batch.put(&profile, &Profile::default());
        Some(profile)
    }
}

fn with_parents(key: &str) -> impl Iterator<Item = String> {
    std::iter::successors(Some(key.to_owned()), |key| kinds::parent(key))
}
