//! What a stone makes along one line, derived from the definition of a five.

use sparring_rules::{Color, Rule};

/// What a stone on an empty point would make along one line, weakest first.
///
/// In the diagrams `X` is the mover's stone, the new one included, and `O` a block or the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// `O.X..O`: no room for five.
    Dead,
    /// `XXXXXX`, where that is no win.
    Overline,
    /// `..X..`
    One,
    /// `OXX...`: one stone short of a three.
    Two,
    /// `..XX..`: one stone short of an open three.
    OpenTwo,
    /// `OXXX..`: one stone short of a four.
    Three,
    /// `..XXX.` or `.XX.X.`: one stone short of an open four.
    OpenThree,
    /// `OXXXX.` or `XX.XX`: one point makes five.
    Four,
    /// `X.XXX.X`: two fours on one line.
    DoubleFour,
    /// `.XXXX.`: either end makes five.
    OpenFour,
    /// `XXXXX`
    Five,
}

impl Shape {
    pub(crate) const ALL: [Self; 11] = [
        Self::Dead,
        Self::Overline,
        Self::One,
        Self::Two,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::DoubleFour,
        Self::OpenFour,
        Self::Five,
    ];

    pub(super) fn from_nibble(bits: u32) -> Self {
        Self::ALL.get(bits as usize & 15).copied().unwrap_or(Self::Dead)
    }
}

/// Both players' shapes along a point's four lines: a nibble each, the first player's in the low half.
#[derive(Clone, Copy, Default)]
pub struct Shapes(pub(super) u32);

impl Shapes {
    /// Each player's along one of the directions, as numbers.
    #[inline(always)]
    pub fn along(self, direction: u8) -> [usize; 2] {
        [0, 16].map(|half| (self.0 >> (half + 4 * direction) & 15) as usize)
    }
}

/// The rule as it bears on one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Freestyle,
    Standard,
    RenjuBlack,
    RenjuWhite,
}

impl Role {
    pub const COUNT: usize = 4;

    pub fn of(rule: Rule, color: Color) -> Self {
        match (rule, color) {
            (Rule::Freestyle, _) => Self::Freestyle,
            (Rule::Standard, _) => Self::Standard,
            (Rule::Renju, Color::Black) => Self::RenjuBlack,
            (Rule::Renju, Color::White) => Self::RenjuWhite,
        }
    }

    fn is_win(self, run: u32) -> bool {
        run == 5 || (run > 5 && matches!(self, Self::Freestyle | Self::RenjuWhite))
    }
}

/// What a player sees to one side of a point: a bit for each point up to the first block, nearest
/// lowest and set for their own stones, and then a one for the block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side(pub u8);

impl Side {
    pub const COUNT: usize = 64;

    pub fn room(self) -> u32 {
        self.0.ilog2()
    }

    pub fn has_stones(self) -> bool {
        !self.0.is_power_of_two()
    }

    pub fn cut_to(self, room: u32) -> Self {
        let block = 1 << self.room().min(room);
        Self(block | self.0 & (block - 1))
    }

    fn run(self) -> u32 {
        self.0.trailing_ones().min(self.room())
    }

    fn with_one_more_stone(self) -> impl Iterator<Item = Self> {
        (0..self.room()).map(move |at| Self(self.0 | 1 << at)).filter(move |&more| more != self)
    }
}

/// Names each shape by the best that one more stone can make of it.
pub struct Classifier {
    role: Role,
    known: [[Option<Shape>; Side::COUNT]; Side::COUNT],
}

impl Classifier {
    pub fn new(role: Role) -> Self {
        Self { role, known: [[None; Side::COUNT]; Side::COUNT] }
    }

    pub fn shape(&mut self, left: Side, right: Side) -> Shape {
        let (row, column) = (usize::from(left.0), usize::from(right.0));
        let shape = self.known[row][column].unwrap_or_else(|| self.derive(left, right));
        *self.known[row][column].insert(shape)
    }

    fn derive(&mut self, left: Side, right: Side) -> Shape {
        let run = left.run() + 1 + right.run();
        if run >= 5 {
            return if self.role.is_win(run) { Shape::Five } else { Shape::Overline };
        }
        let to_the_left = left.with_one_more_stone().map(|left| (left, right));
        let to_the_right = right.with_one_more_stone().map(|right| (left, right));
        let (mut best, mut fives) = (Shape::Dead, 0);
        for (left, right) in to_the_left.chain(to_the_right) {
            let next = self.shape(left, right);
            best = best.max(next);
            fives += u32::from(next == Shape::Five);
        }
        match best {
            Shape::Five if fives == 1 => Shape::Four,
            Shape::Five if run == 4 => Shape::OpenFour,
            Shape::Five => Shape::DoubleFour,
            Shape::OpenFour => Shape::OpenThree,
            Shape::DoubleFour if self.role != Role::RenjuBlack => Shape::OpenThree,
            Shape::DoubleFour | Shape::Four => Shape::Three,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            Shape::OpenTwo | Shape::Two => Shape::One,
            Shape::One | Shape::Overline | Shape::Dead => Shape::Dead,
        }
    }
}
