//! Two ways to make one forecast of many hunches. Each learns a complex weight for a hunch, whose
//! length is the trust that it has earned and whose angle is the second-guessing that it needs.

use std::array;

use super::{Lean, NEVER_SUBNORMAL};

const LANES: usize = 8;
type Lanes = [f32; LANES];

/// Several leans, laid out for vector instructions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pack {
    x: Lanes,
    y: Lanes,
}

impl Pack {
    /// Any lanes beyond the `leans` have no opinion.
    pub fn all(leans: &[Lean]) -> impl Iterator<Item = Self> {
        leans.chunks(LANES).map(|chunk| Self::new(|i| chunk.get(i).copied().unwrap_or_default()))
    }

    #[inline(always)]
    fn new(lean: impl Fn(usize) -> Lean) -> Self {
        let mut pack = Self::default();
        for lane in 0..LANES {
            Lean { x: pack.x[lane], y: pack.y[lane] } = lean(lane);
        }
        pack
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Lean {
        Lean { x: self.x[lane], y: self.y[lane] }
    }

    /// Decays each lean, and adds how `target` lies relative to the hunch.
    #[inline(always)]
    fn correlate(&mut self, decay: f32, hunches: &Self, target: Lean) {
        let floor = Lean { x: NEVER_SUBNORMAL, y: NEVER_SUBNORMAL };
        *self = Self::new(|i| self.get(i) * decay + target * hunches.get(i).conjugate() + floor);
    }

    fn sum(&self) -> Lean {
        Lean { x: self.x.iter().sum(), y: self.y.iter().sum() }
    }
}

/// How a [`Selector`] judges.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// How much of a hunch's record is left after each round.
    pub decay: f32,
    /// How many worthless rounds each hunch's record starts with.
    pub doubt: f32,
    /// How strongly the best record is preferred to the next.
    pub sharpness: f32,
}

/// Regresses the target on each hunch alone, and averages the fits by their evidence.
///
/// It finds one good hunch among hundreds within a few rounds.
#[derive(Clone, Debug)]
pub struct Selector {
    temper: Temper,
    records: Vec<Record>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    correlation: Pack,
    /// The hunch's squared length, summed as `correlation` is.
    energy: Lanes,
    evidence: Lanes,
    /// Turns `correlation` into the regression's coefficient.
    scale: Lanes,
}

impl Selector {
    pub fn new(temper: Temper) -> Self {
        Self { temper, records: Vec::new() }
    }

    pub fn forecast(&self, hunches: &[Pack]) -> Lean {
        let larger = |a: f32, b: f32| if b > a { b } else { a };
        let strongest = self.records.iter().fold([0.0; LANES], |most: Lanes, record| {
            array::from_fn(|i| larger(most[i], record.evidence[i]))
        });
        let strongest = strongest.into_iter().fold(0.0, larger);

        let (mut sum, mut total) = (Pack::default(), [NEVER_SUBNORMAL; LANES]);
        for (record, hunches) in self.records.iter().zip(hunches) {
            let weights: Lanes = array::from_fn(|i| rough_exp(record.evidence[i] - strongest));
            let fit =
                |i| record.correlation.get(i) * hunches.get(i) * (record.scale[i] * weights[i]);
            sum = Pack::new(|i| sum.get(i) + fit(i));
            total = array::from_fn(|i| total[i] + weights[i]);
        }
        sum.sum() * (1.0 / total.iter().sum::<f32>())
    }

    pub fn learn(&mut self, hunches: &[Pack], target: Lean) {
        let Temper { decay, doubt, sharpness } = self.temper;
        self.records.resize(hunches.len(), Record::default());
        for (record, hunches) in self.records.iter_mut().zip(hunches) {
            record.correlation.correlate(decay, hunches, target);
            for i in 0..LANES {
                record.energy[i] =
                    record.energy[i] * decay + hunches.get(i).length_squared() + NEVER_SUBNORMAL;
                record.scale[i] = 1.0 / (record.energy[i] + doubt);
                record.evidence[i] =
                    sharpness * record.correlation.get(i).length_squared() * record.scale[i];
            }
        }
    }
}

/// Regresses the target on all the hunches together, by least mean squares.
///
/// It is slow to learn, but sees through a player who combines several rules.
#[derive(Clone, Debug, Default)]
pub struct Blend {
    weights: Vec<Pack>,
}

impl Blend {
    const RATE: f32 = 0.0008;
    const DECAY: f32 = 0.999;

    pub fn forecast(&self, hunches: &[Pack]) -> Lean {
        let add = |sum: Pack, (weights, hunches): (&Pack, &Pack)| {
            Pack::new(|i| sum.get(i) + weights.get(i) * hunches.get(i))
        };
        self.weights.iter().zip(hunches).fold(Pack::default(), add).sum()
    }

    /// `error` is the target minus the forecast.
    pub fn learn(&mut self, hunches: &[Pack], error: Lean) {
        self.weights.resize(hunches.len(), Pack::default());
        for (weights, hunches) in self.weights.iter_mut().zip(hunches) {
            weights.correlate(Self::DECAY, hunches, error * Self::RATE);
        }
    }
}

/// Close to `e^x` for `x <= 0`, but never below 1e-13, and cheap in vector lanes.
#[inline(always)]
fn rough_exp(x: f32) -> f32 {
    let root = 1.0 + x / 32.0;
    let root = if root > 0.4 { root } else { 0.4 };
    (0..5).fold(root, |power, _| power * power)
}
