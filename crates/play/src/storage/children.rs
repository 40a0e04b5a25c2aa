//! Whether the profile in use is a child's, and what that keeps out of sight.

use super::Storage;
use super::schema::{Profile, SavedChildOpponent};
use crate::message::Notice;

impl Storage {
    /// The parent's choice, if the profile in use is a child's.
    pub fn child(&self) -> Option<SavedChildOpponent> {
        self.children.get(self.profile()).copied()
    }

    pub fn is_locked(&self) -> bool {
        self.child().is_some() && self.unlocked.as_deref() != Some(self.profile())
    }

    /// Whether opponents' names, ratings and evaluations are kept from view.
    pub fn is_discreet(&self) -> bool {
        self.discreet || self.is_locked()
    }

    /// The discreet switch also hides hints, but a child keeps them.
    pub fn hides_hints(&self) -> bool {
        self.discreet && self.child().is_none()
    }

    /// A child's next game is against the parent's choice, whatever is offered.
    pub fn may_offer_fair_game(&self) -> bool {
        !self.discreet && self.child().is_none()
    }

    pub fn unlock(&mut self) {
        self.unlocked = self.child().map(|_| self.profile().to_owned());
    }

    pub fn lock(&mut self) {
        self.unlocked = None;
    }

    pub async fn set_child(&mut self, child: Option<SavedChildOpponent>) -> Result<(), Notice> {
        self.edit(|profile: &mut Profile, now| profile.child.set(child, now)).await?;
        let id = self.profile().to_owned();
        if let Some(child) = child {
            self.children.insert(id, child);
        } else {
            self.children.remove(&id);
            self.lock();
        }
        Ok(())
    }
}
