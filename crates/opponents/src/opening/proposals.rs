//! Stones that might be placed before a swap.

use std::collections::BTreeSet;

use fastrand::Rng;
use sparring_engine::Position;
use sparring_rules::opening::{Action, SeatedGame, Step};
use sparring_rules::{Game, Point};

use super::edge;

/// Several stones are drawn at random so many times.
const DRAWS: usize = 120;
/// They lie this near to the stones already down.
const REACH: u8 = 3;

pub struct Proposal {
    pub actions: Vec<Action>,
    pub after: SeatedGame,
    /// How far from level they leave the game. At first it is the network's estimate.
    pub edge: f64,
}

/// Ways to place `count` stones, in random order and with no mirror images: all of them for one
/// stone, and a sample for more.
pub fn proposals(game: &SeatedGame, count: u8, rng: &mut Rng) -> Vec<Proposal> {
    let mut firsts = near_points(game);
    rng.shuffle(&mut firsts);
    let draws = if count == 1 { firsts.len() } else { DRAWS };
    let mut seen = BTreeSet::new();
    let draw = |&first: &Point| {
        let (mut actions, mut after) = (Vec::new(), game.clone());
        for placed in 0..count {
            let point = if placed == 0 { first } else { rng.choice(near_points(&after))? };
            after.apply(Action::Place(point)).ok()?;
            actions.push(Action::Place(point));
        }
        seen.insert(canonical(after.game())).then(|| {
            let edge = edge(Position::new(after.game()).evaluate().win_chance());
            Proposal { actions, after, edge }
        })
    };
    firsts.iter().cycle().take(draws).filter_map(draw).collect()
}

/// The points that the rule allows next.
pub fn allowed_points(game: &SeatedGame) -> Vec<Point> {
    let is_allowed = |point: &Point| match game.step() {
        Some(Step::Place { zone, .. }) => zone.contains(*point, game.game().variant()),
        _ => true,
    };
    game.game().legal_points().filter(is_allowed).collect()
}

/// Those of them that are near the stones, if any are.
fn near_points(game: &SeatedGame) -> Vec<Point> {
    let (allowed, stones) = (allowed_points(game), Vec::from_iter(game.game().board().stones()));
    let is_near = |point: &Point| stones.iter().any(|(stone, _)| stone.distance(*point) <= REACH);
    let near = Vec::from_iter(allowed.iter().copied().filter(is_near));
    if near.is_empty() { allowed } else { near }
}

/// The same for all turns and mirrors of a position.
pub fn canonical(game: &Game) -> BTreeSet<(u8, u8, u8)> {
    let last = game.variant().size() - 1;
    let stones = game.board().stones().map(|(at, color)| (at.column(), at.row(), color as u8));
    let mut images = vec![BTreeSet::from_iter(stones)];
    // Two mirrors in turn go through all eight.
    for step in 0..7 {
        let mirror =
            |&(x, y, color)| if step % 2 == 0 { (y, x, color) } else { (last - x, y, color) };
        images.push(images[step].iter().map(mirror).collect());
    }
    images.into_iter().min().unwrap_or_default()
}
