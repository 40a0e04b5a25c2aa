//! The reader works in three layers. Counts, history matches and simulated rivals give some five
//! hundred hunches about either side's next throw. Mixers, and a prior over human habits, make eight
//! forecasts of them. Those are averaged by their recent errors. A bankroll limits the bet on that.

mod bankroll;
mod counts;
mod history;
mod lean;
mod mixers;
mod panel;
mod prior;
mod rivals;

use std::{array, sync::Arc};

use sparring_rules::{RoundResult, Throw};

use self::{
    bankroll::Bankroll,
    counts::{Counts, frequencies},
    history::History,
    lean::Lean,
    mixers::{Blend, Pack, Selector, Temper},
    panel::Panel,
    prior::Fortunes,
    rivals::Rival,
};
use crate::{Odds, Round};
pub use prior::{Cues, Prior};

const PERSON: usize = 0;
const COMPUTER: usize = 1;
/// Added to whatever decays: subnormal floats would make a long match many times slower.
const NEVER_SUBNORMAL: f32 = 1e-9;

/// From the most fickle to the steadiest.
const SELECTORS: [Temper; 4] = [
    Temper { decay: 0.8, doubt: 3.0, sharpness: 0.7 },
    Temper { decay: 0.93, doubt: 3.0, sharpness: 0.7 },
    Temper { decay: 0.985, doubt: 3.0, sharpness: 0.7 },
    Temper { decay: 0.9995, doubt: 3.0, sharpness: 0.35 },
];
/// These look for what the steadiest selector leaves unexplained.
const CORRECTORS: [Temper; 2] = [
    Temper { decay: 0.98, doubt: 10.0, sharpness: 1.0 },
    Temper { decay: 0.9995, doubt: 10.0, sharpness: 1.0 },
];
// The order of the forecasts: the selectors, the correctors, the blend, and the prior last.
const STEADIEST: usize = SELECTORS.len() - 1;
const BLEND: usize = SELECTORS.len() + CORRECTORS.len();
const PRIOR: usize = BLEND + 1;

/// Close calls go by chance, and so does the opening, or one sequence would always beat it.
const TEMPERATURE: f32 = 0.003;
const OPENING_TEMPERATURE: f32 = 0.07;

/// Forecasts a player's next throw, whether they are a person or a program.
///
/// Its memory and its time for a round are bounded.
#[derive(Clone, Debug)]
pub struct Reader {
    history: History,
    counts: [Counts; 2],
    rivals: [Rival; 2],
    hunches: Vec<Pack>,
    selectors: [Selector; SELECTORS.len()],
    correctors: [Selector; CORRECTORS.len()],
    blend: Blend,
    prior: Arc<Prior>,
    cues: Cues,
    fortunes: Fortunes,
    forecasts: [Lean; PRIOR + 1],
    panel: Panel<{ PRIOR + 1 }>,
    odds: Odds,
    bankroll: Bankroll,
}

impl Reader {
    /// A reader that knows only how people in general throw.
    pub fn new() -> Self {
        Self::with_prior(Prior::shipped())
    }

    pub(crate) fn with_prior(prior: Arc<Prior>) -> Self {
        let history = History::new();
        let mut reader = Self {
            counts: [PERSON, COMPUTER].map(|side| Counts::new(&history, side)),
            history,
            rivals: [1, 2].map(Rival::new),
            hunches: Vec::new(),
            selectors: SELECTORS.map(Selector::new),
            correctors: CORRECTORS.map(Selector::new),
            blend: Blend::default(),
            prior,
            cues: Cues::default(),
            fortunes: Fortunes::default(),
            forecasts: Default::default(),
            panel: Panel::new(),
            odds: Lean::default().odds(),
            bankroll: Bankroll::new(),
        };
        reader.forecast();
        reader
    }

    /// Learns from one more round.
    pub fn observe(&mut self, round: Round) {
        self.learn(round.person);
        self.history.push(round);
        self.counts[PERSON].observe(round.person, &self.history);
        self.counts[COMPUTER].observe(round.computer, &self.history);
        for rival in &mut self.rivals {
            rival.observe(round, &self.history);
        }
        self.fortunes.observe(round.result());
        self.forecast();
    }

    /// The odds of the person's next throw.
    pub fn odds(&self) -> Odds {
        self.odds
    }

    /// The throw that does best against the person. `seed` should be fresh for each round.
    ///
    /// Whoever does not know the seeds can expect to lead a new reader by less than 8 in 1,000 rounds.
    pub fn winning_throw(&self, seed: u64) -> Throw {
        draw(self.chances(|throw| self.odds.gain(throw)), seed)
    }

