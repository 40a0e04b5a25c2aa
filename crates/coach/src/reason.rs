//! Why a move was bad, read from the patterns and the solver's proofs.

use serde::{Deserialize, Serialize};
use sparring_engine::{Position, Shape, Threat};
use sparring_rules::{Color, Direction, Foul, Game, Point};

use crate::analyst::{ForcedWin, after};

/// What was wrong with a move, for a face to put into words and to mark on the board.
///
/// `stones` are in order along their line. A `line` has the moves of both sides, to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// `point` would have completed the mover's `stones`, and won at once.
    MissedLine {
        /// The winning point.
        point: Point,
        /// The mover's stones in that line.
        stones: Vec<Point>,
    },
    /// The mover had a forced win: by continuous fours, or else by continuous threats.
    MissedWin {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        line: Vec<Point>,
    },
    /// The other side can now complete its `stones` on `point`.
    UnblockedLine {
        /// The point that was left open.
        point: Point,
        /// The other side's stones in that line.
        stones: Vec<Point>,
    },
    /// The other side's open three can now become an open four.
    UnansweredThree {
        /// The stones of the three.
        stones: Vec<Point>,
    },
    /// The other side now wins from `point`, which makes two threats at once with its `stones`.
    AllowedFork {
        /// Where the two threats cross.
        point: Point,
        /// The stones that make the two threats.
        stones: Vec<Point>,
    },
    /// The other side now has a forced win.
    AllowedWin {
        /// Every attacking move is a four.
        fours_only: bool,
        /// The moves of both sides, to the end.
        line: Vec<Point>,
    },
    /// The move is forbidden, and lost the game.
    Foul {
        /// Which foul it is.
        foul: Foul,
    },
    /// Nothing is proved, but `best` kept better chances.
    Weaker {
        /// The engine's choice.
        best: Point,
    },
}

impl Reason {
    /// The side to move in `game` did not play `win`.
    pub(crate) fn missed(game: &Game, win: &ForcedWin) -> Self {
        let point = win.line[0];
        match completed_by(game, point, game.turn()) {
            Some(stones) => Self::MissedLine { point, stones },
            None => Self::MissedWin { fours_only: win.fours_only, line: win.line.clone() },
        }
    }

    /// The last move of `game` left the side to move with `win`. The plainest cause is given.
    pub(crate) fn allowed(game: &Game, win: &ForcedWin) -> Self {
        let point = win.line[0];
        if let Some(stones) = completed_by(game, point, game.turn()) {
            return Self::UnblockedLine { point, stones };
        }
        let pattern = if game.variant().is_tic_tac_toe() {
            tic_tac_toe_fork(game, point)
        } else {
            let position = Position::new(game);
            let three = (win.line.len() == 3).then(|| open_three(game, &position)).flatten();
            three.or_else(|| gomoku_fork(game, &position, point))
        };
        pattern.unwrap_or(Self::AllowedWin { fours_only: win.fours_only, line: win.line.clone() })
    }
}

/// The stones with which a `color` stone on `point` wins.
fn completed_by(game: &Game, point: Point, color: Color) -> Option<Vec<Point>> {
    let mut stones = game.board().winning_line(point, color)?;
    stones.retain(|&stone| stone != point);
    Some(stones)
}

fn tic_tac_toe_fork(game: &Game, point: Point) -> Option<Reason> {
    let forked = after(game, point)?;
    let completed = |end| completed_by(&forked, end, game.turn());
    let pairs: Vec<_> = forked.board().empty_points().filter_map(completed).collect();
    let stones = pairs.iter().flatten().copied().filter(|&stone| stone != point).collect();
    (pairs.len() >= 2).then_some(Reason::AllowedFork { point, stones })
}

fn open_three(game: &Game, position: &Position) -> Option<Reason> {
    let color = game.turn();
    position.threats(color, Threat::WinningFour).find_map(|point| {
        let opens = |&direction: &_| position.shape(point, color, direction) == Shape::OpenFour;
        let direction = Direction::ALL.into_iter().find(opens)?;
        Some(Reason::UnansweredThree { stones: partners(game, point, direction, 4) })
    })
}

fn gomoku_fork(game: &Game, position: &Position, point: Point) -> Option<Reason> {
    let (mut threats, mut stones) = (0, Vec::new());
    for direction in Direction::ALL {
        let (count, span) = match position.shape(point, game.turn(), direction) {
            Shape::OpenThree => (1, 4),
            Shape::Four => (1, 5),
            Shape::DoubleFour => (2, 5),
            _ => continue,
        };
        threats += count;
        stones.extend(partners(game, point, direction, span));
    }
    (threats >= 2).then_some(Reason::AllowedFork { point, stones })
}

/// The mover's stones in the fullest unblocked stretches of `span` points through `point`.
fn partners(game: &Game, point: Point, direction: Direction, span: i32) -> Vec<Point> {
    let (board, color) = (game.board(), game.turn());
    let stones_from = |start: i32| {
        let stretch = (start..start + span).map(|steps| {
            let on_line = game.variant().step(point, direction, steps);
            on_line.filter(|&point| board.get(point) != Some(!color))
        });
        let mut stretch: Vec<Point> = stretch.collect::<Option<_>>()?;
        stretch.retain(|&point| board.get(point).is_some());
        Some(stretch)
    };
    let stretches: Vec<_> = (1 - span..=0).filter_map(stones_from).collect();
    let fullest = stretches.iter().map(Vec::len).max();
    let fullest = stretches.into_iter().filter(|stones| Some(stones.len()) == fullest);
    let mut stones: Vec<_> = fullest.flatten().collect();
    stones.sort();
    stones.dedup();
    stones
}
