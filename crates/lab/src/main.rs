//! Matches, self-play, training and calibration, for Sparring's developers.

// Unlike the standard ones, these do not panic on a closed pipe.
#[macro_use(eprintln, println)]
extern crate anstream;

mod calibration;
mod coach;
mod jobs;
mod kernels;
mod matches;
mod openings;
mod people;
mod promote;
mod proofs;
mod puzzles;
mod rps_prior;
mod selfplay;
mod setup;
mod train;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    Match(Box<matches::Args>),
    Openings(openings::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Tune(selfplay::tune::Args),
    Promote(promote::Args),
    Proofs(proofs::Args),
    Kernels(kernels::Args),
    /// Play the placebo against simulated players, and measure how its losses look
    Placebo(calibration::placebo::Args),
    /// Measure the levels against their anchors and each other
    Levels(calibration::levels::Args),
    /// Play simulated players against the adaptive opponent
    Adaptive(calibration::adaptive::Args),
    /// Play simulated learners against a child's animals, and in the course's teaching games
    Course(calibration::course::Args),
    /// Mine the shipped puzzles from self-play
    Puzzles(puzzles::Args),
    /// Count the reasons that simulated learners get in review, and set the levels puzzles
    Coach(coach::Args),
    /// Fit the rock-paper-scissors prior to logs of people, and replay held-out games
    RpsPrior(rps_prior::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(args) => matches::run(*args),
        Command::Openings(args) => openings::run(args),
        Command::Selfplay(args) => selfplay::run(args),
        Command::Train(args) => train::run(args),
        Command::Tune(args) => selfplay::tune::run(args),
        Command::Promote(args) => promote::run(args),
        Command::Proofs(args) => proofs::run(args),
        Command::Kernels(args) => kernels::run(args),
        Command::Placebo(args) => calibration::placebo::run(args),
        Command::Levels(args) => calibration::levels::run(args),
        Command::Adaptive(args) => calibration::adaptive::run(args),
        Command::Course(args) => calibration::course::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Coach(args) => coach::run(args),
        Command::RpsPrior(args) => rps_prior::run(args),
    }
}
