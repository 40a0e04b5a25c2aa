use std::cell::RefCell;

use sparring_rules::{Color, Direction, Game, Point};

use crate::{
    Score, Shape, Threat,
    board::{Cell, CellSet, Grid, Verdict, flag},
    network::{Evaluator, Network, layout::FEATURE_ONE},
    score::WIN,
    solver::Fours,
};

/// A Gomoku board that knows its threats, for searches and explanations of your own.
///
/// It referees nothing: it plays on past a five or a foul.
///
/// ```
/// use sparring_engine::{Position, Threat};
/// use sparring_rules::{Color, Game, Variant};
///
/// let mut position = Position::new(&Game::new(Variant::default()));
/// for point in ["h8", "a1", "i8", "a3", "j8"] {
///     position.play(point.parse()?);
/// }
/// assert_eq!(position.threat("k8".parse()?, Color::Black), Threat::WinningFour);
/// assert_eq!(position.replies().count(), 2);
/// # Ok::<(), sparring_rules::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    // Judging a foul tries stones on the grid, and the network catches up lazily.
    grid: RefCell<Grid>,
    evaluator: RefCell<Option<Evaluator>>,
}

impl Position {
    /// The position that `game` has reached.
    pub fn new(game: &Game) -> Self {
        Self { grid: RefCell::new(Grid::new(game)), evaluator: RefCell::default() }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.grid.borrow().turn()
    }

    /// The stone on `point`, if there is one.
    pub fn get(&self, point: Point) -> Option<Color> {
        let grid = self.grid.borrow();
        grid.variant().contains(point).then(|| grid.stone(point.into())).flatten()
    }

    /// A hash of the stones and the turn.
    pub fn key(&self) -> u64 {
        self.grid.borrow().key()
    }

    /// Plays for the side to move. On anything but an empty point, that is a pass.
    pub fn play(&mut self, point: Point) {
        match self.empty_cell(point) {
            Some(cell) => self.grid.get_mut().play(cell),
            None => self.pass(),
        }
    }

    /// Gives the turn to the other side.
    pub fn pass(&mut self) {
        self.grid.get_mut().pass();
    }

    /// Takes back the last `play` or `pass`, if there was one.
    pub fn undo(&mut self) {
        let grid = self.grid.get_mut();
        if grid.height() > grid.start_height() {
            grid.undo();
            self.evaluator.get_mut().iter_mut().for_each(|evaluator| evaluator.rewind(grid));
        }
    }

    /// Whether a black stone on `point` would be a foul.
    pub fn is_foul(&self, point: Point) -> bool {
        self.empty_cell(point).is_some_and(|cell| self.grid.borrow_mut().is_foul(cell))
    }

    /// What a `color` stone on the empty `point` would make along one line.
    pub fn shape(&self, point: Point, color: Color, direction: Direction) -> Shape {
        let shape = |cell| self.grid.borrow().shape(cell, color, direction);
        self.empty_cell(point).map_or(Shape::Dead, shape)
    }

    /// What a `color` stone on the empty `point` would make in all. A foul makes nothing.
    pub fn threat(&self, point: Point, color: Color) -> Threat {
        let Some(cell) = self.empty_cell(point) else { return Threat::None };
        let mut grid = self.grid.borrow_mut();
        let legal = grid.is_legal_for(cell, color);
        if legal { Threat::from_flags(grid.flags(cell, color)) } else { Threat::None }
    }

    /// The points where `color` would make a threat of `at_least` this strength.
    pub fn threats(&self, color: Color, at_least: Threat) -> impl Iterator<Item = Point> + use<> {
        let grid = &mut *self.grid.borrow_mut();
        let cells = match at_least {
            Threat::None => grid.empty_cells(),
            threat => grid.find(color, threat.flags_or_stronger()),
        };
        legal_points(grid, cells, color)
    }

    /// The legal points near the stones, or failing that anywhere.
    pub fn candidates(&self) -> impl Iterator<Item = Point> + use<> {
        self.grid.borrow_mut().candidates().map(Cell::point)
    }

