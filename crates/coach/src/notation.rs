//! A position as text: a heading of rule, size and side to move, then black's stones and white's.

use sparring_rules::{Board, Color, Game, Point, Variant};

const COLORS: [Color; 2] = [Color::Black, Color::White];

pub fn heading(game: &Game) -> String {
    let variant = game.variant();
    format!("{} {} {}", variant.rule(), variant.size(), game.turn())
}

pub fn stones(game: &Game) -> String {
    let list = |color| {
        let stones = game.board().stones().filter(|&(_, owner)| owner == color);
        let names: Vec<_> = stones.map(|(point, _)| point.to_string()).collect();
        if names.is_empty() { "-".to_owned() } else { names.join(",") }
    };
    COLORS.map(list).join(" ")
}

/// A name for the position that is the same in every release.
pub fn id(game: &Game) -> String {
    // FNV-1a: the standard library's hashes may change.
    let text = format!("{} {}", heading(game), stones(game));
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

pub fn points(list: &str) -> Option<Vec<Point>> {
    list.split(',').filter(|&name| name != "-").map(|name| name.parse().ok()).collect()
}

/// The position, unless it is damaged or the game is over.
pub fn read([rule, size, turn]: [&str; 3], stones: [&str; 2]) -> Option<Game> {
    let mut board = Board::new(match size.parse().ok()? {
        3 => Variant::TIC_TAC_TOE,
        size => Variant::gomoku(rule.parse().ok()?, size).ok()?,
    });
    for (color, list) in COLORS.into_iter().zip(stones) {
        points(list)?.into_iter().try_for_each(|point| board.place(point, color)).ok()?;
    }
    let turn = COLORS.into_iter().find(|color| color.to_string() == turn)?;
    Game::from_setup(board, turn).ok().filter(|game| game.outcome().is_none())
}
