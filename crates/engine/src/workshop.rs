//! What Sparring's own lab needs in order to train and tune the engine. It is no part of the
//! stable interface, and changes without notice.

use std::sync::Arc;

pub use fearless_simd::Level;
use sparring_rules::{Color, Direction, Game, Point};

use crate::{
    Engine, Score,
    board::{Grid, Role, Verdict, flag},
};
pub use crate::{
    bench::bench_on,
    network::{Network, NetworkError, layout},
    search::Tunables,
};

pub const POINTS_PER_LOGIT: i32 = crate::score::POINTS_PER_LOGIT;

pub fn refit(engine: &mut Engine, network: Arc<Network>, tunables: Tunables, level: Level) {
    (engine.network, engine.tunables, engine.level) = (network, tunables, level);
}

pub fn points(score: Score) -> i32 {
    score.0
}

/// One pattern that an empty point sees.
pub struct Feature {
    /// Where its two rows of weights begin.
    pub rows: [usize; 2],
    pub is_movers: bool,
}

/// Shows `visit` every empty point that adds to the network's sum or that the search would try:
/// whether it would, and its patterns. Returns the mover's role, or nothing for a position that the
/// search settles without the network.
pub fn read_features(game: &Game, mut visit: impl FnMut(Point, bool, &[Feature])) -> Option<usize> {
    let mut grid = Grid::new(game);
    if grid.verdict() != Verdict::Open || !grid.has(!grid.turn(), flag::NEAR) {
        return None;
    }
    let sensible = grid.sensible_moves();
    let (patterns, rule) = (grid.patterns(), game.variant().rule());
    let mut features = Vec::new();
    for cell in grid.empty_cells() {
        features.clear();
        for (direction, key) in Direction::ALL.into_iter().zip(grid.sight(cell).keys) {
            let diagonal = matches!(direction, Direction::Rising | Direction::Falling);
            for owner in [Color::Black, Color::White] {
                let seen = patterns.seen_by(owner)[patterns.line(key).pattern(owner)];
                let role = Role::of(rule, owner) as usize;
                let rows = layout::pattern_rows(role, diagonal, seen.outline, seen.shape as usize);
                features.extend(
                    (seen.outline != 0)
                        .then_some(Feature { rows, is_movers: owner == game.turn() }),
                );
            }
        }
        if !features.is_empty() {
            visit(cell.point(), sensible.contains(cell) && grid.is_legal(cell), &features);
        }
    }
    Some(Role::of(rule, game.turn()) as usize)
}