    /// The mover's fives if there are any; else the blocks of a four; else the fours and blocks that
    /// answer an open three; else all candidates. There may be none.
    pub fn replies(&self) -> impl Iterator<Item = Point> + use<> {
        let grid = &mut *self.grid.borrow_mut();
        let mover = grid.turn();
        let cells = match [mover, !mover].into_iter().find(|&color| grid.has(color, flag::FIVE)) {
            Some(color) => grid.find(color, flag::FIVE),
            None if grid.has_winning_four(!mover) => grid.sensible_moves(),
            None => grid.candidates(),
        };
        legal_points(grid, cells, mover)
    }

    /// The logit of a strong player choosing `point`. It is fitted on positions without a four to
    /// block or a win in hand, and only among the [`replies`](Self::replies).
    pub fn policy(&self, point: Point) -> f32 {
        let mut logit = f32::NEG_INFINITY;
        let cells = self.empty_cell(point).into_iter().collect();
        self.with_evaluator(|evaluator, grid| {
            evaluator.policy(grid, cells, |_, fixed| logit = fixed as f32 / f32::from(FEATURE_ONE));
        });
        logit
    }

    /// The position's worth to the side to move, without a search beyond forced blocks.
    pub fn evaluate(&self) -> Score {
        Score(self.with_evaluator(|evaluator, grid| settled_value(evaluator, grid, 0)))
    }

    /// The first move of a win by continuous fours that ends within `max_plies`.
    ///
    /// It gives up after a few thousand moves; [`solve`](crate::solve) does not.
    pub fn vcf(&self, max_plies: u32) -> Option<Point> {
        let plies = i32::try_from(max_plies).unwrap_or(i32::MAX);
        Fours::thorough(4_000).win(&mut self.grid.borrow_mut(), plies).map(|win| win.first.point())
    }

    /// Shows `each` the [`policy`](Self::policy) of every empty point among `points`, for little
    /// more than the cost of one.
    pub fn policies(
        &self,
        points: impl IntoIterator<Item = Point>,
        mut each: impl FnMut(Point, f32),
    ) {
        let cells = points.into_iter().filter_map(|point| self.empty_cell(point)).collect();
        let mut logits = Vec::with_capacity(128);
        self.with_evaluator(|evaluator, grid| {
            evaluator.policy(grid, cells, |cell, fixed| logits.push((cell, fixed)));
        });
        for (cell, fixed) in logits {
            each(cell.point(), fixed as f32 / f32::from(FEATURE_ONE));
        }
    }

    /// The [`shape`](Self::shape) along each of [`Direction::ALL`].
    pub fn shapes(&self, point: Point, color: Color) -> [Shape; 4] {
        let grid = self.grid.borrow();
        let shapes = |cell| Direction::ALL.map(|direction| grid.shape(cell, color, direction));
        self.empty_cell(point).map_or([Shape::Dead; 4], shapes)
    }

    fn empty_cell(&self, point: Point) -> Option<Cell> {
        let grid = self.grid.borrow();
        grid.variant().contains(point).then(|| point.into()).filter(|&cell| grid.is_empty(cell))
    }

    fn with_evaluator<T>(&self, ask: impl FnOnce(&mut Evaluator, &mut Grid) -> T) -> T {
        let (mut grid, mut evaluator) = (self.grid.borrow_mut(), self.evaluator.borrow_mut());
        let fresh = || Evaluator::new(&Network::embedded(), &grid);
        ask(evaluator.get_or_insert_with(fresh), &mut grid)
    }
}

fn legal_points(
    grid: &mut Grid,
    cells: CellSet,
    color: Color,
) -> impl Iterator<Item = Point> + use<> {
    cells.filter(|&cell| grid.is_legal_for(cell, color)).collect::<CellSet>().map(Cell::point)
}

fn settled_value(evaluator: &mut Evaluator, grid: &mut Grid, ply: i32) -> i32 {
    match grid.verdict() {
        Verdict::Win { plies } => WIN - ply - plies,
        Verdict::Loss => -(WIN - ply - 2),
        Verdict::Draw => 0,
        Verdict::Open => evaluator.estimate(grid).value,
        Verdict::Forced(block) => {
            grid.play(block);
            let value = -settled_value(evaluator, grid, ply + 1);
            grid.undo();
            evaluator.rewind(grid);
            value
        }
    }
}
