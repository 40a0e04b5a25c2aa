//! The small documents about a device and a person.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::{Latest, into_one};
use super::{SavedKind, Stored, from_json, is_default, to_json, version_1};
use crate::message::Notice;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Device {
    /// The profile that new tabs start with.
    pub profile: Latest<String>,
    pub discreet: Latest<bool>,
    /// The unused first profile that made way for an import. Nobody deleted it, so it comes back
    /// if another tab turns out to have unsaved work in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaced: Latest<String>,
}

impl Stored for Device {
    const KIND: &'static str = "device";

    fn from_version_1(data: &str, at: u64) -> Result<Self, Notice> {
        let version_1::Device { profile, discreet } = from_json(data)?;
        Ok(Self {
            profile: Latest { at, value: profile },
            discreet: Latest { at, value: discreet },
            ..Self::default()
        })
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |a, b| Self {
            profile: a.profile.max(b.profile),
            discreet: a.discreet.max(b.discreet),
            replaced: a.replaced.max(b.replaced),
        })
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    /// Empty until it is named.
    pub name: Latest<String>,
    /// Set if it is a child's: who a parent has chosen to play their games.
    #[serde(default, skip_serializing_if = "is_default")]
    pub child: Latest<Option<SavedChildOpponent>>,
    /// The profile of version 1, until the upgrade has moved its parts to documents of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version_1: Option<version_1::Profile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedChildOpponent {
    Honest,
    Adaptive,
    Placebo,
}

impl Stored for Profile {
    const KIND: &'static str = "profile";

    fn from_version_1(data: &str, updated: u64) -> Result<Self, Notice> {
        let old: version_1::Profile = from_json(data)?;
        let at = if old.name.is_empty() { 0 } else { updated };
        let name = Latest { at, value: old.name.clone() };
        Ok(Self { name, version_1: Some(old), ..Self::default() })
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |a, b| Self {
            name: a.name.max(b.name),
            child: a.child.max(b.child),
            version_1: a.version_1.into_iter().chain(b.version_1).max_by_key(to_json),
        })
    }
}

/// Where a profile left off.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recent {
    /// Ids, which are empty if there is none.
    pub game: Latest<String>,
    pub study: Latest<String>,
    /// The wins against the placebo since the last honest game.
    pub placebo_wins: Latest<BTreeMap<SavedKind, u32>>,
}

impl Stored for Recent {
    const KIND: &'static str = "last";

    fn from_version_1(data: &str, at: u64) -> Result<Self, Notice> {
        Ok(Self { game: Latest { at, value: from_json(data)? }, ..Self::default() })
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        into_one(copies, |a, b| Self {
            game: a.game.max(b.game),
            study: a.study.max(b.study),
            placebo_wins: a.placebo_wins.max(b.placebo_wins),
        })
    }
}

/// A damaged document whose key was needed for a sound one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetAside {
    pub key: String,
    pub body: String,
}

impl Stored for SetAside {
    const KIND: &'static str = "damaged";

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        copies
    }
}
