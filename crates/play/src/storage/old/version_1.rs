//! The documents of version 1, as they were released. They are only read, and must never change.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use sparring_coach::Puzzle;
use sparring_opponents::{Intent, Opponent, Rating};
use sparring_rps::{Commitment, Memory};
use sparring_rules::opening::OpeningRule;
use sparring_rules::{Color, RoundResult, Rule, Variant};

use crate::storage::schema::{
    BoardGame, Computer, Contest, Holder, RpsMatch, SavedAction, SavedGame, SavedKind,
    SavedPosition, TimedAction,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Device {
    pub profile: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Profile {
    pub name: String,
    pub standings: BTreeMap<SavedKind, Standing>,
    /// What rock-paper-scissors has learned, but for `open_match`.
    pub memory: Memory,
    pub open_match: Option<OpenMatch>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Standing {
    pub rating: Rating,
    /// When, and the rating from then on.
    pub history: Vec<(u64, i32)>,
    pub placebo_wins: u32,
}

#[derive(Deserialize)]
pub(super) struct OpenMatch {
    pub id: String,
    /// Earlier rounds are in the memory, or were forgotten.
    pub from: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PuzzleBook {
    pub own: Vec<Puzzle>,
    pub solved: BTreeSet<String>,
}

/// A profile's one analysis board. The upgrade makes a study of it.
#[derive(Deserialize)]
pub(super) struct Board {
    pub sgf: String,
    pub branches: Vec<usize>,
    #[serde(default)]
    pub updated: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    started: u64,
    setup: Setup,
    intent: Option<Intent>,
    seed: u64,
    start: Option<SavedPosition>,
    #[serde(default)]
    actions: Vec<SavedAction>,
    #[serde(default)]
    undone: Vec<Vec<SavedAction>>,
    #[serde(default)]
    throws: String,
    last_commitment: Option<Commitment>,
    /// It follows from the actions.
    #[serde(rename = "color")]
    _color: Option<Color>,
    result: Option<RoundResult>,
    assisted: bool,
    rated: Option<Rated>,
    #[serde(default)]
    fair_game_offered: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    game: SavedKind,
    opponent: Option<Opponent>,
    color: Option<Color>,
    rule: Option<Rule>,
    size: Option<u8>,
    swap2: Option<bool>,
    first_to: Option<u32>,
    time_ms: Option<u32>,
    nodes: Option<u32>,
    seed: Option<u64>,
}

#[derive(Deserialize)]
struct Rated {
    before: Rating,
    after: i32,
}

impl Game {
    pub fn upgrade(self, updated: u64) -> SavedGame {
        let Self { setup, intent, start, throws, last_commitment, result, .. } = self;
        let Setup { time_ms, nodes, first_to, .. } = setup;
        let computer = |opponent| {
            Holder::Computer(Computer { opponent, intent, time_ms, nodes, person: None })
        };
        let mut seats = [Holder::Person, setup.opponent.map_or(Holder::Person, computer)];
        if setup.color == Some(Color::White) {
            seats.reverse();
        }
        let untimed = |actions: Vec<_>| {
            Vec::from_iter(actions.into_iter().map(|action| TimedAction(action, None)))
        };
        let is_swap2 = setup.swap2 == Some(true) && start.is_none();
        let usual =
            if setup.game == SavedKind::Gomoku { Variant::default() } else { Variant::TIC_TAC_TOE };
        let contest = match setup.game {
            SavedKind::Rps => Contest::Rps(RpsMatch { first_to, throws, last_commitment, result }),
            SavedKind::Gomoku | SavedKind::Tictactoe => Contest::Board(BoardGame {
                handicap: 0,
                rule: setup.rule.unwrap_or(usual.rule()),
                size: setup.size.unwrap_or(usual.size()),
                opening: if is_swap2 { OpeningRule::Swap2 } else { OpeningRule::Free },
                start,
                clock: None,
                thinking_ms: 0,
                actions: untimed(self.actions),
                undone: self.undone.into_iter().map(untimed).collect(),
            }),
        };
        let rating = |rated: Rated| [rated.before.points().round() as i32, rated.after];
        SavedGame {
            stage: None,
            started: self.started,
            changed: updated,
            seats,
            contest,
            seed: self.seed,
            given_seed: setup.seed,
            assisted: self.assisted,
            hurried: false,
            second_chances: false,
            looked_again: false,
            played_out: false,
            surprise: None,
            fair_game_offered: self.fair_game_offered,
            coach: false,
            character: None,
            version_1_rating: self.rated.map(rating),
        }
    }
}
