//! The one table of the kinds of document. Backups, merging and deleting a profile all read it.

use super::key;
use super::schema::{
    self, Deleted, Device, Drill, Guesses, Habits, Invitation, LastReview, Learning, Profile,
    PuzzleBook, RatedResult, Recent, SavedEdit, SavedGame, SetAside, Source, Stored, Study,
    Summary, from_json, to_json,
};
use crate::message::Notice;

const LONGEST_KEY_PART: usize = 48;

pub(crate) static KINDS: [Kind; 18] = [
    Kind::new::<Device>(Count::OnePerDevice).not_in_backups(),
    Kind::new::<Profile>(Count::OnePerProfile),
    Kind::new::<Recent>(Count::OnePerProfile),
    Kind::new::<SavedGame>(Count::Many).in_summary(),
    Kind::new::<RatedResult>(Count::Many).in_summary(),
    Kind::new::<Summary>(Count::OnePerProfile).not_in_backups(),
    Kind::new::<Habits>(Count::OnePerProfile),
    Kind::new::<Guesses>(Count::OnePerProfile),
    Kind::new::<PuzzleBook>(Count::OnePerProfile),
    Kind::new::<Learning>(Count::OnePerProfile),
    Kind::new::<Study>(Count::Many),
    Kind::new::<Source>(Count::ManyPerStudy),
    Kind::new::<SavedEdit>(Count::ManyPerStudy),
    Kind::new::<Drill>(Count::Many),
    Kind::new::<Invitation>(Count::Many).not_in_backups(),
    Kind::new::<LastReview>(Count::OnePerProfile).not_in_backups(),
    Kind::new::<Deleted>(Count::Many).not_in_backups(),
    Kind::new::<SetAside>(Count::Many).not_in_backups(),
];

/// Its value is the number of parts in a key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Count {
    OnePerDevice = 1,
    OnePerProfile,
    Many,
    ManyPerStudy,
}

pub(crate) struct Kind {
    pub name: &'static str,
    pub count: Count,
    pub in_backups: bool,
    /// The profile's [`Summary`] counts it.
    pub in_summary: bool,
    /// Checks a key's body, and gives its data as this release writes it.
    pub data: fn(&str, &str) -> Result<String, Notice>,
    /// [`Stored::merge`] for such data.
    pub merge: fn(&[&str]) -> Result<Vec<String>, Notice>,
}

impl Kind {
    const fn new<T: Stored>(count: Count) -> Self {
        Self {
            name: T::KIND,
            count,
            in_backups: true,
            in_summary: false,
            data: |key, body| Ok(to_json(&schema::decode::<T>(key, body)?)),
            merge: |copies| {
                let copies = copies.iter().map(|data| from_json(data));
                Ok(T::merge(copies.collect::<Result<_, _>>()?).iter().map(to_json).collect())
            },
        }
    }

    const fn not_in_backups(self) -> Self {
        Self { in_backups: false, ..self }
    }

    const fn in_summary(self) -> Self {
        Self { in_summary: true, ..self }
    }

    /// The kind of the document at `key`, if that is a well-formed key.
    pub fn of(key: &str) -> Option<&'static Self> {
        let kind = KINDS.iter().find(|kind| kind.name == key::kind(key))?;
        let (original, copy) = key.split_at(key::original(key).len());
        let is_id = |part: &str| {
            (1..=LONGEST_KEY_PART).contains(&part.len())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let is_sound = original.split('/').count() == kind.count as usize
            && original.split('/').all(is_id)
            && (copy.is_empty() || (kind.count == Count::Many && is_id(&copy[1..])));
        is_sound.then_some(kind)
    }
}
