//! A game by link as text. Its parts are joined by dots, and its actions by hyphens, which no
//! messenger changes: the format's version, the game's id, the seat that it is for, the rule, the
//! size, the opening rule, the handicap, the actions, and a digest of all those.

use sparring_rules::Rule;
use sparring_rules::opening::{OpeningRule, Seat};

use crate::message::{LinkFault, Notice};
use crate::storage::schema::{SavedAction, digest};

const VERSION: &str = "1";
/// Room for the largest board, filled.
const LONGEST: usize = 4_096;
const ID_DIGITS: usize = 19;
const DIGEST_DIGITS: usize = 8;
const WORDS: [(&str, SavedAction); 6] = [
    ("resign", SavedAction::Resign),
    ("black", SavedAction::TakeBlack),
    ("white", SavedAction::TakeWhite),
    ("two", SavedAction::PlaceTwo),
    ("ten", SavedAction::OfferTen),
    ("pass", SavedAction::Pass),
];

#[derive(Debug, PartialEq)]
pub(crate) struct MoveLink {
    /// The same for both players. Each one's copy adds the letter of their seat.
    pub id: String,
    pub to: Seat,
    pub rule: Rule,
    pub size: u8,
    pub opening: OpeningRule,
    pub handicap: u8,
    pub actions: Vec<SavedAction>,
}

/// The id of the copy that `seat` keeps.
pub(crate) fn copy_id(id: &str, seat: Seat) -> String {
    format!("{}{}", id.get(..ID_DIGITS).unwrap_or(id), letter(seat))
}

fn letter(seat: Seat) -> &'static str {
    if seat == Seat::First { "a" } else { "b" }
}

impl MoveLink {
    pub fn write(&self) -> String {
        let Self { id, to, rule, size, opening, handicap, actions } = self;
        let word = |&action: &SavedAction| match action {
            SavedAction::Place(point) => point.to_string(),
            SavedAction::Name(count) => format!("name{count}"),
            _ => WORDS.iter().find(|it| it.1 == action).map_or("", |it| it.0).to_owned(),
        };
        let (id, to) = (id.get(..ID_DIGITS).unwrap_or(id), letter(*to));
        let actions = Vec::from_iter(actions.iter().map(word)).join("-");
        let body = format!("{VERSION}.{id}.{to}.{rule}.{size}.{opening}.{handicap}.{actions}");
        format!("{body}.{}", &digest(&body)[..DIGEST_DIGITS])
    }

    /// Whatever a messenger has put after the digest is left out.
    pub fn read(text: &str) -> Result<Self, Notice> {
        Notice::check_range("link", text.len() as u64, 0, LONGEST as u64)?;
        let parts = Vec::from_iter(text.trim().splitn(9, '.'));
        if parts[0].parse::<u8>().is_ok_and(|version| version > 1) && parts.len() == 9 {
            return Err(Notice::NewerVersion);
        }
        let is_whole = |link: &Self| text.trim().starts_with(&link.write());
        Self::of(&parts).filter(is_whole).ok_or(Notice::BadMoveLink { fault: LinkFault::Altered })
    }

    fn of(parts: &[&str]) -> Option<Self> {
        let [VERSION, id, to, rule, size, opening, handicap, actions, _] = *parts else {
            return None;
        };
        let action =
            |word: &str| match (WORDS.iter().find(|it| it.0 == word), word.strip_prefix("name")) {
                (Some(&(_, action)), _) => Some(action),
                (_, Some(count)) => count.parse().ok().map(SavedAction::Name),
                _ => word.parse().ok().map(SavedAction::Place),
            };
        let is_id = id.len() == ID_DIGITS && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(Self {
            id: is_id.then(|| id.to_owned())?,
            to: [Seat::First, Seat::Second].into_iter().find(|&seat| letter(seat) == to)?,
            rule: rule.parse().ok()?,
            size: size.parse().ok()?,
            opening: opening.parse().ok()?,
            handicap: handicap.parse().ok()?,
            actions: actions.split_terminator('-').map(action).collect::<Option<_>>()?,
        })
    }
}
