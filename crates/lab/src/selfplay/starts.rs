//! Where self-play games begin: from a new opening, or from the middle of the game before.

use anyhow::{Context, Result};
use fastrand::Rng;
use sparring_engine::Engine;
use sparring_rules::{Game, Rule, Variant};

use super::{
    game::{LONG_GAME, plausible_move},
    shard::Record,
};
use crate::openings;

/// Each game's variant is drawn from these.
const MIX: [(Rule, usize); 12] = [
    (Rule::Freestyle, 9),
    (Rule::Freestyle, 12),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 20),
    (Rule::Freestyle, 20),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Renju, 15),
    (Rule::Renju, 15),
];
const OPENING_NODES: u64 = 160;
/// Quick games end early, by a blunder. So this share of them is taken back to where it was still
/// open and played again, which leads to the crowded boards of slow games.
const RESTART_SHARE: f32 = 0.75;
/// A game is still open while its score is within this many points of level.
const OPEN_SCORE: i16 = 200;
const RESTART_TEMPERATURE: f32 = 1.0;

/// The start of the game after `last`. A new opening's win chance is within `tolerance` of even.
pub fn next(
    engine: &mut Engine,
    last: Option<&Record>,
    tolerance: f64,
    random: &mut Rng,
) -> Result<Game> {
    let again = last.filter(|_| random.f32() < RESTART_SHARE);
    if let Some(position) = again.and_then(|record| last_open_position(record, random)) {
        return Ok(position);
    }
    let (rule, size) = MIX[random.u32(..MIX.len() as u32) as usize];
    let variant = Variant::gomoku(rule, size)?;
    (0..10_000)
        .find_map(|_| openings::balanced(engine, variant, OPENING_NODES, tolerance, random))
        .context("the network finds no opening playable")
}

/// The position a few moves before a won game was last open, and then a move of the policy's.
fn last_open_position(record: &Record, random: &mut Rng) -> Option<Game> {
    let last_open = record.turns.iter().rposition(|turn| turn.score.abs() < OPEN_SCORE)?;
    let mut game = record.opening.clone();
    for turn in &record.turns[..last_open.saturating_sub(random.usize(..4))] {
        game.play(turn.played).ok()?;
    }
    game.play(plausible_move(&game, RESTART_TEMPERATURE, random)?).ok()?;
    let is_over = record.black_half_points == 1 || game.outcome().is_some();
    (!is_over && game.moves().len() < LONG_GAME).then_some(game)
}
