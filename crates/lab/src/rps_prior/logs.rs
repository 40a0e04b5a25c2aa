//! Logs of people playing rock-paper-scissors.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use sparring_rps::Round;

const COLUMNS: [&str; 4] = ["game", "round", "player_move", "opponent_move"];

pub struct LoggedGame {
    /// Which file it came from.
    pub log: usize,
    pub rounds: Vec<Round>,
}

/// Reads a file whose rows are in the order of play.
pub fn read(path: &Path, log: usize) -> Result<Vec<LoggedGame>> {
    let text = fs::read_to_string(path)?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
    let header = lines.next().map(|(_, line)| fields(line));
    ensure!(header.is_some_and(|h| h == COLUMNS), "the first line must be {}", COLUMNS.join(","));

    let mut rows = Vec::new();
    for (number, line) in lines {
        rows.push(row(line).with_context(|| format!("line {number}"))?);
    }
    ensure!(!rows.is_empty(), "there is no game in it");
    let game =
        |rows: &[(&str, Round)]| LoggedGame { log, rounds: rows.iter().map(|r| r.1).collect() };
    Ok(rows.chunk_by(|a, b| a.0 == b.0).map(game).collect())
}

fn row(line: &str) -> Result<(&str, Round)> {
    let [game, _, person, computer] = fields(line)[..] else { bail!("it needs four columns") };
    Ok((game, Round { person: person.parse()?, computer: computer.parse()? }))
}

fn fields(line: &str) -> Vec<&str> {
    line.split(',').map(|field| field.trim().trim_matches('"')).collect()
}
