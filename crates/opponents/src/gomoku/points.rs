//! A set of points, as a bit for each.

use std::ops::BitOr;

use sparring_rules::{Point, Variant};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Points([u32; Variant::MAX_SIZE]);

impl Points {
    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.row())] >> point.column() & 1 == 1
    }

    pub fn toggle(&mut self, point: Point) {
        self.0[usize::from(point.row())] ^= 1 << point.column();
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// These and their neighbours, some of which may be off the board.
    pub fn widened(&self) -> Self {
        Self(std::array::from_fn(|at| {
            let band = self.0[at.saturating_sub(1)] | self.0[at] | self.0.get(at + 1).unwrap_or(&0);
            band << 1 | band | band >> 1
        }))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        (0..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then_some(bits.trailing_zeros() as u8)?;
                bits &= bits - 1;
                Some(Point::new(column, row))
            })
        })
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.0[usize::from(point.row())] |= 1 << point.column());
        set
    }
}
