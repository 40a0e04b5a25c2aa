//! Tells the formats apart.

use crate::draft::{Collection, Mode, Sink};
use crate::{
    Cause, Encoding, Error, Hints, MAX_BYTES, MAX_NODES, Record, Report, pos, psq, renlib, sgf,
};

/// Reads every game in `bytes`, whatever their format and encoding. There is at least one.
/// Anything wrong refuses the whole input, where [`read_leniently`] would go on.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Vec<Record>, Error> {
    collect(bytes, hints, Mode::Strict).map(|(records, _)| records)
}

/// Reads all that is sound in `bytes`, and says what was left out. There is at least one game:
/// input with none, or past a limit, is refused.
///
/// ```
/// use sparring_records::{Hints, Part, read_leniently};
///
/// let (games, report) = read_leniently(b"(;B[hh];W[ig];B[hh])", Hints::default())?;
/// assert_eq!(games[0].game().moves().len(), 2);
/// assert_eq!(report.omissions[0].part, Part::MainLine);
/// assert_eq!(report.omissions[0].error.to_string(), "line 1, move 3: h8 is already occupied");
/// # Ok::<(), sparring_records::Error>(())
/// ```
pub fn read_leniently(bytes: &[u8], hints: Hints) -> Result<(Vec<Record>, Report), Error> {
    collect(bytes, hints, Mode::Lenient)
}

/// Reads as [`read_leniently`] does, but holds only one game at a time. `take` gets each with its
/// number in the file, from 1. After an error, discard what it got.
pub fn read_each(
    bytes: &[u8],
    hints: Hints,
    mut take: impl FnMut(usize, Record),
) -> Result<Report, Error> {
    run(bytes, hints, Mode::Lenient, &mut |number, record| {
        take(number, record);
        Ok(())
    })
}

fn collect(bytes: &[u8], hints: Hints, mode: Mode) -> Result<(Vec<Record>, Report), Error> {
    let (mut records, mut nodes) = (Vec::new(), 0);
    let report = run(bytes, hints, mode, &mut |_, record| {
        nodes += record.node_count();
        records.push(record);
        if nodes > MAX_NODES { Err(Cause::TooManyNodes) } else { Ok(()) }
    })?;
    Ok((records, report))
}

type Parser = fn(&[u8], &mut Collection) -> Result<(), Error>;

fn run(bytes: &[u8], hints: Hints, mode: Mode, sink: Sink) -> Result<Report, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let parse = |parser: Parser, sink: Sink| {
        let mut games = Collection::new(hints, mode, sink);
        parser(bytes, &mut games)?;
        games.expect_a_game().map(|()| games.report)
    };
    // A binary format with no signature may start as text does, so both are tried.
    let reads = |parser| parse(parser, &mut |_, _| Ok(())).is_ok();
    let is_binary = |parser| !reads(read_text) && reads(parser);
    if renlib::has_header(bytes) || renlib::may_be_headerless(bytes) && is_binary(renlib::read) {
        parse(renlib::read, sink)
    } else {
        parse(read_text, sink)
    }
}

fn read_text(bytes: &[u8], games: &mut Collection) -> Result<(), Error> {
    let encoding = games.hints.encoding.unwrap_or_else(|| Encoding::of_file(bytes));
    let (mut text, encoding, is_damaged) = encoding.0.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // DOS editors end a file with Ctrl-Z, and some programs pad it with NULs.
    let text = text.trim_end_matches(['\0', '\x1a']);
    parse_text(text, games)?;
    games.expect_a_game()?;
    games.report.encoding = Some(Encoding(encoding));
    if is_damaged {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = sound.split('\n').count();
        games.note_undecodable(Cause::Undecodable(Encoding(encoding)).on_line(line));
    }
    Ok(())
}

fn parse_text(text: &str, games: &mut Collection) -> Result<(), Error> {
    let sgf_start = sgf::find_game(text);
    let preamble = &text[..sgf_start.unwrap_or(text.len())];
    if preamble.lines().any(psq::is_header) {
        psq::read(text, games)
    } else if preamble.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        Err(Cause::UnknownFormat.into())
    } else if sgf_start.is_some() {
        sgf::read(text, games)
    } else {
        pos::read(text, games)
    }
}
