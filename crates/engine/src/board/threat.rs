//! What a stone makes along all four lines together.

use super::Shape;

/// Facts about one empty point for one player, as bits, so that a whole board is searched at once.
pub mod flag {
    /// The point shares a possible five with one of the player's stones.
    pub const NEAR: u16 = 1;
    /// A closed three or an open two: something that later threats can build on.
    pub const BUILDS: u16 = 1 << 1;
    pub const OPEN_THREE: u16 = 1 << 2;
    pub const DOUBLE_THREE: u16 = 1 << 3;
    pub const FOUR: u16 = 1 << 4;
    /// A four that also builds on another line.
    pub const USEFUL_FOUR: u16 = 1 << 5;
    pub const FOUR_THREE: u16 = 1 << 6;
    /// An open four or a double four.
    pub const WINNING_FOUR: u16 = 1 << 7;
    pub const FIVE: u16 = 1 << 8;
    /// Renju's black only: an overline or a double four.
    pub const FOUL: u16 = 1 << 9;
    /// Renju's black only: a foul if both threes are real, which the lines alone cannot tell.
    pub const SUSPECT: u16 = 1 << 10;
}

/// The strongest thing that a stone on an empty point would make, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Threat {
    /// Nothing that a later threat could build on.
    None,
    /// A closed three or an open two.
    Building,
    /// One stone short of an open four.
    OpenThree,
    /// Two open threes.
    DoubleThree,
    /// One point makes five.
    Four,
    /// A four and an open three.
    FourThree,
    /// An open four or a double four: five follows, whatever is blocked.
    WinningFour,
    /// The win itself.
    Five,
}

impl Threat {
    const FLAGS: [(Self, u16); 7] = [
        (Self::Five, flag::FIVE),
        (Self::WinningFour, flag::WINNING_FOUR),
        (Self::FourThree, flag::FOUR_THREE),
        (Self::Four, flag::FOUR),
        (Self::DoubleThree, flag::DOUBLE_THREE),
        (Self::OpenThree, flag::OPEN_THREE),
        (Self::Building, flag::BUILDS),
    ];

    pub(crate) fn from_flags(flags: u16) -> Self {
        Self::FLAGS.iter().find(|(_, bit)| flags & bit != 0).map_or(Self::None, |found| found.0)
    }

    /// The flags of this threat and of all stronger ones.
    pub(crate) fn flags_or_stronger(self) -> u16 {
        Self::FLAGS.iter().filter(|(threat, _)| *threat >= self).map(|(_, bit)| bit).sum()
    }
}

pub fn flags_of(lines: [Shape; 4], has_fouls: bool) -> u16 {
    let count = |shape| lines.iter().filter(|&&line| line == shape).count();
    let when = |holds: bool, flags: u16| if holds { flags } else { 0 };
    if count(Shape::Five) > 0 {
        return flag::NEAR | flag::FIVE;
    }
    let fours = count(Shape::Four) + count(Shape::OpenFour) + 2 * count(Shape::DoubleFour);
    if has_fouls && (fours > 1 || count(Shape::Overline) > 0) {
        return flag::NEAR | flag::FOUL;
    }
    let threes = count(Shape::OpenThree);
    let builds = count(Shape::Three) + count(Shape::OpenTwo) > 0;
    let wins = fours > 1 || count(Shape::OpenFour) > 0;
    when(lines.iter().any(|&line| line >= Shape::Two), flag::NEAR)
        | when(builds, flag::BUILDS)
        | when(threes > 0, flag::OPEN_THREE)
        | when(threes > 1, if has_fouls { flag::SUSPECT } else { flag::DOUBLE_THREE })
        | when(fours > 0, flag::FOUR)
        | when(fours > 0 && (builds || threes > 0 || wins), flag::USEFUL_FOUR)
        | when(fours > 0 && threes > 0, flag::FOUR_THREE)
        | when(wins, flag::WINNING_FOUR)
}
