//! Records in and out.

use std::borrow::Borrow;
use std::mem::replace;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use jiff::{Timestamp, tz::Offset};
use sparring_opponents::Opponent;
use sparring_records::{self as records, Encoding, Hints, Loss, Record, Report, Tag};
use sparring_rules::Color;
use sparring_rules::opening::{Decision, OpeningRule, Seat};

use super::backup;
use crate::message::{File, Format, GUEST, NamePart, Notice};
use crate::storage::schema::{SavedAction, SavedGame, TimedAction};
use crate::storage::study::open::BETWEEN_PLAYERS;

const LARGEST_FILE: u64 = 32 << 20;
/// In a record, the opponent's name follows this.
const COMPUTER: &str = "Sparring ";
const BOT_NAME: &str = "Bot";
const GUEST_NAME: &str = "Guest";
const MOVES_BEFORE_OFFERS: usize = 4;

pub(crate) fn decode(base64: &str) -> Result<Vec<u8>, Notice> {
    BASE64_STANDARD.decode(base64).map_err(|error| Notice::BadCommand { detail: error.to_string() })
}

/// Reads all that is sound in a file as SGF, and says what is not.
pub(crate) fn read(bytes: &[u8], hints: Hints) -> Result<(String, Report), Notice> {
    if backup::is_backup(bytes) {
        return Err(Notice::IsBackup);
    }
    Notice::check_range("bytes", bytes.len() as u64, 0, LARGEST_FILE)?;
    records::read_as_sgf(bytes, hints).map_err(Notice::bad_record)
}

pub(crate) fn encoding(name: &str) -> Result<Encoding, Notice> {
    name.parse().map_err(Notice::bad_record)
}

/// A file named by the date of `time`. Only a library needs an `encoding`.
pub(crate) fn write(
    records: impl IntoIterator<Item: Borrow<Record>>,
    format: Format,
    encoding: Encoding,
    time: u64,
) -> File {
    let (format, extension) = match format {
        Format::Pos => (records::Format::Pos, "txt"),
        Format::Psq => (records::Format::Psq, "psq"),
        Format::Sgf => (records::Format::Sgf, "sgf"),
        Format::Lib => {
            let records = Vec::from_iter(records.into_iter().map(|it| it.borrow().clone()));
            let written = records::write_renlib(&records, encoding);
            let base64 = Some(BASE64_STANDARD.encode(written.bytes));
            return File { base64, ..empty_file(time, "lib", &written.dropped) };
        }
    };
    let written = records::write(records, format);
    File { text: written.text, ..empty_file(time, extension, &written.dropped) }
}

pub(super) fn empty_file(time: u64, extension: &str, losses: &[Loss]) -> File {
    let name = format!("sparring-{}.{extension}", date(time));
    File { name, text: String::new(), base64: None, dropped: losses.to_vec() }
}

/// A board game with its players, its date and its result.
pub(crate) fn record_of(saved: &SavedGame, person: &str) -> Result<Record, Notice> {
    let seated = saved.replay()?;
    let mut record = Record::from(seated.game());
    if let Some(seat) = saved.person() {
        let tag = |seat| if seated.color(seat) == Color::Black { Tag::Black } else { Tag::White };
        record.set_tag(tag(seat), person);
        let opponent = saved.known_opponent().map_or(String::new(), String::from);
        let computer = format!("{COMPUTER}{opponent}");
        let other = if saved.is_remote() { GUEST_NAME } else { BOT_NAME };
        record.set_tag(tag(!seat), saved.computer().map_or(other, |_| computer.trim_end()));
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

/// A player's name from a record.
pub(crate) fn player(name: &str) -> NamePart {
    let opponent = name.strip_prefix(COMPUTER).and_then(|rest| rest.parse::<Opponent>().ok());
    let guest = (name == GUEST_NAME).then(|| GUEST.to_owned());
    NamePart { text: name.to_owned(), opponent: opponent.map(String::from).or(guest) }
}

/// A study's name, which may be that of its game's players.
pub(crate) fn name_parts(name: &str) -> Vec<NamePart> {
    printable(name).split(BETWEEN_PLAYERS).map(player).collect()
}

/// A name that came in a backup may hold control characters, which become their pictures.
pub(crate) fn printable(name: &str) -> String {
    name.chars().map(records::printable).collect()
}

/// SGF has no property for an opening rule, so the choices become comments, and the fifth moves
/// that were not kept become variations.
fn note_opening(saved: &SavedGame, record: &mut Record) -> Result<(), Notice> {
    let board = saved.board()?;
    let mut notes = Vec::from_iter(
        (board.opening != OpeningRule::Free).then(|| (0, board.opening.to_string())),
    );
    let mut first_seat = Color::Black;
    let seated = board.replay_with(|_, TimedAction(action, _), after| {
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
    let time = i64::try_from(ms).ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    Offset::UTC.to_datetime(time.unwrap_or(Timestamp::MAX)).date().to_string()
}
