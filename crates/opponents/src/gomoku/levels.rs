//! Honest play at any strength, set by one number: the nodes searched for the average move.
//!
//! A search shorter than [`SHORTEST_SEARCH`] is not worth starting, so a weak level calculates only
//! some of its moves and plays the rest by instinct. The fewer its nodes, the more instinct overlooks.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use sparring_engine::{Engine, Limits, Line, Position};
use sparring_rules::{Game, Point};

use super::instinct::{self, Matter};
use crate::Strength;

const LEVEL_NODES: [f64; 10] = include!("level_nodes.in");
const SHORTEST_SEARCH: f64 = 50.0;
/// Instinct picks among this many of the most appealing points, so that no stone is a random one.
const POINTS_CONSIDERED: usize = 10;

impl Strength {
    /// The nodes that Gomoku's honest opponent searches for the average move.
    pub fn nodes(self) -> f64 {
        let above = (self.level() as usize).clamp(1, LEVEL_NODES.len() - 1);
        let (low, high) = (LEVEL_NODES[above - 1], LEVEL_NODES[above]);
        low * (high / low).powf(self.level() - above as f64)
    }
}

pub fn honest_move(
    game: &Game,
    strength: Strength,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Point> {
    let nodes = strength.nodes();
    let share_calculated = 1.0 - (-nodes / SHORTEST_SEARCH).exp();
    let calculates = rng.f64() < share_calculated;
    let calculated =
        calculates.then(|| calculate(game, (nodes / share_calculated) as u64, rng, stop)).flatten();
    calculated
        .filter(|line| is_like_a_person(game, line))
        .map(|line| line.point)
        .or_else(|| by_instinct(game, nodes.recip().sqrt() as f32, rng))
}

/// Searches with a fresh engine, so that the result does not depend on earlier searches.
pub fn calculate(game: &Game, nodes: u64, rng: &mut Rng, stop: &AtomicBool) -> Option<Line> {
    const HASH_BYTES_PER_NODE: usize = 32;
    let mut engine = Engine::with_memory(nodes as usize * HASH_BYTES_PER_NODE);
    let limits = Limits::default().nodes(nodes).seed(rng.u64(..));
    engine.search_with(game, &limits, stop, &mut |_| {}).lines.into_iter().next()
}

/// People do not play far from the stones without a win there, nor put off a loss with idle fours.
fn is_like_a_person(game: &Game, line: &Line) -> bool {
    line.score.mate_in().map_or_else(|| instinct::is_near(game, line.point), |moves| moves > 0)
}

/// `carelessness` is 1 at one node a move, and falls towards 0.
fn by_instinct(game: &Game, carelessness: f32, rng: &mut Rng) -> Option<Point> {
    let position = Position::new(game);
    let points = pressing(&position, carelessness, rng)
        .unwrap_or_else(|| instinct::in_the_fight(game, &position, |_| true));
    let ambition = (1.4 - 1.05 * carelessness).max(0.1);
    let appeal =
        |point| (instinct::appeal(game, &position, point, ambition) + 1e-3 * rng.f32(), point);
    let mut ranked: Vec<_> = points.into_iter().map(appeal).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let temperature = 0.08 + 0.3 * carelessness;
    let considered = ranked.into_iter().take(POINTS_CONSIDERED);
    let felt =
        considered.map(|(appeal, point)| (appeal + temperature * instinct::whim(rng), point));
    felt.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
}

/// The points of the most pressing thing that it notices.
fn pressing(position: &Position, carelessness: f32, rng: &mut Rng) -> Option<Vec<Point>> {
    const ON_A_DIAGONAL: f32 = 1.3;
    for matter in Matter::ALL {
        let lapse = match matter {
            Matter::MakeFive => (0.03 * carelessness.powi(3)).min(0.3),
            Matter::BlockFour => (0.04 * carelessness.powi(3)).min(0.5),
            Matter::ExtendThree => (0.75 * carelessness).min(0.75),
            Matter::BlockThree => (0.25 * carelessness).min(0.75),
        };
        let alertness = rng.f32();
        let is_seen = |&point: &Point| {
            alertness
                >= lapse * if matter.is_diagonal(position, point) { ON_A_DIAGONAL } else { 1.0 }
        };
        let points: Vec<Point> = matter.points(position).filter(is_seen).collect();
        if !points.is_empty() {
            return Some(points);
        }
    }
    let sees_forks = rng.f32() > 2.0 * carelessness;
    let mover = position.turn();
    let forks = |color| {
        position
            .candidates()
            .filter(|&point| instinct::makes_a_fork(position, point, color))
            .collect::<Vec<_>>()
    };
    [mover, !mover].into_iter().filter(|_| sees_forks).map(forks).find(|points| !points.is_empty())
}
