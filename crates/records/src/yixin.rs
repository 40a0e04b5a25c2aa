//! Yixin-Board's `.sav` and `.pos`. Both count rows from the top, and from 0.

use std::collections::BTreeSet;

use sparring_rules::{Point, Variant};

use crate::draft::{Claim, Collection, Draft};
use crate::psq::fields;
use crate::{Cause, Error, MAX_DEPTH, Part, pos};

const POS_SIZE: u8 = 15;
const POS_PASS: u8 = 0xf0;

/// A `.sav` is text: the size twice and the number of moves, each on a line of its own.
pub fn is_sav(text: &str) -> bool {
    lines(text).take(3).filter(|(line, _)| numbers::<1>(line).is_some()).count() == 3
}

pub fn read_sav(text: &str, games: &mut Collection) -> Result<(), Error> {
    let mut lines = lines(text).peekable();
    while let Some((first, line)) = lines.next() {
        let mut next = || numbers(lines.next()?.0);
        let (Some([width]), Some([height]), Some([count])) = (numbers(first), next(), next())
        else {
            return games.omit(Part::Rest, Cause::unexpected(first).on_line(line));
        };
        // A line of one number starts the next game.
        let mut moves =
            std::iter::from_fn(|| lines.next_if(|(text, _)| numbers::<1>(text).is_none()));
        let draft = match usize::try_from(width) {
            Ok(size) if width == height => games.draft(Claim::Nothing, Some(size)),
            _ => Err(Cause::bad_size(&format!("{width}x{height}"))),
        };
        let draft = draft.map_err(|cause| cause.on_line(line));
        games.add(draft.and_then(|draft| add_moves(draft, count, line, &mut moves)))?;
        moves.for_each(drop);
    }
    Ok(())
}

/// Each move is a row and a column.
fn add_moves<'a>(
    mut draft: Draft,
    count: i32,
    mut last_line: usize,
    mut lines: impl Iterator<Item = (&'a str, usize)>,
) -> Result<Draft, Error> {
    let variant = draft.record.variant();
    for number in 1..=usize::try_from(count).unwrap_or(0) {
        let next = lines.next().ok_or(Cause::CutShort).and_then(|(text, line)| {
            last_line = line;
            let point = numbers(text).and_then(|[row, column]| point(column, row, variant));
            point.ok_or_else(|| Cause::unexpected(text))
        });
        match if number > MAX_DEPTH { Err(Cause::TooDeep) } else { next } {
            Ok(point) => draft.record.append(Some(point)),
            Err(cause) => {
                draft.omit(Part::MainLine, cause.on_line(last_line).at_move(number))?;
                return Ok(draft);
            }
        }
        draft.mark(last_line);
    }
    if let Some((text, line)) = lines.find(|(text, _)| numbers::<2>(text).is_some()) {
        draft.omit(Part::Detail, Cause::unexpected(text).on_line(line))?;
    }
    Ok(draft)
}

/// A `.pos` has no signature: it is a count, then `15 * column + row` for each move.
pub fn may_be_pos(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let stones = || moves.iter().filter(|&&code| code != POS_PASS);
    // Text may have the right length by chance, but it repeats letters, and starts with no such byte.
    let is_unlike_text = || {
        count.is_ascii_control() && !count.is_ascii_whitespace()
            || stones().collect::<BTreeSet<_>>().len() == stones().count()
    };
    usize::from(count) == moves.len()
        && count > 0
        && stones().all(|&code| code < POS_SIZE * POS_SIZE)
        && is_unlike_text()
}

pub fn read_pos(bytes: &[u8], games: &mut Collection) -> Result<(), Error> {
    let mut draft = games.draft(Claim::Nothing, Some(POS_SIZE.into()))?;
    let variant = draft.record.variant();
    for &code in bytes.iter().skip(1) {
        draft.record.append(point((code / POS_SIZE).into(), (code % POS_SIZE).into(), variant));
    }
    games.add(Ok(draft))
}

fn point(column: i32, row: i32, variant: Variant) -> Option<Point> {
    variant.point(column, (i32::from(variant.size()) - 1).checked_sub(row)?)
}

/// The lines that are not blank, after any title.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().zip(1..).filter(|(line, _)| fields(line).next().is_some());
    lines.skip_while(|(line, _)| pos::is_prose(line) && numbers::<1>(line).is_none())
}

/// The numbers of a line that holds `N` of them and nothing else.
fn numbers<const N: usize>(line: &str) -> Option<[i32; N]> {
    let numbers = fields(line).take(N + 1).map(|field| pos::fold(field).parse().ok());
    numbers.collect::<Option<Vec<i32>>>()?.try_into().ok()
}
