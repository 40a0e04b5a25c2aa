//! A position with a goal, and the puzzles that come with Sparring.

use std::sync::LazyLock;

use sparring_engine::{Position, Shape as Row, Threat};
use sparring_rules::Game;

use crate::{Goal, Puzzle, Theme, notation};

const LOWEST_RATING: u16 = 400;
const HIGHEST_RATING: u16 = 2_400;
/// What each stone adds to the rating, for being one more to look at, and how many of them count.
const POINTS_PER_STONE: u16 = 8;
const COUNTED_STONES: usize = 40;

static PUZZLES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let lines = include_str!("../puzzles.txt").lines();
    lines.map(|line| Exercise::read(line).expect("the shipped puzzles are tested")).collect()
});

/// A puzzle, or one position of a lesson. Its [`Goal`] judges the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// A name that depends on the position alone, as [`Puzzle::id`] does.
    pub id: String,
    /// The position, with no moves before it.
    pub game: Game,
    /// What the side to move has to do.
    pub goal: Goal,
    /// The idea that does it.
    pub theme: Theme,
    /// How hard it is, on the scale of the players' ratings. It is an estimate from the theme, the
    /// length and the number of stones, and is not fitted to people.
    pub rating: u16,
}

/// The puzzles that come with Sparring, the easiest first.
pub fn puzzles() -> &'static [Exercise] {
    &PUZZLES
}

impl Exercise {
    /// `moves` is the length of the win, or of the one that has to be stopped.
    pub(crate) fn new(game: Game, theme: Theme, moves: u8) -> Self {
        let goal = match theme {
            Theme::BlockFour
            | Theme::BlockThree
            | Theme::StopFork
            | Theme::WhichEnd
            | Theme::CounterFour
            | Theme::StopAttack
            | Theme::BlockRow
            | Theme::BlockFork => Goal::Defend,
            Theme::OpenThree
            | Theme::Twos
            | Theme::BlockTwo
            | Theme::OpenTwo
            | Theme::BlockAndBuild
            | Theme::KeepTheMove
            | Theme::SaveFours
            | Theme::Room
            | Theme::Centre
            | Theme::TwoInRow
            | Theme::Quiet => Goal::Use { theme },
            Theme::Five
            | Theme::OpenFour
            | Theme::DoubleFour
            | Theme::DoubleThree
            | Theme::FourThree
            | Theme::Fours
            | Theme::Threats
            | Theme::Foul
            | Theme::FoulTrap
            | Theme::ThreeInRow
            | Theme::Fork => Goal::Win { moves },
        };
        Self { id: notation::id(&game), rating: rating(&game, theme, moves), game, goal, theme }
    }

    /// Reads the theme, the moves and a position.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [theme, moves, rule, size, turn, black, white] = fields[..] else { return None };
        let game = notation::read([rule, size, turn], [black, white])?;
        Some(Self::new(game, theme.parse().ok()?, moves.parse().ok()?))
    }
}

impl From<&Puzzle> for Exercise {
    fn from(puzzle: &Puzzle) -> Self {
        let game = puzzle.game();
        let theme = likely_theme(&game, puzzle);
        Self::new(game, theme, puzzle.moves())
    }
}

/// The theme of a win, as far as its length and the patterns on the board tell it.
fn likely_theme(game: &Game, puzzle: &Puzzle) -> Theme {
    if game.variant().is_tic_tac_toe() {
        return if puzzle.moves() <= 1 { Theme::ThreeInRow } else { Theme::Fork };
    }
    let position = Position::new(game);
    let has = |threat| {
        let mut points = position.threats(game.turn(), threat);
        points.any(|point| position.threat(point, game.turn()) == threat)
    };
    let opens = |point| position.shapes(point, game.turn()).contains(&Row::OpenFour);
    match (puzzle.moves(), puzzle.is_by_fours()) {
        (..=1, _) => Theme::Five,
        (2, _) if position.threats(game.turn(), Threat::WinningFour).any(opens) => Theme::OpenFour,
        (2, _) if has(Threat::WinningFour) => Theme::DoubleFour,
        (3, true) if has(Threat::FourThree) => Theme::FourThree,
        (3, false) if has(Threat::DoubleThree) => Theme::DoubleThree,
        (_, true) => Theme::Fours,
        (_, false) => Theme::Threats,
    }
}

fn rating(game: &Game, theme: Theme, moves: u8) -> u16 {
    // The rating on a bare board at the usual length, that length, and what each further move adds.
    let (base, usual, per_move) = match theme {
        Theme::Five | Theme::ThreeInRow => (340, 1, 0),
        Theme::BlockFour | Theme::BlockRow => (420, 1, 0),
        Theme::OpenFour | Theme::OpenThree | Theme::Fork => (520, 2, 100),
        Theme::BlockThree
        | Theme::BlockFork
        | Theme::BlockTwo
        | Theme::Twos
        | Theme::TwoInRow
        | Theme::OpenTwo
        | Theme::Quiet => (620, 2, 0),
        Theme::Centre => (480, 2, 0),
        Theme::BlockAndBuild | Theme::Room => (800, 2, 0),
        Theme::KeepTheMove | Theme::SaveFours => (1_100, 2, 0),
        Theme::DoubleFour => (780, 2, 0),
        Theme::DoubleThree => (880, 3, 0),
        Theme::FourThree => (940, 3, 0),
        Theme::Fours => (1_020, 3, 90),
        Theme::WhichEnd => (1_050, 3, 70),
        Theme::StopFork | Theme::Foul => (1_150, 3, 70),
        Theme::Threats => (1_200, 3, 110),
        Theme::FoulTrap => (1_250, 2, 90),
        Theme::CounterFour | Theme::StopAttack => (1_350, 3, 70),
    };
    let stones = game.board().stones().take(COUNTED_STONES).count() as u16;
    let length = per_move * u16::from(moves.saturating_sub(usual));
    (base + length + POINTS_PER_STONE * stones).clamp(LOWEST_RATING, HIGHEST_RATING)
}
