//! The ideas that hints, lessons, puzzles and faults are sorted by.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Serialize,
    de::{IntoDeserializer, value},
};

/// The idea behind a move. It reads, prints and serialises as its code, such as `block_four`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Make five.
    Five,
    /// Block a four.
    BlockFour,
    /// Make a three into an open four.
    OpenFour,
    /// Block an open or a broken three.
    BlockThree,
    /// Make an open three.
    OpenThree,
    /// Build rows that later threats can grow from.
    Twos,
    /// Block such a row.
    BlockTwo,
    /// Start a row that is free at both ends.
    OpenTwo,
    /// Block a three at the place that also builds.
    BlockAndBuild,
    /// Make a three after which there is another to make.
    KeepTheMove,
    /// Hold a four back, until it comes with a three.
    SaveFours,
    /// Grow a row towards the open board.
    Room,
    /// Make two fours at once.
    DoubleFour,
    /// Make two open threes at once.
    DoubleThree,
    /// Make a four and an open three at once.
    FourThree,
    /// Stop the other side from making two threats at once.
    StopFork,
    /// Block a three at the right place.
    WhichEnd,
    /// Win by continuous fours.
    Fours,
    /// Answer a threat with a four.
    CounterFour,
    /// Stop a win by continuous fours or threats.
    StopAttack,
    /// Win by continuous threats.
    Threats,
    /// Keep clear of renju's fouls.
    Foul,
    /// Win with a four that black may not block.
    FoulTrap,
    /// Play near the middle of the board.
    Centre,
    /// There is nothing to point at but the move.
    Quiet,
    /// Tic-tac-toe: complete a row.
    ThreeInRow,
    /// Tic-tac-toe: block a row of two.
    BlockRow,
    /// Tic-tac-toe: make two rows of two at once, now or by force.
    Fork,
    /// Tic-tac-toe: stop the other side from doing so.
    BlockFork,
    /// Tic-tac-toe: make a row of two.
    TwoInRow,
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Theme {
    type Err = value::Error;

    fn from_str(code: &str) -> Result<Self, value::Error> {
        Self::deserialize(code.into_deserializer())
    }
}
