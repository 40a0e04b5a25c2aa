//! Fits the scale that turns a search's score into a win chance.

use std::{iter, slice};

use anyhow::{Context, Result};
use fastrand::Rng;
use sparring_engine::internals::{MAX_ESTIMATE, Network, Tunables};
use sparring_rules::{Color, Variant};

use super::table::Table;
use crate::{
    openings,
    selfplay::game::{self, Terms},
    setup,
};

const TERMS: Terms = Terms { nodes: 5_000, exploration: 0.0, played_out: 0.0 };
const OPENING_TOLERANCE: f64 = 0.07;

/// The points for each logit that best foretell the results of so many `games` between equals.
pub fn fit(table: &Table, games: u64) -> Result<i32> {
    let results = table.each(games, scores_and_results).into_iter().collect::<Result<Vec<_>>>()?;
    let results = results.concat();
    let chance = |score: f64, scale: i32| 1.0 / (1.0 + (-score / f64::from(scale)).exp());
    let loss = |scale| -> f64 {
        let surprise = |&(score, result): &(f64, f64)| {
            -result * chance(score, scale).ln() - (1.0 - result) * chance(-score, scale).ln()
        };
        results.iter().map(surprise).sum()
    };
    let scales = (100..=600).step_by(5);
    let best = scales.min_by(|&a, &b| loss(a).total_cmp(&loss(b))).context("no scale")?;

    let mut fifths = [(0, 0.0, 0.0); 5];
    for &(score, result) in &results {
        let said = chance(score, best);
        let fifth = &mut fifths[((said * 5.0) as usize).min(4)];
        *fifth = (fifth.0 + 1, fifth.1 + said, fifth.2 + result);
    }
    println!("A scale of {best} fits {} positions best.", results.len());
    for (count, said, scored) in fifths.into_iter().filter(|fifth| fifth.0 > 0) {
        let [said, scored] = [said, scored].map(|sum| sum / f64::from(count));
        println!("It says {said:.2} where the score is {scored:.2} ({count} positions).");
    }
    Ok(best)
}

/// For the side to move, in one game's positions without a proof.
fn scores_and_results(seed: u64) -> Result<Vec<(f64, f64)>> {
    let mut engine = setup::engine(TERMS.nodes, Network::embedded(), Tunables::default());
    let (mut random, variant) = (Rng::with_seed(seed), Variant::default());
    let attempt =
        || openings::balanced(&mut engine, variant, TERMS.nodes, OPENING_TOLERANCE, &mut random);
    let opening = iter::repeat_with(attempt).flatten().next().context("no opening")?;
    let record = game::play(slice::from_mut(&mut engine), opening, TERMS, &mut random)?;
    let for_black = f64::from(record.black_half_points) / 2.0;
    let movers = iter::successors(Some(record.opening.turn()), |&mover| Some(!mover));
    let turns = record.turns.iter().zip(movers);
    let estimates = turns.filter(|(turn, _)| i32::from(turn.score).abs() <= MAX_ESTIMATE);
    let result = |mover| if mover == Color::Black { for_black } else { 1.0 - for_black };
    Ok(estimates.map(|(turn, mover)| (turn.score.into(), result(mover))).collect())
}
