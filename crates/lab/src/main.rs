//! Matches, self-play, training and calibration, for Sparring's developers.

mod calibration;
mod people;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play the placebo against simulated players, and measure how much it shows
    Placebo(calibration::placebo::Args),
    /// Play each level against the one below, and space them evenly again
    Levels(calibration::levels::Args),
    /// Play simulated players against the adaptive opponent
    Adaptive(calibration::adaptive::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Placebo(args) => calibration::placebo::run(args),
        Command::Levels(args) => calibration::levels::run(args),
        Command::Adaptive(args) => calibration::adaptive::run(args),
    }
}
