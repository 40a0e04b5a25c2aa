//! The engine as the placebo's second, in the corner against someone who has yet to blunder.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use sparring_rules::{Game, Point};

use super::{plan::Plan, story::Story};
use crate::gomoku::levels;

const NODES: u64 = 4_000;
const MOST_WEIGHT: f32 = 40.0;
/// The win chance from which a side is on its way to winning.
const WELL_AHEAD: f64 = 0.73;
/// Before this many stones, a strong player is not to be handed the game.
const SHORTEST_FIGHT: usize = 22;

/// The engine's move, and its weight in logits.
#[derive(Clone, Copy)]
pub struct Advice {
    pub point: Point,
    pub weight: f32,
}

/// The worse the placebo stands, the more it listens, so a strong player gets a hard fight and a
/// weaker one is not crushed.
pub fn advice(
    game: &Game,
    story: &Story,
    plan: &Plan,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Advice> {
    let could_matter = plan.urgency < MOST_WEIGHT;
    if story.person_has_blundered || !could_matter || game.board().stones().next().is_none() {
        return None;
    }
    let line = levels::calculate(game, NODES, rng, stop)?;
    // In a lost game, a first threat is worth more than the longest defence.
    let is_now_or_never = line.score.mate_in().is_some() && !story.has_threatened;
    let need = (1.0 - line.score.win_chance() / WELL_AHEAD).max(0.0);
    (!is_now_or_never).then_some(Advice { point: line.point, weight: need as f32 * MOST_WEIGHT })
}

/// The first of `ranked` that does not throw the game away too soon, or else the first.
pub fn vet(
    game: &Game,
    story: &Story,
    ranked: &[Point],
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let stones = game.board().stones().count();
    let is_a_small_board = game.variant().size() < 11;
    let is_a_fight =
        !story.person_has_blundered && story.person.passiveness() < 0.45 && !is_a_small_board;
    let holds = |&point: &Point| {
        let mut after = game.clone();
        let reply =
            after.play(point).ok().and_then(|()| levels::calculate(&after, NODES / 4, rng, stop));
        reply.is_none_or(|line| line.score.win_chance() < WELL_AHEAD)
    };
    let vetted = if is_a_fight && (4..SHORTEST_FIGHT).contains(&stones) { ranked } else { &[] };
    vetted.iter().copied().find(holds).or(ranked.first().copied())
}
