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
pub struct Lean<T = f32> {
    pub x: T,
    pub y: T,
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
    #[inline]
    pub fn highest(scores: [f32; 3]) -> Self {
        let bar = scores[0].max(scores[1]).max(scores[2]) * (1.0 - 1e-6) - 1e-4;
        let [rock, paper, scissors] = scores.map(|score| usize::from(score >= bar));
        const MEANS: [Lean; 8] = {
            let ([rock, paper, scissors], none) = (Lean::THROWS, Lean { x: 0.0, y: 0.0 });
            [none, rock, paper, all_but(scissors), scissors, all_but(paper), all_but(rock), none]
        };
        MEANS[rock + 2 * paper + 4 * scissors]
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

    pub fn odds(self) -> Odds {
        let share = |throw: Self| (1.0 + 2.0 * self.seen_from(throw).x) / 3.0;
        Odds::in_proportion_to(Self::THROWS.map(|throw| share(throw).max(LEAST_CHANCE)))
    }
}

/// The mean of the other two throws.
const fn all_but(throw: Lean) -> Lean {
    Lean { x: -0.5 * throw.x, y: -0.5 * throw.y }
}

impl From<Throw> for Lean {
    fn from(throw: Throw) -> Self {
        Self::THROWS[throw as usize]
    }
}

/// One number, or several side by side.
pub trait Number: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Number for T {}

impl<T: Number> Lean<T> {
    /// Rotated and scaled by `other`: the complex product.
    #[inline(always)]
    pub fn turned_by(self, other: Self) -> Self {
        Self { x: self.x * other.x - self.y * other.y, y: self.x * other.y + self.y * other.x }
    }

    /// Rotated back, and scaled, by `other`: the product with its conjugate.
    #[inline(always)]
    pub fn seen_from(self, other: Self) -> Self {
        Self { x: self.x * other.x + self.y * other.y, y: self.y * other.x - self.x * other.y }
    }

    #[inline(always)]
    pub fn length_squared(self) -> T {
        self.x * self.x + self.y * self.y
    }
}

impl<T: Number> Add for Lean<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<T: Number> Sub for Lean<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<T: Number> Mul<T> for Lean<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: T) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
