use std::ops::{Add, Mul, Sub};

use sparring_rules::Throw;

use crate::Odds;

const SINE_OF_A_THIRD_TURN: f32 = 0.866_025_4;
/// No throw is ever ruled out.
const LEAST_CHANCE: f32 = 0.005;

/// A belief about a throw, as a point of the complex plane.
///
/// Rock, paper and scissors are the three cube roots of one, odds are their weighted mean, and
/// zero is no opinion. Second-guessing is then a rotation, which is one multiplication.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lean {
    pub x: f32,
    pub y: f32,
}

impl Lean {
    /// The certainty of each throw.
    pub const THROWS: [Self; 3] = [
        Self { x: 1.0, y: 0.0 },
        Self { x: -0.5, y: SINE_OF_A_THIRD_TURN },
        Self { x: -0.5, y: -SINE_OF_A_THIRD_TURN },
    ];

    /// The sum of the throws, each taken `weights` times.
    pub fn weighted([rock, paper, scissors]: [f32; 3]) -> Self {
        Self { x: rock - 0.5 * (paper + scissors), y: SINE_OF_A_THIRD_TURN * (paper - scissors) }
    }

    /// The throw with the highest score, or the mean of those that tie.
    pub fn highest(scores: [f32; 3]) -> Self {
        let bar = scores[0].max(scores[1]).max(scores[2]) * (1.0 - 1e-6) - 1e-4;
        let tops = scores.map(|score| f32::from(score >= bar));
        Self::weighted(tops) * (1.0 / (tops[0] + tops[1] + tops[2]))
    }

    /// The throw with the highest score, or the first of those that tie, as programs often choose.
    pub fn first_highest([rock, paper, scissors]: [f32; 3]) -> Self {
        Self::THROWS
            [if rock >= paper.max(scissors) { 0 } else { 1 + usize::from(scissors > paper) }]
    }

    /// The throw that does best against these `counts`.
    pub fn best_reply([rock, paper, scissors]: [f32; 3]) -> Self {
        Self::highest([scissors - paper, rock - scissors, paper - rock])
    }

    pub fn conjugate(self) -> Self {
        Self { x: self.x, y: -self.y }
    }

    pub fn length_squared(self) -> f32 {
        self.x * self.x + self.y * self.y
    }

    pub fn odds(self) -> Odds {
        let share = |throw: Self| (1.0 + 2.0 * (self * throw.conjugate()).x) / 3.0;
        Odds::in_proportion_to(Self::THROWS.map(|throw| share(throw).max(LEAST_CHANCE)))
    }
}

impl From<Throw> for Lean {
    fn from(throw: Throw) -> Self {
        Self::THROWS[throw as usize]
    }
}

impl Add for Lean {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Lean {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul for Lean {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { x: self.x * other.x - self.y * other.y, y: self.x * other.y + self.y * other.x }
    }
}

impl Mul<f32> for Lean {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
