//! The profiles of a device, and the one that this tab is using.

use std::collections::BTreeMap;

use super::batch::{Batch, Scope};
use super::documents::{Documents, Saving};
use super::environment::Environment;
use super::kinds::{Count, KINDS, Kind};
use super::schema::{Device, Profile, SavedChildOpponent, Stored};
use super::{key, names, upgrade};
use crate::message::{Notice, ProfileName};

const LONGEST_NAME: usize = 40;
/// The most that can be added by hand. An import may bring more.
const MAX_PROFILES: u64 = 100;

/// The store, as the profile in use sees it.
pub(crate) struct Storage {
    pub environment: Environment,
    pub documents: Documents,
    /// The id of the profile in use. Each tab has its own; the last choice is where new tabs start.
    profile: String,
    /// Ids and stored names, the oldest first.
    profiles: Vec<(String, String)>,
    pub discreet: bool,
    /// The profiles that are a child's, by id.
    pub(super) children: BTreeMap<String, SavedChildOpponent>,
    /// The child's profile whose gate a parent has passed in this tab.
    pub(super) unlocked: Option<String>,
    /// The store has failed from the start, and the profile in use stands in for the real one. It
    /// is saved only if something is made in it.
    is_provisional: bool,
    /// The stand-in has the id that this tab used before a reload, so its absence would be news.
    is_restored: bool,
}

/// What one reading of the store found.
struct Listing {
    is_partial: bool,
    needs_upgrade: bool,
    profiles: Vec<(String, String)>,
    children: BTreeMap<String, SavedChildOpponent>,
    device: Device,
}

impl Storage {
    pub fn new(environment: Environment) -> Self {
        let documents = Documents::new(environment.clone());
        let (profile, profiles) = (environment.new_id(), Vec::new());
        let (discreet, children, unlocked, is_restored) = Default::default();
        let is_provisional = true;
        Self {
            environment,
            documents,
            profile,
            profiles,
            discreet,
            children,
            unlocked,
            is_provisional,
            is_restored,
        }
    }

    pub fn profile(&self) -> &str {
        &self.profile
    }

    pub fn is_provisional(&self) -> bool {
        self.is_provisional
    }

    pub fn profiles(&self) -> Vec<ProfileName> {
        names::distinct(&self.profiles, |id| self.children.contains_key(id))
    }

    /// The name of the profile in use, or nothing if it has none.
    pub fn name(&self) -> &str {
        let current = self.profiles.iter().find(|(id, _)| *id == self.profile);
        current.map_or("", |(_, name)| name)
    }

    /// Reads the profiles and settings afresh. If the profile in use has been deleted, this turns
    /// to another and returns [`Notice::ProfileDeleted`].
    pub async fn reload(&mut self) -> Result<(), Notice> {
        let mut listing = self.list().await;
        if !listing.is_partial && (listing.needs_upgrade || listing.profiles.is_empty()) {
            self.prepare_store(listing.needs_upgrade).await;
            listing = self.list().await;
        }
        if listing.is_partial {
            self.profiles.retain(|(id, _)| listing.profiles.iter().all(|found| found.0 != *id));
            self.profiles.append(&mut listing.profiles);
            self.children.append(&mut listing.children);
        } else {
            (self.profiles, self.children) = (listing.profiles, listing.children);
            self.discreet = listing.device.discreet.value;
        }

        let was_real = !self.is_provisional || self.is_restored;
        let is_deleted = was_real && !self.has_profile(&self.profile);
        if !listing.is_partial {
            self.is_restored = false;
            let first = self.profiles.first().map(|(id, _)| id);
            let candidates = [Some(&self.profile), Some(&listing.device.profile.value), first];
            let chosen = candidates.into_iter().flatten().find(|id| self.has_profile(id)).cloned();
            self.is_provisional = chosen.is_none();
            let fresh = || is_deleted.then(|| self.environment.new_id());
            self.profile = chosen.or_else(fresh).unwrap_or_else(|| self.profile.clone());
        }
        if !self.has_profile(&self.profile) {
            self.profiles.push((self.profile.clone(), String::new()));
        }
        self.profiles.sort();
        if is_deleted { Err(Notice::ProfileDeleted) } else { Ok(()) }
    }

