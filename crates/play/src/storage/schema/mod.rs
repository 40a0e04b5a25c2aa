//! The stored documents. A change to these types is a change of format: see `docs/storage.md`.
//!
//! They refuse unknown fields, so that a damaged name in a document from before there were
//! checksums is not read as a missing field.

mod envelope;
mod game;
mod guesses;
mod habits;
mod invitation;
mod learning;
mod merge;
mod position;
mod profile;
mod puzzles;
mod result;
mod review;
mod schedule;
mod study;
mod summary;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

pub(crate) use self::envelope::{Envelope, VERSION, decode, encode};
pub(crate) use self::game::{
    BoardGame, Computer, Contest, Holder, RpsMatch, SavedAction, SavedClock, SavedGame, SavedKind,
    Surprise, TimedAction,
};
pub(crate) use self::guesses::{Guesses, SavedGuess};
pub(crate) use self::habits::Habits;
pub(crate) use self::invitation::{Invitation, Pending};
pub(crate) use self::learning::Learning;
pub(crate) use self::merge::Latest;
pub(crate) use self::position::SavedPosition;
pub(crate) use self::profile::{
    Deleted, Device, Listed, Profile, Recent, SavedChildOpponent, SetAside,
};
pub(crate) use self::puzzles::PuzzleBook;
pub(crate) use self::result::{RatedResult, RatingEvent};
pub(crate) use self::review::LastReview;
pub(crate) use self::schedule::{Schedule, Urgency};
pub(crate) use self::study::{
    Drill, Edit, History, NodeEdit, NodePath, SavedEdit, SavedMark, Source, Study, opening,
};
pub(crate) use self::summary::{Standing, Summary, Totals};
use crate::message::Notice;

/// The data of one kind of document.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The first part of its key.
    const KIND: &'static str;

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

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have only string keys")
}

pub(crate) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Notice> {
    serde_json::from_str(text).map_err(Notice::damaged)
}

/// Sixteen hex digits that depend on `text` alone.
pub(crate) fn digest(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
