//! The one table of the kinds of document. Backups, merging and deleting a profile all read it.

use super::key;
use super::schema::{
    self, Device, Habits, Learning, Profile, PuzzleBook, Recent, Results, SavedGame, SetAside,
    Source, Stored, Study, version_1,
};
use crate::message::Notice;

const LONGEST_KEY_PART: usize = 48;

pub(crate) static KINDS: [Kind; 12] = [
    Kind::new::<Device>(Count::OnePerDevice).not_in_backups(),
    Kind::new::<Profile>(Count::OnePerProfile),
    Kind::new::<Recent>(Count::OnePerProfile),
    Kind::new::<SavedGame>(Count::Many),
    Kind::new::<Results>(Count::Many),
    Kind::new::<Habits>(Count::OnePerProfile),
    Kind::new::<PuzzleBook>(Count::OnePerProfile),
    Kind::new::<Learning>(Count::OnePerProfile),
    Kind::new::<Study>(Count::Many),
    Kind::new::<Source>(Count::Many),
    Kind::new::<SetAside>(Count::Many).not_in_backups(),
    Kind::new::<version_1::Board>(Count::OnePerProfile),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Count {
    OnePerDevice,
    OnePerProfile,
    Many,
}

pub(crate) struct Kind {
    pub name: &'static str,
    pub count: Count,
    pub in_backups: bool,
    /// Checks a body of any version, and gives it in today's.
    pub normalize: fn(&str) -> Result<String, Notice>,
    /// [`Stored::merge`] for bodies.
    pub merge: fn(&[String]) -> Result<Vec<String>, Notice>,
}

impl Kind {
    const fn new<T: Stored>(count: Count) -> Self {
        Self {
            name: T::KIND,
            count,
            in_backups: true,
            normalize: |body| Ok(schema::encode(&schema::decode::<T>(body)?)),
            merge: |bodies| {
                let copies = bodies.iter().map(|body| schema::decode::<T>(body));
                Ok(T::merge(copies.collect::<Result<_, _>>()?).iter().map(schema::encode).collect())
            },
        }
    }

    const fn not_in_backups(self) -> Self {
        Self { in_backups: false, ..self }
    }

    /// The kind of the document at `key`, if that is a well-formed key.
    pub fn of(key: &str) -> Option<&'static Self> {
        let kind = KINDS.iter().find(|kind| kind.name == key::kind(key))?;
        let (original, copy) = key.split_at(key::original(key).len());
        let is_id = |part: &str| {
            (1..=LONGEST_KEY_PART).contains(&part.len())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let parts = match kind.count {
            Count::OnePerDevice => 1,
            Count::OnePerProfile => 2,
            Count::Many => 3,
        };
        let is_sound = original.split('/').count() == parts
            && original.split('/').all(is_id)
            && (copy.is_empty() || (kind.count == Count::Many && is_id(&copy[1..])));
        is_sound.then_some(kind)
    }
}

/// The document without which the one at `key` is of no use.
pub(crate) fn parent(key: &str) -> Option<String> {
    let owner = key::owner(key)?;
    match key::kind(key) {
        Profile::KIND => None,
        Study::KIND => Some(key::with_id::<Source>(owner, key::original(key::id(key)))),
        _ => Some(key::of::<Profile>(owner)),
    }
}