    async fn list(&mut self) -> Listing {
        let kinds = upgrade::SIGNS.map(|kind| Scope::Prefix(format!("{kind}/")));
        let scopes = [&kinds[..], &[Scope::Key(Device::KIND.to_owned())]].concat();
        let look = |batch: &mut Batch| {
            let keys = batch.keys(&key::of::<Profile>(""));
            // A profile whose own document is damaged keeps its games, and loses only its name.
            let mut children = BTreeMap::new();
            let named = |key: String| {
                let profile: Profile = batch.get_if_readable(&key).unwrap_or_default();
                children.extend(profile.child.value.map(|child| (key::id(&key).to_owned(), child)));
                (key::id(&key).to_owned(), names::tidy(&profile.name.value, LONGEST_NAME))
            };
            Listing {
                profiles: keys.into_iter().map(named).collect(),
                children,
                is_partial: batch.is_partial,
                needs_upgrade: upgrade::is_needed(batch),
                device: batch.get_if_readable(Device::KIND).unwrap_or_default(),
            }
        };
        self.documents.inspect(&scopes, look).await
    }

    /// Upgrades the store, or else gives an empty one its first profile.
    async fn prepare_store(&mut self, needs_upgrade: bool) {
        let id = if self.is_provisional { self.profile.clone() } else { self.environment.new_id() };
        let upgrade = |batch: &mut Batch| match batch.is_partial {
            true => Ok(()),
            false => upgrade::upgrade(batch),
        };
        // Two tabs that start together conflict over the device's document, so only one adds.
        let add_first = |batch: &mut Batch| {
            if batch.keys(&key::of::<Profile>("")).is_empty() {
                let now = batch.now;
                batch.put(&key::of::<Profile>(&id), &Profile::default());
                batch.edit(Device::KIND, |device: &mut Device| {
                    device.profile.set(id.clone(), now)
                })?;
            }
            Ok(())
        };
        let scopes = [Scope::everything()];
        let outcome = match needs_upgrade {
            true => self.documents.change(&scopes, Saving::Eventually, upgrade).await,
            false => self.documents.change(&scopes, Saving::NowOrNever, add_first).await,
        };
        if let Err(Notice::StorageFailed { problem }) = outcome {
            self.documents.set_problem(problem);
        }
    }

    /// [`Documents::change`] for the documents of the profile in use, which must still exist.
    pub async fn change<T>(
        &mut self,
        scopes: &[Scope],
        mut edit: impl FnMut(&mut Batch) -> Result<T, Notice>,
    ) -> Result<T, Notice> {
        let (key, is_provisional) = (key::of::<Profile>(&self.profile), self.is_provisional);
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
        let key = key::of::<T>(&self.profile);
        let change = |batch: &mut Batch| {
            let now = batch.now;
            batch.edit(&key, |value| edit(value, now))
        };
        self.change(&[Scope::Key(key.clone())], change).await
    }

    /// The profile's only document of a kind, or its default.
    pub async fn get<T: Stored + Default>(&mut self) -> T {
        self.documents.get(&key::of::<T>(&self.profile)).await.unwrap_or_default()
    }

    pub async fn set_discreet(&mut self, on: bool) -> Result<(), Notice> {
        self.edit_device(|device, now| device.discreet.set(on, now)).await?;
        self.discreet = on;
        Ok(())
    }

    /// Turns this tab to a profile, and makes it the one that new tabs start with.
    pub async fn switch_profile(&mut self, id: &str) -> Result<(), Notice> {
        self.expect_profile(id)?;
        self.edit_device(|device, now| device.profile.set(id.to_owned(), now)).await?;
        self.is_provisional &= self.profile == id;
        self.unlocked = None;
        id.clone_into(&mut self.profile);
        Ok(())
    }

