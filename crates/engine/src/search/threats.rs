//! The search with one side held to threats, as a guide for the solver.
//!
//! It narrows the tree by value where proof numbers go by size, so each finds wins that the other misses.

use std::sync::atomic::AtomicU64;

use fearless_simd::Level;
use sparring_rules::Game;

use super::{
    DEFAULT_HASH_BYTES, Tunables,
    memory::Memory,
    root::Root,
    table::Bound,
    worker::{Shared, Worker},
};
use crate::{
    Limits,
    board::{Cell, CellSet},
    limits::Budget,
    network::Network,
    score::PROVEN,
    solver::{Fours, defences},
};

/// The fours tried in a first glance for a threat, and the sixteenths of depth that buy one more.
const FOURS_AT_A_GLANCE: i64 = 12;
const DEPTH_PER_FOUR: i32 = 4;
const LONGEST_THREAT: i32 = 99;

/// Its table carries one run's work into the next.
pub struct ThreatSearch {
    memory: Memory,
}

impl ThreatSearch {
    pub fn new() -> Self {
        Self { memory: Memory::new(DEFAULT_HASH_BYTES) }
    }

    /// Whether it found a win for the side to move, and the nodes that it used.
    pub fn run(&self, game: &Game, budget: Budget) -> (bool, u64) {
        let shared = Shared {
            game,
            limits: &Limits::default(),
            network: &Network::embedded(),
            tunables: &Tunables::default(),
            table: &self.memory.table,
            cache: &self.memory.cache,
            claims: None,
            attacker: Some(game.turn()),
            level: Level::new(),
            nodes: AtomicU64::new(0),
        };
        let won = Root::new(Worker::new(&shared, budget)).find_win();
        (won, shared.nodes.into_inner())
    }

    /// The move by which it won the position with this key, if it did.
    pub fn winning_move(&self, key: u64) -> Option<Cell> {
        let entry = self.memory.table.probe(key, 0)?;
        (entry.score >= PROVEN && entry.bound != Bound::Upper).then_some(entry.best)
    }
}

/// What a defender can do about a threatened win by fours.
pub struct Threatened {
    pub defences: CellSet,
    /// How soon any other move loses.
    pub plies: i32,
}

impl Worker<'_> {
    /// The other side's win by fours if the mover passed. The deeper the node, the harder it looks.
    pub fn threat(&mut self, depth: i32) -> Option<Threatened> {
        let last_move = self.grid.last_move();
        self.grid.pass();
        let searches =
            [Fours::hasty(FOURS_AT_A_GLANCE), Fours::thorough((depth / DEPTH_PER_FOUR).into())];
        let line = searches.into_iter().find_map(|mut fours| {
            let budget = fours.budget;
            let line = fours.line_after(&mut self.grid, LONGEST_THREAT, last_move);
            self.nodes += (budget - fours.budget) as u64;
            line
        });
        self.grid.undo();
        line.map(|line| Threatened {
            defences: defences(&mut self.grid, &line),
            plies: line.len() as i32 + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use sparring_rules::Variant;

    use super::*;
    use crate::board::Grid;

    /// The first move of the win that it finds after `moves`.
    fn win_after(moves: &str) -> Option<String> {
        let mut game = Game::new(Variant::default());
        moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
        let (search, stop) = (ThreatSearch::new(), AtomicBool::new(false));
        let (has_won, _) =
            search.run(&game, Budget::start(&Limits::default().nodes(20_000), &stop));
        let first = search.winning_move(Grid::new(&game).key());
        assert_eq!(has_won, first.is_some());
        first.map(|cell| cell.point().to_string())
    }

    #[test]
    fn it_leaves_the_first_move_of_a_win_by_threats_for_the_solver() {
        assert!(win_after("h8 a1 i8 o1 h9 a15").is_some());
    }

    #[test]
    fn a_lone_three_that_leads_nowhere_is_no_win() {
        assert_eq!(win_after("h8 a1 i8 o1"), None);
    }
}
