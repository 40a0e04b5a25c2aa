//! Searches, packed so that they can cross to another thread or a web worker.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sparring_coach::{self as coach, Answer, Puzzle, Review};
use sparring_engine::{self as engine, Analysis, Engine, Limits, Swap2, WinKind};
use sparring_opponents::{Intent, choose_move};
use sparring_rules::{Color, Game, Point};

use crate::storage::schema::{Action, SavedPosition};
use crate::{BestLine, CellValue, Solution, Swap2Choice};

pub(crate) const LONGEST_SEARCH_MS: u32 = 30_000;
const MOVE_MS: u32 = 1000;
const HINT: Budget = Budget { time_ms: Some(1000), nodes: Some(200_000), seed: 0 };
const ANALYSIS_TIME: Duration = Duration::from_secs(15);
const SOLVING_TIME: Duration = Duration::from_secs(10);

/// A search for a [`Worker`]. It serialises, but only the same build can read it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job(pub(crate) Box<Task>);

/// What a [`Job`] has found, so far or in the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report(pub(crate) Finding);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    position: SavedPosition,
    question: Question,
}

impl Task {
    pub fn new(game: &Game, question: Question) -> Self {
        Self { position: SavedPosition::of(game), question }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    Move {
        intent: Intent,
        budget: Budget,
    },
    Swap2 {
        budget: Budget,
    },
    Hint,
    Lines {
        count: u8,
    },
    Solve,
    /// With puzzles from the wins that these sides missed.
    Review {
        sides: Vec<Color>,
    },
    ReviewLastMove,
    PuzzleMove {
        point: Point,
    },
    PuzzleHint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The search was stopped.
    Nothing,
    Reply {
        actions: Vec<Action>,
        pause_ms: u32,
    },
    Hint(Option<Point>),
    Lines {
        lines: Vec<BestLine>,
        depth: u32,
        nodes: u64,
    },
    Solution(Solution),
    Reviewing {
        done: u32,
    },
    Review {
        review: Review,
        puzzles: Vec<Puzzle>,
    },
    ReviewedMove(coach::ReviewedMove),
    PuzzleMove {
        wins: bool,
        defence: Option<Point>,
    },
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

    fn limits(self, game: &Game) -> Limits {
        let usual_ms = if self.nodes.is_some() { LONGEST_SEARCH_MS } else { MOVE_MS };
        let limits = Limits::default()
            .time(Duration::from_millis(self.time_ms.unwrap_or(usual_ms).into()))
            .seed(self.seed.wrapping_add(game.moves().len() as u64));
        match self.nodes {
            Some(nodes) => limits.nodes(nodes.into()),
            None => limits,
        }
    }
}

/// Runs [`Job`]s, one after another.
pub struct Worker {
    threads: usize,
    /// Made when first needed: most opponents do without its memory.
    engine: Option<Engine>,
}

impl Default for Worker {
    fn default() -> Self {
        Self::new()
    }
}

impl Worker {
    pub fn new() -> Self {
        Self::with_threads(1)
    }

    /// A worker whose full-strength searches use several threads.
    pub fn with_threads(threads: usize) -> Self {
        Self { threads, engine: None }
    }

    /// Blocks until the job is done, or soon after `stop` is set.
    pub fn run(
        &mut self,
        job: &Job,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Report),
    ) -> Report {
        let mut progress = |finding| progress(Report(finding));
        let game = job.0.position.game().ok();
        let finding =
            game.and_then(|game| self.answer(&game, &job.0.question, stop, &mut progress));
        Report(finding.unwrap_or(Finding::Nothing))
    }

