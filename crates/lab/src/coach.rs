//! Measures the coach on simulated learners: the mistake that a review shows first, the reasons that
//! their faults get, and the puzzles that the levels solve.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use anyhow::{Context, Result};
use fastrand::Rng;
use sparring_coach::{Explanation, Judgement, Reason, puzzles, review};
use sparring_opponents::{
    Intent, Strength,
    internals::{honest_move, skill},
};
use sparring_rules::Rule;

use crate::{
    calibration::{
        adaptive::career,
        table::{Contestant, Table, percent},
    },
    people::SimulatedPlayer::{self, *},
};

/// Those who play below level 6.
const LEARNERS: [SimulatedPlayer; 9] =
    [Scatterer, Child, Stranger, Tunnel, Beginner, Greedy, Narrow, Blocker, Starter];
const BOARDS: [(Rule, usize); 4] =
    [(Rule::Freestyle, 15), (Rule::Freestyle, 9), (Rule::Renju, 15), (Rule::Standard, 15)];
/// The games behind a learner's rating.
const RATED_GAMES: u64 = 5;
/// The moves of a fork.
const PLAIN_DEPTH: u8 = 3;
const SOLVING_LEVELS: [f64; 4] = [1.0, 4.0, 7.0, 10.0];
const RATING_BAND: u16 = 400;

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// How many games to review of each simulated learner, against the level of their rating
    #[arg(long, default_value_t = 12)]
    games: u64,
    /// How many puzzles to set the levels
    #[arg(long, default_value_t = 300)]
    puzzles: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    review_games(args.games, args.seed)?;
    set_puzzles(args.puzzles, &mut Rng::with_seed(args.seed))
}

fn review_games(games: u64, seed: u64) -> Result<()> {
    let mut counts = BTreeMap::<String, usize>::new();
    println!("| Simulated player | Games with a plain mistake | One is shown first |");
    println!("|---|---|---|");
    for (learner, step) in LEARNERS.into_iter().zip(seed * LEARNERS.len() as u64..) {
        let mut first_is_plain = Vec::new();
        for (number, (rule, size)) in (0..games).zip(BOARDS.into_iter().cycle()) {
            let rating = career(&Table::standard().reseeded(step), learner, RATED_GAMES, number).1;
            let rival = Contestant::Opponent(Intent::Honest(rating.even_match()));
            // Each board in turn, and then the other colour.
            let number = 2 * number + number / BOARDS.len() as u64 % 2;
            let table = Table::on(rule, size).reseeded(step);
            let played = table.play(Contestant::Simulated(learner), rival, number);
            let review = review(&played.game, &NEVER, &mut |_, _| {}).context("it was stopped")?;
            let own = review.moves.iter().filter(|reviewed| reviewed.color == played.color);
            let faults = Vec::from_iter(own.filter_map(|reviewed| reviewed.explanation.as_ref()));
            for fault in &faults {
                *counts.entry(name(fault)?).or_default() += 1;
            }
            let is_plain = |fault: &Explanation| fault.depth <= PLAIN_DEPTH;
            if faults.into_iter().any(is_plain) {
                let first = review.main_mistake(played.color, rating.sight());
                let first = first.and_then(|index| review.moves[index].explanation.as_ref());
                first_is_plain.push(first.is_some_and(is_plain));
            }
        }
        let share = percent(&first_is_plain, |&it| it);
        println!("| {learner} | {} | {share} |", first_is_plain.len());
    }
    let faults: usize = counts.values().sum();
    for (name, count) in counts {
        println!("{name:<32}{count:>5}{:>6.1}%", 100.0 * count as f64 / faults as f64);
    }
    println!("{faults} faults in {} games", games * LEARNERS.len() as u64);
    Ok(())
}

fn name(Explanation { reason, stones, .. }: &Explanation) -> Result<String> {
    let json = serde_json::to_value(reason)?;
    let code = json["code"].as_str().context("a reason has a code")?;
    Ok(match reason {
        _ if stones.is_empty() => format!("{code}, without stones"),
        Reason::MissedShape { shape, .. } | Reason::AllowedShape { shape, .. } => {
            format!("{code} {shape:?}")
        }
        _ => code.to_owned(),
    })
}

/// For each band of ratings, the share of first moves that each level gets right.
fn set_puzzles(count: usize, rng: &mut Rng) -> Result<()> {
    let mut bands = BTreeMap::<u16, (u32, [u32; 4])>::new();
    for puzzle in rng.choose_multiple(puzzles(), count) {
        let (tried, right) = bands.entry(puzzle.rating / RATING_BAND * RATING_BAND).or_default();
        *tried += 1;
        for (level, right) in SOLVING_LEVELS.into_iter().zip(right) {
            let point = honest_move(&puzzle.game, skill(Strength::new(level)), rng);
            let judgement = puzzle.goal.judge(&puzzle.game, point.context("no move")?, &NEVER);
            *right += u32::from(!matches!(judgement, Some(Judgement::Wrong { .. })));
        }
    }
    println!("rating  puzzles  right at levels {SOLVING_LEVELS:?}");
    for (band, (tried, right)) in bands {
        println!("{band:>5}+ {tried:>8}  {:>3?}%", right.map(|right| 100 * right / tried));
    }
    Ok(())
}
