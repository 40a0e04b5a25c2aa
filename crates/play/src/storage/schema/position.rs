use serde::{Deserialize, Serialize};
use sparring_rules::{Board, Color, Error, Game, Point, Rule, Variant};

/// A [`Game`] in a form that can be stored, or sent to a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedPosition {
    pub rule: Rule,
    /// 3 for tic-tac-toe.
    pub size: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub black: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub white: Vec<Point>,
    /// Who makes the first of `moves`.
    pub turn: Color,
    /// `None` is a pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Option<Point>>,
}

impl SavedPosition {
    pub fn of(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let stones = |side| {
            let own = start.board().stones().filter(|&(_, color)| color == side);
            own.map(|(point, _)| point).collect()
        };
        Self {
            rule: game.variant().rule(),
            size: game.variant().size(),
            black: stones(Color::Black),
            white: stones(Color::White),
            turn: start.turn(),
            moves: game.moves().iter().map(|played| played.point).collect(),
        }
    }

    pub fn variant(rule: Rule, size: u8) -> Result<Variant, Error> {
        if size == 3 { Ok(Variant::TIC_TAC_TOE) } else { Variant::gomoku(rule, size.into()) }
    }

    pub fn game(&self) -> Result<Game, Error> {
        let mut board = Board::new(Self::variant(self.rule, self.size)?);
        for (stones, color) in [(&self.black, Color::Black), (&self.white, Color::White)] {
            stones.iter().try_for_each(|&point| board.place(point, color))?;
        }
        let mut game = Game::from_setup(board, self.turn)?;
        for &played in &self.moves {
            match played {
                Some(point) => game.play(point)?,
                None => game.pass()?,
            }
        }
        Ok(game)
    }
}
