//! Plays a record's nodes on the referee's board.

use sparring_rules::{Board, Color, Game, Point};

use crate::record::{Notes, Step};
use crate::{Cause, Error, MAX_DEPTH, NodeId, Record};

pub fn play(game: &mut Game, point: Option<Point>) -> Result<(), Cause> {
    Ok(match point {
        Some(point) => game.play(point),
        None => game.pass(),
    }?)
}

/// Takes `game` from the parent of `node` to `node`.
pub fn enter(record: &Record, node: NodeId, game: &mut Game) -> Result<(), Cause> {
    if let Some(played) = record.move_at(node) {
        if played.color != game.turn() && game.outcome().is_none() {
            // Either side may make the first move after a set-up.
            if !game.moves().is_empty() {
                return Err(Cause::OutOfTurn(played.color));
            }
            *game = Game::from_setup(game.board().clone(), played.color)?;
        }
        return play(game, played.point);
    }
    if let Some(notes) = record.notes.get(&node).filter(|notes| notes.sets_up()) {
        let board = set_up(game.board().clone(), notes)?;
        let next_move = record.children(node).next().and_then(|child| record.move_at(child));
        let turn = notes.turn.or(next_move.map(|played| played.color));
        let turn = turn.unwrap_or_else(|| side_behind(&board));
        *game = Game::from_setup(board, turn)?;
    }
    Ok(())
}

/// Finds the first node of the tree that breaks the rules.
pub fn check(record: &Record) -> Result<(), (NodeId, Error)> {
    let mut game = Game::new(record.variant());
    // For each node entered, the game before it if taking back a move would not restore that.
    let mut trail: Vec<Option<Game>> = Vec::new();
    for step in record.walk() {
        match step {
            Step::Enter(node) if trail.len() > MAX_DEPTH => {
                return Err((node, Cause::TooDeep.into()));
            }
            Step::Enter(node) => {
                let plain = record.move_at(node).is_some_and(|played| played.color == game.turn());
                trail.push((!plain).then(|| game.clone()));
                enter(record, node, &mut game).map_err(|cause| {
                    let number = record.ancestry(node).filter_map(|id| record.move_at(id)).count();
                    let move_number = record.move_at(node).map(|_| number);
                    (node, Error { move_number, ..cause.into() })
                })?;
            }
            Step::Leave(_) => match trail.pop().flatten() {
                Some(before) => game = before,
                None => drop(game.undo()),
            },
        }
    }
    Ok(())
}

fn set_up(mut board: Board, notes: &Notes) -> Result<Board, Cause> {
    let before = board.clone();
    for patch in &notes.setup {
        let [a, b] = patch.corners;
        for row in a.row().min(b.row())..=a.row().max(b.row()) {
            for column in a.column().min(b.column())..=a.column().max(b.column()) {
                let point = Point::new(column, row);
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
    }
    Ok(board)
}

fn side_behind(board: &Board) -> Color {
    let count = |color| board.stones().filter(|&(_, stone)| stone == color).count();
    if count(Color::Black) > count(Color::White) { Color::White } else { Color::Black }
}
