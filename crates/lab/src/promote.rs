//! Embeds a network, and brings all that depends on it up to date.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    calibration::{levels, table::Table, win_chances},
    jobs::{read, write_whole},
    puzzles::{self, Collection},
    setup,
};

const NETWORK: &str = "crates/engine/network.bin";
const BENCH_NODES: &str = "crates/engine/tests/bench_nodes.in";
const WIN_CHANCE_SCALE: &str = "crates/engine/src/win_chance_scale.in";
const LEVEL_SKILLS: &str = "crates/opponents/src/gomoku/level_skills.in";
/// For each level, in each pass of its fit. The error is then about 10 Elo.
const LEVEL_GAMES: u64 = 1_800;
const WIN_CHANCE_GAMES: u64 = 600;
/// These hold each level to its anchor, the placebo to its promises, and the lessons and puzzles
/// to the solver.
const TESTS: &str = "test -p sparring-lab -p sparring-opponents -p sparring-coach";

/// Embed a network, refit what depends on it, and test that. A failure puts every file back
#[derive(clap::Args)]
pub struct Args {
    /// After a change to the search alone, keep the default
    #[arg(default_value = NETWORK)]
    network: PathBuf,
    /// The step that needs a lab built with the new network
    #[arg(long, hide = true)]
    refit: bool,
}

pub fn run(args: Args) -> Result<()> {
    if args.refit {
        return refit();
    }
    setup::network(Some(&args.network))?;
    let files =
        [NETWORK, BENCH_NODES, WIN_CHANCE_SCALE, LEVEL_SKILLS, puzzles::FILE].map(Path::new);
    let before = files.into_iter().map(read).collect::<Result<Vec<_>>>();
    let before = before.context("run this at the repository's root")?;
    write_whole(Path::new(NETWORK), &read(&args.network)?)?;
    let checked =
        cargo("run --release -p sparring-lab -- promote --refit").and_then(|()| cargo(TESTS));
    if checked.is_err() {
        files.into_iter().zip(before).try_for_each(|(file, bytes)| write_whole(file, &bytes))?;
    }
    checked.context("the network was not promoted")
}

fn refit() -> Result<()> {
    Collection::shipped()?.save(Path::new(puzzles::FILE))?;
    let table = Table::standard().on_every_core();
    let skills = levels::fit(&table, LEVEL_GAMES).map(|skill| format!("{skill:.2}")).join(", ");
    for (file, value) in [
        (LEVEL_SKILLS, format!("[{skills}]")),
        (WIN_CHANCE_SCALE, win_chances::fit(&table, WIN_CHANCE_GAMES)?.to_string()),
        (BENCH_NODES, sparring_engine::bench().nodes.to_string()),
    ] {
        let text = format!("// Written by `sparring-lab promote`.\n{value}\n");
        write_whole(Path::new(file), text.as_bytes())?;
    }
    Ok(())
}

fn cargo(arguments: &str) -> Result<()> {
    let mut command = Command::new(env!("CARGO"));
    let status = command.args(arguments.split(' ')).env("SPARRING_ALL_PUZZLES", "1").status()?;
    ensure!(status.success(), "`cargo {arguments}` failed");
    Ok(())
}
