//! How long a search may go on.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use web_time::Instant;

/// The moves that a game clock is spread over, at any stage of the game.
const MOVES_TO_PLAN_FOR: u32 = 18;

/// What bounds a search. The default has no bound, and runs until it is stopped or has a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    game_clock: Option<(Duration, Duration)>,
    nodes: u64,
    pub(crate) depth: u32,
    pub(crate) lines: usize,
    pub(crate) seed: Option<u64>,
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

    /// The limits for one of `parts` searches that make up a single decision.
    pub(crate) fn share(&self, parts: u32) -> Self {
        Self {
            time: self.time.map(|time| time / parts),
            game_clock: self.game_clock.map(|(left, increment)| (left / parts, increment / parts)),
            nodes: self.nodes / u64::from(parts),
            ..self.clone()
        }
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
        let for_move = limits.time.unwrap_or(Duration::MAX);
        let (mut planned, mut longest) = (for_move, for_move);
        if let Some((left, increment)) = limits.game_clock {
            let share = (left / MOVES_TO_PLAN_FOR).saturating_add(increment);
            longest = longest.min(share.saturating_mul(3)).min(left / 3);
            planned = share.min(longest);
        }
        Self { started: Instant::now(), planned, longest, nodes: limits.nodes, stop }
    }

    /// For a helper thread, which runs until `stop` is set.
    pub fn until(stop: &'a AtomicBool) -> Self {
        Self::start(&Limits::default(), stop)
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
