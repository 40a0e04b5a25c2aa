use crate::{Point, Variant};

/// Why the rules refused something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("\"{0}\" is not a point: write a column letter and a row number, such as h8")]
    NotAPoint(String),
    #[error("\"{0}\" is not a throw: write rock, paper or scissors (r, p, s or 1, 2, 3)")]
    NotAThrow(String),
    #[error("\"{0}\" is not a rule: choose freestyle, standard or renju")]
    NotARule(String),
    #[error("{point} is off the {size}x{size} board")]
    OffBoard { point: Point, size: u8 },
    #[error("{0} is already occupied")]
    Occupied(Point),
    #[error("the game is already over")]
    GameOver,
    #[error("board size {0} is not between {min} and {max}", min = Variant::MIN_SIZE, max = Variant::MAX_SIZE)]
    BadSize(usize),
    #[error("renju is played on a 15x15 board, not {0}x{0}")]
    RenjuSize(usize),
    #[error("both sides already have a winning line")]
    BothWon,
}
