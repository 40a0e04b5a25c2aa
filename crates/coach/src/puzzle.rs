//! Positions with a forced win, and their one-line format.

use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use sparring_rules::{Board, Color, Game, Variant};

use crate::analyst::{Analyst, Effort};

const VERSION: &str = "1";
const SHIPPED: &str = include_str!("../puzzles.txt");
const EFFORT: Effort = Effort { search: 1, solver: 20_000 };

/// A position in which the side to move has a forced win. [`judge`](crate::judge) plays against it.
///
/// It reads, prints and serialises as one line: the format's version, the rule, the size, the side
/// to move, `fours` or `threats`, the moves that the win takes, black's stones and white's.
///
/// ```
/// use sparring_coach::{Answer, Puzzle, judge};
///
/// let puzzle: Puzzle = "1 freestyle 15 black fours 1 h8,i8,j8,k8 g8,h9,i9,j9".parse()?;
/// assert_eq!(puzzle.grade(), 1);
/// assert_eq!(judge(&puzzle.game(), "l8".parse()?, &false.into()), Some(Answer::Solved));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    game: Game,
    fours_only: bool,
    moves: u8,
}

/// A line that is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a puzzle of format {VERSION}: it is damaged, or comes from a newer release")]
#[non_exhaustive]
pub struct NotAPuzzle;

impl Puzzle {
    pub(crate) fn new(game: &Game, fours_only: bool, plies: usize) -> Self {
        let game = Game::from_setup(game.board().clone(), game.turn()).unwrap_or(game.clone());
        Self { game, fours_only, moves: u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX) }
    }

    /// The position of `game` as a puzzle, if the solver soon proves a win for the side to move.
    pub fn find(game: &Game, stop: &AtomicBool) -> Option<Self> {
        let win = Analyst::new(EFFORT, stop).assess(game).win?;
        Some(Self::new(game, win.fours_only, win.line.len()))
    }

    /// The puzzles that come with Sparring, the easiest first.
    pub fn shipped() -> Vec<Self> {
        SHIPPED.lines().filter_map(|line| line.parse().ok()).collect()
    }

    /// A name that depends on the position alone, and is the same in every release.
    pub fn id(&self) -> String {
        // FNV-1a: the standard library's hashes may change.
        let text = format!("{} {}", self.heading(), self.stones());
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }

    /// The position to solve, with no moves before it.
    pub fn game(&self) -> Game {
        self.game.clone()
    }

    /// How many moves of its own the winner needs in the solver's line.
    pub fn moves(&self) -> u8 {
        self.moves
    }

    /// From 1, a win in one, to 5, a long win by threats.
    pub fn grade(&self) -> u8 {
        match (self.fours_only, self.moves) {
            (_, ..=1) => 1,
            (_, ..=3) => 2,
            (true, ..=6) | (false, 4) => 3,
            (true, _) | (false, ..=7) => 4,
            (false, _) => 5,
        }
    }

    fn heading(&self) -> String {
        let variant = self.game.variant();
        format!("{} {} {}", variant.rule(), variant.size(), self.game.turn())
    }

    fn stones(&self) -> String {
        let list = |color| {
            let stones = self.game.board().stones().filter(|&(_, owner)| owner == color);
            let names: Vec<_> = stones.map(|(point, _)| point.to_string()).collect();
            if names.is_empty() { "-".to_owned() } else { names.join(",") }
        };
        [Color::Black, Color::White].map(list).join(" ")
    }

    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().take(9).collect();
        let [VERSION, rule, size, turn, kind @ ("fours" | "threats"), moves, black, white] =
            fields[..]
        else {
            return None;
        };
        let mut board = Board::new(match size.parse().ok()? {
            3 => Variant::TIC_TAC_TOE,
            size => Variant::gomoku(rule.parse().ok()?, size).ok()?,
        });
        let colors = [Color::Black, Color::White];
        for (color, list) in colors.into_iter().zip([black, white]) {
            for name in list.split(',').filter(|&name| name != "-") {
                board.place(name.parse().ok()?, color).ok()?;
            }
        }
        let turn = colors.into_iter().find(|color| color.to_string() == turn)?;
        let game = Game::from_setup(board, turn).ok().filter(|game| game.outcome().is_none())?;
        Some(Self { game, fours_only: kind == "fours", moves: moves.parse().ok()? })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.fours_only { "fours" } else { "threats" };
        write!(f, "{VERSION} {} {kind} {} {}", self.heading(), self.moves, self.stones())
    }
}

impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(line: &str) -> Result<Self, NotAPuzzle> {
        Self::parse(line).ok_or(NotAPuzzle)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = NotAPuzzle;

    fn try_from(line: String) -> Result<Self, NotAPuzzle> {
        line.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}
