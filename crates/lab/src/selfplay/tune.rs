//! Tunes the search by simultaneous perturbation (SPSA): each pair of games moves every number at
//! once, towards the side that won. The games are kept, as the network can learn from them too.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use sparring_engine::internals::Tunables;

use super::{
    game::{self, Terms},
    shard, starts,
};
use crate::{jobs, setup};

/// An uneven opening would be won by the same colour twice, and tell nothing.
const OPENING_TOLERANCE: f64 = 0.12;
/// The state is saved with each shard.
const PAIRS_IN_SHARD: usize = 100;

/// Tune numbers of the search by self-play
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the games and for the values so far, from which a run continues
    folder: PathBuf,
    /// Each tunable, and how far to try it either way, such as `futility_margin=15`
    #[arg(required = true)]
    tunables: Vec<Perturbed>,
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Pairs of games
    #[arg(long, default_value_t = 5_000)]
    pairs: usize,
    /// The share of its perturbation that a won pair moves a number by at first. It falls to nothing
    #[arg(long, default_value_t = 0.1)]
    rate: f64,
    /// Instead of the embedded network
    #[arg(long)]
    network: Option<PathBuf>,
    /// The first shard's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Perturbed {
    name: String,
    step: f64,
    value: f64,
}

impl FromStr for Perturbed {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, step) = text.split_once('=').with_context(|| format!("{text} has no ="))?;
        let value = Tunables::default().by_name(name).copied();
        let value = value.with_context(|| format!("there is no tunable {name}"))?;
        let step = step.parse::<u16>().ok().filter(|&step| step > 0);
        let step = step.with_context(|| format!("{text} needs a whole number above zero"))?;
        Ok(Self { name: name.into(), step: step.into(), value: value.into() })
    }
}

#[derive(Serialize, Deserialize)]
struct State {
    pairs_played: usize,
    tunables: Vec<Perturbed>,
}

impl Perturbed {
    /// The value that lies `sign` steps from the current one.
    fn moved(&self, sign: f64) -> i32 {
        (self.value + sign * self.step).round() as i32
    }
}

impl State {
    fn load(path: &Path, asked: &[Perturbed]) -> Result<Self> {
        if !path.exists() {
            return Ok(Self { pairs_played: 0, tunables: asked.to_vec() });
        }
        let state: Self = serde_json::from_slice(&jobs::read(path)?)?;
        let [saved, asked] = [&state.tunables[..], asked]
            .map(|tunables| tunables.iter().map(|tunable| (&tunable.name, tunable.step)));
        ensure!(saved.eq(asked), "it is from a run with other tunables");
        Ok(state)
    }

    fn moved(&self, signs: impl Iterator<Item = f64>) -> Tunables {
        let mut moved = Tunables::default();
        for (tunable, sign) in self.tunables.iter().zip(signs) {
            if let Some(value) = moved.by_name(&tunable.name) {
                *value = tunable.moved(sign);
            }
        }
        moved
    }

    /// One step. `lead` plays two sets of numbers, and says how far the first won, from -1 to 1.
    fn step(&mut self, rate: f64, lead: impl FnOnce([Tunables; 2]) -> Result<f64>) -> Result<()> {
        let mut random = Rng::with_seed(self.pairs_played as u64);
        let signs: Vec<_> =
            self.tunables.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let lead = lead([1.0, -1.0].map(|side| self.moved(signs.iter().map(|sign| side * sign))))?;
        for (tunable, sign) in self.tunables.iter_mut().zip(signs) {
            tunable.value += rate * lead * sign * tunable.step;
        }
        self.pairs_played += 1;
        Ok(())
    }
}

pub fn run(args: Args) -> Result<()> {
    let (network, path) = (setup::network(args.network.as_deref())?, args.folder.join("tune.json"));
    let mut state = State::load(&path, &args.tunables)
        .with_context(|| format!("cannot continue from {}", path.display()))?;
    let engine = |tunables| setup::engine(args.nodes, network.clone(), tunables);
    let terms = Terms { nodes: args.nodes, exploration: 0.0, played_out: 0.0 };
    let progress = jobs::progress_bar(args.pairs.saturating_sub(state.pairs_played));
    while state.pairs_played < args.pairs {
        let seed = args.seed.wrapping_add((state.pairs_played / PAIRS_IN_SHARD) as u64);
        let (mut records, random) = (Vec::new(), &mut Rng::with_seed(seed));
        let judge = &mut engine(Tunables::default());
        for pair in (state.pairs_played..args.pairs).take(PAIRS_IN_SHARD) {
            let opening = starts::next(judge, records.last(), OPENING_TOLERANCE, random)?;
            state.step(args.rate * (1.0 - pair as f64 / args.pairs as f64), |[up, down]| {
                let mut for_black = |players: [&Tunables; 2]| {
                    let engines = &mut players.map(|tunables| engine(tunables.clone()));
                    let record = game::play(engines, opening.clone(), terms, random)?;
                    let score = f64::from(record.black_half_points) / 2.0;
                    records.push(record);
                    anyhow::Ok(score)
                };
                Ok(for_black([&up, &down])? - for_black([&down, &up])?)
            })?;
            progress.inc(1);
        }
        shard::write(&shard::path(&args.folder, seed), &records)?;
        jobs::write_whole(&path, &serde_json::to_vec(&state)?)?;
    }
    progress.finish_and_clear();
    let option = |tunable: &Perturbed| format!(",{}={}", tunable.name, tunable.moved(0.0));
    println!(
        "builtin,nodes={}{}",
        args.nodes,
        String::from_iter(state.tunables.iter().map(option))
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noisy_results_lead_to_the_best_values() {
        let tunables = ["futility_margin=10", "gap_base=20"].map(|text| text.parse().unwrap());
        let mut state = State { pairs_played: 0, tunables: tunables.into() };
        let best = [state.tunables[0].value + 30.0, state.tunables[1].value - 50.0];
        let weakness = |tunables: Tunables| -> f64 {
            let values = [tunables.futility_margin, tunables.gap_base].map(f64::from);
            values.iter().zip(best).map(|(value, best)| ((value - best) / 100.0).powi(2)).sum()
        };
        let mut random = Rng::with_seed(1);
        for _ in 0..4_000 {
            let noise = random.f64() - 0.5;
            state.step(0.1, |[up, down]| Ok(weakness(down) - weakness(up) + noise)).unwrap();
        }
        for (tunable, best) in state.tunables.iter().zip(best) {
            assert!((tunable.value - best).abs() < tunable.step, "{tunable:?} is far from {best}");
        }
    }
}
