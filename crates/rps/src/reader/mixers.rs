//! Two ways to make one forecast of many hunches. Each learns a complex weight for a hunch, whose
//! length is the trust that it has earned and whose angle is the second-guessing that it needs.

use wide::f32x8 as Lanes;

use super::{Lean, NEVER_SUBNORMAL};

const FLOOR: Lanes = Lanes::splat(NEVER_SUBNORMAL);

/// Eight leans, side by side for vector instructions.
pub type Pack = Lean<Lanes>;

impl Pack {
    /// Any lanes beyond the `leans` have no opinion.
    pub fn chunks(leans: &[Lean]) -> impl Iterator<Item = Self> {
        leans.chunks(8).map(|chunk| {
            let (mut x, mut y) = ([0.0; 8], [0.0; 8]);
            for (lane, lean) in chunk.iter().enumerate() {
                (x[lane], y[lane]) = (lean.x, lean.y);
            }
            Self { x: x.into(), y: y.into() }
        })
    }

    fn splat(lean: Lean) -> Self {
        Self { x: Lanes::splat(lean.x), y: Lanes::splat(lean.y) }
    }

    fn sum(self) -> Lean {
        Lean { x: self.x.reduce_add(), y: self.y.reduce_add() }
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
        let strongest = self.records.iter().fold(Lanes::ZERO, |most, r| most.fast_max(r.evidence));
        let strongest = Lanes::splat(strongest.to_array().into_iter().fold(0.0, f32::max));
        let (mut sum, mut total) = (Pack::default(), FLOOR);
        for (record, &hunches) in self.records.iter().zip(hunches) {
            let weights = rough_exp(record.evidence - strongest);
            sum = sum + hunches.turned_by(record.correlation) * (record.scale * weights);
            total += weights;
        }
        sum.sum() * (1.0 / total.reduce_add())
    }

    pub fn learn(&mut self, hunches: &[Pack], target: Lean) {
        let Temper { decay, doubt, sharpness } = self.temper;
        let [decay, doubt, sharpness] = [decay, doubt, sharpness].map(Lanes::splat);
        self.records.resize(hunches.len(), Record::default());
        for (record, &hunches) in self.records.iter_mut().zip(hunches) {
            let correlation = correlate(record.correlation * decay, hunches, target);
            let energy = record.energy * decay + hunches.length_squared() + FLOOR;
            let scale = Lanes::ONE / (energy + doubt);
            let evidence = sharpness * correlation.length_squared() * scale;
            *record = Record { correlation, energy, evidence, scale };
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
    const DECAY: Lanes = Lanes::splat(0.999);

    pub fn forecast(&self, hunches: &[Pack]) -> Lean {
        let terms = hunches.iter().zip(&self.weights).map(|(hunches, &by)| hunches.turned_by(by));
        terms.fold(Pack::default(), |sum, term| sum + term).sum()
    }

    /// `error` is the target minus the forecast.
    pub fn learn(&mut self, hunches: &[Pack], error: Lean) {
        self.weights.resize(hunches.len(), Pack::default());
        for (weights, &hunches) in self.weights.iter_mut().zip(hunches) {
            *weights = correlate(*weights * Self::DECAY, hunches, error * Self::RATE);
        }
    }
}

/// Adds to `sums` how `target` lies relative to each hunch.
#[inline(always)]
fn correlate(sums: Pack, hunches: Pack, target: Lean) -> Pack {
    sums + Pack::splat(target).seen_from(hunches) + Pack { x: FLOOR, y: FLOOR }
}

/// Close to `e^x` for `x <= 0`, but never below 1e-13.
#[inline(always)]
fn rough_exp(x: Lanes) -> Lanes {
    let root = (x * (1.0 / 32.0) + 1.0).fast_max(Lanes::splat(0.4));
    (0..5).fold(root, |power, _| power * power)
}
