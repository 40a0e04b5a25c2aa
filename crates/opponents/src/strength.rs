use serde::{Deserialize, Serialize};

/// One of the ten fixed strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level of that number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=10).contains(&number).then_some(Self(number))
    }

    /// All ten, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=10).map(Self)
    }

    /// Its number, from 1 to 10.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// A place on the continuous scale whose whole numbers from 1 to 10 are the levels.
///
/// It runs from 0 to 13, so that people at either end can still be matched, and serialises as that
/// number. It is kept in hundredths, so that a saved game goes on exactly as it would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Strength(u16);

impl Strength {
    /// The top of the scale, at which `master` is rated too.
    pub const MAX: Self = Self(1300);

    /// The nearest strength that the scale has.
    pub fn new(level: f64) -> Self {
        Self((level * 100.0).round() as u16).min(Self::MAX)
    }

    /// Its place on the scale, from 0 to 13.
    pub fn level(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::new(level.0.into())
    }
}

impl From<f64> for Strength {
    fn from(level: f64) -> Self {
        Self::new(level)
    }
}

impl From<Strength> for f64 {
    fn from(strength: Strength) -> Self {
        strength.level()
    }
}
