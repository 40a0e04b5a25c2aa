//! Stones that black begins with, so that two people of different strengths have a contest.

use sparring_rules::{Color, RoundResult, Variant};

use super::{OpenGame, Progress};
use crate::message::Notice;
use crate::storage::schema::{SavedKind, SavedPosition};

/// From the middle. No two share a line, so each is a start and none is a row.
const OFFSETS: [(i32, i32); 4] = [(-1, 2), (1, -2), (2, 1), (-2, -1)];
const SMALLEST_BOARD: u8 = 7;
/// One side must win so many games running before the handicap moves.
const RUN: usize = 2;

pub(super) fn start(stones: u8, variant: Variant) -> Result<SavedPosition, Notice> {
    Notice::check_range("handicap", stones.into(), 0, OFFSETS.len() as u64)?;
    if variant.size() < SMALLEST_BOARD {
        return Err(Notice::BoardTooSmall { smallest: SMALLEST_BOARD });
    }
    let (column, row) = (variant.center().column(), variant.center().row());
    let point =
        |&(across, up): &(i32, i32)| variant.point(i32::from(column) + across, i32::from(row) + up);
    let black = OFFSETS.iter().take(stones.into()).filter_map(point).collect();
    let (white, moves) = Default::default();
    Ok(SavedPosition {
        rule: variant.rule(),
        size: variant.size(),
        black,
        white,
        turn: Color::Black,
        moves,
    })
}

/// That of the last game of Gomoku between two people: a stone more once white has won two running
/// with it, and one less once black has. `latest` has the newest first.
pub(crate) fn suggest(latest: &[OpenGame]) -> u8 {
    let ending = |OpenGame { game, .. }: &OpenGame| {
        let is_between_people = game.person().is_none() || game.is_remote();
        let board =
            game.board().ok().filter(|_| is_between_people && game.kind() == SavedKind::Gomoku)?;
        Some((board.handicap, Progress::new(board, None).ok()?.result()?))
    };
    let endings = Vec::from_iter(latest.iter().filter_map(ending).take(RUN));
    let Some(&(stones, for_black)) = endings.first() else { return 0 };
    match for_black {
        _ if endings != [(stones, for_black); RUN] => stones,
        RoundResult::Loss => stones.saturating_add(1).min(OFFSETS.len() as u8),
        RoundResult::Win => stones.saturating_sub(1),
        RoundResult::Draw => stones,
    }
}
