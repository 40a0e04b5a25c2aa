//! What the slow referee and the solver say of a position, to check the coach against.

use sparring_engine::{Limits, Solution, solve};
use sparring_rules::{Color, Game, Point};

use crate::RUN;

const NODES: u64 = 30_000;

pub fn after(game: &Game, line: &[Point]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game
}

/// The same stones, with `color` to move.
pub fn with_turn(game: &Game, color: Color) -> Game {
    Game::from_setup(game.board().clone(), color).unwrap()
}

pub fn winner(game: &Game, line: &[Point]) -> Option<Color> {
    after(game, line).outcome()?.winner()
}

/// The points where `color` wins at once.
pub fn fives(game: &Game, color: Color) -> Vec<Point> {
    let board = game.board();
    board.empty_points().filter(|&point| board.winning_line(point, color).is_some()).collect()
}

/// The points where `color` gets two more ways to win at once.
pub fn winning_fours(game: &Game, color: Color) -> Vec<Point> {
    let (game, before) = (with_turn(game, color), fives(game, color));
    let wins = |&point: &Point| {
        let later = after(&game, &[point]);
        let fresh = fives(&later, color).into_iter().filter(|five| !before.contains(five));
        later.outcome().is_none() && fresh.count() >= 2
    };
    game.legal_points().filter(wins).collect()
}

/// The moves of the solver's win for the side to move.
pub fn solved(game: &Game) -> Option<u8> {
    match solve(game, &Limits::default().nodes(NODES), &RUN) {
        Solution::Win { line, .. } => Some(line.len().div_ceil(2) as u8),
        _ => None,
    }
}
