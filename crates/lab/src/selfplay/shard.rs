//! The position file: `SPSP`, a version byte, and then whole games.
//!
//! A game is a byte each for rule, size, black's result in half points and the opening's length,
//! and two for the number of later moves. Then come the opening's points, and for each later move
//! the point played, the best point and its score. A point is a column byte and a row byte, and
//! numbers are little-endian. A position thus takes six bytes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sparring_rules::{Game, Point, Rule, Variant};

use crate::jobs;

const MAGIC: &[u8] = b"SPSP";
const VERSION: u8 = 1;
const EXTENSION: &str = "positions";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub played: Point,
    pub best: Point,
    /// For the side to move, in the engine's points.
    pub score: i16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub opening: Game,
    pub turns: Vec<Turn>,
    pub black_half_points: u8,
}

fn encode(records: &[Record]) -> Vec<u8> {
    let point = |point: Point| [point.column(), point.row()];
    let mut bytes = [MAGIC, &[VERSION]].concat();
    for Record { opening, turns, black_half_points } in records {
        let variant = opening.variant();
        bytes.extend([
            variant.rule() as u8,
            variant.size(),
            *black_half_points,
            opening.moves().len() as u8,
        ]);
        bytes.extend((turns.len() as u16).to_le_bytes());
        bytes.extend(opening.moves().iter().filter_map(|played| played.point).flat_map(point));
        for turn in turns {
            bytes.extend(
                [point(turn.played), point(turn.best), turn.score.to_le_bytes()].as_flattened(),
            );
        }
    }
    bytes
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk().context("the file ends inside a game")?;
    *bytes = rest;
    Ok(*taken)
}

fn decode(bytes: &[u8]) -> Result<Vec<Record>> {
    let Some([version, rest @ ..]) = bytes.strip_prefix(MAGIC) else {
        bail!("not a position file")
    };
    ensure!(*version == VERSION, "position format {version} is not the supported {VERSION}");
    let (mut rest, mut records) = (rest, Vec::new());
    let point = |rest: &mut &[u8]| take(rest).map(|[column, row]| Point::new(column, row));
    while !rest.is_empty() {
        let [rule, size, black_half_points, opening_length, low, high] = take(&mut rest)?;
        let rule = *Rule::ALL.get(usize::from(rule)).context("a game has an unknown rule")?;
        let mut opening = Game::new(Variant::gomoku(rule, size.into())?);
        for _ in 0..opening_length {
            opening.play(point(&mut rest)?)?;
        }
        let turns = (0..u16::from_le_bytes([low, high])).map(|_| {
            let (played, best) = (point(&mut rest)?, point(&mut rest)?);
            Ok(Turn { played, best, score: i16::from_le_bytes(take(&mut rest)?) })
        });
        records.push(Record { opening, turns: turns.collect::<Result<_>>()?, black_half_points });
    }
    Ok(records)
}

pub fn path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed:08}.{EXTENSION}"))
}

/// Makes the folder too.
pub fn write(path: &Path, records: &[Record]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    jobs::write_whole(path, &encode(records))
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    decode(&jobs::read(path)?).with_context(|| path.display().to_string())
}

/// The shards in `folders`, in a fixed order.
pub fn list(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in folders {
        paths.extend(
            shards_in(folder).with_context(|| format!("cannot list {}", folder.display()))?,
        );
    }
    Ok(paths)
}

/// The games of all the shards in `folders`.
pub fn read_all(folders: &[PathBuf]) -> Result<Vec<Record>> {
    Ok(list(folders)?.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?.concat())
}

fn shards_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &[u8] = b"SPSP\x01\x02\x0f\x01\x01\x01\x00\x07\x07\x08\x08\x07\x08\xfe\xff";

    #[test]
    fn version_one_reads_and_writes_the_same() {
        let records = decode(VERSION_1).unwrap();
        let turn = Turn { played: "i9".parse().unwrap(), best: "h9".parse().unwrap(), score: -2 };
        assert_eq!(
            (records[0].opening.variant().rule(), &records[0].turns),
            (Rule::Renju, &vec![turn])
        );
        assert_eq!(encode(&records), VERSION_1);
    }

    #[test]
    fn a_cut_file_is_refused() {
        assert!((6..VERSION_1.len()).all(|length| decode(&VERSION_1[..length]).is_err()));
    }
}
