//! Matches between two players, on paired openings, under the slow referee.

mod log;
mod player;

use std::{path::PathBuf, sync::Mutex, time::Duration};

use anyhow::{Context, Result};
use sparring_matches::{
    Forfeit,
    board::{self, Bot, Terms},
    statistics::SPRT_BOUND,
};
use sparring_rules::opening::OpeningRule;
use sparring_rules::{Game, Symmetry};

use self::{
    log::{Ending, Log, Played, Timing},
    player::Spec,
};
use crate::{jobs, openings, setup};

const DRAW_AFTER: usize = 200;

/// Play two engines against each other
#[derive(clap::Args)]
pub struct Args {
    /// A Gomocup program or `builtin`, then `,time=MS`, `,nodes=N` or `,threads=N`. `builtin` also
    /// takes `,network=FILE` and any tunable, such as `,futility_margin=60`
    first: Spec,
    second: Spec,
    #[command(flatten)]
    variant: setup::VariantArgs,
    /// Files of openings. When they run out, they come round again under the next symmetry
    #[arg(long, required = true, num_args = 1..)]
    openings: Vec<PathBuf>,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Stop once the first player is shown to be nearer one of these Elo differences than the other
    #[arg(long, num_args = 2, value_names = ["LOWER", "UPPER"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// A move that takes this many milliseconds more than its time is an overrun
    #[arg(long, default_value_t = 20)]
    grace: u64,
    /// A game that reaches this many stones is a draw
    #[arg(long, default_value_t = DRAW_AFTER)]
    draw_after: usize,
    /// Keep the games here, and continue from those already in it
    #[arg(long)]
    log: Option<PathBuf>,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

impl Args {
    fn terms(&self) -> Terms {
        let longest = |spec: &Spec| Some(spec.time? + Duration::from_millis(self.grace));
        Terms {
            opening_rule: OpeningRule::Free,
            draw_after: Some(self.draw_after),
            longest: [&self.first, &self.second].map(longest),
        }
    }

    fn ratio(&self, log: &Log) -> Option<f64> {
        let bounds = self.sprt.as_deref()?.try_into().ok()?;
        Some(log.pairs().log_likelihood_ratio(bounds))
    }
}

pub fn run(args: Args) -> Result<()> {
    let variant = args.variant.variant()?;
    let lists = args.openings.iter().map(|path| openings::read(path, variant));
    let book = lists.collect::<Result<Vec<_>>>()?.concat();
    let settings = format!(
        "{} against {}, {variant:?}, {:?}",
        args.first.text, args.second.text, args.openings
    );
    let log = match &args.log {
        Some(path) => {
            Log::open(path, &settings).with_context(|| format!("cannot use {}", path.display()))?
        }
        None => Log::default(),
    };
    let missing: Vec<_> =
        (0..args.games.next_multiple_of(2)).filter(|&number| !log.has(number)).collect();
    let progress = jobs::progress_bar(missing.len());
    let log = Mutex::new(log);
    let locked = || log.lock().expect("a worker panicked");

    sparring_matches::end_on_interrupt()?;
    jobs::share_out(&missing, args.jobs, |numbers| {
        let mut players = [args.first.launch()?, args.second.launch()?];
        let is_undecided = || !args.ratio(&locked()).is_some_and(|ratio| ratio.abs() >= SPRT_BOUND);
        for &number in numbers.take_while(|_| is_undecided()) {
            let played = play(args.terms(), &mut players, number, &book);
            let mut log = locked();
            log.add(played)?;
            progress.set_message(format!("{:.1}%", 100.0 * log.pairs().score()));
            progress.inc(1);
        }
        Ok(())
    })?;

    progress.finish_and_clear();
    let log = locked();
    println!("{log}");
    match args.ratio(&log) {
        Some(ratio) if ratio >= SPRT_BOUND => println!("SPRT passed ({ratio:.2})"),
        Some(ratio) if ratio <= -SPRT_BOUND => println!("SPRT failed ({ratio:.2})"),
        Some(ratio) => println!("SPRT undecided ({ratio:.2})"),
        None => {}
    }
    Ok(())
}

fn play(
    terms: Terms,
    [first, second]: &mut [Box<dyn Bot>; 2],
    number: usize,
    book: &[Game],
) -> Played {
    let pair = number / 2;
    let opening = openings::turned(&book[pair % book.len()], Symmetry::ALL[pair / book.len() % 8]);
    let seeds = [0, 1].map(|player| (2 * number + player) as u64);
    let played = board::play([first.as_mut(), second.as_mut()], opening, number, seeds, terms);
    Played {
        number,
        ending: match played.result {
            Ok(half_points) => Ending::HalfPoints(half_points),
            Err(Forfeit { player, fault }) => Ending::Fault { player, fault: fault.into() },
        },
        timings: played.times.map(|times| Timing::of(&times)),
        moves: played.game.moves().iter().filter_map(|played| played.point).collect(),
    }
}
