//! Searches, packed so that they can cross to another thread or a web worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sparring_coach::{self as coach, Advice, Goal, Judgement, Puzzle, Review, Theme};
use sparring_engine::Limits;
use sparring_opponents::{Focus, Intent, Quirk, Rating};
use sparring_rules::{Color, Game, Point, Throw};

use crate::message::{BestLine, Impression, Resources, Solution};
use crate::storage::schema::{BoardGame, RpsMatch, SavedAction, SavedPosition};

pub(crate) const LONGEST_SEARCH_MS: u32 = 30_000;
/// How long `master` thinks unless it is told otherwise.
pub(crate) const USUAL_MOVE_MS: u32 = 1000;
/// Low enough for a phone.
const OPENING_NODES_PER_MS: u64 = 200;

/// A search for a [`Worker`](crate::Worker). It serialises, but only the same build can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Only a throw has none.
    pub(super) position: Option<Box<SavedPosition>>,
    pub(super) search: Search,
}

/// What a [`Job`] has found, so far or in the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report(pub(crate) Finding);

/// What a [`Job`] is for. A host with several tabs should never let one kind wait for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    /// A move or a hint that takes a moment.
    Quick,
    /// A move by `master`, a review or a proof, which someone is waiting for.
    Long,
    /// The analysis board's best lines, which go on while it is open.
    Analysis,
}

impl Job {
    pub(crate) fn new(game: &Game, search: Search) -> Self {
        Self { position: Some(Box::new(SavedPosition::of(game))), search }
    }

    pub(super) fn game(&self) -> Option<Game> {
        self.position.as_ref()?.game().ok()
    }

    /// Lets a search for best lines go on until it is stopped.
    pub(crate) fn allow_endless(mut self, allowed: bool) -> Self {
        if let Search::Lines { is_endless, .. } = &mut self.search {
            *is_endless = allowed;
        }
        self
    }

    /// What it is for.
    pub fn kind(&self) -> JobKind {
        match self.search {
            Search::Lines { .. } => JobKind::Analysis,
            _ if self.position.as_ref().is_some_and(|position| position.size == 3) => {
                JobKind::Quick
            }
            Search::Turn { intent: Intent::Master, .. }
            | Search::Impression
            | Search::Solve
            | Search::Defences
            | Search::Balance { .. }
            | Search::Examine { .. }
            | Search::Review { .. } => JobKind::Long,
            _ => JobKind::Quick,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Search {
    /// The computer's.
    Turn {
        board: Box<BoardGame>,
        intent: Intent,
        person: Rating,
        manners: Manners,
        budget: Budget,
    },
    BotMove,
    BotThrow(Box<RpsMatch>),
    Lines {
        count: u8,
        excluded: Vec<Point>,
        resources: Resources,
        /// It goes on until it is stopped, which the host must be able to do.
        is_endless: bool,
    },
    /// The policy, and then a short search.
    Impression,
    Solve,
    Defences,
    Balance {
        two_moves: bool,
        excluded: Vec<Point>,
    },
    /// With puzzles from the wins that these sides missed.
    Review {
        sides: Vec<Color>,
        opening_moves: usize,
    },
    ReviewLastMove,
    /// One side's mistakes by theme, and the wins that it missed.
    Examine {
        side: Color,
        opening_moves: usize,
    },
    Judge {
        goal: Goal,
        point: Point,
    },
    /// Towards the goal of an exercise, or else for a game.
    Advice {
        goal: Option<Goal>,
    },
    /// Whether the last move loses within so many plies.
    Blunder {
        plies: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The search was stopped.
    Nothing,
    Reply {
        actions: Vec<SavedAction>,
        pause_ms: u32,
    },
    BotThrow(Throw),
    Lines {
        lines: Vec<BestLine>,
        depth: u32,
        nodes: u64,
    },
    Impression(Impression),
    Solution(Solution),
    Defences(Vec<coach::Defence>),
    Balance(Vec<coach::Balance>),
    Reviewing {
        done: u32,
    },
    Review {
        review: Review,
        puzzles: Vec<Puzzle>,
    },
    ReviewedMove(coach::ReviewedMove),
    Examined {
        mistakes: Vec<Theme>,
        puzzles: Vec<Puzzle>,
    },
    Judgement(Judgement),
    Advice(Option<Advice>),
    Blunder(Option<coach::Explanation>),
}

/// What the computer may do besides moving, and in what style it moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manners {
    pub offers_take_backs: bool,
    pub may_resign: bool,
    pub may_swap: bool,
    pub quirk: Option<Quirk>,
    pub focus: Option<Focus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Budget {
    pub time_ms: Option<u32>,
    pub nodes: Option<u32>,
    pub seed: u64,
}

impl Budget {
    pub fn quick(seed: u64) -> Self {
        Self { time_ms: None, nodes: Some(10_000), seed }
    }

    /// An opening's choice is many small searches, which share nodes instead of time.
    pub(super) fn opening_nodes(self) -> u64 {
        let by_time = OPENING_NODES_PER_MS * u64::from(self.time_ms.unwrap_or(USUAL_MOVE_MS));
        self.nodes.map_or(by_time, u64::from)
    }

    pub(super) fn limits(self, game: &Game) -> Limits {
        let usual_ms = if self.nodes.is_some() { LONGEST_SEARCH_MS } else { USUAL_MOVE_MS };
        let limits = Limits::default()
            .time(Duration::from_millis(self.time_ms.unwrap_or(usual_ms).into()))
            .seed(self.seed.wrapping_add(game.moves().len() as u64));
        match self.nodes {
            Some(nodes) => limits.nodes(nodes.into()),
            None => limits,
        }
    }
}
