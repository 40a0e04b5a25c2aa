//! Plays a record's nodes on the referee's board.

use sparring_rules::{Board, Color, Game, Point};

use crate::notes::{SetUp, rectangle};
use crate::record::Step;
use crate::{Cause, Error, MAX_DEPTH, MAX_VARIATIONS, NodeId, Record};

pub fn play(game: &mut Game, point: Option<Point>) -> Result<(), Cause> {
    Ok(match point {
        Some(point) => game.play(point),
        None => game.pass(),
    }?)
}

/// Takes `game` from the parent of `node` to `node`.
pub fn enter(record: &Record, node: NodeId, game: &mut Game) -> Result<(), Cause> {
    if let Some(played) = record.move_at(node) {
        // Either side may make the first move after a set-up.
        if played.color != game.turn() && game.moves().is_empty() {
            *game = Game::from_setup(game.board().clone(), played.color)?;
        } else if played.color != game.turn() && game.outcome().is_none() {
            return Err(Cause::OutOfTurn(played.color));
        }
        return play(game, played.point);
    }
    if let Some(set_up) = &record.notes(node).set_up {
        let board = set_up_board(game.board(), set_up)?;
        let turn = turn_after_set_up(record, node, &board);
        *game = Game::from_setup(board, turn)?;
    }
    Ok(())
}

/// A node that breaks the rules or a limit.
pub struct Fault {
    pub node: NodeId,
    pub is_on_main_line: bool,
    pub error: Error,
}

/// A node that the walk has entered and not yet left.
struct Visit {
    way_back: WayBack,
    moves: usize,
    children: usize,
    is_on_main_line: bool,
}

enum WayBack {
    Stay,
    Undo,
    Restore(Box<Game>),
}

/// Finds each node at which a line of play goes wrong. What follows it is not looked at.
pub fn faults(record: &Record) -> impl Iterator<Item = Fault> {
    let mut game = Game::new(record.variant());
    let mut trail: Vec<Visit> = Vec::new();
    let mut next = Some(Step::Enter(NodeId::ROOT));
    std::iter::from_fn(move || {
        loop {
            let step = next?;
            next = record.step_after(step);
            let Step::Enter(node) = step else {
                match trail.pop()?.way_back {
                    WayBack::Stay => {}
                    WayBack::Undo => drop(game.undo()),
                    WayBack::Restore(before) => game = *before,
                }
                continue;
            };
            if let Err(error) = visit(record, node, &mut game, &mut trail) {
                next = Some(Step::Leave(node));
                let is_on_main_line = trail.last()?.is_on_main_line;
                return Some(Fault { node, is_on_main_line, error });
            }
        }
    })
}

/// Enters `node`, and adds it to the trail even if that fails.
fn visit(
    record: &Record,
    node: NodeId,
    game: &mut Game,
    trail: &mut Vec<Visit>,
) -> Result<(), Error> {
    let played = record.move_at(node);
    let (moves, siblings, is_on_main_line) = trail.last_mut().map_or((0, 1, true), |parent| {
        parent.children += 1;
        (parent.moves, parent.children, parent.is_on_main_line && parent.children == 1)
    });
    let moves = moves + usize::from(played.is_some());
    let starts_anew = played.map_or(record.notes(node).set_up.is_some(), |played| {
        played.color != game.turn() && game.moves().is_empty()
    });
    let before = starts_anew.then(|| Box::new(game.clone()));
    let result = if trail.len() > MAX_DEPTH {
        Err(Cause::TooDeep.into())
    } else if siblings > MAX_VARIATIONS {
        Err(Cause::TooManyVariations.into())
    } else {
        let move_number = played.map(|_| moves);
        enter(record, node, game).map_err(|cause| Error { move_number, ..cause.into() })
    };
    let way_back = match before {
        Some(before) => WayBack::Restore(before),
        None if played.is_some() && result.is_ok() => WayBack::Undo,
        None => WayBack::Stay,
    };
    trail.push(Visit { way_back, moves, children: 0, is_on_main_line });
    result
}

pub fn set_up_board(before: &Board, set_up: &SetUp) -> Result<Board, Cause> {
    let mut board = before.clone();
    for patch in &set_up.patches {
        for point in rectangle(patch.corners) {
            // A set-up may replace an earlier stone, but not give one point both colours.
            if [None, before.get(point), patch.stone].contains(&board.get(point))
                || patch.stone.is_none()
            {
                board.remove(point);
            }
            if let Some(color) = patch.stone {
                board.place(point, color)?;
            }
        }
    }
    Ok(board)
}

/// The side that the set-up names, or that moves next, or that has fewer stones on `board`.
pub fn turn_after_set_up(record: &Record, node: NodeId, board: &Board) -> Color {
    let named = record.notes(node).set_up.as_ref().and_then(|set_up| set_up.turn);
    let next_move = record.children(node).next().and_then(|child| record.move_at(child));
    named.or(next_move.map(|played| played.color)).unwrap_or_else(|| {
        let count = |color| board.stones().filter(|&(_, stone)| stone == color).count();
        if count(Color::Black) > count(Color::White) { Color::White } else { Color::Black }
    })
}
