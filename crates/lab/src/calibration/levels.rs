//! Measures the ladder of levels, and spaces it evenly again.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use sparring_opponents::{Intent, Strength};

use super::table::{Player, TableArgs};
use crate::people::Person;

#[derive(clap::Args)]
pub struct Args {
    /// The games between each level and the one below
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Write the node counts that would make every step the same to this file, which is
    /// crates/opponents/src/gomoku/level_nodes.in
    #[arg(long, value_name = "FILE")]
    recalibrate: Option<PathBuf>,
    /// The nodes that level 10 is to have [default: those it has]
    #[arg(long, requires = "recalibrate", value_parser = clap::value_parser!(u32).range(100..))]
    top_nodes: Option<u32>,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: Args) -> Result<()> {
    let table = args.table.table()?;
    let player = |level: f64| Player::Opponent(Intent::Honest(Strength::new(level)));
    let nodes = |level: f64| Strength::new(level).nodes();

    println!("| Level | Nodes | Score against the level below |\n|---|---|---|");
    let score = table.score(player(1.0), Player::Simulated(Person::Tunnel), args.games);
    println!("| 1 | {:.2} | {:.1}% against the tunnel-vision player |", nodes(1.0), 100.0 * score);
    let mut rungs = vec![Rung { log_nodes: nodes(1.0).ln(), rating: 0.0 }];
    for level in (2..=10).map(f64::from) {
        let score = table.score(player(level), player(level - 1.0), args.games);
        println!("| {level} | {:.2} | {:.1}% |", nodes(level), 100.0 * score);
        let odds = score.clamp(0.51, 0.99) / (1.0 - score.clamp(0.51, 0.99));
        let rating = rungs[rungs.len() - 1].rating + odds.ln();
        rungs.push(Rung { log_nodes: nodes(level).ln(), rating });
    }

    if let Some(path) = args.recalibrate {
        let top = args.top_nodes.map_or(nodes(10.0), f64::from);
        let counts = evenly_spaced(&rungs, top).map(|nodes| format!("{nodes:.2}")).join(", ");
        let text = format!("// Written by `sparring-lab levels --recalibrate`.\n[{counts}]\n");
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("\nWrote [{counts}]. Run again to measure them.");
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Rung {
    log_nodes: f64,
    /// In log-odds above level 1.
    rating: f64,
}

/// Ten node counts at equal steps of rating, from the lowest rung's up to `top`.
fn evenly_spaced(rungs: &[Rung], top: f64) -> [f64; 10] {
    let by_nodes: Vec<_> = rungs.iter().map(|rung| (rung.log_nodes, rung.rating)).collect();
    let by_rating: Vec<_> = rungs.iter().map(|rung| (rung.rating, rung.log_nodes)).collect();
    let step = interpolate(&by_nodes, top.ln()) / 9.0;
    std::array::from_fn(|index| interpolate(&by_rating, step * index as f64).exp())
}

/// Along the rising line through `points`, continued beyond its ends.
fn interpolate(points: &[(f64, f64)], x: f64) -> f64 {
    let next = points.partition_point(|point| point.0 < x).clamp(1, points.len() - 1);
    let ((x0, y0), (x1, y1)) = (points[next - 1], points[next]);
    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_crowd_where_nodes_gain_most() {
        let rung = |nodes: f64, rating| Rung { log_nodes: nodes.ln(), rating };
        let nodes = evenly_spaced(&[rung(1.0, 0.0), rung(64.0, 6.0), rung(6_400.0, 8.0)], 64_000.0);
        assert_eq!(
            nodes.map(|nodes| nodes.round() as u32),
            [1, 2, 4, 8, 16, 32, 64, 640, 6_400, 64_000]
        );
    }
}
