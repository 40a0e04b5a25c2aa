use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use crate::{Reading, Strength};

/// Level 1 is rated 600, and level 10 is rated 2400.
const POINTS_AT_ZERO: f64 = 400.0;
const POINTS_PER_LEVEL: f64 = 200.0;
const FIRST_POINTS: f64 = 800.0;
const FIRST_DEVIATION: f64 = 400.0;
/// Results move a newcomer's rating gently, but in truth they may be anywhere on the scale.
const UNREAD_DEVIATION: f64 = 800.0;
/// How far a person's strength may move between two games.
const DRIFT: f64 = 20.0;
/// What a level's lead is worth, as measured.
const ELO_PER_LEVEL: f64 = 145.0;
/// Log-odds per rating point.
const SLOPE: f64 = LN_10 / 400.0 * ELO_PER_LEVEL / POINTS_PER_LEVEL;
/// How far a reading may be out, in levels, beyond its own deviation. It is out in the same way
/// every time, so the error counts once more for every game that the rating already rests on.
const READING_ERROR: f64 = 1.2;
/// After so many games, what the moves show no longer outweighs the result.
const PROVISIONAL_GAMES: u32 = 5;

/// A person's strength at one game, by Glicko's update after every game.
///
/// Glicko alone grows sure of itself too soon to climb ten levels in ten games. So, much as
/// Glicko-2's volatility does, a run of results on one side of what was expected keeps the deviation
/// from shrinking, and a long run widens it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    points: f64,
    deviation: f64,
    games: u32,
    /// The surprise (score less expectation) of the current run of better, or of worse, results.
    run: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: FIRST_POINTS, deviation: FIRST_DEVIATION, games: 0, run: 0.0 }
    }
}

impl Rating {
    /// Level 1 is 600 points, and each level is 200 more.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// The standard error of [`points`](Self::points).
    pub fn deviation(&self) -> f64 {
        self.deviation
    }

    /// How many games it rests on.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Whether it rests on so little that one game may move it by levels, or up after a loss.
    pub fn is_provisional(&self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// The strength against which this person should score a half.
    pub fn even_match(&self) -> Strength {
        Strength::new((self.points - POINTS_AT_ZERO) / POINTS_PER_LEVEL)
    }

    /// How many of a winner's moves this person can be expected to see: an open four, then from
    /// level 3 a fork, and from level 6 a short attack.
    pub fn sight(&self) -> u8 {
        match self.even_match().level() {
            ..3.0 => 2,
            ..6.0 => 3,
            _ => 5,
        }
    }

    /// What this person should score against that strength, from 0 to 1.
    pub fn expected_score(&self, against: Strength) -> f64 {
        1.0 / (1.0 + (SLOPE * (points_of(against.level()) - self.points)).exp())
    }

    /// Takes in what one game's moves showed. Call it before [`record`](Self::record) for that game.
    ///
    /// The first readings place a newcomer. Later ones count for less and less, and results decide.
    pub fn record_moves(&mut self, reading: Reading) {
        let (level, deviation) = (f64::from(reading.level), f64::from(reading.deviation));
        if !(level.is_finite() && deviation.is_finite()) {
            return;
        }
        let error = deviation.hypot(READING_ERROR * (1.0 + f64::from(self.games)));
        let doubt = if self.games == 0 { UNREAD_DEVIATION } else { self.deviation };
        let trust = doubt.powi(2) / (doubt.powi(2) + (POINTS_PER_LEVEL * error).powi(2));
        self.shift(trust * (points_of(level) - self.points));
        self.deviation = doubt * (1.0 - trust).sqrt();
    }

    /// Takes in one game's result. `score` is the person's: 1 for a win, 0.5 for a draw, 0 for a loss.
    pub fn record(&mut self, against: Strength, score: f64) {
        if !(0.0..=1.0).contains(&score) {
            return;
        }
        let expected = self.expected_score(against);
        let surprise = score - expected;
        let run_goes_on = surprise * self.run >= 0.0 && surprise.abs() > 0.25;
        self.run = if run_goes_on { self.run + surprise } else { surprise };

        let before = self.deviation.hypot(DRIFT).min(FIRST_DEVIATION);
        let information = SLOPE.powi(2) * expected * (1.0 - expected);
        let variance = 1.0 / (before.powi(-2) + information);
        self.shift(SLOPE * variance * surprise);
        self.deviation = match self.run.abs() {
            _ if !run_goes_on => variance.sqrt(),
            ..1.75 => before,
            _ => (1.3 * before).min(FIRST_DEVIATION),
        };
        self.games = self.games.saturating_add(1);
    }

    /// Stays within a level of the scale's ends.
    fn shift(&mut self, points: f64) {
        let highest = points_of(Strength::MAX.level() + 1.0);
        self.points = (self.points + points).clamp(points_of(-1.0), highest);
    }
}

fn points_of(level: f64) -> f64 {
    POINTS_AT_ZERO + POINTS_PER_LEVEL * level
}
