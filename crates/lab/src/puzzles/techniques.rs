//! Finds positions for the ideas that lie between tactics and winning.

use anyhow::Result;
use fastrand::Rng;
use sparring_coach::{
    Theme,
    internals::{self, Check},
};
use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Rule, Variant};

use crate::selfplay::game::plausible_move;

/// Each idea's board, and the stones on it.
pub const THEMES: [(Theme, usize, [usize; 2]); 9] = [
    (Theme::Centre, 9, [2, 4]),
    (Theme::OpenTwo, 11, [4, 8]),
    (Theme::OpenThree, 11, [4, 8]),
    (Theme::BlockTwo, 11, [4, 8]),
    (Theme::Twos, 11, [4, 6]),
    (Theme::BlockAndBuild, 11, [6, 12]),
    (Theme::Room, 11, [6, 12]),
    (Theme::SaveFours, 11, [8, 14]),
    (Theme::KeepTheMove, 11, [6, 12]),
];
const MOST_ANSWERS: usize = 4;
/// In win chances: the least that any answer must keep, the most that it may fall short of the best
/// move, and the least that the idea must gain.
const LEAST_CHANCE: f64 = 0.42;
const MOST_LOSS: f64 = 0.2;
const LEAST_GAIN: f64 = 0.06;
/// How many more fives the roomier side must have, for a person to see it.
const PLAIN_ROOM: usize = 4;
/// The most that is added to the policy's temperature, for play as loose as a learner's.
const LOOSEST: f32 = 4.0;
/// A lesson shows no more than this far from the middle.
const REACH: u8 = 3;
/// A move beyond that is drawn again, but one time in so many the game is dropped.
const GIVING_UP: u8 = 16;
const SOLVER_NODES: u64 = 1_500;

/// One try at a position, with black to move.
pub fn find(
    theme: Theme,
    size: usize,
    [least, most]: [usize; 2],
    rng: &mut Rng,
) -> Result<Option<Game>> {
    let variant = Variant::gomoku(Rule::Freestyle, size)?;
    let (mut game, stones) = (Game::new(variant), 2 * rng.usize(least / 2..=most / 2));
    let is_shown = |point: &sparring_rules::Point| point.distance(variant.center()) <= REACH;
    let near_the_middle = variant.points().filter(|it| it.distance(variant.center()) < REACH);
    let temperature = 1.0 + LOOSEST * rng.f32();
    let mut next = rng.choice(Vec::from_iter(near_the_middle));
    while game.moves().len() < stones {
        match next {
            _ if game.outcome().is_some() => return Ok(None),
            Some(point) if is_shown(&point) => game.play(point)?,
            Some(_) if rng.u8(..GIVING_UP) > 0 => {}
            _ => return Ok(None),
        }
        next = plausible_move(&game, temperature, rng);
    }
    let is_sound = |Check { best, worst, gain }| {
        worst >= LEAST_CHANCE.max(best - MOST_LOSS) && gain >= LEAST_GAIN
    };
    let suits = game.outcome().is_none()
        && Position::new(&game).evaluate().win_chance() >= LEAST_CHANCE
        && is_plain(theme, &game)
        && Check::of(theme, &game).is_some_and(is_sound);
    Ok(suits.then_some(game))
}

/// Whether the idea is all that the position is about.
fn is_plain(theme: Theme, game: &Game) -> bool {
    let (position, mover) = (Position::new(game), game.turn());
    let has = |color, threat| position.threats(color, threat).next().is_some();
    let is_more =
        |point| position.threat(point, mover) != Threat::Four || theme != Theme::SaveFours;
    let is_set = match theme {
        Theme::Centre | Theme::OpenTwo | Theme::Twos => {
            !has(mover, Threat::OpenThree) && !has(!mover, Threat::OpenThree)
        }
        Theme::BlockTwo => !has(mover, Threat::OpenThree) && has(!mover, Threat::OpenThree),
        Theme::SaveFours => has(mover, Threat::Four),
        _ => true,
    };
    if !is_set
        || position.threats(mover, Threat::DoubleThree).any(is_more)
        || has(!mover, Threat::Five)
        || has(!mover, Threat::WinningFour) != (theme == Theme::BlockAndBuild)
    {
        return false;
    }
    let answers = internals::answers(theme, game);
    // A stone has eight sides, and few are ever closed.
    let most = if theme == Theme::OpenTwo { 2 * MOST_ANSWERS } else { MOST_ANSWERS };
    if !(1..=most).contains(&answers.len()) {
        return false;
    }
    let rivals = internals::rivals(theme, game);
    let room = |point| internals::room(game, point);
    let is_cramped = |&rival: &_| room(rival) + PLAIN_ROOM <= room(answers[0]);
    !rivals.is_empty()
        && (theme != Theme::Room || rivals.iter().all(is_cramped))
        && position.vcf(u32::MAX).is_none()
        && (matches!(theme, Theme::KeepTheMove | Theme::SaveFours)
            || internals::win(game, SOLVER_NODES).is_none())
}