    fn answer(
        &mut self,
        game: &Game,
        question: &Question,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Finding),
    ) -> Option<Finding> {
        let is_gomoku = !game.variant().is_tic_tac_toe();
        Some(match *question {
            Question::Move { intent: Intent::Master, budget } if is_gomoku => {
                let reply = |analysis: &Analysis| {
                    Some(Finding::Reply {
                        actions: vec![Action::Place(analysis.best()?)],
                        pause_ms: 0,
                    })
                };
                let mut best_so_far =
                    |analysis: &Analysis| reply(analysis).into_iter().for_each(&mut *progress);
                reply(&self.engine(budget).search_with(
                    game,
                    &budget.limits(game),
                    stop,
                    &mut best_so_far,
                ))?
            }
            Question::Move { intent, budget } => {
                // Only the Gomoku master searches with the engine that it is given.
                let mut unused = Engine::with_memory(0);
                let choice = choose_move(
                    &mut unused,
                    game,
                    intent,
                    budget.seed,
                    &budget.limits(game),
                    stop,
                )?;
                let pause_ms = choice.pause.as_millis() as u32;
                Finding::Reply { actions: vec![Action::Place(choice.point)], pause_ms }
            }
            Question::Swap2 { budget } => {
                let decision = self.engine(budget).swap2(game, &budget.limits(game), stop)?;
                Finding::Reply { actions: swap2_actions(decision), pause_ms: 700 }
            }
            Question::Hint if is_gomoku => Finding::Hint(
                self.engine(HINT).search_with(game, &HINT.limits(game), stop, &mut |_| {}).best(),
            ),
            Question::Hint => Finding::Hint(CellValue::all(game).first().map(|best| best.point)),
            Question::Lines { count } => {
                let limits = Limits::default().time(ANALYSIS_TIME).lines(count.into());
                let engine = self.warm_engine();
                lines(
                    &engine.search_with(game, &limits, stop, &mut |so_far| progress(lines(so_far))),
                )
            }
            Question::Solve => Finding::Solution(
                match engine::solve(game, &Limits::default().time(SOLVING_TIME), stop) {
                    engine::Solution::Win { kind, line } => {
                        Solution::Win { fours_only: kind == WinKind::Vcf, line }
                    }
                    engine::Solution::None => Solution::None,
                    engine::Solution::Unknown => Solution::Unknown,
                },
            ),
            Question::Review { ref sides } => {
                let mut count = |done, _| progress(Finding::Reviewing { done: done as u32 });
                let review = coach::review(game, stop, &mut count)?;
                let puzzles = sides.iter().flat_map(|&side| review.puzzles(game, side)).collect();
                Finding::Review { review, puzzles }
            }
            Question::ReviewLastMove => Finding::ReviewedMove(coach::review_last_move(game, stop)?),
            Question::PuzzleMove { point } => match coach::judge(game, point, stop)? {
                Answer::Solved => Finding::PuzzleMove { wins: true, defence: None },
                Answer::Defence(reply) => Finding::PuzzleMove { wins: true, defence: Some(reply) },
                _ => Finding::PuzzleMove { wins: false, defence: None },
            },
            Question::PuzzleHint => Finding::Hint(coach::hint(game, stop)),
        })
    }

    /// A search by nodes is repeatable only if nothing is left from earlier ones.
    fn engine(&mut self, budget: Budget) -> &mut Engine {
        let engine = self.warm_engine();
        if budget.nodes.is_some() {
            engine.clear();
        }
        engine
    }

    fn warm_engine(&mut self) -> &mut Engine {
        let engine = self.engine.get_or_insert_with(Engine::new);
        engine.set_threads(self.threads);
        engine
    }
}

/// Taking white leaves the move itself to the opponent's own way of playing.
fn swap2_actions(decision: Swap2) -> Vec<Action> {
    let Swap2::Place(points) = decision else { return vec![Action::Choose(Swap2Choice::Black)] };
    let stones = points.iter().copied().map(Action::Place);
    match points.len() {
        1 => vec![Action::Choose(Swap2Choice::White)],
        2 => [Action::Choose(Swap2Choice::PlaceTwo)].into_iter().chain(stones).collect(),
        _ => stones.collect(),
    }
}

fn lines(analysis: &Analysis) -> Finding {
    let line = |line: &engine::Line| BestLine {
        point: line.point,
        win_chance: line.score.win_chance(),
        mate_in: line.score.mate_in(),
        pv: line.pv.clone(),
    };
    let lines = analysis.lines.iter().map(line).collect();
    Finding::Lines { lines, depth: analysis.depth, nodes: analysis.nodes }
}
