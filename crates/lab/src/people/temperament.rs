//! A simulated player's habits, and the move that follows from them.

use fastrand::Rng;
use sparring_rules::{Game, Point};

use super::sight::{self, Row, Rows, Spot};

#[derive(Clone, Copy)]
pub struct Temperament {
    /// The chances of noticing: their own five, the other side's four, their own open three, the
    /// other side's open three, and a fork for either side.
    pub sees: [f64; 5],
    /// What is left of those chances on a diagonal.
    pub diagonals: f64,
    /// How much a point loses with each step from the last two stones.
    pub tunnel: f64,
    pub attack: f64,
    pub defence: f64,
    /// How far the worth of a point is misjudged, as a logarithm.
    pub noise: f64,
    /// The share of quiet moves that go anywhere near the stones.
    pub scatter: f64,
}

impl Temperament {
    pub const CLUB: Self = Self {
        sees: [1.0, 1.0, 1.0, 1.0, 0.9],
        diagonals: 1.0,
        tunnel: 0.0,
        attack: 1.0,
        defence: 0.8,
        noise: 0.25,
        scatter: 0.0,
    };
    pub const BEGINNER: Self = Self {
        sees: [0.95, 0.9, 0.8, 0.6, 0.1],
        diagonals: 0.9,
        tunnel: 0.05,
        attack: 1.0,
        defence: 0.5,
        noise: 0.9,
        scatter: 0.05,
    };
    pub const TUNNEL: Self = Self {
        sees: [0.95, 0.9, 0.85, 0.65, 0.0],
        diagonals: 0.45,
        tunnel: 0.5,
        attack: 1.0,
        defence: 0.3,
        noise: 0.7,
        scatter: 0.0,
    };
    pub const SCATTERER: Self = Self {
        sees: [0.5, 0.45, 0.3, 0.15, 0.0],
        diagonals: 0.9,
        tunnel: 0.0,
        attack: 1.0,
        defence: 0.2,
        noise: 1.5,
        scatter: 0.55,
    };
    pub const BLOCKER: Self =
        Self { sees: [1.0, 1.0, 0.0, 1.0, 0.0], attack: 0.0, defence: 1.0, ..Self::CLUB };

    /// Anyone at all: every habit is drawn by itself.
    pub fn stranger(rng: &mut Rng) -> Self {
        let mut between = |low: f64, high: f64| low + (high - low) * rng.f64();
        Self {
            sees: [0.4, 0.4, 0.1, 0.1, 0.0].map(|lowest| between(lowest, 1.2)),
            diagonals: between(0.4, 1.2).min(1.0),
            tunnel: between(0.0, 0.6),
            attack: between(-0.1, 1.0).max(0.0),
            defence: between(0.1, 1.0),
            noise: between(0.1, 1.5),
            scatter: between(-0.4, 0.6),
        }
    }

    pub fn choose(&self, game: &Game, rng: &mut Rng) -> Option<Point> {
        let spots = sight::spots(game);
        let urgent = self.urgent(&spots, rng);
        if urgent.is_empty() && rng.f64() < self.scatter {
            return rng.choice(&spots).map(|spot| spot.point);
        }
        let pool = if urgent.is_empty() { spots.iter().collect() } else { urgent };
        let judged = pool.into_iter().map(|spot| {
            let error = self.noise * (rng.f64() + rng.f64() + rng.f64() - 1.5) * 2.0;
            (self.worth(game, spot).ln() + error, spot.point)
        });
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
    }

    /// The points of the most pressing matter that this player notices, if any.
    fn urgent<'a>(&self, spots: &'a [Spot], rng: &mut Rng) -> Vec<&'a Spot> {
        type Matter = (usize, fn(&Spot) -> Rows, fn(Rows) -> bool);
        let matters: [Matter; 6] = [
            (0, |spot| spot.own, |rows| rows.best() == Row::Five),
            (1, |spot| spot.other, |rows| rows.best() == Row::Five),
            (2, |spot| spot.own, |rows| rows.best() == Row::OpenFour),
            (3, |spot| spot.other, |rows| rows.best() == Row::OpenFour),
            (4, |spot| spot.own, |rows| rows.threats() > 1),
            (4, |spot| spot.other, |rows| rows.threats() > 1),
        ];
        let noticed = matters.into_iter().map(|(habit, side, applies)| {
            let luck = rng.f64();
            let is_seen = |rows: Rows| {
                let is_straight = rows.0[..2].contains(&rows.best());
                luck < self.sees[habit] * if is_straight { 1.0 } else { self.diagonals }
            };
            spots.iter().filter(|spot| applies(side(spot)) && is_seen(side(spot))).collect()
        });
        noticed.into_iter().find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
    }

    /// A threat that went unnoticed counts for no more than any promising row.
    fn worth(&self, game: &Game, spot: &Spot) -> f64 {
        let sum = |Rows(rows): Rows| {
            let worth = rows.map(|row| match row {
                Row::Dead => 0.0,
                Row::One => 1.0,
                Row::Two => 2.0,
                Row::OpenTwo | Row::Three => 6.0,
                Row::Four | Row::OpenFour | Row::Five => 10.0,
                Row::OpenThree => 20.0,
            });
            worth[0] + worth[1] + self.diagonals * (worth[2] + worth[3])
        };
        let recent = game.moves().iter().rev().take(2).filter_map(|played| played.point);
        let steps = recent.map(|point| point.distance(spot.point)).min().unwrap_or(0);
        let worth = 0.1 + self.attack * sum(spot.own) + self.defence * sum(spot.other);
        worth * (-self.tunnel * f64::from(steps) - 0.3 * f64::from(spot.gap)).exp()
    }
}
