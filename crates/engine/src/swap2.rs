//! The swap2 opening, in which whoever places the stones must leave the other side no good choice.

use std::sync::atomic::AtomicBool;

use sparring_rules::{Game, Point};

use crate::{Engine, Limits, Position};

/// The proposals that are searched, out of those that the network finds most even.
const SHORTLIST: usize = 8;
const PROPOSALS: usize = 200;
/// How far from even three stones may be before taking a side beats adding two more.
const CLEAR_EDGE: f64 = 0.08;

/// A decision in the swap2 opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first three stones; or one, which takes white; or two more, which hands the choice back.
    Place(Vec<Point>),
    /// Takes black.
    Swap,
}

impl Engine {
    /// The engine's decision in a `game` of no, three or five stones. Any other game has none.
    pub fn swap2(&mut self, game: &Game, limits: &Limits, stop: &AtomicBool) -> Option<Swap2> {
        let stones = game.board().stones().count();
        if stones == 0 {
            return self.even_stones(game, 3, limits, stop).map(Swap2::Place);
        } else if stones != 3 && stones != 5 {
            return None;
        }
        let limits = limits.share(if stones == 3 { 2 } else { 1 });
        let best = self.search_with(game, &limits, stop, &mut |_| {}).lines.into_iter().next()?;
        let edge = best.score.win_chance() - 0.5;
        if stones == 3 && edge.abs() < CLEAR_EDGE {
            self.even_stones(game, 2, &limits, stop).map(Swap2::Place)
        } else if edge < 0.0 {
            Some(Swap2::Swap)
        } else {
            Some(Swap2::Place(vec![best.point]))
        }
    }

    /// The `count` further stones, out of a random sample, that leave the game most even.
    fn even_stones(
        &mut self,
        game: &Game,
        count: usize,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Vec<Point>> {
        let mut random = fastrand::Rng::with_seed(limits.seed.unwrap_or_default());
        let unevenness = |score: crate::Score| score.0.abs();
        let mut proposals: Vec<_> =
            (0..PROPOSALS).filter_map(|_| propose(game, count, &mut random)).collect();
        proposals.sort_by_cached_key(|proposal| unevenness(Position::new(proposal).evaluate()));
        let limits = limits.share(SHORTLIST as u32 + 1);
        let best = proposals.into_iter().take(SHORTLIST).min_by_key(|proposal| {
            let analysis = self.search_with(proposal, &limits, stop, &mut |_| {});
            analysis.lines.first().map_or(i32::MAX, |line| unevenness(line.score))
        })?;
        Some(best.moves()[game.moves().len()..].iter().filter_map(|played| played.point).collect())
    }
}

/// `game` with `count` more stones, each near one that is already down.
fn propose(game: &Game, count: usize, random: &mut fastrand::Rng) -> Option<Game> {
    let mut proposal = game.clone();
    for _ in 0..count {
        let stones: Vec<_> = proposal.board().stones().map(|(point, _)| point).collect();
        let is_near = |point: &Point| {
            stones.is_empty() || stones.iter().any(|stone| stone.distance(*point) <= 3)
        };
        let near: Vec<_> = proposal.board().empty_points().filter(is_near).collect();
        proposal.play(*near.get(random.u32(..near.len().max(1) as u32) as usize)?).ok()?;
    }
    proposal.outcome().is_none().then_some(proposal)
}
