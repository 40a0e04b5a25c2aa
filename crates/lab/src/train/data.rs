//! Self-play games as training samples, with the features that the engine itself would see.

use std::{ops::Range, path::PathBuf};

use anyhow::{Context, Result, ensure};
use sparring_engine::internals::{
    Cell, FeatureReader, POINTS_PER_LOGIT, Regions, Seen, Shapes, layout,
};
use sparring_rules::Color;

use crate::selfplay::shard::{self, Record, Turn};

/// How much of a position's target comes from the rest of the game rather than its own search.
const HINDSIGHT: f32 = 0.7;
/// Below this win chance every move loses, and which one was played teaches nothing.
const HOPELESS: f32 = 0.002;
/// One game in this many is kept out of training, and measures it. They are the last of each shard,
/// as a game shares its beginning with the one before.
const HELD_OUT_EVERY: usize = 40;
/// Set in the first feature of each spot.
const NEW_SPOT: u16 = 1 << 15;

/// An empty point that sees something.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    pub shapes: Shapes,
    pub block: u8,
    pub is_move: bool,
}

#[derive(Clone)]
pub struct Sample {
    pub spots: Range<usize>,
    features: Range<usize>,
    /// The moves so far, among the `stones`.
    pub stones: Range<usize>,
    pub regions: Regions,
    pub role: usize,
    pub target: f32,
    /// The score of its own search, in logits.
    pub searched: f32,
    pub is_drawn: bool,
    /// Counted within `spots`.
    pub best_spot: Option<usize>,
}

/// As many games as are in memory at once.
#[derive(Default)]
pub struct Window {
    pub data: Features,
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

impl Window {
    pub fn read(shards: &[PathBuf]) -> Result<Self> {
        let mut window = Self::default();
        for path in shards {
            let records = shard::read(path)?;
            let trained_on = records.len() - records.len() / HELD_OUT_EVERY;
            for (number, record) in (1..).zip(&records) {
                let samples =
                    if number <= trained_on { &mut window.training } else { &mut window.held_out };
                let damaged = || format!("game {number} of {} is damaged", path.display());
                window.data.add_game(record, samples).with_context(damaged)?;
            }
        }
        Ok(window)
    }
}

#[derive(Default)]
pub struct Features {
    pub spots: Vec<Spot>,
    features: Vec<u16>,
    /// The moves of each game in turn.
    pub stones: Vec<Cell>,
    /// Where the two rows of weights of each pattern begin.
    pub patterns: Vec<[usize; 2]>,
    numbers: Vec<Option<u16>>,
}

impl Features {
    /// Each feature of `sample`, after the number of its spot. A feature is twice an index into
    /// `patterns`, and one more for a pattern of the side not to move.
    ///
    /// One flat loop is twice as fast as a loop for each spot, whose length cannot be predicted.
    #[inline(always)]
    pub fn of(&self, sample: &Sample) -> impl Iterator<Item = (usize, usize)> {
        let mut spots = 0;
        self.features[sample.features.clone()].iter().map(move |&feature| {
            spots += usize::from(feature & NEW_SPOT != 0);
            (spots - 1, usize::from(feature & !NEW_SPOT))
        })
    }

    pub fn add_game(&mut self, record: &Record, samples: &mut Vec<Sample>) -> Result<()> {
        let mut reader = FeatureReader::new(&record.opening);
        let regions = Regions::new(record.opening.variant().size());
        let first_stone = self.stones.len();
        let opening = record.opening.moves().iter().filter_map(|played| played.point);
        self.stones.extend(opening.map(Cell::from));
        for (turn, target) in record.turns.iter().zip(targets(record)) {
            let (first_spot, first_feature) = (self.spots.len(), self.features.len());
            // The search finds such wins itself, so the network need not spend its weights on them.
            let is_won = win_chance(turn) > 1.0 - HOPELESS && reader.wins_by_fours();
            if !is_won && let Some(role) = self.add_spots(&mut reader, regions) {
                let is_best = |spot: &Spot| spot.is_move && spot.cell == turn.best.into();
                let best_spot = self.spots[first_spot..].iter().position(is_best);
                samples.push(Sample {
                    spots: first_spot..self.spots.len(),
                    features: first_feature..self.features.len(),
                    stones: first_stone..self.stones.len(),
                    regions,
                    role,
                    target,
                    searched: logit(turn),
                    is_drawn: record.black_half_points == 1,
                    best_spot: best_spot.filter(|_| win_chance(turn) > HOPELESS),
                });
            }
            ensure!(reader.play(turn.played), "{} is not an empty point", turn.played);
            self.stones.push(turn.played.into());
        }
        Ok(())
    }

    /// Returns the mover's role, unless the threats settle the position.
    fn add_spots(&mut self, reader: &mut FeatureReader, regions: Regions) -> Option<usize> {
        reader.read(|Seen { point, is_move, shapes, features }| {
            let block = regions.block_of(point) as u8;
            self.spots.push(Spot { cell: point.into(), shapes, block, is_move });
            let first = self.features.len();
            for feature in features {
                let number = self.number(feature.rows);
                self.features.push(2 * number + u16::from(!feature.is_movers));
            }
            self.features[first] |= NEW_SPOT;
        })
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

fn logit(turn: &Turn) -> f32 {
    f32::from(turn.score) / POINTS_PER_LOGIT as f32
}

fn win_chance(turn: &Turn) -> f32 {
    super::losses::sigmoid(logit(turn))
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
