//! What every screen shares: the store, and who is playing.

use crate::runtime::app::Port;
use crate::storage::documents::{Documents, decode};
use crate::storage::schema::{Device, Profile, key};
use crate::{Notice, ProfileName};

const LONGEST_NAME: usize = 40;
pub(crate) const MAX_PROFILES: usize = 100;

pub(crate) struct Storage {
    pub port: Port,
    pub documents: Documents,
    /// The id of the profile in use. Each tab has its own; the last choice is where new tabs start.
    pub profile: String,
    /// The oldest first.
    pub profiles: Vec<ProfileName>,
    pub discreet: bool,
}

impl Storage {
    pub fn new(port: Port) -> Self {
        let documents = Documents::new(port.clone());
        Self { port, documents, profile: String::new(), profiles: Vec::new(), discreet: false }
    }

    /// Reads the profiles and settings afresh. A device without a profile gets one.
    pub async fn reload(&mut self) {
        self.documents.flush().await;
        loop {
            let documents = self.documents.list_all(key::PROFILES).await;
            if documents.is_empty()
                && self.documents.problem().is_some()
                && !self.profile.is_empty()
            {
                return;
            }
            let readable = documents.iter().rev().filter_map(|document| {
                let name = decode::<Profile>(&document.body).ok()?.data.name;
                Some(ProfileName { id: key::id(&document.key).to_owned(), name })
            });
            self.profiles = readable.collect();

            let mut transaction = self.documents.begin();
            let stored = transaction.get::<Device>(key::DEVICE).await;
            let device = stored.ok().flatten().unwrap_or_default();
            self.discreet = device.discreet;
            let known = |id: &String| self.profiles.iter().find(|profile| &profile.id == id);
            let chosen = known(&self.profile).or(known(&device.profile)).or(self.profiles.first());
            if let Some(chosen) = chosen {
                self.profile = chosen.id.clone();
                return;
            }

            // Another tab may have made the first profile since the list was read.
            let made = transaction.get::<Profile>(&key::profile(&device.profile)).await;
            if matches!(made, Ok(Some(_))) {
                let name = made.ok().flatten().unwrap_or_default().name;
                self.profiles = vec![ProfileName { id: device.profile.clone(), name }];
                self.profile = device.profile;
                return;
            }
            let id = self.port.new_id();
            transaction.put(key::profile(&id), &Profile::default());
            transaction.put(key::DEVICE.to_owned(), &Device { profile: id.clone(), ..device });
            if transaction.commit().await {
                self.profiles = vec![ProfileName { id: id.clone(), name: String::new() }];
                self.profile = id;
                return;
            }
        }
    }

    pub async fn load_profile(&mut self) -> Result<Profile, Notice> {
        let stored = self.documents.get(&key::profile(&self.profile)).await?;
        Ok(stored.unwrap_or_else(|| self.blank_profile()))
    }

    /// Stands in for a profile that another tab has deleted, so that no game is left without one.
    pub fn blank_profile(&self) -> Profile {
        Profile::named(self.name().to_owned())
    }

    pub fn name(&self) -> &str {
        let current = self.profiles.iter().find(|profile| profile.id == self.profile);
        current.map_or("", |profile| &profile.name)
    }

    pub async fn edit_profile(
        &mut self,
        id: &str,
        edit: impl Fn(&mut Profile),
    ) -> Result<(), Notice> {
        loop {
            let mut transaction = self.documents.begin();
            let mut profile = transaction.get(&key::profile(id)).await?.ok_or(Notice::NotFound)?;
            edit(&mut profile);
            transaction.put(key::profile(id), &profile);
            if transaction.commit().await {
                return Ok(());
            }
        }
    }

    pub async fn set_discreet(&mut self, on: bool) {
        self.discreet = on;
        self.edit_device(|device| device.discreet = on).await;
    }

    pub async fn switch_profile(&mut self, id: String) -> Result<(), Notice> {
        self.reload().await;
        self.expect_profile(&id)?;
        self.edit_device(|device| device.profile.clone_from(&id)).await;
        self.profile = id;
        Ok(())
    }

    pub async fn add_profile(&mut self, name: &str) -> Result<(), Notice> {
        self.reload().await;
        let name = self.check_name(name, "")?;
        Notice::check_range("profiles", self.profiles.len() as u64 + 1, 1, MAX_PROFILES as u64)?;
        let id = self.port.new_id();
        self.documents.put(key::profile(&id), &Profile::named(name)).await;
        self.switch_profile(id).await
    }

    pub async fn rename_profile(&mut self, id: &str, name: &str) -> Result<(), Notice> {
        self.reload().await;
        let name = self.check_name(name, id)?;
        self.edit_profile(id, |profile| profile.name.clone_from(&name)).await?;
        self.reload().await;
        Ok(())
    }

    pub async fn delete_profile(&mut self, id: &str) -> Result<(), Notice> {
        self.expect_profile(id)?;
        let games = self.documents.list_all(&key::games(id)).await;
        let others = [key::profile(id), key::last_game(id), key::puzzles(id), key::board(id)];
        let mut transaction = self.documents.begin();
        for key in games.into_iter().map(|game| game.key).chain(others) {
            transaction.delete(key);
        }
        transaction.commit().await;
        if self.profile == id {
            self.profile.clear();
        }
        self.reload().await;
        Ok(())
    }

    async fn edit_device(&mut self, edit: impl Fn(&mut Device)) {
        loop {
            let mut transaction = self.documents.begin();
            let mut device = transaction.get(key::DEVICE).await.ok().flatten().unwrap_or_default();
            edit(&mut device);
            transaction.put(key::DEVICE.to_owned(), &device);
            if transaction.commit().await {
                return;
            }
        }
    }

    fn expect_profile(&self, id: &str) -> Result<(), Notice> {
        self.profiles.iter().any(|profile| profile.id == id).then_some(()).ok_or(Notice::NotFound)
    }

    /// Tidies a name for the profile `id`, and refuses one that another has.
    fn check_name(&self, typed: &str, id: &str) -> Result<String, Notice> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() || !is_fit_name(&name) {
            return Err(Notice::BadName { longest: LONGEST_NAME });
        }
        let clashes = |other: &ProfileName| other.name.to_lowercase() == name.to_lowercase();
        if self.profiles.iter().any(|other| other.id != id && clashes(other)) {
            return Err(Notice::NameTaken { name });
        }
        Ok(name)
    }
}

pub(crate) fn is_fit_name(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control)
}
