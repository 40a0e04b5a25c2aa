//! The turns and mirrors of the board that leave a position as it is.

use std::collections::BTreeSet;

use sparring_rules::{Game, Point};

pub(crate) struct Symmetries {
    size: u8,
    /// Out of the board's eight. The bits say: mirror the columns, mirror the rows, exchange them.
    kept: Vec<u8>,
}

impl Symmetries {
    pub fn of(game: &Game) -> Self {
        let (board, size) = (game.board(), game.variant().size());
        let keeps = |&symmetry: &u8| {
            board
                .stones()
                .all(|(point, color)| board.get(image(point, symmetry, size)) == Some(color))
        };
        Self { size, kept: (0..8).filter(keeps).collect() }
    }

    pub fn count(&self) -> usize {
        self.kept.len()
    }

    /// Every point that is the same move as `point`, itself included, in order.
    pub fn images(&self, point: Point) -> Vec<Point> {
        let images = self.kept.iter().map(|&symmetry| image(point, symmetry, self.size));
        Vec::from_iter(BTreeSet::from_iter(images))
    }

    /// The first in order of all the sequences that are the same as `moves`.
    pub fn canonical(&self, moves: &[Point]) -> Vec<Point> {
        let mapped =
            |&symmetry: &u8| moves.iter().map(|&point| image(point, symmetry, self.size)).collect();
        self.kept.iter().map(mapped).min().unwrap_or_default()
    }
}

fn image(point: Point, symmetry: u8, size: u8) -> Point {
    let mirrored = |at: u8, bit: u8| if symmetry & bit == 0 { at } else { size - 1 - at };
    let (column, row) = (mirrored(point.column(), 1), mirrored(point.row(), 2));
    if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
}
