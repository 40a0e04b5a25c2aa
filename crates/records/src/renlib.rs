//! RenLib's `.lib`: a 15x15 move tree in pre-order, two bytes a node, with text between nodes.

use sparring_rules::{Color, Move, Point};

use crate::import::Draft;
use crate::{Cause, Error, Hints, MAX_DEPTH, NodeId, Record, encoding, sgf};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const CENTRE: u8 = 0x78;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILDREN: u8 = 0x40;
/// In the old style or the new.
const COMMENT: u8 = 0x20 | 0x08;
const NOT_A_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const BOARD_TEXT: u8 = 0x01;

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The oldest libraries start straight with h8, whose byte is also the letter `x`.
pub fn may_be_headerless(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTRE) && bytes.contains(&0)
}

pub fn read(bytes: &[u8], hints: Hints) -> Result<Vec<Record>, Error> {
    let start = if has_header(bytes) { HEADER_LENGTH } else { 0 };
    let mut input = Input(bytes.get(start..).ok_or(Cause::CutShort)?);
    let mut draft = Draft::new(hints, None, Some(15))?;
    let texts = read_tree(&mut input, &mut draft.record)?;
    // One stray byte after the tree is common; more would be moves that we fail to place.
    if let Some([point, flags]) = input.pair() {
        return Err(Cause::Unexpected(format!("{point:#04x} {flags:#04x}")).into());
    }
    attach(&texts, &mut draft.record);
    Ok(vec![draft.check()?])
}

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let (pair, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*pair)
    }

    /// The comment and the board text that follow a node with these flags.
    fn texts(&mut self, flags: u8) -> Result<[Option<&'a [u8]>; 2], Cause> {
        let more = if flags & MORE_FLAGS == 0 { 0 } else { self.pair().ok_or(Cause::CutShort)?[1] };
        let comment = if flags & COMMENT == 0 { None } else { self.text()? };
        let label = if more & BOARD_TEXT == 0 { None } else { self.text()? };
        Ok([comment, label])
    }

    /// Text ends at a NUL, and is padded to whole pairs. Blank text is none.
    fn text(&mut self) -> Result<Option<&'a [u8]>, Cause> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(Cause::CutShort)?;
        let text = &self.0[..length];
        self.0 = self.0.get(length / 2 * 2 + 2..).unwrap_or_default();
        Ok(text.iter().any(|&byte| byte > b' ').then_some(text))
    }
}

/// A comment, or with a point a label. Decoding waits until all of them can be weighed together.
struct Text<'a> {
    node: NodeId,
    point: Option<Point>,
    bytes: &'a [u8],
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Place {
    parent: NodeId,
    depth: usize,
    turn: Color,
}

fn read_tree<'a>(input: &mut Input<'a>, record: &mut Record) -> Result<Vec<Text<'a>>, Error> {
    let mut texts = Vec::new();
    let mut forks: Vec<Place> = Vec::new();
    let mut place = Place { parent: NodeId::ROOT, depth: 0, turn: Color::Black };
    let mut is_first = true;
    while let Some([code, flags]) = input.pair() {
        let here = move |cause: Cause| Error::from(cause).at_move(place.depth + 1);
        if place.depth >= MAX_DEPTH {
            return Err(Cause::TooDeep.into());
        }
        if flags & SIBLING_FOLLOWS != 0 {
            forks.push(place);
        }
        let point = point(code).map_err(here)?;
        let [comment, label] = input.texts(flags).map_err(here)?;
        if let Some(bytes) = label.filter(|_| point.is_some()) {
            // Board text marks the point before the move is made.
            texts.push(Text { node: place.parent, point, bytes });
        }
        let is_root = std::mem::take(&mut is_first) && point.is_none();
        let played = (flags & NOT_A_MOVE == 0).then_some(Move { color: place.turn, point });
        if !is_root && (played.is_some() || comment.is_some()) {
            let turn = played.map_or(place.turn, |played| !played.color);
            place =
                Place { parent: record.push(place.parent, played), depth: place.depth + 1, turn };
        }
        texts.extend(comment.map(|bytes| Text { node: place.parent, point: None, bytes }));
        if flags & NO_CHILDREN != 0 {
            let Some(fork) = forks.pop() else { break };
            place = fork;
            if input.0.len() < 2 {
                return Err(Cause::CutShort.into());
            }
        }
    }
    if forks.is_empty() { Ok(texts) } else { Err(Cause::CutShort.into()) }
}

/// `16 * row + column`, with rows from 0 at the top and columns from 1. Zero is a pass.
fn point(code: u8) -> Result<Option<Point>, Cause> {
    match (code / 16, code % 16) {
        (0, 0) => Ok(None),
        (row @ 0..15, column @ 1..) => Ok(Some(Point::new(column - 1, 14 - row))),
        _ => Err(Cause::Unexpected(format!("{code:#04x}"))),
    }
}

fn attach(texts: &[Text], record: &mut Record) {
    let all: Vec<u8> =
        texts.iter().flat_map(|text| text.bytes.iter().chain(b" ")).copied().collect();
    let encoding = encoding::detect(&all);
    for &Text { node, point, bytes } in texts {
        let (text, _) = encoding.decode_without_bom_handling(bytes);
        // Byte 8 parts a comment's title from its body.
        let text = text.replace("\r\n", "\n").replace(['\x08', '\r'], "\n");
        match point {
            Some(point) => {
                let label =
                    format!("{}:{}", sgf::letters(point, record.variant()), text.trim_ascii());
                record.notes_mut(node).properties.push(("LB".to_owned(), label));
            }
            None => record.set_comment(node, text.trim_ascii()),
        }
    }
}