    /// Turns this tab alone to the profile that it had before a reload.
    pub fn restore_profile(&mut self, id: &str) -> Result<(), Notice> {
        let is_id = Kind::of(&key::of::<Profile>(id)).is_some();
        if self.is_provisional && is_id && !self.has_profile(id) {
            // The store cannot say whether it exists, so it takes the stand-in's place.
            self.profiles.retain(|(other, _)| *other != self.profile);
            self.profiles.push((id.to_owned(), String::new()));
            self.is_restored = true;
        }
        self.expect_profile(id).map_err(|_| Notice::ProfileDeleted)?;
        self.unlocked = None;
        id.clone_into(&mut self.profile);
        Ok(())
    }

    /// Returns the new profile's id.
    pub async fn add_profile(&mut self, typed: &str) -> Result<String, Notice> {
        let name = self.free_name(typed, "")?;
        Notice::check_range("profiles", self.profiles.len() as u64 + 1, 1, MAX_PROFILES)?;
        let id = self.environment.new_id();
        self.name_profile(&id, &name, true).await?;
        self.profiles.push((id.clone(), name));
        Ok(id)
    }

    pub async fn rename_profile(&mut self, id: &str, typed: &str) -> Result<(), Notice> {
        self.expect_profile(id)?;
        let name = self.free_name(typed, id)?;
        let is_new = self.is_provisional && id == self.profile;
        self.name_profile(id, &name, is_new).await?;
        self.is_provisional &= !is_new;
        Ok(())
    }

    async fn name_profile(&mut self, id: &str, name: &str, is_new: bool) -> Result<(), Notice> {
        let key = key::of::<Profile>(id);
        let rename = |batch: &mut Batch| {
            if !(is_new || batch.is_partial || batch.contains(&key)) {
                return Err(Notice::NotFound);
            }
            let now = batch.now;
            batch.edit(&key, |profile: &mut Profile| profile.name.set(name.to_owned(), now))
        };
        self.documents.change(&[Scope::Key(key.clone())], Saving::Eventually, rename).await
    }

    /// Deletes a profile with all its documents.
    pub async fn delete_profile(&mut self, id: &str) -> Result<(), Notice> {
        self.expect_profile(id)?;
        let owned = KINDS.iter().filter(|kind| kind.count != Count::OnePerDevice);
        let mut scopes =
            Vec::from_iter(owned.map(|kind| Scope::Prefix(format!("{}/{id}", kind.name))));
        // Read first, so that a document added after it makes the deletion conflict.
        scopes.sort_by_key(|scope| !scope.covers(&key::of::<Profile>(id)));
        let own = |batch: &mut Batch| {
            Vec::from_iter(batch.keys("").into_iter().filter(|key| key::owner(key) == Some(id)))
        };
        self.documents.delete(&scopes, own).await?;
        self.forget_profile(id);
        Ok(())
    }

    /// Notes that this tab has deleted a profile. If it was in use, the next reload picks another.
    pub fn forget_profile(&mut self, id: &str) {
        self.profiles.retain(|(other, _)| other != id);
        if id == self.profile {
            (self.profile, self.is_provisional) = (self.environment.new_id(), true);
            self.is_restored = false;
        }
    }

    async fn edit_device(&mut self, edit: impl Fn(&mut Device, u64)) -> Result<(), Notice> {
        let change = move |batch: &mut Batch| {
            let now = batch.now;
            batch.edit(Device::KIND, |device| edit(device, now))
        };
        self.documents
            .change(&[Scope::Key(Device::KIND.to_owned())], Saving::Eventually, change)
            .await
    }

    fn has_profile(&self, id: &str) -> bool {
        self.profiles.iter().any(|(other, _)| other == id)
    }

    fn expect_profile(&self, id: &str) -> Result<(), Notice> {
        self.has_profile(id).then_some(()).ok_or(Notice::NotFound)
    }

    /// Tidies a name for the profile `id`, and refuses one that looks like another's.
    fn free_name(&self, typed: &str, id: &str) -> Result<String, Notice> {
        let name = names::check(typed, LONGEST_NAME)?;
        let clashes = |other: &ProfileName| {
            other.id != id && names::appearance(&other.name) == names::appearance(&name)
        };
        match self.profiles().into_iter().find(clashes) {
            Some(other) => Err(Notice::NameTaken { name: other.name }),
            None => Ok(name),
        }
    }
}
