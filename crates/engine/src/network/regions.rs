//! How a board is cut into *blocks* of about three points a side, and *regions* of two by two blocks.
//!
//! Regions overlap, so two points within three of each other always share one.

use sparring_rules::Point;

/// The blocks and regions of one size of board, both numbered row by row.
#[derive(Clone, Copy)]
pub struct Regions {
    size: usize,
    /// Blocks along a side. It is odd, which makes the cuts symmetric on any board.
    side: usize,
}

impl Regions {
    /// The most blocks on any board. There are always fewer regions.
    pub const MOST_BLOCKS: usize = 7 * 7;

    /// For a board of `size` points a side.
    pub fn new(size: u8) -> Self {
        Self { size: size.into(), side: (usize::from(size) / 3).max(3) | 1 }
    }

    /// The number of points.
    pub fn point_count(self) -> usize {
        self.size * self.size
    }

    /// The number of blocks.
    pub fn block_count(self) -> usize {
        self.side * self.side
    }

    /// The number of regions.
    pub fn count(self) -> usize {
        (self.side - 1) * (self.side - 1)
    }

    /// The block that holds `point`.
    pub fn block_of(self, point: Point) -> usize {
        let cut = |at: u8| (2 * usize::from(at) + 1) * self.side / (2 * self.size);
        cut(point.row()) * self.side + cut(point.column())
    }

    /// The four blocks of each region.
    pub fn blocks(self) -> impl Iterator<Item = [usize; 4]> {
        let side = self.side;
        let corners = (0..side - 1).flat_map(move |row| row * side..(row + 1) * side - 1);
        corners.map(move |corner| [corner, corner + 1, corner + side, corner + side + 1])
    }

    /// The four regions that hold each block. At the edge, where there are fewer, they repeat.
    pub fn around_blocks(self) -> impl Iterator<Item = [usize; 4]> {
        let side = self.side;
        let around = move |at: usize| [at.max(1) - 1, at.min(side - 2)];
        (0..side).map(around).flat_map(move |rows| {
            let [below, above] = rows.map(|row| row * (side - 1));
            let columns = (0..side).map(around);
            columns.map(move |[left, right]| {
                [below + left, below + right, above + left, above + right]
            })
        })
    }
}
