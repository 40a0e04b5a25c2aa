//! Fits the network's pattern values and move policy to self-play games.

mod algebra;
mod data;
mod losses;
mod model;
mod parameters;
mod pooling;
mod refinement;
#[cfg(test)]
mod tests;

use std::{fs, num::NonZero, ops::Range, path::PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use sparring_engine::internals::layout::WEIGHT_COUNT;

use self::{
    data::{Sample, Window},
    model::Pass,
    parameters::Parameters,
};
use crate::{jobs, selfplay::shard, setup};

const BATCH: usize = 512;
/// The share of a run over which the learning rate rises. It then falls evenly to nothing.
const WARM_UP: f32 = 0.03;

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
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The shards in memory at once, at about 2.5 KB a position
    #[arg(long, default_value = "100")]
    window: NonZero<usize>,
    /// The peak of the learning rate
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    #[arg(long, default_value_t = 0.005)]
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
    let shards = shard::list(&args.folders)?;
    ensure!(!shards.is_empty(), "the folders hold no games to train on");
    let checkpoint = Checkpoint {
        path: args.output.with_extension("checkpoint"),
        run: format!("{args:?} on {} shards\n", shards.len()),
    };
    let (first_epoch, mut parameters) = match (checkpoint.load()?, &args.from) {
        (Some(saved), _) => saved,
        (None, Some(path)) => (0, Parameters::from_network(&*setup::network(Some(path))?)),
        (None, None) => (0, Parameters::random(&mut Rng::with_seed(args.seed))),
    };
    let windows = shards.len().div_ceil(args.window.get());
    let mut in_memory = None;
    for epoch in first_epoch..args.epochs {
        let mut random = Rng::with_seed(args.seed ^ (epoch as u64 + 1) << 32);
        let mut shards = shards.clone();
        if windows > 1 {
            random.shuffle(&mut shards);
        }
        let (mut trained, mut held_out) = Default::default();
        for index in 0..windows {
            let window = match in_memory.take().filter(|_| windows == 1) {
                Some(window) => window,
                None => Window::read(&share(&shards, index, windows))?,
            };
            let part = |index| (epoch * windows + index) as f32 / (args.epochs * windows) as f32;
            let mut samples = window.training.clone();
            random.shuffle(&mut samples);
            let mut pass = Pass::new(&window.data, args.policy_share, trained);
            train(&args, part(index)..part(index + 1), &samples, &mut pass, &mut parameters);
            trained = std::mem::replace(&mut pass.losses, held_out);
            pass.run(&parameters.rounded_weights(), &window.held_out, None);
            held_out = pass.losses;
            in_memory = Some(window);
        }
        println!("epoch {}: training {trained}; held out {held_out}", epoch + 1);
        checkpoint.save(epoch + 1, &parameters)?;
    }
    jobs::write_whole(&args.output, &parameters.to_network().to_bytes())?;
    // A leftover checkpoint only makes a rerun finish at once.
    let _ = fs::remove_file(checkpoint.path);
    Ok(())
}

/// One of `count` nearly equal shares of `shards`.
fn share(shards: &[PathBuf], index: usize, count: usize) -> Vec<PathBuf> {
    shards.iter().skip(index).step_by(count).cloned().collect()
}

/// Learns from `samples`, which make up this `part` of the whole run.
fn train(
    args: &Args,
    part: Range<f32>,
    samples: &[Sample],
    pass: &mut Pass,
    parameters: &mut Parameters,
) {
    let batches = samples.len().div_ceil(BATCH);
    let progress = jobs::progress_bar(batches);
    for (step, batch) in (1..).zip(progress.wrap_iter(samples.chunks(BATCH))) {
        let done = part.start + (part.end - part.start) * step as f32 / batches as f32;
        let rate = args.rate * (1.0 - done) * (done / WARM_UP).min(1.0);
        let mut gradient = vec![0.0; WEIGHT_COUNT];
        dispatch!(Level::new(), _simd => {
            pass.run(&parameters.rounded_weights(), batch, Some(&mut gradient));
            parameters.step(gradient, rate, args.decay);
        });
    }
    progress.finish_and_clear();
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
