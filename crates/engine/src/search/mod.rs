//! The search for the best move.

mod cache;
mod claims;
mod fours;
mod history;
mod line;
mod memory;
mod moves;
mod node;
mod ordering;
mod pruning;
mod root;
mod slots;
mod table;
mod threats;
mod tunables;
mod worker;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use fearless_simd::Level;
use sparring_rules::{Game, Point};

use self::{
    claims::Claims,
    memory::Memory,
    root::Root,
    worker::{Shared, Worker},
};
use crate::{Limits, Score, limits::Budget, network::Network};
pub(crate) use node::LEAF_PLIES;
pub(crate) use threats::ThreatSearch;
pub use tunables::Tunables;

const DEFAULT_HASH_BYTES: usize = 16 << 20;
const MAX_THREADS: usize = 256;
/// A thread is not worth starting for fewer nodes than this.
const LEAST_NODES_PER_THREAD: u64 = 1_000;

/// One of the best moves, and how the game is expected to go after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move.
    pub point: Point,
    /// Its worth to the side that plays it.
    pub score: Score,
    /// The moves of both sides, from `point` on.
    pub pv: Vec<Point>,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The last iteration that was finished.
    pub depth: u32,
    /// The moves tried, on all threads together.
    pub nodes: u64,
    /// The time since the search began.
    pub elapsed: Duration,
    /// Best first. There is at least one in any unfinished game of Gomoku, however short the search,
    /// unless every move was [excluded](Limits::exclude).
    pub lines: Vec<Line>,
}

impl Analysis {
    /// The move to play, unless the game is over.
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.point)
    }
}

/// The Gomoku engine. It remembers its earlier searches, which makes the next one of a game deeper.
pub struct Engine {
    memory: Memory,
    threads: usize,
    pub(crate) network: Arc<Network>,
    pub(crate) tunables: Tunables,
    pub(crate) level: Level,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// One thread, and a hash table of 16 MB.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_HASH_BYTES)
    }

    /// Besides its hash table the engine needs about 4 MB, and up to 4 MB for each thread.
    pub fn with_memory(hash_bytes: usize) -> Self {
        Self {
            memory: Memory::new(hash_bytes),
            threads: 1,
            network: Network::embedded(),
            tunables: Tunables::default(),
            level: Level::new(),
        }
    }

    /// Up to 256, and no more than the machine runs at once, as the rest would only overrun the
    /// limits. Threads that the platform refuses are done without.
    pub fn set_threads(&mut self, threads: usize) {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads = if threads > 1 { threads.min(cores()).min(MAX_THREADS) } else { 1 };
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// Searches until a limit is met or the result is proven.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_with(game, limits, &AtomicBool::new(false), &mut |_| {})
    }

    /// Searches until a limit is met or `stop` is set, calling `progress` after each iteration.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let excluded = &limits.excluded;
        let has_no_move =
            || !excluded.is_empty() && game.legal_points().all(|point| excluded.contains(&point));
        if game.outcome().is_some() || game.variant().is_tic_tac_toe() || has_no_move() {
            return Analysis::default();
        }
        let budget = Budget::start(limits, stop);
        self.memory.table.begin_search(limits.has_contempt.then(|| game.turn()));
        let Self { memory, network, tunables, level, threads } = &*self;
        let threads = (budget.nodes() / LEAST_NODES_PER_THREAD).clamp(1, *threads as u64);
        let shared = Shared {
            game,
            limits,
            network,
            tunables,
            table: &memory.table,
            cache: &memory.cache,
            claims: (threads > 1).then(Claims::new),
            attacker: None,
            level: *level,
            nodes: AtomicU64::new(0),
        };
        let is_done = AtomicBool::new(false);
        let for_helpers = budget.until(&is_done);
        let mut root = Root::new(Worker::new(&shared, budget));
        let mut lead = || {
            root.deepen(|root| progress(&root.analysis()));
            is_done.store(true, Relaxed);
        };
        if threads == 1 {
            lead();
            return root.analysis();
        }
        let from_helpers: Vec<_> = thread::scope(|scope| {
            let spawn = |_| {
                thread::Builder::new()
                    .spawn_scoped(scope, || help(&shared, for_helpers.clone()))
                    .ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            lead();
            helpers.into_iter().filter_map(|helper| helper.join().ok()).collect()
        });
        from_helpers.into_iter().fold(root.analysis(), more_convincing)
    }
}

/// Lazy SMP: a helper runs the same search, and shares its findings through the table. The tree is
/// so narrow that threads would tread on each other, were it not for their [`Claims`].
fn help(shared: &Shared, budget: Budget) -> Analysis {
    let mut root = Root::new(Worker::new(shared, budget));
    root.deepen(|_| {});
    root.analysis()
}

/// A helper's lines replace ours if they come from a deeper iteration, unless ours prove a win.
fn more_convincing(ours: Analysis, helpers: Analysis) -> Analysis {
    let weight = |analysis: &Analysis| {
        let win =
            analysis.lines.first().map(|line| line.score).filter(|score| score.mate_in() > Some(0));
        (analysis.lines.len(), win, analysis.depth)
    };
    if weight(&helpers) > weight(&ours) {
        Analysis { depth: helpers.depth, lines: helpers.lines, ..ours }
    } else {
        ours
    }
}
