//! One game of the engine against itself, recorded for training.

use anyhow::Result;
use fastrand::Rng;
use sparring_engine::{Engine, Limits, Position, internals};
use sparring_rules::{Color, Game, Outcome, Point};

use super::shard::{Record, Turn};

const EXPLORE_TEMPERATURE: f32 = 1.5;
/// A game still level with this many stones is a draw, unless it is played out.
pub const LONG_GAME: usize = 130;
const LEVEL_CHANCE: f64 = 0.07;
/// A game ends once its five is this near.
const SETTLED_PLIES: i32 = 7;

#[derive(Clone, Copy)]
pub struct Terms {
    pub nodes: u64,
    /// The share of moves that are plausible ones instead of the best.
    pub exploration: f32,
    /// The share of long, level games that go on to their end.
    pub played_out: f32,
}

/// The `engines` take turns, the first of them with black.
pub fn play(
    engines: &mut [Engine],
    opening: Game,
    terms: Terms,
    random: &mut Rng,
) -> Result<Record> {
    let limits = Limits::default().nodes(terms.nodes).seed(random.u64(..));
    let (mut game, mut turns) = (opening.clone(), Vec::new());
    let plays_out = random.f32() < terms.played_out;
    let winner = loop {
        let engine = &mut engines[game.turn() as usize % engines.len()];
        let Some(best) = engine.search(&game, &limits).lines.into_iter().next() else {
            break game.outcome().and_then(Outcome::winner);
        };
        match best.score.mate_in() {
            Some(plies) if plies.abs() <= SETTLED_PLIES => {
                break Some(if plies > 0 { game.turn() } else { !game.turn() });
            }
            _ if !plays_out
                && game.moves().len() >= LONG_GAME
                && (best.score.win_chance() - 0.5).abs() < LEVEL_CHANCE =>
            {
                break None;
            }
            _ => {}
        }
        let explores = best.score.mate_in().is_none() && random.f32() < terms.exploration;
        let played = explores
            .then(|| plausible_move(&game, EXPLORE_TEMPERATURE, random))
            .flatten()
            .unwrap_or(best.point);
        let score = internals::points(best.score) as i16;
        turns.push(Turn { played, best: best.point, score });
        game.play(played)?;
        // The block of a four was part of the same search, and needs none of its own.
        if let Some(&block) = best.pv.get(1).filter(|_| played == best.point)
            && game.board().winning_line(block, !game.turn()).is_some()
        {
            turns.push(Turn { played: block, best: block, score: -score });
            game.play(block)?;
        }
    };
    let black_half_points = winner.map_or(1, |winner| 2 * u8::from(winner == Color::Black));
    Ok(Record { opening, turns, black_half_points })
}

/// A draw from the embedded policy, by the Gumbel-max trick.
pub fn plausible_move(game: &Game, temperature: f32, random: &mut Rng) -> Option<Point> {
    let position = Position::new(game);
    let drawn = position
        .replies()
        .map(|point| (position.policy(point) / temperature - (-random.f32().ln()).ln(), point));
    drawn.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
}
