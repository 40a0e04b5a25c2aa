use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sparring_opponents::{Intent, Rating};
use sparring_rps::Memory;
use sparring_rules::RoundResult;

use super::{Rated, SavedGame};
use crate::{GameKind, RatingHistory, RatingPoint};

const RATING_POINTS_KEPT: usize = 500;
const PLACEBO_WINS_BEFORE_AN_OFFER: u32 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Device {
    pub profile: String,
    pub discreet: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    pub name: String,
    standings: BTreeMap<GameKind, Standing>,
    /// What rock-paper-scissors has learned, but for `open_match`.
    pub memory: Memory,
    pub open_match: Option<OpenMatch>,
}

/// The latest match. People walk away from endless ones, so it joins the memory when the next begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenMatch {
    pub id: String,
    /// Earlier rounds are already remembered, or were forgotten.
    pub from: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    rating: Rating,
    /// When, and the rating from then on.
    history: Vec<(u64, i32)>,
    /// Since the last honest game.
    placebo_wins: u32,
}

impl Profile {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn rating(&self, game: GameKind) -> Rating {
        self.standings.get(&game).map(|standing| standing.rating).unwrap_or_default()
    }

    pub fn rating_histories(&self) -> Vec<RatingHistory> {
        let rated = self.standings.iter().filter(|(_, standing)| !standing.history.is_empty());
        let point = |&(at, rating): &(u64, i32)| RatingPoint { at, rating };
        let history =
            |game, points: &[_]| RatingHistory { game, points: points.iter().map(point).collect() };
        rated.map(|(&game, standing)| history(game, &standing.history)).collect()
    }

    /// Takes in a game that has just ended, and notes in it what came of that.
    pub fn count(&mut self, game: &mut SavedGame, result: RoundResult, now: u64) {
        let Some(intent) = game.intent else { return };
        let standing = self.standings.entry(game.setup.game).or_default();
        if intent != Intent::Placebo {
            standing.placebo_wins = 0;
        } else if result == RoundResult::Win {
            standing.placebo_wins = standing.placebo_wins.saturating_add(1);
            game.fair_game_offered = standing.placebo_wins >= PLACEBO_WINS_BEFORE_AN_OFFER;
        }
        let Some(strength) = intent.strength().filter(|_| game.is_rated()) else { return };
        let before = standing.rating;
        let score = match result {
            RoundResult::Win => 1.0,
            RoundResult::Draw => 0.5,
            RoundResult::Loss => 0.0,
        };
        standing.rating.record(strength, score);
        let after = standing.rating.points().round() as i32;
        if standing.history.len() >= RATING_POINTS_KEPT {
            standing.history.remove(0);
        }
        standing.history.push((now, after));
        game.rated = Some(Rated { before, after, at: now });
    }

    /// Takes back a game's ending. Its rating stays if later games have built on it.
    pub fn discount(&mut self, game: &mut SavedGame, result: RoundResult) {
        game.fair_game_offered = false;
        let Some(standing) = self.standings.get_mut(&game.setup.game) else { return };
        if game.intent == Some(Intent::Placebo) && result == RoundResult::Win {
            standing.placebo_wins = standing.placebo_wins.saturating_sub(1);
        }
        let is_latest =
            |rated: &mut Rated| standing.history.last() == Some(&(rated.at, rated.after));
        if let Some(rated) = game.rated.take_if(is_latest) {
            standing.rating = rated.before;
            standing.history.pop();
        }
    }
}
