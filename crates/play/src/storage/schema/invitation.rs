//! A guest's seat. Its id is the token of its link, so it is in no backup.

use serde::{Deserialize, Serialize};
use sparring_rules::Throw;

use super::merge::into_one;
use super::{Stored, is_default};
use crate::message::Proposal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Invitation {
    /// The id of the game. A rematch takes its place.
    pub game: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_accepted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub proposal: Option<Pending<Proposal>>,
    /// The last one, if it was declined.
    #[serde(default, skip_serializing_if = "is_default")]
    pub declined: Option<Pending<Proposal>>,
    /// The first throw of a round. It is here, and not in the game, so that no export shows it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub throw: Option<Pending<Throw>>,
}

/// What one player has done, and the other has yet to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pending<T> {
    pub by_guest: bool,
    /// A digest of the game as it stood. Once the game moves on, this has lapsed.
    pub at: String,
    pub what: T,
}

impl Stored for Invitation {
    const KIND: &'static str = "invitation";

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |first, _| first)
    }
}
