//! Self-play games as training samples, with the features that the engine itself would see.

use std::ops::Range;

use anyhow::Result;
use sparring_engine::workshop::{self, POINTS_PER_LOGIT, layout};
use sparring_rules::{Color, Game};

use crate::selfplay::shard::{Record, Turn};

/// How much of a position's target comes from the rest of the game rather than its own search.
const HINDSIGHT: f32 = 0.7;
/// Below this win chance every move loses, and which one was played teaches nothing.
const HOPELESS: f32 = 0.002;

/// An empty point that sees something.
#[derive(Clone, Copy)]
pub struct Spot {
    pub features: u8,
    pub is_move: bool,
}

#[derive(Clone)]
pub struct Sample {
    pub spots: Range<usize>,
    pub first_feature: usize,
    pub role: usize,
    pub target: f32,
    /// Counted within `spots`.
    pub best_spot: Option<usize>,
}

#[derive(Default)]
pub struct Features {
    pub spots: Vec<Spot>,
    /// Twice an index into `patterns`, and one more for a pattern of the side not to move.
    pub features: Vec<u16>,
    /// Where the two rows of weights of each pattern begin.
    pub patterns: Vec<[usize; 2]>,
    numbers: Vec<Option<u16>>,
}

impl Features {
    pub fn add_game(&mut self, record: &Record, samples: &mut Vec<Sample>) -> Result<()> {
        let mut game = record.opening.clone();
        for (turn, target) in record.turns.iter().zip(targets(record)) {
            samples.extend(self.add_position(&game, turn, target));
            game.play(turn.played)?;
        }
        Ok(())
    }

    fn add_position(&mut self, game: &Game, turn: &Turn, target: f32) -> Option<Sample> {
        let (first_spot, first_feature) = (self.spots.len(), self.features.len());
        let mut best_spot = None;
        let role = workshop::read_features(game, |point, is_move, features| {
            if is_move && point == turn.best && win_chance(turn) > HOPELESS {
                best_spot = Some(self.spots.len() - first_spot);
            }
            self.spots.push(Spot { features: features.len() as u8, is_move });
            for feature in features {
                let number = self.number(feature.rows);
                self.features.push(2 * number + u16::from(!feature.is_movers));
            }
        })?;
        Some(Sample { spots: first_spot..self.spots.len(), first_feature, role, target, best_spot })
    }

    fn number(&mut self, rows: [usize; 2]) -> u16 {
        let outline = (rows[0] - layout::OUTLINE_ROWS.start) / layout::LANES;
        let shape = (rows[1] - layout::SHAPE_ROWS.start) / layout::LANES;
        let slot = outline * layout::ROLES * layout::SHAPES + shape;
        if self.numbers.len() <= slot {
            self.numbers.resize(slot + 1, None);
        }
        *self.numbers[slot].get_or_insert_with(|| {
            self.patterns.push(rows);
            self.patterns.len() as u16 - 1
        })
    }
}

fn win_chance(turn: &Turn) -> f32 {
    super::model::sigmoid(f32::from(turn.score) / POINTS_PER_LOGIT as f32)
}

/// TD(λ) backwards from the result, starting afresh before each exploratory move.
fn targets(record: &Record) -> Vec<f32> {
    let black_moves_next =
        (record.opening.turn() == Color::Black) == record.turns.len().is_multiple_of(2);
    let for_black = f32::from(record.black_half_points) / 2.0;
    let mut later = if black_moves_next { for_black } else { 1.0 - for_black };
    let mut targets = vec![0.0; record.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let hindsight = if turn.played == turn.best { HINDSIGHT } else { 0.0 };
        later = hindsight * (1.0 - later) + (1.0 - hindsight) * win_chance(turn);
        *target = later;
    }
    targets
}
