//! A proven win: finding the quickest, and naming its idea.

use std::sync::atomic::AtomicBool;

use sparring_engine::{Limits, Position, Shape as Row, Solution, Threat, solve, tictactoe};
use sparring_rules::{Game, Point};

use crate::{
    Theme,
    analyst::after,
    shape::{Rows, can_make, completed_by},
    short_win::short_win,
    threats::made_by,
};

/// The solver's tables grow with its budget, and most wins need next to none: its first try gets
/// one node in this many.
const GLANCE: u64 = 32;

/// A win for the side to move, whatever the defence.
#[derive(Clone, Debug)]
pub struct ForcedWin {
    pub fours_only: bool,
    /// The moves of both sides, to the end of the game. There is at least one.
    pub line: Vec<Point>,
}

impl ForcedWin {
    /// The quickest win that is found with `nodes` for the solver.
    pub fn find(game: &Game, nodes: u64, stop: &AtomicBool) -> Option<Self> {
        if game.variant().is_tic_tac_toe() {
            return Self::within(game, u8::MAX, stop);
        }
        let solution = |nodes| solve(game, &Limits::default().nodes(nodes), stop);
        let solution = match solution(nodes / GLANCE) {
            Solution::Unknown => solution(nodes),
            settled => settled,
        };
        let Solution::Win { line, .. } = solution else { return None };
        let win = Self::new(game, line);
        Self::within(game, win.moves() - 1, stop).or(Some(win))
    }

    /// The shortest win, if it is a short one and takes no more than `moves`.
    pub fn within(game: &Game, moves: u8, stop: &AtomicBool) -> Option<Self> {
        if game.variant().is_tic_tac_toe() {
            let best = tictactoe::analyze(game).into_iter().next()?;
            let win = Self { fours_only: false, line: best.pv };
            return (best.value == tictactoe::Value::Win && win.moves() <= moves).then_some(win);
        }
        let line = game.outcome().is_none().then(|| short_win(game, moves, stop))??;
        Some(Self::new(game, line))
    }

    fn new(game: &Game, line: Vec<Point>) -> Self {
        let mut position = Position::new(game);
        let fours_only = line.iter().all(|&point| {
            let is_defence = position.turn() != game.turn();
            let is_four = position.threat(point, game.turn()) >= Threat::Four;
            position.play(point);
            is_defence || is_four
        });
        Self { fours_only, line }
    }

    /// The winner's moves.
    pub fn moves(&self) -> u8 {
        u8::try_from(self.line.len().div_ceil(2)).unwrap_or(u8::MAX)
    }

    /// Its idea, and the stones that its first move works with. It is a win in `game`.
    pub fn idea(&self, game: &Game) -> (Theme, Vec<Point>) {
        let (point, is_tic_tac_toe) = (self.line[0], game.variant().is_tic_tac_toe());
        if let Some(stones) = completed_by(game, point, game.turn()) {
            return (if is_tic_tac_toe { Theme::ThreeInRow } else { Theme::Five }, stones);
        }
        if is_tic_tac_toe {
            let stones = made_by(game, point).into_iter().flat_map(|row| row.stones);
            return (Theme::Fork, stones.filter(|&stone| stone != point).collect());
        }
        let rows = Rows::of_mover(game, point);
        let theme = match (self.moves(), rows.fours(), rows.count(Row::OpenThree)) {
            (2, ..) if rows.count(Row::OpenFour) > 0 => Theme::OpenFour,
            (2, 2.., _) => Theme::DoubleFour,
            _ if self.fours_only && self.ends_on_foul(game) => Theme::FoulTrap,
            (3, 1, 1..) => Theme::FourThree,
            (3, 0, 2..) => Theme::DoubleThree,
            _ if self.fours_only => Theme::Fours,
            _ => Theme::Threats,
        };
        (theme, rows.stones())
    }

    /// Whether the last four wins only because its block is forbidden.
    fn ends_on_foul(&self, game: &Game) -> bool {
        let to_last_four = &self.line[..self.line.len().saturating_sub(2)];
        let end = to_last_four.iter().try_fold(game.clone(), |game, &point| after(&game, point));
        end.is_some_and(|end| {
            let position = Position::new(&end);
            let mut fives = position.threats(game.turn(), Threat::Five);
            fives.next().is_some_and(|five| end.foul(five).is_some()) && fives.next().is_none()
        })
    }

    /// The idea of stopping it, and the stones to watch. It is a win in `game`.
    pub fn danger(&self, game: &Game) -> (Theme, Vec<Point>) {
        let (idea, stones) = self.idea(game);
        let theme = match idea {
            Theme::ThreeInRow => Theme::BlockRow,
            Theme::Fork => Theme::BlockFork,
            Theme::Five => Theme::BlockFour,
            Theme::OpenFour => {
                let three = Rows::of_mover(game, self.line[0]).stones_in(Row::OpenFour);
                return (Theme::BlockThree, three);
            }
            Theme::DoubleFour | Theme::FourThree | Theme::DoubleThree => Theme::StopFork,
            _ => Theme::StopAttack,
        };
        (theme, stones)
    }

    /// Whether it begins with a mere block of a four. It is a win in `game`.
    pub fn begins_with_block(&self, game: &Game) -> bool {
        let position = Position::new(game);
        !game.variant().is_tic_tac_toe()
            && can_make(&position, !game.turn(), Threat::Five)
            && self.moves() > 2
    }
}
