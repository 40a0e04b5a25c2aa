use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use sparring_opponents::{Opponent, choose_move};

use super::options::{self, Search};
use super::position::Position;
use crate::messages::tr;
use crate::seed;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// master, level:1 to level:10, adaptive or placebo
    #[arg(long, default_value = "master")]
    opponent: Opponent,

    #[command(flatten)]
    search: Search,
}

pub fn run(Args { position, opponent, search }: Args) -> anyhow::Result<()> {
    let (game, intent) = (position.game()?, options::intent(opponent)?);
    let seed = search.seed.unwrap_or_else(seed::fresh);
    let stop = AtomicBool::new(false);
    let choice = choose_move(&mut search.engine(), &game, intent, seed, &search.limits(), &stop);
    Ok(writeln!(io::stdout(), "{}", choice.with_context(|| tr!("game-over"))?.point)?)
}
