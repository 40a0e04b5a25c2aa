//! What people in general throw next: a small network, fitted by the lab's `rps-prior` command.

use std::sync::{Arc, LazyLock};

use sparring_rules::RoundResult;

use super::{Lean, NEVER_SUBNORMAL, points, softmax};

/// The weights are stored as little-endian `i16`, in these units.
const WEIGHT_ONE: f32 = 4096.0;

/// What the network is told about a match.
#[derive(Clone, Debug, Default)]
pub struct Cues {
    pub(super) leans: Vec<Lean>,
    /// Facts that point to no throw, such as who has been winning.
    pub(super) facts: [f32; 8],
}

impl Cues {
    /// The inputs for scoring one throw: the leans as seen from it, then the facts.
    ///
    /// The three throws share one network, so a habit learnt for one holds for all.
    pub fn inputs(&self, throw: usize) -> impl Iterator<Item = f32> {
        let turned = self.leans.iter().map(move |&lean| lean.seen_from(Lean::THROWS[throw]));
        turned.flat_map(|lean| [lean.x, lean.y]).chain(self.facts)
    }
}

/// How the match has been going for the person.
#[derive(Clone, Debug, Default)]
pub struct Fortunes {
    latest: [f32; 2],
    means: [f32; 2],
}

impl Fortunes {
    pub fn observe(&mut self, result: RoundResult) {
        self.latest = [points(result), self.latest[0]];
        for (mean, rate) in self.means.iter_mut().zip([0.3, 0.07]) {
            *mean += rate * (points(result) - *mean) + NEVER_SUBNORMAL;
        }
    }

    pub fn facts(&self, rounds: u64) -> [f32; 8] {
        let ([last, before], [short, long]) = (self.latest, self.means.map(|mean| mean * 2.0));
        let (is_first, earliness) = (f32::from(rounds == 0), 8.0 / (8.0 + rounds as f32));
        [is_first, earliness, last, last.abs() - 0.6, before, before.abs() - 0.6, short, long]
    }
}

/// One hidden layer of rectified units, and a softmax over the three throws.
#[derive(Clone, Debug)]
pub struct Prior {
    /// The biases, then the output's weights, then a row for each input.
    pub rows: Vec<[f32; Self::UNITS]>,
}

impl Prior {
    /// The width of the hidden layer.
    pub const UNITS: usize = 48;
    /// The row of the hidden layer's biases.
    pub const BIASES: usize = 0;
    /// The row of the output's weights.
    pub const OUTPUT: usize = 1;
    /// The row of the first input's weights.
    pub const FIRST_INPUT: usize = 2;

    pub(super) fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Prior>> =
            LazyLock::new(|| Arc::new(Prior::from_bytes(include_bytes!("../../prior.bin"))));
        Arc::clone(&SHIPPED)
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |pair: [u8; 2]| f32::from(i16::from_le_bytes(pair)) / WEIGHT_ONE;
        let rows = bytes.as_chunks().0.as_chunks().0.iter();
        Self { rows: rows.map(|row: &[[u8; 2]; Self::UNITS]| row.map(weight)).collect() }
    }

    /// The weights as they are embedded.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flatten();
        weights.flat_map(|weight| ((weight * WEIGHT_ONE).round() as i16).to_le_bytes()).collect()
    }

    /// The hidden units for each throw, and the chance of each.
    pub fn forward(&self, cues: &Cues) -> ([[f32; Self::UNITS]; 3], [f32; 3]) {
        let hidden = [0, 1, 2].map(|throw| {
            let mut units = self.rows[Self::BIASES];
            for (input, row) in cues.inputs(throw).zip(&self.rows[Self::FIRST_INPUT..]) {
                for (unit, weight) in units.iter_mut().zip(row) {
                    *unit += input * weight;
                }
            }
            units.map(|unit| unit.max(0.0))
        });
        let output = &self.rows[Self::OUTPUT];
        let scores = hidden.map(|units| units.iter().zip(output).map(|(a, b)| a * b).sum());
        (hidden, softmax(scores))
    }
}
