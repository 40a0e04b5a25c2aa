//! The ideas that lie between tactics and winning. Each is a plain test of one move, which a learner
//! can apply by eye. A position is set for one only if the engine agrees with that test.

use sparring_engine::{Engine, Limits, Position, Shape as Row, Threat};
use sparring_rules::{Direction, Game, Point};

use crate::{Theme, analyst::after, shape::Rows, short_win::likeliest_defences, threats::faced};

/// The engine's nodes for each move that it compares.
const CHECK_NODES: u64 = 8_000;
/// No answer may leave the learner a lower win chance than this.
const LEAST_CHANCE: f64 = 0.3;
/// So many of the likeliest other moves stand for what a learner might play instead.
const RIVALS: usize = 3;

/// Whether a stone on the empty `point` puts `theme` to use.
pub(crate) fn uses(theme: Theme, game: &Game, point: Point) -> bool {
    uses_in(&mut Position::new(game), theme, game, point)
}

fn uses_in(position: &mut Position, theme: Theme, game: &Game, point: Point) -> bool {
    let (mover, made) = (game.turn(), position.threat(point, game.turn()));
    let rows = position.shapes(point, mover);
    let count = |row| rows.iter().filter(|&&it| it == row).count();
    let has = |position: &Position, color, threat| position.threats(color, threat).next().is_some();
    position.play(point);
    let later = position;
    let is_used = match theme {
        Theme::OpenTwo => joins(game, point, rows, Row::OpenTwo),
        Theme::Twos => count(Row::OpenTwo) >= 2,
        Theme::OpenThree => count(Row::OpenThree) > 0,
        Theme::BlockTwo => !has(later, !mover, Threat::OpenThree),
        Theme::BlockAndBuild => {
            !has(later, !mover, Threat::WinningFour)
                && made < Threat::Four
                && count(Row::OpenTwo) + count(Row::OpenThree) > 0
        }
        Theme::KeepTheMove if made == Threat::OpenThree => later.replies().all(|block| {
            later.play(block);
            let mut next = later.threats(mover, Threat::OpenThree);
            let is_a_three = |it| later.shapes(it, mover).contains(&Row::OpenThree);
            let keeps = next.any(is_a_three) && !has(later, !mover, Threat::WinningFour);
            later.undo();
            keeps
        }),
        Theme::SaveFours => made < Threat::OpenThree && has(later, mover, Threat::FourThree),
        Theme::Room if made == Threat::OpenThree => {
            threes(game).all(|other| room(game, other) <= room(game, point))
        }
        Theme::Centre => {
            let is_first = game.board().stones().all(|(_, color)| color != mover);
            let is_joined = joins(game, point, rows, Row::OpenTwo);
            point.distance(game.variant().center()) <= 1 && (is_first || is_joined)
        }
        _ => false,
    };
    later.undo();
    is_used
}

/// Whether one of the `rows` through `point` is such a `row`, and has no gap beside it.
fn joins(game: &Game, point: Point, rows: [Row; 4], row: Row) -> bool {
    let is_own = |direction, steps| {
        let at = game.variant().step(point, direction, steps);
        at.is_some_and(|at| game.board().get(at) == Some(game.turn()))
    };
    let mut lines = Direction::ALL.into_iter().zip(rows);
    lines.any(|(line, made)| made == row && (is_own(line, -1) || is_own(line, 1)))
}

/// The stones that a move which [`uses`] the theme builds on, or stops.
pub(crate) fn stones(theme: Theme, game: &Game, point: Point) -> Vec<Point> {
    let own = Rows::of_mover(game, point);
    match theme {
        Theme::BlockTwo => Rows::new(game, point, !game.turn()).stones_in(Row::OpenThree),
        Theme::OpenThree | Theme::KeepTheMove | Theme::Room => own.stones_in(Row::OpenThree),
        _ => own.stones_in(Row::OpenTwo),
    }
}

/// The points that use the theme, the likeliest first.
pub fn answers(theme: Theme, game: &Game) -> Vec<Point> {
    let mut position = Position::new(game);
    let mut points = likeliest_defences(&position);
    points.retain(|&point| uses_in(&mut position, theme, game, point));
    points
}

/// What someone who does not know the idea would play instead, the likeliest first.
pub fn rivals(theme: Theme, game: &Game) -> Vec<Point> {
    let position = Position::new(game);
    let tempts = |point| match theme {
        Theme::BlockAndBuild => faced(game).any(|threat| threat.blocks.contains(&point)),
        Theme::KeepTheMove | Theme::Room => threes(game).any(|three| three == point),
        Theme::SaveFours => position.threat(point, game.turn()) == Threat::Four,
        Theme::OpenTwo => joins(game, point, position.shapes(point, game.turn()), Row::Two),
        _ => {
            let [own, other] =
                [game.turn(), !game.turn()].map(|color| position.shapes(point, color));
            let rows = own.iter().filter(|&&row| row >= Row::OpenTwo).count();
            rows <= 1 && !other.contains(&Row::OpenThree)
        }
    };
    let points = likeliest_defences(&position).into_iter();
    points.filter(|&it| tempts(it) && !uses(theme, game, it)).take(RIVALS).collect()
}

/// What the engine makes of an exercise, in win chances.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// That after the best move.
    pub best: f64,
    /// That after the worst answer.
    pub worst: f64,
    /// How far the average answer lies above the average rival.
    pub gain: f64,
}

impl Check {
    /// It is `None` unless there are both answers and rivals.
    pub fn of(theme: Theme, game: &Game) -> Option<Self> {
        let (mut engine, limits) =
            (Engine::with_memory(1 << 20), Limits::default().nodes(CHECK_NODES));
        let best = engine.search(game, &limits).best()?;
        let mut chances = |points: Vec<Point>| {
            let chance = |point| {
                let replies = engine.search(&after(game, point)?, &limits).lines;
                Some(1.0 - replies.first()?.score.win_chance())
            };
            points.into_iter().map(chance).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
        };
        let [answers, rivals, best] =
            [answers(theme, game), rivals(theme, game), vec![best]].map(&mut chances);
        let (answers, mean) = (answers?, |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64);
        let worst = answers.iter().copied().fold(1.0, f64::min);
        Some(Self { best: best?[0], worst, gain: mean(&answers) - mean(&rivals?) })
    }

    /// Whether an exercise may stay. One is held to more when it is mined, so that a new network's
    /// small changes of mind do not unseat it.
    pub fn holds(self) -> bool {
        self.worst >= LEAST_CHANCE && self.gain > 0.0
    }
}

fn threes(game: &Game) -> impl Iterator<Item = Point> {
    let position = Position::new(game);
    let points = position.threats(game.turn(), Threat::OpenThree);
    points.filter(move |&point| position.threat(point, game.turn()) == Threat::OpenThree)
}

/// How many fives through `point` the other side has not spoiled.
pub fn room(game: &Game, point: Point) -> usize {
    let is_free = |direction, steps| {
        let at = game.variant().step(point, direction, steps);
        at.is_some_and(|at| game.board().get(at) != Some(!game.turn()))
    };
    let fives = |direction| {
        (-4..=0).filter(move |&first| (first..first + 5).all(|steps| is_free(direction, steps)))
    };
    Direction::ALL.into_iter().flat_map(fives).count()
}
