use serde::{Deserialize, Serialize};
use sparring_opponents::{Intent, Opponent, Rating};
use sparring_rps::{Commitment, Round};
use sparring_rules::{Color, Point, RoundResult, Throw};

use super::SavedPosition;
use crate::{GameKind, GameSummary, RatingChange, Setup, Swap2Choice};

/// A game of any kind, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub started: u64,
    pub setup: Setup,
    /// Settled before the game, so that `adaptive` never changes during one.
    pub intent: Option<Intent>,
    pub seed: u64,
    /// The position that it was played on from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<SavedPosition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
    /// What each undo took back, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<Vec<Action>>,
    /// Rock-paper-scissors: the person's letter and the computer's, round after round.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub throws: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_commitment: Option<Commitment>,
    /// The person's colour, once swap2 has settled it. Black if two people play.
    pub color: Option<Color>,
    /// For the person, or for black if two people play.
    pub result: Option<RoundResult>,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<Rated>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fair_game_offered: bool,
}

/// One step of a board game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Resign,
    #[serde(untagged)]
    Place(Point),
    #[serde(untagged)]
    Choose(Swap2Choice),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rated {
    pub before: Rating,
    pub after: i32,
    pub at: u64,
}

impl SavedGame {
    pub fn new(setup: Setup, intent: Option<Intent>, seed: u64, started: u64) -> Self {
        Self {
            started,
            setup,
            intent,
            // Jobs pass through JavaScript, whose numbers hold 53 bits.
            seed: (seed ^ seed >> 53) % (1 << 53),
            start: None,
            actions: Vec::new(),
            undone: Vec::new(),
            throws: String::new(),
            last_commitment: None,
            color: None,
            result: None,
            assisted: false,
            rated: None,
            fair_game_offered: false,
        }
    }

    pub fn opponent(&self) -> Option<Opponent> {
        self.setup.opponent.as_ref()?.parse().ok()
    }

    /// Whether its result moves the rating: an honest opponent, from the start, to a set end, unaided.
    pub fn is_rated(&self) -> bool {
        let honest = self.intent.and_then(Intent::strength).is_some();
        let endless = self.setup.game == GameKind::Rps && self.setup.first_to.is_none();
        let hobbled = self.intent == Some(Intent::Master) && self.setup.nodes.is_some();
        honest && !endless && !hobbled && !self.assisted && self.start.is_none()
    }

    /// Nothing has happened in it that is worth keeping.
    pub fn is_blank(&self) -> bool {
        let opened_by_computer = self.intent.is_some() && self.setup.color == Some(Color::White);
        let opening = if self.setup.swap2 == Some(true) { 3 } else { 1 };
        let unprompted = if opened_by_computer && self.start.is_none() { opening } else { 0 };
        let untouched = self.undone.is_empty() && self.throws.is_empty() && self.result.is_none();
        untouched && self.actions.len() <= unprompted
    }

    /// Whether the same things have happened in both copies of a game.
    pub fn is_at_same_point(&self, other: &Self) -> bool {
        (&self.actions, &self.undone, &self.throws, self.result, self.assisted)
            == (&other.actions, &other.undone, &other.throws, other.result, other.assisted)
    }

    pub fn rating_change(&self) -> Option<RatingChange> {
        let Rated { before, after, .. } = self.rated.as_ref()?;
        Some(RatingChange { before: before.points().round() as i32, after: *after })
    }

    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        let throw = |letter| Throw::ALL.into_iter().find(|throw| throw.letter() as u8 == letter);
        let round =
            move |pair: &[u8]| Some(Round { person: throw(pair[0])?, computer: throw(pair[1])? });
        self.throws.as_bytes().chunks_exact(2).filter_map(round)
    }

    pub fn summary(&self, id: &str, discreet: bool) -> GameSummary {
        let stones = self.actions.iter().filter(|action| matches!(action, Action::Place(_)));
        let earlier = self.start.as_ref().map_or(0, |start| start.moves.len());
        GameSummary {
            id: id.to_owned(),
            started: self.started,
            game: self.setup.game,
            rule: self.setup.rule,
            size: self.setup.size,
            two_people: self.setup.opponent.is_none(),
            opponent: self.setup.opponent.clone().filter(|_| !discreet),
            color: self.color,
            moves: (earlier + stones.count() + self.throws.len() / 2) as u32,
            result: self.result,
            assisted: self.assisted,
        }
    }
}
