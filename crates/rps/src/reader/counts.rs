//! What one side has thrown in each of many contexts.

use sparring_rules::Throw;

use super::{History, Lean, NEVER_SUBNORMAL};

/// How much of a context's counts is left after each visit to it.
const DECAYS: [f32; 3] = [1.0, 0.9, 0.6];
const CONTEXTS: usize = 29;

/// One situation among the `size` that a table tells apart.
#[derive(Clone, Copy, Debug)]
struct Context {
    index: usize,
    size: usize,
    /// Throws are counted in steps up from this one.
    origin: u8,
}

impl Context {
    /// The simplest come first.
    fn all(history: &History, side: usize) -> [Self; CONTEXTS] {
        let (own, other) = (history.throws(side), history.throws(1 - side));
        let step = |from: u8, to: u8| (to + 3 - from) % 3;
        let result = |age: usize| step(other[age], own[age]);
        let literal = |throws: &[u8]| Self::new(throws, 0);
        // The same habit, whichever throw it starts from.
        let relative = |throws: &[u8]| Self::new(throws, own[0]);
        let periodic = |size: usize| Self {
            index: (history.rounds() % size as u64) as usize,
            size,
            origin: own[0],
        };
        [
            literal(&[]),
            relative(&[]),
            Self::new(&[], other[0]),
            relative(&[other[0]]), // Win-stay, lose-shift and their kin.
            literal(&own[..1]),
            literal(&other[..1]),
            literal(&[own[0], other[0]]),
            relative(&[own[1]]),
            relative(&[other[0], own[1]]),
            literal(&own[..2]),
            relative(&[other[0], own[1], other[1]]),
            relative(&[own[1], own[2]]),
            literal(&own[..3]),
            literal(&own[..4]),
            literal(&other[..2]),
            literal(&other[..3]),
            literal(&[own[1]]),
            literal(&[own[1], other[1]]),
            literal(&[own[0], other[0], own[1]]),
            literal(&[own[0], other[0], other[1]]),
            literal(&[own[0], other[0], own[1], other[1]]),
            literal(&[own[0], other[0], own[1], other[1], own[2], other[2]]),
            relative(&[other[0], own[1], other[1], own[2], other[2]]),
            literal(&[result(0)]),
            Self { origin: own[0], ..literal(&[result(0), result(1)]) },
            Self::new(&[], (own[0] + other[0]) % 3),
            periodic(4),
            periodic(5),
            periodic(6),
        ]
    }

    fn new(throws: &[u8], origin: u8) -> Self {
        let digit = |throw: u8| usize::from((throw + 3 - origin) % 3);
        let index = throws.iter().fold(0, |index, &throw| index * 3 + digit(throw));
        Self { index, size: 3_usize.pow(throws.len() as u32), origin }
    }
}

#[derive(Clone, Debug)]
pub struct Counts {
    side: usize,
    contexts: [Context; CONTEXTS],
    tables: [Vec<[[f32; 3]; DECAYS.len()]>; CONTEXTS],
}

impl Counts {
    pub fn new(history: &History, side: usize) -> Self {
        let contexts = Context::all(history, side);
        let tables = contexts.map(|context| vec![Default::default(); context.size]);
        Self { side, contexts, tables }
    }

    /// Counts `throw`, which `history` already ends with, and moves on to the next round.
    pub fn observe(&mut self, throw: Throw, history: &History) {
        for (table, context) in self.tables.iter_mut().zip(&self.contexts) {
            let steps = usize::from((throw as u8 + 3 - context.origin) % 3);
            for (counts, decay) in table[context.index].iter_mut().zip(DECAYS) {
                *counts = counts.map(|count| count * decay + NEVER_SUBNORMAL);
                counts[steps] += 1.0;
            }
        }
        self.contexts = Context::all(history, self.side);
    }

    /// Adds what `read` makes of the counts of the `simplest` present contexts, at each decay.
    pub fn add_hunches<const N: usize>(
        &self,
        simplest: usize,
        read: impl Fn([f32; 3]) -> [Lean; N],
        hunches: &mut Vec<Lean>,
    ) {
        for (table, context) in self.tables.iter().zip(&self.contexts).take(simplest) {
            let origin = Lean::THROWS[usize::from(context.origin)];
            for counts in table[context.index] {
                hunches.extend(read(counts).map(|lean| lean.turned_by(origin)));
            }
        }
    }
}

/// The mean of the throws counted, held back while they are few.
pub fn frequencies(counts: [f32; 3]) -> Lean {
    Lean::weighted(counts) * (1.5 / (counts[0] + counts[1] + counts[2] + 1.0))
}
