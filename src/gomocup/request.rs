//! What a manager may ask for.

/// Column and row, from 0 at the top left.
pub type Coordinates = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    About,
    Start {
        width: i32,
        height: i32,
    },
    Restart,
    /// `value` is `None` unless it is a whole number, as those of all the keys that we use are.
    Info {
        key: String,
        value: Option<i64>,
    },
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    Takeback(Coordinates),
    /// Each stone's coordinates, then 1 if it is the engine's and 2 if it is the opponent's.
    Board(Vec<[i32; 3]>),
    Swap2Board(Vec<Coordinates>),
    /// As `Board`, but in the order of play and with no move asked for.
    YxBoard(Vec<[i32; 3]>),
    /// A move on the board as it stands, found in a special way.
    Analyze(Task),
    /// Yixin-Board's swap2, on the board as it stands.
    YxSwap2(Swap2Step),
    /// With the stones so far, and after them any offers.
    Soosyrv(SoosyrvStep, Vec<Coordinates>),
    Block(Vec<Coordinates>),
    Unblock(Vec<Coordinates>),
    UnblockAll,
    QueryDatabase,
    ShowForbid,
    ShowInfo,
    HashClear,
    Stop,
    /// A command that needs neither work nor a reply.
    Ignored,
    /// A known command with wrong arguments, and what it expects.
    Malformed(&'static str),
    Unknown,
}

/// How the next move is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Play,
    /// With a report on so many moves.
    Best(usize),
    Defend,
    /// One move or two, which bring the mover's score nearest to `score`.
    Balance {
        two_moves: bool,
        score: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Step {
    Open,
    AfterThree,
    AfterFive,
}

/// Those with a number have the number of fifth moves that was named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoosyrvStep {
    Open,
    FirstSwap,
    FourthMove,
    SecondSwap(u8),
    Offer(u8),
    Keep,
}
