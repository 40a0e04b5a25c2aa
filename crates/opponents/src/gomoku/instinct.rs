//! How a board looks to someone who does not calculate.

use fastrand::Rng;
use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Color, Direction, Game, Point};

/// Something that the side to move must see to. The most pressing comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Matter {
    MakeFive,
    BlockFour,
    ExtendThree,
    BlockThree,
}

impl Matter {
    pub const ALL: [Self; 4] =
        [Self::MakeFive, Self::BlockFour, Self::ExtendThree, Self::BlockThree];

    /// The legal points that see to it, if there is nothing more pressing.
    pub fn points(self, position: &Position) -> impl Iterator<Item = Point> {
        let (owner, threat) = self.row(position);
        position.threats(owner, threat).filter(move |&point| {
            position.threat(point, owner) == threat && is_playable(position, point)
        })
    }

    /// Whether the row that makes `point` matter is a diagonal, which people overlook more often.
    pub fn is_diagonal(self, position: &Position, point: Point) -> bool {
        let (owner, _) = self.row(position);
        let [across, up, rising, falling] =
            Direction::ALL.map(|direction| position.shape(point, owner, direction));
        rising.max(falling) > across.max(up)
    }

    fn row(self, position: &Position) -> (Color, Threat) {
        let mover = position.turn();
        match self {
            Self::MakeFive => (mover, Threat::Five),
            Self::BlockFour => (!mover, Threat::Five),
            Self::ExtendThree => (mover, Threat::WinningFour),
            Self::BlockThree => (!mover, Threat::WinningFour),
        }
    }
}

pub fn is_playable(position: &Position, point: Point) -> bool {
    position.turn() == Color::White || !position.is_foul(point)
}

pub fn makes_a_fork(position: &Position, point: Point, color: Color) -> bool {
    matches!(position.threat(point, color), Threat::DoubleThree | Threat::FourThree)
}

/// How much a `color` stone on `point` would add to that colour's rows.
///
/// A four is no better than an open three: fives and open fours are a [`Matter`], seen or missed.
pub fn promise(position: &Position, point: Point, color: Color) -> f32 {
    let worth = |direction| match position.shape(point, color, direction) {
        Shape::Dead | Shape::Overline => 0.0,
        Shape::One => 0.6,
        Shape::Two => 1.5,
        Shape::Three => 4.0,
        Shape::OpenTwo => 5.0,
        Shape::Four | Shape::DoubleFour | Shape::OpenFour | Shape::Five => 7.0,
        Shape::OpenThree => 11.0,
    };
    Direction::ALL.into_iter().map(worth).sum()
}

/// How strongly `point` draws the eye of the side to move, as a logarithm.
///
/// `ambition` is what its own rows count for against the other side's.
pub fn appeal(game: &Game, position: &Position, point: Point, ambition: f32) -> f32 {
    let mover = position.turn();
    let rows = 1.0 + ambition * promise(position, point, mover) + promise(position, point, !mover);
    rows.ln() - remoteness(game, point)
}

/// What `point` loses in appeal by lying away from the last two moves, and by touching no stone.
pub fn remoteness(game: &Game, point: Point) -> f32 {
    const PER_STEP: [f32; 2] = [0.08, 0.06];
    const UNTOUCHED: f32 = 0.25;
    let latest = game.moves().iter().rev().filter_map(|played| played.point);
    let steps = latest.zip(PER_STEP).map(|(stone, cost)| cost * f32::from(stone.distance(point)));
    steps.sum::<f32>() + if has_stone_within(game, point, 1) { 0.0 } else { UNTOUCHED }
}

/// The legal points that `allow` accepts, near the stones if there are any such.
pub fn in_the_fight(game: &Game, position: &Position, allow: impl Fn(Point) -> bool) -> Vec<Point> {
    let allowed = || {
        game.board().empty_points().filter(|&point| is_playable(position, point) && allow(point))
    };
    if game.board().stones().next().is_none() {
        return allowed().filter(|point| point.distance(game.variant().center()) <= 1).collect();
    }
    let near: Vec<Point> = allowed().filter(|&point| is_near(game, point)).collect();
    if near.is_empty() { allowed().collect() } else { near }
}

pub fn is_near(game: &Game, point: Point) -> bool {
    has_stone_within(game, point, 2)
}

/// Gumbel noise: added to logits, it makes the greatest of them a draw from their softmax.
pub fn whim(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

fn has_stone_within(game: &Game, point: Point, reach: u8) -> bool {
    let around = |at: u8| at.saturating_sub(reach)..=at + reach;
    around(point.row()).any(|row| {
        around(point.column()).any(|column| game.board().get(Point::new(column, row)).is_some())
    })
}
