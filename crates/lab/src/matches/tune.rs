//! Tunes the search by simultaneous perturbation (SPSA): each pair of games moves every number at
//! once, towards the side that won.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use sparring_engine::workshop::Tunables;

use super::{UNTIMED, log::Ending, play, player::Spec};
use crate::{jobs, openings, setup};

/// Tune numbers of the search by self-play
#[derive(clap::Args)]
pub struct Args {
    /// Each tunable, and how far to try it either way, such as `futility_margin=15`
    #[arg(required = true)]
    tunables: Vec<Perturbed>,
    #[command(flatten)]
    variant: setup::VariantArgs,
    #[arg(long)]
    openings: PathBuf,
    #[arg(long, default_value_t = 20_000)]
    nodes: u32,
    /// Pairs of games
    #[arg(long, default_value_t = 5_000)]
    pairs: usize,
    /// The share of its perturbation that a won pair moves a number by at first. It falls to nothing
    #[arg(long, default_value_t = 0.1)]
    rate: f64,
    /// Keep the values here, and continue from those already in it
    #[arg(long)]
    state: PathBuf,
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

impl State {
    /// The options of a player whose numbers lie `signs` steps from the current ones.
    fn options(&self, signs: impl IntoIterator<Item = f64>) -> String {
        let option = |(tunable, sign): (&Perturbed, f64)| {
            let value = (tunable.value + sign * tunable.step).round().max(0.0) as i16;
            format!(",{}={value}", tunable.name)
        };
        self.tunables.iter().zip(signs).map(option).collect()
    }

    /// One step. `lead` plays two sets of options, and says how far the first won, from -1 to 1.
    fn step(&mut self, rate: f64, lead: impl FnOnce([String; 2]) -> Result<f64>) -> Result<()> {
        let mut random = Rng::with_seed(self.pairs_played as u64);
        let signs: Vec<_> =
            self.tunables.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let lead =
            lead([1.0, -1.0].map(|side| self.options(signs.iter().map(|sign| side * sign))))?;
        for (tunable, sign) in self.tunables.iter_mut().zip(signs) {
            tunable.value = (tunable.value + rate * lead * sign * tunable.step).max(0.0);
        }
        self.pairs_played += 1;
        Ok(())
    }
}

pub fn run(args: Args) -> Result<()> {
    let book = openings::read(&args.openings, args.variant.variant()?)?;
    let mut state = starting_state(&args)
        .with_context(|| format!("cannot continue from {}", args.state.display()))?;
    let progress = jobs::progress_bar(args.pairs.saturating_sub(state.pairs_played));
    for pair in progress.wrap_iter(state.pairs_played..args.pairs) {
        state.step(args.rate * (1.0 - pair as f64 / args.pairs as f64), |options| {
            let launch = |options| {
                format!("builtin,nodes={}{options}", args.nodes).parse::<Spec>()?.launch()
            };
            let mut players = [launch(&options[0])?, launch(&options[1])?];
            let half_points = [2 * pair, 2 * pair + 1].map(|number| {
                match play(UNTIMED, &mut players, number, &book).ending {
                    Ending::HalfPoints(half_points) => Some(half_points),
                    Ending::Fault { .. } => None,
                }
            });
            let half_points: Option<u8> = half_points.into_iter().sum();
            Ok(f64::from(half_points.context("the engine failed to move")?) / 2.0 - 1.0)
        })?;
        jobs::write_whole(&args.state, &serde_json::to_vec(&state)?)?;
    }
    progress.finish_and_clear();
    println!("builtin,nodes={}{}", args.nodes, state.options(std::iter::repeat(0.0)));
    Ok(())
}

fn starting_state(args: &Args) -> Result<State> {
    if !args.state.exists() {
        return Ok(State { pairs_played: 0, tunables: args.tunables.clone() });
    }
    let state: State = serde_json::from_slice(&jobs::read(&args.state)?)?;
    let [saved, asked] = [&state.tunables, &args.tunables]
        .map(|tunables| tunables.iter().map(|tunable| (&tunable.name, tunable.step)));
    ensure!(saved.eq(asked), "it is from a run with other tunables");
    Ok(state)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noisy_results_lead_to_the_best_values() {
        let tunables = ["futility_margin=10", "gap_base=20"].map(|text| text.parse().unwrap());
        let mut state = State { pairs_played: 0, tunables: tunables.into() };
        let best = [state.tunables[0].value + 30.0, state.tunables[1].value - 50.0];
        let weakness = |options: String| -> f64 {
            let values = options.split(['=', ',']).filter_map(|word| word.parse::<f64>().ok());
            values.zip(best).map(|(value, best)| ((value - best) / 100.0).powi(2)).sum()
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
