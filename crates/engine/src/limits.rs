//! How long a search may go on.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use sparring_rules::Point;
use web_time::Instant;

/// The moves that a game clock is spread over, at any stage of the game.
const MOVES_TO_PLAN_FOR: u32 = 18;

/// What bounds a search. The default has no bound, and runs until it is stopped or has a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    pub(crate) game_clock: Option<(Duration, Duration)>,
    nodes: u64,
    pub(crate) depth: u32,
    pub(crate) lines: usize,
    pub(crate) seed: Option<u64>,
    pub(crate) excluded: Vec<Point>,
    pub(crate) has_contempt: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            game_clock: None,
            nodes: u64::MAX,
            depth: u32::MAX,
            lines: 1,
            seed: None,
            excluded: Vec::new(),
            has_contempt: false,
        }
    }
}

impl Limits {
    /// The most time for this move.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The time `left` for the whole game, and what each move adds to it.
    pub fn game_clock(self, left: Duration, increment: Duration) -> Self {
        Self { game_clock: Some((left, increment)), ..self }
    }

    /// On one thread, a search bounded only by nodes or depth is the same on every machine.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The last iteration to search, in plies.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// How many of the best moves get a score and a line of their own.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Varies the choice between moves that are about equally good.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Counts a draw as worse than an even game, and so keeps the game open. It is for playing, not
    /// for analysis. The scores that are reported still count a draw as half a win.
    pub fn contempt(self) -> Self {
        Self { has_contempt: true, ..self }
    }

    /// Adds to the first moves that a search leaves out. If no legal move is left, it has no lines.
    /// [`solve`](crate::solve) takes no notice of them.
    pub fn exclude(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.excluded.extend(points);
        self
    }

    /// The time that an ordinary move deserves, if there is any limit on time.
    pub fn planned_time(&self) -> Option<Duration> {
        Some(self.times().0).filter(|&planned| planned != Duration::MAX)
    }

    /// The time that an ordinary move deserves, and the time that none may exceed.
    fn times(&self) -> (Duration, Duration) {
        let for_move = self.time.unwrap_or(Duration::MAX);
        let Some((left, increment)) = self.game_clock else { return (for_move, for_move) };
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(increment);
        let longest = for_move.min(share.saturating_mul(3)).min(left / 3);
        (share.min(longest), longest)
    }
}

/// [`Limits`] with the clock running.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    started: Instant,
    /// The time that an ordinary move deserves, and the time that none may exceed.
    planned: Duration,
    longest: Duration,
    nodes: u64,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn start(limits: &Limits, stop: &'a AtomicBool) -> Self {
        let (planned, longest) = limits.times();
        Self { started: Instant::now(), planned, longest, nodes: limits.nodes, stop }
    }

    /// For a helper thread, which keeps the hard limits but otherwise runs until `stop` is set.
    pub fn until<'b>(&self, stop: &'b AtomicBool) -> Budget<'b> {
        let Self { started, longest, nodes, .. } = *self;
        Budget { started, planned: Duration::MAX, longest, nodes, stop }
    }

    /// For a part of the work, which may use so many `nodes` and all the time that is left.
    pub fn part(&self, nodes: u64) -> Self {
        Self { nodes, ..self.clone() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.stop.load(Ordering::Relaxed)
            || (self.longest != Duration::MAX && self.elapsed() >= self.longest)
    }

    /// Whether `percent` of an ordinary move's time has gone.
    pub fn has_used(&self, percent: u32) -> bool {
        self.planned != Duration::MAX
            && self.elapsed() >= (self.planned / 100).saturating_mul(percent)
    }
}
