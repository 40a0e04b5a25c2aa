//! The stored documents. A change to these types is a change of format: see `docs/storage.md`.
//!
//! They refuse unknown fields, so that a damaged field name is noticed, and is not read as a
//! missing field.

mod game;
mod habits;
mod learning;
mod merge;
mod position;
mod profile;
mod puzzles;
mod results;
mod study;
pub(crate) mod version_1;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

pub(crate) use self::game::{
    BoardGame, Computer, Contest, Player, RpsMatch, SavedAction, SavedClock, SavedGame, SavedKind,
    TimedAction,
};
pub(crate) use self::habits::Habits;
pub(crate) use self::learning::Learning;
pub(crate) use self::merge::Latest;
pub(crate) use self::position::SavedPosition;
pub(crate) use self::profile::{Device, Profile, Recent, SavedChildOpponent, SetAside};
pub(crate) use self::puzzles::{PuzzleBook, Tries};
pub(crate) use self::results::{RatingEvent, ResultEntry, Results};
pub(crate) use self::study::{Edit, NodeEdit, NodePath, SavedMark, Source, Study, opening};
use crate::message::Notice;

/// The format of every document and of the backup file. A release reads all up to its own.
pub(crate) const VERSION: u32 = 2;

/// The data of one kind of document.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The first part of its key.
    const KIND: &'static str;

    /// Reads the `data` of version 1, which was last written at `updated`.
    fn from_version_1(_data: &str, _updated: u64) -> Result<Self, Notice> {
        Err(Notice::damaged("version 1 has no such document"))
    }

    /// Refuses data that is well formed but impossible.
    fn check(&self) -> Result<(), Notice> {
        Ok(())
    }

    /// Joins the copies that devices or tabs have made of one document, and loses nothing.
    ///
    /// The result must not depend on their order, and merging it with any of them again must change
    /// nothing. It is one document, unless copies cannot be joined.
    fn merge(copies: Vec<Self>) -> Vec<Self>;
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    version: u32,
    data: &'a T,
}

pub(crate) fn encode<T: Stored>(data: &T) -> String {
    to_json(&Envelope { version: VERSION, data })
}

pub(crate) fn decode<T: Stored>(body: &str) -> Result<T, Notice> {
    #[derive(Deserialize)]
    struct AnyVersion<'a> {
        version: u32,
        #[serde(default)]
        updated: u64,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    let AnyVersion { version, updated, data } = from_json(body)?;
    let data = data.map_or("", RawValue::get);
    let value: T = match version {
        ..=1 => T::from_version_1(data, updated)?,
        VERSION => from_json(data)?,
        _ => return Err(Notice::NewerVersion),
    };
    value.check().map(|()| value)
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have only string keys")
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Notice> {
    serde_json::from_str(text).map_err(Notice::damaged)
}

/// Sixteen hex digits that depend on `text` alone.
pub(crate) fn digest(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
