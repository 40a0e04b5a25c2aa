//! The other side of a puzzle.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sparring_engine::{Position, tictactoe};
use sparring_rules::{Game, Point};

use crate::analyst::{Analyst, Effort, after};

/// Many times what a puzzle took to find, so that slower wins are recognised too.
const EFFORT: Effort = Effort { search: 50_000, solver: 200_000 };
/// How many of the search's favourite defences are tried first.
const FAVOURITES: usize = 4;

/// What comes of a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The move is illegal, or no forced win was found after it.
    Wrong,
    /// The move ends the game with a win.
    Solved,
    /// The move wins, and this reply holds out longest.
    Defence(Point),
}

/// Answers a move on `point` by the side to move in `game`. Any winning move counts.
///
/// It returns `None` if `stop` is set.
pub fn judge(game: &Game, point: Point, stop: &AtomicBool) -> Option<Answer> {
    let Some(later) = after(game, point) else { return Some(Answer::Wrong) };
    if let Some(outcome) = later.outcome() {
        let won = outcome.winner() == Some(game.turn());
        return Some(if won { Answer::Solved } else { Answer::Wrong });
    }
    let mut analyst = Analyst::new(EFFORT, stop);
    let defence = longest_defence(&mut analyst, &later);
    (!analyst.is_stopped()).then_some(defence.map_or(Answer::Wrong, Answer::Defence))
}

/// The first move of a forced win for the side to move, if one is found before `stop` is set.
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Point> {
    let assessment = Analyst::new(EFFORT, stop).assess(game);
    assessment.best().filter(|_| assessment.mate_in > Some(0))
}

/// The move that loses slowest for the side to move, if they all lose.
pub(crate) fn longest_defence(analyst: &mut Analyst, game: &Game) -> Option<Point> {
    if let Some(line) = tictactoe::analyze(game).first() {
        return (line.value == tictactoe::Value::Loss).then_some(line.point);
    }
    let mut longest = None;
    for defence in defences(analyst, game) {
        let plies = analyst.assess(&after(game, defence)?).mate_in.filter(|&plies| plies > 0)?;
        if longest.is_none_or(|(most, _)| plies > most) {
            longest = Some((plies, defence));
        }
    }
    longest.map(|(_, defence)| defence)
}

/// The moves that must lose for the game to be lost, likeliest first.
fn defences(analyst: &mut Analyst, game: &Game) -> Vec<Point> {
    let position = Position::new(game);
    let replies: Vec<_> = position.replies().collect();
    if replies.len() == 1 {
        return replies;
    }
    let favourites = analyst.best_lines(game, FAVOURITES);
    let others = if replies.len() < position.candidates().count() {
        // Under a four or an open three, the rest lose at once.
        replies
    } else if favourites.first().is_some_and(|line| line.score.mate_in().is_some()) {
        Vec::new()
    } else {
        game.legal_points().collect()
    };
    let mut defences: Vec<_> = favourites.iter().map(|line| line.point).collect();
    let is_favourite = |point: Point| favourites.iter().any(|line| line.point == point);
    defences.extend(others.into_iter().filter(|&point| !is_favourite(point)));
    defences
}
