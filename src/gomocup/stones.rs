//! The manager's board. It has no rule, since `INFO rule` may come after the stones.

use sparring_rules::{Board, Color, Game, Point, Rule, Variant};

use super::request::Coordinates;

#[derive(Clone)]
pub struct Stones {
    grid: Variant,
    /// In the order given.
    placed: Vec<(Point, Color)>,
    turn: Color,
}

impl Stones {
    pub fn new(width: i32, height: i32) -> Result<Self, String> {
        // The text must not hold "20": Piskvork would take it to mean that we need a 20x20 board.
        let grid = usize::try_from(width).ok().filter(|_| width == height);
        let grid = grid.and_then(|size| Variant::gomoku(Rule::Freestyle, size).ok());
        let grid = grid.ok_or("the board must be square, from 5x5 to 22x22")?;
        Ok(Self { grid, placed: Vec::new(), turn: Color::Black })
    }

    pub fn cleared(&self) -> Self {
        Self { grid: self.grid, placed: Vec::new(), turn: Color::Black }
    }

    /// These stones alone, in the order of play.
    pub fn in_turn(&self, points: &[Coordinates]) -> Result<Self, String> {
        let mut stones = self.cleared();
        points.iter().try_for_each(|&at| stones.play_at(at))?;
        Ok(stones)
    }

    /// The moves of `game` alone.
    pub fn of_game(&self, game: &Game) -> Self {
        let mut stones = self.cleared();
        game.moves().iter().filter_map(|played| played.point).for_each(|point| stones.play(point));
        stones
    }

    /// BOARD's stones, with the engine to move: it is white if it has fewer.
    pub fn by_owner(&self, rows: &[[i32; 3]]) -> Result<Self, String> {
        let own = rows.iter().filter(|[.., owner]| *owner == 1).count();
        let engine = if own * 2 < rows.len() { Color::White } else { Color::Black };
        self.with_colors(rows, engine, engine)
    }

    /// `yxboard`'s stones: if they could be a game, the first is black and either side may be to move.
    pub fn in_order(&self, rows: &[[i32; 3]]) -> Result<Self, String> {
        let Some(&[.., first]) = rows.first() else { return Ok(self.cleared()) };
        let black = rows.iter().filter(|[.., owner]| *owner == first).count();
        if black != rows.len().div_ceil(2) {
            return self.by_owner(rows);
        }
        let engine = if first == 1 { Color::Black } else { Color::White };
        self.with_colors(rows, engine, [Color::Black, Color::White][rows.len() % 2])
    }

    fn with_colors(&self, rows: &[[i32; 3]], engine: Color, turn: Color) -> Result<Self, String> {
        let mut stones = self.cleared();
        for &[x, y, owner] in rows {
            stones.turn = match owner {
                1 => engine,
                2 => !engine,
                _ => return Err(format!("the stone at {x},{y} must be marked 1 or 2")),
            };
            stones.play_at([x, y])?;
        }
        Ok(Self { turn, ..stones })
    }

    pub fn play_at(&mut self, [x, y]: Coordinates) -> Result<(), String> {
        let point = self.point([x, y])?;
        if self.placed.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{x},{y} is already occupied"));
        }
        self.play(point);
        Ok(())
    }

    pub fn play(&mut self, point: Point) {
        self.placed.push((point, self.turn));
        self.turn = !self.turn;
    }

    pub fn take_back(&mut self, [x, y]: Coordinates) -> Result<(), String> {
        let point = self.point([x, y])?;
        let index = self.placed.iter().position(|&(taken, _)| taken == point);
        self.placed.remove(index.ok_or_else(|| format!("there is no stone at {x},{y}"))?);
        self.turn = !self.turn;
        Ok(())
    }

    pub fn variant(&self, rule: Rule) -> Result<Variant, String> {
        Variant::gomoku(rule, self.grid.size().into()).map_err(|error| error.to_string())
    }

    pub fn points(&self) -> Vec<Point> {
        self.placed.iter().map(|&(point, _)| point).collect()
    }

    /// The position under `rule`, or `None` if both sides already have five.
    pub fn game(&self, rule: Rule) -> Result<Option<Game>, String> {
        let variant = self.variant(rule)?;
        let mut board = Board::new(variant);
        for &(point, color) in &self.placed {
            board.place(point, color).map_err(|error| error.to_string())?;
        }
        // Opponents learn from the moves so far, so keep them where they make a game that goes on.
        let mut game = Game::new(variant);
        let is_game = (self.placed.iter())
            .all(|&(point, color)| game.turn() == color && game.play(point).is_ok());
        if is_game && game.turn() == self.turn && game.outcome().is_none() {
            return Ok(Some(game));
        }
        Ok(Game::from_setup(board, self.turn).ok())
    }

    /// The empty point nearest the centre.
    pub fn any_empty(&self) -> Option<Point> {
        let is_empty = |point: &Point| self.placed.iter().all(|(taken, _)| taken != point);
        self.grid.points().filter(is_empty).min_by_key(|point| point.distance(self.grid.center()))
    }

    pub fn coordinates(&self, point: Point) -> [u8; 2] {
        [point.column(), self.grid.size() - 1 - point.row()]
    }

    pub fn name(&self, point: Point) -> String {
        let [x, y] = self.coordinates(point);
        format!("{x},{y}")
    }

    pub fn names(&self, points: &[Point]) -> String {
        Vec::from_iter(points.iter().map(|&point| self.name(point))).join(" ")
    }

    /// As on the edges of Yixin-Board, whose `x` is the row and whose `y` is the column.
    pub fn labels(&self, points: &[Point]) -> String {
        let label = |&point: &Point| {
            let [row, column] = self.coordinates(point);
            Point::new(column, self.grid.size() - 1 - row).to_string()
        };
        Vec::from_iter(points.iter().map(label)).join(" ")
    }

    pub fn point(&self, [x, y]: Coordinates) -> Result<Point, String> {
        let row = (i32::from(self.grid.size()) - 1).saturating_sub(y);
        self.grid.point(x, row).ok_or_else(|| format!("{x},{y} is off the board"))
    }
}
