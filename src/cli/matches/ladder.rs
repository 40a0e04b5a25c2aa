//! Plays one player up the ten levels, until one of them clearly beats it.

use std::io::{self, Write};

use serde::Serialize;
use sparring_opponents::{Level, Opponent};

use super::entrant::Entrant;
use super::score::Score;
use super::series::{Contest, Series};
use crate::cli::print_json;
use crate::messages::tr;

/// A loss weighs less than a win, or a player would fall short of its equal every other time.
const WIN: i64 = 5;
const LOSS: i64 = -4;

#[derive(Default, Serialize)]
struct Ladder {
    /// The level up to which its wins outweigh its losses the most, so one lucky match counts little.
    level: Option<u8>,
    levels: Vec<Rung>,
}

#[derive(Serialize)]
struct Rung {
    level: u8,
    #[serde(flatten)]
    score: Score,
}

pub fn climb(
    series: &mut Series<impl Contest>,
    player: &Entrant,
    json: bool,
) -> anyhow::Result<()> {
    let mut ladder = Ladder::default();
    let (mut total, mut highest) = (0, i64::MIN);
    for level in Level::all() {
        let opponent = Entrant::from(Opponent::Level(level));
        let score = series.play([player, &opponent])?;
        if !json {
            writeln!(
                io::stdout(),
                "{:<9} {}",
                opponent.name,
                score.describe().join("\n          ")
            )?;
        }
        let [_, at_best] = score.interval();
        let is_clearly_beaten = at_best < 0.5;
        let [losses, _, wins] = score.counts.map(|count| count as i64);
        total += WIN * wins + LOSS * losses;
        if total >= highest && !is_clearly_beaten {
            (highest, ladder.level) = (total, Some(level.get()));
        }
        ladder.levels.push(Rung { level: level.get(), score });
        if is_clearly_beaten {
            break;
        }
    }
    if json {
        return print_json(&ladder);
    }
    let verdict = match ladder.level {
        Some(level) => tr!("ladder-level", name = &player.name, level = level),
        None => tr!("ladder-none", name = &player.name),
    };
    Ok(writeln!(io::stdout(), "{verdict}")?)
}
