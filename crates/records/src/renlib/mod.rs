//! RenLib's `.lib`: a 15x15 move tree in pre-order, two bytes a node, with text between nodes.

mod reader;
mod writer;

pub use reader::read;
pub use writer::{WrittenBytes, write_renlib};

use sparring_rules::Point;

use crate::Cause;

/// The signature, the version (3.4), and padding.
const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const SIGNATURE_LENGTH: usize = 8;
const SIZE: u8 = 15;
const CENTRE: u8 = 0x78;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILDREN: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const BOOKMARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
/// The node is only there to carry board text.
const NOT_A_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const BOARD_TEXT: u8 = 0x01;

/// Parts a comment's title from its body.
const TITLE_END: char = '\x08';

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(&HEADER[..SIGNATURE_LENGTH])
}

/// The oldest libraries start straight with h8, whose byte is also the letter `x`.
pub fn may_be_headerless(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTRE) && bytes.contains(&0)
}

/// `16 * row + column`, with rows from 0 at the top and columns from 1. Zero is a pass.
fn point(code: u8) -> Result<Option<Point>, Cause> {
    match (code / 16, code % 16) {
        (0, 0) => Ok(None),
        (row @ 0..SIZE, column @ 1..) => Ok(Some(Point::new(column - 1, SIZE - 1 - row))),
        _ => Err(Cause::Unexpected(format!("{code:#04x}"))),
    }
}

fn code(point: Option<Point>) -> u8 {
    point.map_or(0, |point| 16 * (SIZE - 1 - point.row()) + point.column() + 1)
}
