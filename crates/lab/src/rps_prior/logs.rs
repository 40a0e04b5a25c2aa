//! Logs of people playing rock-paper-scissors.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use sparring_rps::Round;

const HEADER: &str = "game,round,player_move,opponent_move";

pub struct LoggedGame {
    /// Which file it came from.
    pub log: usize,
    pub rounds: Vec<Round>,
}

struct Row {
    game: u64,
    number: u64,
    round: Round,
}

/// Reads a file whose rows are in the order of play.
pub fn read(path: &Path, log: usize) -> Result<Vec<LoggedGame>> {
    let text = fs::read_to_string(path)?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
    let header = lines.next().map(|(_, line)| fields(line).join(",").to_lowercase());
    ensure!(header.as_deref() == Some(HEADER), "the first line must be {HEADER}");

    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in lines {
        let row = parse_row(line).with_context(|| format!("line {number}"))?;
        let follows = |last: &Row| last.game != row.game || last.number < row.number;
        ensure!(rows.last().is_none_or(follows), "line {number}: the rounds are out of order");
        rows.push(row);
    }
    ensure!(!rows.is_empty(), "there is no game in it");
    let game =
        |rows: &[Row]| LoggedGame { log, rounds: rows.iter().map(|row| row.round).collect() };
    Ok(rows.chunk_by(|a, b| a.game == b.game).map(game).collect())
}

fn parse_row(line: &str) -> Result<Row> {
    let [game, number, person, computer] = fields(line)[..] else { bail!("it needs four columns") };
    let whole = |text: &str| text.parse().with_context(|| format!("{text:?} is not a number"));
    let round = Round { person: person.parse()?, computer: computer.parse()? };
    Ok(Row { game: whole(game)?, number: whole(number)?, round })
}

fn fields(line: &str) -> Vec<&str> {
    line.split(',').map(|field| field.trim().trim_matches('"')).collect()
}
