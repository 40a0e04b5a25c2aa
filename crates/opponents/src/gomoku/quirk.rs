//! Habits plain enough for a child to discover, and the blind spots that go with them.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Color, Direction, Game, Point};

use super::{
    levels::draw,
    situation::{Matter, Situation},
    traits::Traits,
};

/// The share of its moves that follow the habit, where any move does.
pub const STRENGTH: f32 = 0.85;
/// What is added to the log-odds of overlooking a three in the blind spot, which is certain at any
/// skill, and any other three.
const IN_THE_BLIND_SPOT: f32 = 30.0;
const IN_PLAIN_SIGHT: f32 = -1.0;
/// What is left of the appeal of a point that happens to block a three in the blind spot.
const BY_CHANCE: f32 = 1e-6;

/// A habit at Gomoku. It changes how an honest opponent or the placebo plays, and not its intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quirk {
    /// It builds flat rows, and watches nothing else: it overlooks every three.
    OwnRow,
    /// It builds diagonals, and overlooks threes that lie straight.
    Diagonals,
    /// It plays beside the other side's last stone, and overlooks threes with a gap.
    Follows,
    /// It stays in the middle, and overlooks threes outside it.
    Middle,
    /// It makes every three and four at once, and so runs out of them.
    Attacks,
    /// It blocks even twos, and so can be beaten only by two threats at once.
    Blocks,
}

/// One of a child's opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animal {
    /// Its habit.
    pub quirk: Quirk,
    /// The side of its board. Those who block well need more room, or the game is drawn.
    pub board: u8,
}

impl Animal {
    /// In the order in which a child meets them.
    pub const ALL: [Self; 6] = [
        Self { quirk: Quirk::OwnRow, board: 9 },
        Self { quirk: Quirk::Diagonals, board: 9 },
        Self { quirk: Quirk::Follows, board: 11 },
        Self { quirk: Quirk::Middle, board: 11 },
        Self { quirk: Quirk::Attacks, board: 13 },
        Self { quirk: Quirk::Blocks, board: 15 },
    ];
}

impl Quirk {
    /// Whether a stone on `point` is in character.
    pub fn likes(self, game: &Game, point: Point) -> bool {
        self.likes_in(game, &Position::new(game), point)
    }

    pub(super) fn likes_in(self, game: &Game, position: &Position, point: Point) -> bool {
        let mover = game.turn();
        let extends = |line: Direction| {
            position.shape(point, mover, line) >= Shape::Two
                && [-1, 1].into_iter().any(|steps| holds(game, point, line, steps, mover))
        };
        match self {
            Self::OwnRow => extends(Direction::ALL[0]),
            Self::Diagonals => extends(Direction::Rising) || extends(Direction::Falling),
            Self::Follows => game.last_point().is_some_and(|last| last.distance(point) == 1),
            Self::Middle => is_in_the_middle(game, point),
            Self::Attacks => position.threat(point, mover) >= Threat::OpenThree,
            Self::Blocks => position.threat(point, !mover) >= Threat::OpenThree,
        }
    }

    /// Whether the mover faces a three, and only in its blind spot.
    pub(super) fn overlooks(self, game: &Game, position: &Position) -> bool {
        let other = !game.turn();
        let is_unseen = |key: Point| {
            let opens = |line| position.shape(key, other, line) == Shape::OpenFour;
            let is_a_gap = |line| [-1, 1].into_iter().all(|it| holds(game, key, line, it, other));
            match self {
                Self::OwnRow => true,
                Self::Diagonals => Direction::ALL[..2].iter().any(|&line| opens(line)),
                Self::Follows => Direction::ALL.into_iter().any(|it| opens(it) && is_a_gap(it)),
                Self::Middle => !is_in_the_middle(game, key),
                Self::Attacks | Self::Blocks => false,
            }
        };
        let mut keys = position.threats(other, Threat::WinningFour).peekable();
        let has_no_four = position.threats(other, Threat::Five).next().is_none();
        has_no_four && keys.peek().is_some() && keys.all(is_unseen)
    }

    /// The move of an honest player of this skill who has the habit.
    pub(crate) fn honest_move(self, game: &Game, skill: f32, rng: &mut Rng) -> Option<Point> {
        let (traits, situation) = (Traits::of_level(skill), Situation::new(game));
        let (mut options, position) = (situation.judged_options(), situation.position());
        let is_unseen = self.overlooks(game, position);
        for three in options.alarms.iter_mut().filter(|it| it.matter == Matter::AnswerThree) {
            three.obscurity += if is_unseen { IN_THE_BLIND_SPOT } else { IN_PLAIN_SIGHT };
        }
        let (alarms, attention): (Vec<_>, Vec<_>) = traits.attention(&options.alarms).unzip();
        let alarm = alarms[draw(&attention, 1, rng).first()?.0];
        let mut shares = traits.shares(&options, alarm);
        // A block by chance would hide the blind spot from the child who has found it.
        let three = options.alarms.iter().find(|it| it.matter == Matter::AnswerThree);
        if let Some(three) = three.filter(|_| is_unseen && alarm.is_none()) {
            let all = options.candidates.iter().zip(&mut shares);
            all.filter(|(it, _)| three.points.contains(it.point)).for_each(|it| *it.1 *= BY_CHANCE);
        }
        let liked = options.candidates.iter().zip(&shares).map(|(candidate, &share)| {
            if self.likes_in(game, position, candidate.point) { share } else { 0.0 }
        });
        let liked = Vec::from_iter(liked);
        if liked.iter().sum::<f32>() > BY_CHANCE && rng.f32() < STRENGTH {
            shares = liked;
        }
        Some(options.candidates[draw(&shares, 1, rng).first()?.0].point)
    }
}

fn holds(game: &Game, from: Point, line: Direction, steps: i32, color: Color) -> bool {
    game.variant().step(from, line, steps).is_some_and(|at| game.board().get(at) == Some(color))
}

fn is_in_the_middle(game: &Game, point: Point) -> bool {
    point.distance(game.variant().center()) <= game.variant().size() / 4
}

#[cfg(test)]
mod tests {
    use sparring_rules::Variant;

    use super::*;

    #[test]
    fn a_three_in_the_blind_spot_is_left_open_and_any_other_is_blocked() {
        let blocks = |moves: &str| {
            let mut game = Game::new(Variant::default());
            moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
            let is_blocked = |&seed: &u64| {
                let point = Quirk::Diagonals.honest_move(&game, 6.0, &mut Rng::with_seed(seed));
                let mut later = Position::new(&game);
                later.play(point.unwrap());
                later.threats(Color::Black, Threat::WinningFour).next().is_none()
            };
            (0..100).filter(is_blocked).count()
        };
        assert!(blocks("h8 f9 i8 l9 j8") <= 10);
        assert!(blocks("h8 f9 i9 l9 j10") >= 80);
    }
}