    /// The throw that does worst against the person.
    pub fn losing_throw(&self, seed: u64) -> Throw {
        draw(self.chances(|throw| -self.odds.gain(throw)), seed)
    }

    pub(crate) fn cues(&self) -> &Cues {
        &self.cues
    }

    /// The chance with which it makes each throw, when it is after the highest `value`.
    fn chances(&self, value: impl Fn(Throw) -> f32) -> [f32; 3] {
        let values = Throw::ALL.map(value);
        let rounds = self.history.rounds() as f32;
        let temperature = TEMPERATURE + OPENING_TEMPERATURE / (1.0 + rounds * rounds);
        let plan = softmax(values.map(|value| value / temperature));
        self.bankroll.hedge(plan, values.into_iter().fold(0.0, f32::max))
    }

    fn learn(&mut self, thrown: Throw) {
        self.bankroll.settle(self.chances(|throw| self.odds.gain(throw)), thrown);

        let misses = self.forecasts.map(|forecast| Lean::from(thrown) - forecast);
        self.panel.learn(misses);
        for selector in &mut self.selectors {
            selector.learn(&self.hunches, thrown.into());
        }
        for corrector in &mut self.correctors {
            corrector.learn(&self.hunches, misses[STEADIEST]);
        }
        self.blend.learn(&self.hunches, misses[BLEND]);
    }

    fn forecast(&mut self) {
        self.gather_hunches();
        for (index, selector) in self.selectors.iter().enumerate() {
            self.forecasts[index] = selector.forecast(&self.hunches);
        }
        for (index, corrector) in (SELECTORS.len()..).zip(&self.correctors) {
            self.forecasts[index] = self.forecasts[STEADIEST] + corrector.forecast(&self.hunches);
        }
        self.forecasts[BLEND] = self.blend.forecast(&self.hunches);
        self.gather_cues();
        self.forecasts[PRIOR] = Lean::weighted(self.prior.forward(&self.cues).1);
        self.odds = self.panel.average(self.forecasts, self.history.rounds()).odds();
    }

    fn gather_hunches(&mut self) {
        let mut leans = Vec::with_capacity(1024);
        leans.push(Throw::Rock.into());
        self.history.add_hunches(&mut leans);
        let habit = |counts| [Lean::highest(counts), frequencies(counts)];
        self.counts[PERSON].add_hunches(usize::MAX, habit, &mut leans);
        // What a player who is reading the computer would conclude.
        let reading =
            |counts| [Lean::highest(counts), Lean::first_highest(counts), Lean::best_reply(counts)];
        self.counts[COMPUTER].add_hunches(usize::MAX, reading, &mut leans);
        for rival in &self.rivals {
            rival.add_hunches(&mut leans);
        }
        self.hunches.clear();
        self.hunches.extend(Pack::chunks(&leans));
    }

    /// The prior must be fitted again after any change to these.
    fn gather_cues(&mut self) {
        let Cues { leans, facts } = &mut self.cues;
        leans.clear();
        leans.push(Throw::Rock.into());
        leans.extend(self.history.latest());
        leans.extend(self.forecasts[..PRIOR].iter().map(|&forecast| forecast * 2.0));
        for (side, simplest) in [(PERSON, 12), (COMPUTER, 7)] {
            self.counts[side].add_hunches(simplest, |counts| [frequencies(counts)], leans);
        }
        *facts = self.fortunes.facts(self.history.rounds());
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

fn points(result: RoundResult) -> f32 {
    match result {
        RoundResult::Win => 1.0,
        RoundResult::Draw => 0.0,
        RoundResult::Loss => -1.0,
    }
}

fn draw([rock, paper, _]: [f32; 3], seed: u64) -> Throw {
    match fastrand::Rng::with_seed(seed).f32() {
        draw if draw < rock => Throw::Rock,
        draw if draw < rock + paper => Throw::Paper,
        _ => Throw::Scissors,
    }
}

fn best(mut value: impl FnMut(Throw) -> f32) -> Throw {
    let [first, rest @ ..] = Throw::ALL.map(|throw| (value(throw), throw));
    rest.into_iter().fold(first, |best, next| if next.0 > best.0 { next } else { best }).1
}

fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - highest).max(-30.0).exp());
    let total: f32 = weights.iter().sum();
    array::from_fn(|index| weights[index] / total)
}
