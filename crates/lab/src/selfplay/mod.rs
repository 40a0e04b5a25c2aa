//! Self-play. A shard depends only on its seed, so any job runner can spread shards over machines.

pub mod game;
pub mod shard;
mod starts;
pub mod tune;

use std::{path::PathBuf, slice};

use anyhow::Result;
use fastrand::Rng;
use sparring_engine::{Engine, internals::Tunables};

use self::{game::Terms, shard::Record};
use crate::{jobs, setup};

/// Wide, as the network must also learn what a bad position looks like.
const OPENING_TOLERANCE: f64 = 0.3;
/// Some moves are plausible ones instead of the best, as the search meets those too.
const EXPLORATION: f32 = 0.08;
/// A network that has seen no full board finds wins and losses in a dead draw.
const PLAYED_OUT: f32 = 0.5;

/// Play the engine against itself, into position files
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the shards. Those already in it are skipped
    folder: PathBuf,
    /// The first shard's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 10)]
    shards: u64,
    /// Games in each shard
    #[arg(long, default_value_t = 250)]
    games: usize,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// Instead of the embedded network
    #[arg(long)]
    network: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: Args) -> Result<()> {
    let network = setup::network(args.network.as_deref())?;
    let path = |seed| shard::path(&args.folder, seed);
    let seeds = args.seed..args.seed.saturating_add(args.shards);
    let missing: Vec<_> = seeds.filter(|&seed| !path(seed).exists()).collect();
    let progress = jobs::progress_bar(missing.len() * args.games);
    jobs::share_out(&missing, args.jobs, |seeds| {
        for &seed in seeds {
            let mut engine = setup::engine(args.nodes, network.clone(), Tunables::default());
            let mut random = Rng::with_seed(seed);
            let records = play_games(&mut engine, args.games, args.nodes, &mut random)?;
            progress.inc(args.games as u64);
            shard::write(&path(seed), &records)?;
        }
        Ok(())
    })
}

pub fn play_games(
    engine: &mut Engine,
    count: usize,
    nodes: u64,
    random: &mut Rng,
) -> Result<Vec<Record>> {
    let terms = Terms { nodes, exploration: EXPLORATION, played_out: PLAYED_OUT };
    let mut records = Vec::new();
    for _ in 0..count {
        let opening = starts::next(engine, records.last(), OPENING_TOLERANCE, random)?;
        records.push(game::play(slice::from_mut(engine), opening, terms, random)?);
    }
    Ok(records)
}
