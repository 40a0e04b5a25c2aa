use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use crate::Strength;

/// Level 1 is rated 600, and level 10 is rated 2400.
const POINTS_AT_ZERO: f64 = 400.0;
const POINTS_PER_LEVEL: f64 = 200.0;
/// A newcomer meets level 2: a first game that is too easy puts fewer people off than one too hard.
const FIRST_POINTS: f64 = 800.0;
const FIRST_DEVIATION: f64 = 400.0;
/// How far a person's strength may move between two games.
const DRIFT: f64 = 20.0;
/// Log-odds per rating point.
const SLOPE: f64 = LN_10 / 400.0;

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
    /// On the Elo scale, where a level is 200 points.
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

    /// The strength against which this person should score a half.
    pub fn even_match(&self) -> Strength {
        Strength::new((self.points - POINTS_AT_ZERO) / POINTS_PER_LEVEL)
    }

    /// Takes in one game. `score` is the person's: 1 for a win, 0.5 for a draw, 0 for a loss.
    pub fn record(&mut self, against: Strength, score: f64) {
        if !(0.0..=1.0).contains(&score) {
            return;
        }
        let expected = 1.0 / (1.0 + (SLOPE * (points_of(against) - self.points)).exp());
        let surprise = score - expected;
        let run_goes_on = surprise * self.run >= 0.0 && surprise.abs() > 0.25;
        self.run = if run_goes_on { self.run + surprise } else { surprise };

        let before = self.deviation.hypot(DRIFT).min(FIRST_DEVIATION);
        let information = SLOPE.powi(2) * expected * (1.0 - expected);
        let variance = 1.0 / (before.powi(-2) + information);
        let highest = points_of(Strength::MAX) + POINTS_PER_LEVEL;
        let lowest = POINTS_AT_ZERO - POINTS_PER_LEVEL;
        self.points = (self.points + SLOPE * variance * surprise).clamp(lowest, highest);
        self.deviation = match self.run.abs() {
            _ if !run_goes_on => variance.sqrt(),
            ..1.75 => before,
            _ => (1.3 * before).min(FIRST_DEVIATION),
        };
        self.games = self.games.saturating_add(1);
    }
}

fn points_of(strength: Strength) -> f64 {
    POINTS_AT_ZERO + POINTS_PER_LEVEL * strength.level()
}
