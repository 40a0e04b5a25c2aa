//! What Sparring's own lab needs in order to train and tune the engine. It is no part of the
//! stable interface, and changes without notice.

use std::sync::Arc;

use fearless_simd::Level;
use sparring_rules::{Color, Direction, Game, Point};

use crate::{
    Bench, Engine, Score, bench,
    board::{Grid, Pattern, Role, Verdict, flag},
    network::Evaluator,
    search::LEAF_PLIES,
    solver::Fours,
};
pub use crate::{
    board::{Cell, Shapes},
    network::{Content, Neighbour, Network, NetworkError, Regions, layout},
    score::{MAX_ESTIMATE, POINTS_PER_LOGIT},
    search::Tunables,
};

pub fn refit(engine: &mut Engine, network: Arc<Network>, tunables: Tunables) {
    (engine.network, engine.tunables) = (network, tunables);
    engine.clear();
}

/// The instruction sets that this processor can run, plainest first.
pub fn levels() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        ("SSE2", best.as_sse2().map(Level::Sse2)),
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [("native", Some(best))];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

pub fn bench_at(level: Level) -> Bench {
    let mut engine = Engine::new();
    engine.level = level;
    bench::bench_on(engine)
}

#[derive(Clone, Copy)]
pub enum Kernel {
    /// Playing and undoing a move.
    Move,
    /// The same, with the network's value in between.
    Value,
    /// Ranking all the moves of a position.
    Policy,
}

/// One kernel in a middle game, to be called again and again.
pub fn kernel(kernel: Kernel, level: Level) -> impl FnMut() -> i32 {
    let mut grid = Grid::with_level(&bench::middle_game(), level);
    let mut evaluator = Evaluator::new(&Network::embedded(), &grid);
    let moves = grid.sensible_moves();
    let mut turns = moves.clone().collect::<Vec<_>>().into_iter().cycle();
    move || {
        let mut result = 0;
        if let Kernel::Policy = kernel {
            evaluator.policy(&grid, moves.clone(), |_, logit| result ^= logit);
            return result;
        }
        grid.play(turns.next().unwrap_or(Cell::NONE));
        if let Kernel::Value = kernel {
            result = evaluator.estimate(&grid).value;
        }
        grid.undo();
        evaluator.rewind(&grid);
        result
    }
}

pub fn points(score: Score) -> i32 {
    score.0
}

/// One pattern that an empty point sees.
#[derive(Clone, Copy, Default)]
pub struct Feature {
    /// Where its two rows of weights begin.
    pub rows: [usize; 2],
    pub is_movers: bool,
}

/// An empty point that sees something.
pub struct Seen<'a> {
    pub point: Point,
    /// Whether the search would try it.
    pub is_move: bool,
    /// The mover's come first.
    pub shapes: Shapes,
    pub features: &'a [Feature],
}

/// Follows a game, and reads the network's inputs off its positions.
pub struct FeatureReader(Grid);

impl FeatureReader {
    pub fn new(game: &Game) -> Self {
        Self(Grid::new(game))
    }

    /// Returns whether `point` was an empty point.
    pub fn play(&mut self, point: Point) -> bool {
        let is_empty = self.0.variant().contains(point) && self.0.is_empty(point.into());
        if is_empty {
            self.0.play(point.into());
        }
        is_empty
    }

    /// Whether a leaf of the search would find a win by fours here.
    pub fn wins_by_fours(&mut self) -> bool {
        let budget = Tunables::default().leaf_fours.into();
        Fours::hasty(budget).win(&mut self.0, LEAF_PLIES).is_some()
    }

    /// Shows `visit` every empty point that sees a pattern. Returns the mover's role, or nothing
    /// for a position that the search settles without the network.
    pub fn read(&mut self, mut visit: impl FnMut(Seen)) -> Option<usize> {
        let grid = &mut self.0;
        let mover = grid.turn();
        if grid.verdict() != Verdict::Open || !grid.has(!mover, flag::NEAR) {
            return None;
        }
        let sensible = grid.sensible_moves();
        let (patterns, rule) = (grid.patterns(), grid.variant().rule());
        let mut features = [Feature::default(); 8];
        for cell in grid.empty_cells() {
            let mut count = 0;
            for (direction, key) in Direction::ALL.into_iter().zip(grid.sight(cell).keys) {
                let diagonal = matches!(direction, Direction::Rising | Direction::Falling);
                for owner in [Color::Black, Color::White] {
                    let Pattern { outline, shape } =
                        patterns.seen_by(owner)[patterns.line(key).pattern(owner)];
                    let role = Role::of(rule, owner) as usize;
                    let rows = layout::pattern_rows(role, diagonal, outline, shape as usize);
                    features[count] = Feature { rows, is_movers: owner == mover };
                    count += usize::from(outline != 0);
                }
            }
            if count > 0 {
                let is_move = sensible.contains(cell) && grid.is_legal(cell);
                let shapes = grid.sight(cell).shapes(mover);
                visit(Seen { point: cell.point(), is_move, shapes, features: &features[..count] });
            }
        }
        Some(Role::of(rule, mover) as usize)
    }
}
