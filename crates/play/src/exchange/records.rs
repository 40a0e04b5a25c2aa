//! Records in and out.

use std::mem::replace;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use sparring_records::{self as records, Encoding, Hints, Loss, Record, Report, Tag};
use sparring_rules::Color;
use sparring_rules::opening::{Decision, OpeningRule, Seat};

use super::backup;
use crate::message::{Dropped, File, Format, Notice};
use crate::storage::schema::{SavedAction, SavedGame, TimedAction};

const LARGEST_FILE: u64 = 32 << 20;
const MOVES_BEFORE_OFFERS: usize = 4;

pub(crate) fn decode(base64: &str) -> Result<Vec<u8>, Notice> {
    BASE64_STANDARD.decode(base64).map_err(|error| Notice::BadCommand { detail: error.to_string() })
}

/// Reads all that is sound in a file, and says what is not.
pub(crate) fn read(bytes: &[u8], hints: Hints) -> Result<(Vec<Record>, Report), Notice> {
    check(bytes)?;
    records::read_leniently(bytes, hints).map_err(Notice::bad_record)
}

/// Refuses a text with anything wrong in it, so that whoever typed it can mend it.
pub(crate) fn read_strictly(text: &str, hints: Hints) -> Result<Vec<Record>, Notice> {
    check(text.as_bytes())?;
    records::read(text.as_bytes(), hints.encoding(Encoding::UTF_8)).map_err(Notice::bad_record)
}

fn check(bytes: &[u8]) -> Result<(), Notice> {
    if backup::is_backup(bytes) {
        return Err(Notice::IsBackup);
    }
    Notice::check_range("bytes", bytes.len() as u64, 0, LARGEST_FILE)
}

pub(crate) fn encoding(name: &str) -> Result<Encoding, Notice> {
    name.parse().map_err(Notice::bad_record)
}

/// A file named by the date of `time`.
pub(crate) fn write(records: &[Record], format: Format, time: u64) -> File {
    let (format, extension) = match format {
        Format::Pos => (records::Format::Pos, "txt"),
        Format::Psq => (records::Format::Psq, "psq"),
        Format::Sgf => (records::Format::Sgf, "sgf"),
    };
    let written = records::write(records, format);
    File { text: written.text, ..empty_file(time, extension, &written.dropped) }
}

pub(crate) fn write_library(records: &[Record], encoding: Encoding, time: u64) -> File {
    let written = records::write_renlib(records, encoding);
    let base64 = Some(BASE64_STANDARD.encode(written.bytes));
    File { base64, ..empty_file(time, "lib", &written.dropped) }
}

pub(super) fn empty_file(time: u64, extension: &str, losses: &[Loss]) -> File {
    let dropped = losses.iter().map(|loss| match loss {
        Loss::OtherGames => Dropped::OtherGames,
        Loss::OtherSizes => Dropped::OtherSizes,
        Loss::Variations => Dropped::Variations,
        Loss::SetUpStones => Dropped::SetupStones,
        Loss::LaterMoves => Dropped::LaterMoves,
        Loss::Comments => Dropped::Comments,
        Loss::Letters => Dropped::Letters,
        Loss::Names => Dropped::Names,
        Loss::Size => Dropped::Size,
        Loss::Rule => Dropped::Rule,
        _ => Dropped::Details,
    });
    let name = format!("sparring-{}.{extension}", date(time));
    File { name, text: String::new(), base64: None, dropped: dropped.collect() }
}

/// A board game with its players, its date and its result. `discreet` leaves the players out.
pub(crate) fn record_of(saved: &SavedGame, person: &str, discreet: bool) -> Result<Record, Notice> {
    let seated = saved.replay()?;
    let mut record = Record::from(seated.game());
    if let (Some(seat), Some(computer), false) = (saved.person(), saved.computer(), discreet) {
        let tag = |seat| if seated.color(seat) == Color::Black { Tag::Black } else { Tag::White };
        record.set_tag(tag(seat), person);
        record.set_tag(tag(!seat), &format!("Sparring {}", computer.opponent));
    }
    note_opening(saved, &mut record)?;
    let how = match seated.decision() {
        Some(Decision::Resigned(_)) => "R",
        Some(Decision::Flagged(_)) => "T",
        _ => "",
    };
    let result = match seated.winner() {
        Some(Color::Black) => format!("B+{how}"),
        Some(Color::White) => format!("W+{how}"),
        None => if seated.is_over() { "0" } else { "" }.to_owned(),
    };
    record.set_tag(Tag::Result, &result);
    record.set_tag(Tag::Date, &date(saved.started));
    Ok(record)
}

/// SGF has no property for an opening rule, so the choices become comments, and the fifth moves
/// that were not kept become variations.
fn note_opening(saved: &SavedGame, record: &mut Record) -> Result<(), Notice> {
    let board = saved.board()?;
    let mut notes = Vec::from_iter(
        (board.opening != OpeningRule::Free).then(|| (0, board.opening.to_string())),
    );
    let mut first_seat = Color::Black;
    let seated = board.replay_with(saved.person(), |_, TimedAction(action, _), after| {
        let has_swapped = replace(&mut first_seat, after.color(Seat::First)) != first_seat;
        let note = match action {
            SavedAction::TakeBlack | SavedAction::TakeWhite if has_swapped => "swap".to_owned(),
            SavedAction::TakeBlack | SavedAction::TakeWhite => "no swap".to_owned(),
            SavedAction::PlaceTwo => "+2".to_owned(),
            SavedAction::OfferTen => "N=10".to_owned(),
            SavedAction::Name(count) => format!("N={count}"),
            _ => return,
        };
        notes.push((after.game().moves().len(), note));
    })?;
    let after = |record: &Record, moves| {
        record.main_line().find(|&node| record.move_number(node) == moves).or(record.node(0))
    };
    for group in notes.chunk_by(|a, b| a.0 == b.0) {
        let text = Vec::from_iter(group.iter().map(|(_, note)| note.as_str())).join(", ");
        after(record, group[0].0).into_iter().for_each(|node| record.set_comment(node, &text));
    }
    // Until one is kept, an offer would pass for the game's fifth move.
    if let Some(node) = after(record, MOVES_BEFORE_OFFERS) {
        for (letter, &offer) in ('A'..).zip(seated.offers()) {
            record.set_label(node, offer, &letter.to_string());
            if seated.game().moves().len() > MOVES_BEFORE_OFFERS {
                record.play(node, Some(offer)).map_err(Notice::bad_record)?;
            }
        }
    }
    Ok(())
}

/// The UTC date of a time in milliseconds since 1970, as `2026-12-25`.
fn date(ms: u64) -> String {
    // Years are counted from March, in eras of 400, so that the leap day comes last.
    let days = ms / 86_400_000 + 719_468;
    let (era, day) = (days / 146_097, days % 146_097);
    let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
    let day = day - (365 * year + year / 4 - year / 100);
    let month = (5 * day + 2) / 153;
    let year = 400 * era + year + u64::from(month >= 10);
    format!("{year}-{:02}-{:02}", (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1)
}

#[cfg(test)]
#[test]
fn dates_fall_on_the_right_day() {
    let dates =
        [0, 951_782_400, 1_709_251_199, 1_709_251_200, 4_107_542_400].map(|s| date(s * 1000));
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2024-02-29", "2024-03-01", "2100-03-01"]);
}
