//! The empty points that could share a five with a move, by which its logit is refined.

use sparring_rules::Direction;

use crate::board::Cell;

const STEPS: usize = 4;
/// The bits of [`Content`] when stones of both players are seen.
const BLOCKED: u8 = 3;

/// What is on a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// No stone.
    Empty = 0,
    /// A stone of the side to move.
    MoversStone = 1,
    /// A stone of the other side.
    OthersStone = 2,
    /// The margin, which blocks a line for both.
    OffBoard = 3,
}

/// An empty point on one of a move's four lines.
#[derive(Clone, Copy, Default)]
pub struct Neighbour {
    /// Where it is.
    pub cell: Cell,
    /// An index into [`Direction::ALL`].
    pub direction: u8,
    /// Whether the line is a diagonal, how far along it the point is, and whose stones lie between.
    pub relation: u8,
}

impl Neighbour {
    /// The number of different relations.
    pub const RELATIONS: usize = 2 * STEPS * BLOCKED as usize;
    /// The most that a move can have.
    pub const MOST: usize = 8 * STEPS;

    /// Those of `centre`, written to `room`. No branch depends on the board, as none could be predicted.
    #[inline(always)]
    pub fn all(
        centre: Cell,
        content: impl Fn(Cell) -> Content,
        room: &mut [Self; Self::MOST],
    ) -> &[Self] {
        let mut count = 0;
        for (direction, line) in (0..).zip(Direction::ALL) {
            for sign in [-1, 1] {
                let mut between = 0;
                for step in 0..STEPS as u8 {
                    let cell = centre.step(line, sign * i16::from(step + 1));
                    let content = content(cell);
                    let relation = (direction / 2 * STEPS as u8 + step) * BLOCKED + between;
                    room[count % Self::MOST] = Self { cell, direction, relation };
                    count += usize::from((content == Content::Empty) & (between != BLOCKED));
                    between |= content as u8;
                }
            }
        }
        &room[..count]
    }
}
