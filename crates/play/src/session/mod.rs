//! Who is at this tab: which profile they use, and whether they are a child, a parent or a guest.
//!
//! [`Session::permit`] alone says what they may do, and [`Session::redact`] what they may see.

mod permission;
mod profiles;
mod redaction;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::message::{ChildView, Gate, Notice};
use crate::storage::Storage;
use crate::storage::documents::Documents;
use crate::storage::environment::Environment;
use crate::storage::schema::{Listed, SavedChildOpponent};
use crate::storage::unsaved::Unsaved;

/// Beyond the times tables that a young child may have learned, and easy for any adult.
const LEFT_FACTORS: RangeInclusive<u8> = 13..=29;
const RIGHT_FACTORS: RangeInclusive<u8> = 6..=9;

pub(crate) struct Session {
    /// The profile in use. Each tab has its own; the last choice is where new tabs start.
    pub storage: Storage,
    /// All the device's profiles by id, and so the oldest first.
    profiles: BTreeMap<String, Listed>,
    /// The child's profile whose gate a parent has passed in this tab.
    unlocked: Option<String>,
    gate: Gate,
    /// The stand-in has the id that this tab used before a reload, so its absence would be news.
    is_restored: bool,
    /// No command has come yet.
    pub is_new: bool,
}

impl Session {
    pub async fn start(environment: Environment, unsaved: Unsaved, guest: Option<String>) -> Self {
        let (profile, gate) = (environment.new_id(), new_gate(&environment));
        let documents = Documents::new(environment.clone(), unsaved);
        let storage = Storage { environment, documents, profile, is_provisional: true, guest };
        let (profiles, unlocked, is_restored) = Default::default();
        let mut session = Self { storage, profiles, unlocked, gate, is_restored, is_new: true };
        if !session.is_guests() {
            // No profile is in use yet, so none can have been deleted.
            let _ = session.reload().await;
        }
        session
    }

    /// A guest's session lists no profile, so it is never a child's.
    pub fn is_guests(&self) -> bool {
        self.storage.guest.is_some()
    }

    /// The parent's choice, if the profile in use is a child's.
    pub fn child(&self) -> Option<SavedChildOpponent> {
        self.profiles.get(&self.storage.profile)?.profile.child.value
    }

    pub fn child_view(&self) -> Option<ChildView> {
        Some(ChildView { locked: self.is_locked(), opponent: Some(self.child()?.into()) })
    }

    pub fn gate(&self) -> Option<Gate> {
        self.is_locked().then_some(self.gate)
    }

    pub fn is_locked(&self) -> bool {
        self.child().is_some() && self.unlocked.as_ref() != Some(&self.storage.profile)
    }

    /// Each try gets a new question, so guessing does not narrow the answer down.
    pub fn unlock(&mut self, answer: u32) -> Result<(), Notice> {
        let Gate { left, right } = self.gate().ok_or(Notice::NotNow)?;
        self.gate = new_gate(&self.storage.environment);
        if answer != u32::from(left) * u32::from(right) {
            return Err(Notice::WrongAnswer);
        }
        self.unlocked = Some(self.storage.profile.clone());
        Ok(())
    }

    pub fn lock(&mut self) {
        self.unlocked = None;
    }
}

fn new_gate(environment: &Environment) -> Gate {
    let mut random = fastrand::Rng::with_seed(environment.seed());
    Gate { left: random.u8(LEFT_FACTORS), right: random.u8(RIGHT_FACTORS) }
}
