use sparring_rules::{Direction, Point};

/// Wide enough for the largest board and a margin all round.
pub const WIDTH: usize = 32;
/// A pattern reaches at most this far, so no step along a line leaves the array.
pub const MARGIN: usize = 5;
pub const CELLS: usize = WIDTH * WIDTH;

/// A point, as an index into a padded square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// A corner of the margin, which is never a move.
    pub(crate) const NONE: Self = Self(0);
    /// The width of an index.
    pub const BITS: u32 = CELLS.ilog2();

    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    /// The remainder spares every array of `CELLS` its bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub(crate) const fn x(self) -> usize {
        self.index() % WIDTH
    }

    pub(crate) const fn y(self) -> usize {
        self.index() / WIDTH
    }

    pub(crate) const fn offset(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    pub(crate) const fn step(self, direction: Direction, steps: i16) -> Self {
        self.offset(stride(direction) * steps)
    }

    pub(crate) const fn point(self) -> Point {
        Point::new((self.x() - MARGIN) as u8, (self.y() - MARGIN) as u8)
    }

    /// Whether a five could hold both cells.
    pub(crate) const fn is_in_line_with(self, other: Self) -> bool {
        let (across, up) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        across <= 4 && up <= 4 && (across == 0 || up == 0 || across == up)
    }
}

pub const fn stride(direction: Direction) -> i16 {
    let (across, up) = direction.delta();
    (up * WIDTH as i32 + across) as i16
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        let (x, y) = (usize::from(point.column()) + MARGIN, usize::from(point.row()) + MARGIN);
        Self::from_index(y * WIDTH + x)
    }
}

/// A set of cells, which empties as it is iterated.
#[derive(Clone, Default)]
pub struct CellSet {
    words: [u64; CELLS / 64],
    /// One bit for each word that is not zero.
    used: u16,
}

impl CellSet {
    #[inline(always)]
    pub fn insert_word(&mut self, word: usize, bits: u64) {
        self.words[word] |= bits;
        self.used |= u16::from(bits != 0) << word;
    }

    pub fn insert(&mut self, cell: Cell) {
        self.insert_word(cell.index() / 64, 1 << (cell.index() % 64));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.words[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let word = self.used.trailing_zeros() as usize;
        let bits = self.words.get_mut(word)?;
        let cell = Cell::from_index(word * 64 + bits.trailing_zeros() as usize);
        *bits &= *bits - 1;
        self.used ^= u16::from(*bits == 0) << word;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}
