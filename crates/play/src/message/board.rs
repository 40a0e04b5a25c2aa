use serde::{Deserialize, Serialize};
use sparring_coach::{Explanation, Praise, Threat};
use sparring_opponents::Nudge;
use sparring_rules::opening::OpeningRule;
use sparring_rules::{Color, Foul, Point, RoundResult, Rule};

use super::{AdviceView, GameKind, InvitationView, OpeningStep, StageGame, SurpriseView};

/// A position to draw. In tic-tac-toe, X is black.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    /// Which of the three games it is.
    pub game: GameKind,
    /// What counts as a win.
    pub rule: Rule,
    /// The number of points along a side.
    pub size: u8,
    /// Stones that were set up, then the moves in order.
    pub stones: Vec<Stone>,
    /// The side to move.
    pub turn: Color,
    /// Where the last move was played.
    pub last: Option<Point>,
    /// Black's foul points, when black is to move.
    pub forbidden: Vec<Forbidden>,
    /// A row of six or more that the last move made and that does not win. Empty otherwise.
    pub overline: Vec<Point>,
    /// Set once the game is over.
    pub ending: Option<Ending>,
    /// The renju opening that its first three moves make, if any.
    pub opening: Option<OpeningName>,
}

/// A stone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stone {
    /// Where it is.
    pub point: Point,
    /// Whose it is.
    pub color: Color,
    /// Its move number, unless it was set up.
    pub number: Option<u32>,
}

/// A point on which black may not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Forbidden {
    /// The forbidden point.
    pub point: Point,
    /// Which foul it is.
    pub foul: Foul,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ending {
    /// `line` runs from end to end.
    Line {
        /// Who made the line.
        winner: Color,
        /// Its stones.
        line: Vec<Point>,
    },
    /// Black lost by it. Only records end so: a game refuses the move.
    Foul {
        /// Where black played.
        point: Point,
        /// Which foul it is.
        foul: Foul,
    },
    /// One side gave up.
    Resigned {
        /// The other side.
        winner: Color,
    },
    /// Nobody can move or make five, both sides passed, or they agreed to it.
    Draw,
    /// One side ran out of time.
    Flagged {
        /// The other side.
        winner: Color,
    },
}

/// A game of Gomoku or tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    /// For `resume` and the other commands that name a saved game.
    pub id: String,
    /// The position.
    pub board: BoardView,
    /// Two people share this screen.
    pub two_people: bool,
    /// The person's colour against the computer, once the opening has settled it.
    pub you: Option<Color>,
    /// Absent when two people are playing, and in front of a child's gate.
    pub opponent: Option<String>,
    /// Whoever draws this should not name the opponent: it is the placebo, or may be.
    pub secret: bool,
    /// The computer is to act. `stop` hurries it.
    pub thinking: bool,
    /// A person on another device is to act.
    pub waiting: bool,
    /// A hint is being looked for.
    pub hinting: bool,
    /// Set when the person has a win that they keep missing.
    pub nudge: Option<Nudge>,
    /// Tic-tac-toe's values for the side to move, when asked for.
    pub values: Option<Vec<CellValue>>,
    /// The player who began, and then the other.
    pub seats: Vec<SeatView>,
    /// How the game begins.
    pub opening_rule: OpeningRule,
    /// Set until the opening rule has run its course.
    pub step: Option<OpeningStep>,
    /// The players may still exchange their colours.
    pub may_swap: bool,
    /// How many fifth moves were named, if that has been done.
    pub named: Option<u8>,
    /// The colour that the computer has taken since the person last acted.
    pub computer_chose: Option<Color>,
    /// The last move was a pass.
    pub passed: bool,
    /// Whether the game is waiting for a person to `play` a point.
    pub can_play: bool,
    /// Whether `advise` would be accepted.
    pub can_advise: bool,
    /// Once the game is over, how it ended for the person who played the computer.
    pub result: Option<RoundResult>,
    /// Whether `pass` would be accepted.
    pub can_pass: bool,
    /// Whether `undo` would be accepted.
    pub can_undo: bool,
    /// Whether `redo` would be accepted.
    pub can_redo: bool,
    /// Whether the result moves the rating. Never set in front of a child's gate.
    pub rated: bool,
    /// What the result did to the rating.
    pub rating: Option<RatingChange>,
    /// The person has beaten the placebo a few times running.
    pub offer_fair_game: bool,
    /// In a child's game, the character that the computer appears as.
    pub character: Option<u8>,
    /// For the face of that character: the side with the most urgent threat on the board.
    pub threatening: Option<Color>,
    /// The coach is on.
    pub coach: bool,
    /// Both sides' threats, if the coach is on.
    pub threats: Vec<Threat>,
    /// The hint that `advise` has given so far.
    pub advice: Option<AdviceView>,
    /// The last move throws the game away. The computer waits for `undo`, or for `stop`.
    pub blunder: Option<Explanation>,
    /// A threat of the computer's that the person has overlooked.
    pub look_again: Option<LookAgain>,
    /// What the winner did, if a person has won.
    pub praise: Option<Praise>,
    /// Set once a game against a surprise opponent is over.
    pub surprise: Option<SurpriseView>,
    /// Whether `play_out` would be accepted.
    pub can_play_out: bool,
    /// It was drawn because neither side has room for a five.
    pub is_dead: bool,
    /// Set if it is a game of the course.
    pub stage: Option<StageGame>,
    /// The stones that black began with.
    pub handicap: u8,
    /// Set if it is between a host and a guest.
    pub invitation: Option<InvitationView>,
    /// In a game by link, what to send to the other player, unless this one is to move.
    pub link: Option<String>,
}

/// A row to look at again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LookAgain {
    /// The row.
    pub stones: Vec<Point>,
    /// The move still stands, and the computer waits: for `undo`, for `play` with another point in
    /// its place, or for `stop` to keep it.
    pub is_offered: bool,
    /// Where to block, once the person has overlooked the row twice.
    pub blocks: Vec<Point>,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatView {
    /// The colour that it holds now.
    pub color: Color,
    /// Whether it is the computer, or anyone else who is not at this tab.
    pub computer: bool,
    /// Whether the game is waiting for it.
    pub to_act: bool,
    /// The time that it had left when this view was made, if the game has clocks.
    pub clock_ms: Option<u32>,
    /// Whether that time is going down.
    pub clock_runs: bool,
}

/// What a move in tic-tac-toe leads to, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellValue {
    /// The cell.
    pub point: Point,
    /// With best play.
    pub result: RoundResult,
    /// Moves to the end with best play, this one included.
    pub distance: u8,
    /// How all the games that can follow end.
    pub won: u32,
    /// The games that end in a draw.
    pub drawn: u32,
    /// The games that the mover loses.
    pub lost: u32,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingChange {
    /// The rating before it.
    pub before: i32,
    /// The rating after it.
    pub after: i32,
    /// It rests on so few games that it moves far, and by the person's moves as much as by the result.
    pub provisional: bool,
}

/// One of the 26 openings of renju.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningName {
    /// `D1` to `D13`, or `I1` to `I13`.
    pub code: String,
    /// Such as `花月`.
    pub chinese: String,
    /// The same in traditional characters.
    pub traditional: String,
    /// The same as Japanese writes it.
    pub japanese: String,
    /// Its Japanese name, such as `Kagetsu`.
    pub romanized: String,
}
