//! Positions with a forced win, and their one-line format.

use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use sparring_rules::Game;

use crate::{Goal, Theme, forced_win::ForcedWin, notation, puzzles};

const VERSION: &str = "1";
const SOLVER_NODES: u64 = 20_000;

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
        let win = ForcedWin::find(game, SOLVER_NODES, stop)?;
        Some(Self::new(game, win.fours_only, win.line.len()))
    }

    /// The wins among the [`puzzles`] that come with Sparring, the easiest first.
    pub fn shipped() -> Vec<Self> {
        let wins = puzzles().iter().filter_map(|puzzle| {
            let Goal::Win { moves } = puzzle.goal else { return None };
            let fours_only = !matches!(puzzle.theme, Theme::DoubleThree | Theme::Threats);
            Some(Self { game: puzzle.game.clone(), fours_only, moves })
        });
        let mut wins: Vec<_> = wins.collect();
        wins.sort_by_key(Self::grade);
        wins
    }

    /// A name that depends on the position alone, and is the same in every release.
    pub fn id(&self) -> String {
        notation::id(&self.game)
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

    pub(crate) fn is_by_fours(&self) -> bool {
        self.fours_only
    }

    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().take(9).collect();
        let [VERSION, rule, size, turn, kind @ ("fours" | "threats"), moves, black, white] =
            fields[..]
        else {
            return None;
        };
        let game = notation::read([rule, size, turn], [black, white])?;
        Some(Self { game, fours_only: kind == "fours", moves: moves.parse().ok()? })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.fours_only { "fours" } else { "threats" };
        let (heading, stones) = (notation::heading(&self.game), notation::stones(&self.game));
        write!(f, "{VERSION} {heading} {kind} {} {stones}", self.moves)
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
