//! What INFO sets. It outlives START, which managers send on either side of it.

use std::time::Duration;

use sparring_engine::Limits;
use sparring_opponents::Intent;
use sparring_rules::Rule;

use super::clock::Clock;

pub const MAX_THREADS: usize = 256;
/// The largest hash table, as a power of two in kilobytes.
pub const MAX_HASH_LOG_KB: u32 = 21;

const MB: u64 = 1 << 20;
/// The memory that all but the hash table needs: this much, and some more for each thread.
const BASE_MEMORY: u64 = 16 * MB;
const THREAD_MEMORY: u64 = 4 * MB;
/// For a manager that sets no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// The protocol's `time_left` in a game without a clock.
const UNLIMITED: i64 = i32::MAX as i64;

pub struct Settings {
    pub intent: Intent,
    pub seed: Option<u64>,
    pub threads: usize,
    pub clock: Clock,
    pub nodes: Option<u64>,
    /// How much to report during a search. 0 is nothing.
    pub detail: i64,
    /// Set by any of Yixin-Board's dialect, which other clients speak too.
    pub is_yixin: bool,
    /// Set by `yxshowinfo`, with which Yixin-Board itself begins.
    pub is_yixin_board: bool,
    /// Set by what Piskvork sends and Yixin-Board does not.
    is_piskvork: bool,
    rule_code: Option<i64>,
    depth: Option<u32>,
    max_memory: Option<u64>,
    hash_bytes: Option<u64>,
}

impl Settings {
    pub fn new(intent: Intent, rule: Rule) -> Self {
        Self {
            intent,
            seed: None,
            threads: 1,
            clock: Clock::default(),
            nodes: None,
            detail: 0,
            is_yixin: false,
            is_yixin_board: false,
            is_piskvork: false,
            rule_code: Some(match rule {
                Rule::Freestyle => 0,
                Rule::Standard => 1,
                Rule::Renju => 4,
            }),
            depth: None,
            max_memory: None,
            hash_bytes: None,
        }
    }

    /// INFO has no reply, so an unknown key or a senseless value is passed over.
    pub(super) fn set(&mut self, key: &str, value: Option<i64>) {
        if key == "rule" {
            self.rule_code = value;
        }
        let Some(value) = value else { return };
        let time = Duration::from_millis(value.clamp(0, UNLIMITED) as u64);
        let positive = u64::try_from(value).ok().filter(|&value| value > 0);
        match key {
            "timeout_turn" => self.clock.turn = Some(time),
            "timeout_match" => self.clock.set_game(positive.map(|_| time)),
            "time_left" => self.clock.set_left((value < UNLIMITED).then_some(time)),
            "time_increment" => self.clock.increment = time,
            "max_memory" => self.max_memory = positive,
            "hash_size" => self.hash_bytes = positive.map(|kb| kb.min(1 << MAX_HASH_LOG_KB) << 10),
            "max_node" => self.nodes = positive,
            "max_depth" => self.depth = positive.and_then(|depth| depth.try_into().ok()),
            "thread_num" => self.threads = value.clamp(1, MAX_THREADS as i64) as usize,
            "show_detail" => (self.detail, self.is_yixin) = (value, true),
            "game_type" => self.is_piskvork = true,
            _ => {}
        }
    }

    /// The rule, if it is one that we play.
    pub(super) fn rule(&self) -> Option<Rule> {
        match self.rule_code? {
            0 => Some(Rule::Freestyle),
            1 => Some(Rule::Standard),
            // Renju to Yixin-Board, and a continuous game to Piskvork.
            2 if self.is_yixin || !self.is_piskvork => Some(Rule::Renju),
            4 => Some(Rule::Renju),
            _ => None,
        }
    }

    /// The limits for a move on which `spent` has already gone.
    pub(super) fn limits(&self, spent: Duration) -> Limits {
        let mut clock = self.clock.clone();
        if clock.is_unlimited() && self.nodes.is_none() && self.depth.is_none() {
            clock.turn = Some(DEFAULT_TURN);
        }
        let mut limits = clock.limits(spent);
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        if let Some(depth) = self.depth {
            limits = limits.depth(depth);
        }
        limits
    }

    /// The threads asked for, but no more than take half of the room under `max_memory`.
    pub(super) fn usable_threads(&self) -> usize {
        let room = self.max_memory.map_or(u64::MAX, |max| max.saturating_sub(BASE_MEMORY) / 2);
        (self.threads as u64).min(room / THREAD_MEMORY).max(1) as usize
    }

    /// A table that suits the time a move, and leaves room under `max_memory` for all else.
    pub(super) fn hash_bytes(&self) -> usize {
        let for_long_moves = self.max_memory.and(self.clock.turn).map_or(0, |time| time.as_secs());
        let wanted = self.hash_bytes.unwrap_or(16 * MB * for_long_moves.clamp(1, 16));
        let others = BASE_MEMORY + THREAD_MEMORY * self.usable_threads() as u64;
        let room = self.max_memory.map_or(u64::MAX, |max| max.saturating_sub(others) / 4 * 3);
        wanted.min(room).max(MB / 16) as usize
    }
}
