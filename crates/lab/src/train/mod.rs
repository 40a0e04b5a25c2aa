//! Fits the network's pattern values and move policy to self-play games.

mod algebra;
mod data;
mod model;
mod parameters;
#[cfg(test)]
mod tests;

use std::{f32::consts::PI, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use sparring_engine::workshop::layout::WEIGHT_COUNT;

use self::{
    data::{Features, Sample},
    model::{Losses, Pass},
    parameters::Parameters,
};
use crate::{jobs, selfplay::shard, setup};

const BATCH: usize = 512;
/// One game in this many is kept out of training, and measures it.
const HELD_OUT_EVERY: usize = 40;
const WARM_UP_BATCHES: f32 = 200.0;

/// Fit the network to self-play games
#[derive(clap::Args, Debug)]
pub struct Args {
    /// Folders of position files. With none, it writes the guessed network that starts self-play
    folders: Vec<PathBuf>,
    /// The network to write. An interrupted run resumes from a checkpoint beside it
    #[arg(long, short)]
    output: PathBuf,
    /// Start from this network instead of from random weights
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The peak of the cosine schedule
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    /// The weight of the policy's loss beside the value's
    #[arg(long, default_value_t = 0.1)]
    policy_share: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    if args.folders.is_empty() {
        return jobs::write_whole(&args.output, &Parameters::guessed().to_network().to_bytes());
    }
    let (mut data, mut training, mut held_out) = (Features::default(), Vec::new(), Vec::new());
    for (number, record) in shard::read_all(&args.folders)?.iter().enumerate() {
        let samples = if number % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training };
        data.add_game(record, samples)
            .with_context(|| format!("game {} is damaged", number + 1))?;
    }
    ensure!(!training.is_empty(), "the folders hold no games to train on");
    println!("{} positions to train on, {} held out", training.len(), held_out.len());

    let checkpoint = Checkpoint {
        path: args.output.with_extension("checkpoint"),
        run: format!("{args:?} on {} positions\n", training.len()),
    };
    let (first_epoch, mut parameters) = match (checkpoint.load()?, &args.from) {
        (Some(saved), _) => saved,
        (None, Some(path)) => (0, Parameters::from_network(&*setup::network(Some(path))?)),
        (None, None) => (0, Parameters::random(&mut Rng::with_seed(args.seed))),
    };
    for epoch in first_epoch..args.epochs {
        let trained = train_epoch(&args, epoch, &data, &training, &mut parameters);
        let mut pass = Pass::new(&data, args.policy_share);
        pass.run(&parameters.rounded_weights(), &held_out, None);
        println!(
            "epoch {}: training {}; held out {}",
            epoch + 1,
            describe(trained),
            describe(pass.losses)
        );
        checkpoint.save(epoch + 1, &parameters)?;
    }
    jobs::write_whole(&args.output, &parameters.to_network().to_bytes())?;
    // A leftover checkpoint only makes a rerun finish at once.
    let _ = fs::remove_file(checkpoint.path);
    Ok(())
}

fn train_epoch(
    args: &Args,
    epoch: usize,
    data: &Features,
    samples: &[Sample],
    parameters: &mut Parameters,
) -> Losses {
    let mut samples = samples.to_vec();
    Rng::with_seed(args.seed ^ (epoch as u64 + 1) << 32).shuffle(&mut samples);
    let batches = samples.len().div_ceil(BATCH);
    let progress = jobs::progress_bar(batches);
    let mut pass = Pass::new(data, args.policy_share);
    for (step, batch) in (epoch * batches..).zip(progress.wrap_iter(samples.chunks(BATCH))) {
        let cosine = (1.0 + (PI * step as f32 / (args.epochs * batches) as f32).cos()) / 2.0;
        let rate = args.rate * cosine * ((step + 1) as f32 / WARM_UP_BATCHES).min(1.0);
        let mut gradient = vec![0.0; WEIGHT_COUNT];
        dispatch!(Level::new(), _simd => {
            pass.run(&parameters.rounded_weights(), batch, Some(&mut gradient));
            parameters.step(gradient, rate, args.decay);
        });
    }
    progress.finish_and_clear();
    pass.losses
}

fn describe(losses: Losses) -> String {
    let moves = losses.policy_samples as f64;
    let (value, policy) = (losses.value / losses.samples as f64, losses.policy / moves);
    let found = 100.0 * losses.best_moves_found as f64 / moves;
    format!("value {value:.4}, policy {policy:.3}, best move {found:.1}%")
}

/// A line that describes the run, the epochs done, and the optimiser's state.
struct Checkpoint {
    path: PathBuf,
    run: String,
}

impl Checkpoint {
    fn save(&self, epochs: usize, parameters: &Parameters) -> Result<()> {
        let bytes = [self.run.as_bytes(), &(epochs as u32).to_le_bytes(), &parameters.to_bytes()];
        jobs::write_whole(&self.path, &bytes.concat())
    }

    fn load(&self) -> Result<Option<(usize, Parameters)>> {
        if !self.path.exists() {
            return Ok(None);
        }
        let bytes = jobs::read(&self.path)?;
        let saved = bytes.strip_prefix(self.run.as_bytes()).and_then(|rest| {
            let (epochs, state) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*epochs) as usize, Parameters::from_bytes(state)?))
        });
        let other = || format!("{} is from a run with other options or games", self.path.display());
        saved.with_context(other).map(Some)
    }
}
