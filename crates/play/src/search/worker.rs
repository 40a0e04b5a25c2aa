//! Runs searches.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sparring_coach::{self as coach, Balancing, DEFENCE_NODES};
use sparring_engine::{self as engine, Engine, Limits, WinKind};
use sparring_opponents::{Player, Reply};
use sparring_rules::Game;
use sparring_rules::opening::{Action, Step};

use super::job::{Budget, Finding, Job, Report, Search};
use crate::message::{BestLine, Impression, PointChance, Resources, Solution};
use crate::storage::schema::SavedAction;

const IMPRESSION: Budget = Budget { time_ms: Some(1000), nodes: Some(200_000), seed: 0 };
const IMPRESSION_LINES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_secs(15);
const SOLVING_TIME: Duration = Duration::from_secs(10);

/// Runs [`Job`]s, one after another.
pub struct Worker {
    threads: usize,
    /// Made when first needed: most opponents do without its memory, whose size it keeps in MB.
    engine: Option<(u16, Engine)>,
}

impl Default for Worker {
    fn default() -> Self {
        Self::new()
    }
}

impl Worker {
    /// A worker that searches on the thread that calls it.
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
        let game = job.game();
        let finding = game.and_then(|game| self.answer(&game, &job.search, stop, &mut progress));
        Report(finding.unwrap_or(Finding::Nothing))
    }

    fn answer(
        &mut self,
        game: &Game,
        search: &Search,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Finding),
    ) -> Option<Finding> {
        Some(match *search {
            Search::Turn { ref board, intent, person, manners, budget } => {
                let finding = |Reply { actions, pause }| {
                    let actions = Vec::from_iter(actions.into_iter().map(SavedAction::from));
                    let pause_ms = pause.as_millis() as u32;
                    (!actions.is_empty()).then_some(Finding::Reply { actions, pause_ms })
                };
                let seated = board.replay().ok()?;
                if !manners.may_swap && matches!(seated.step(), Some(Step::Choose { .. })) {
                    let actions = vec![Action::Take(seated.color(seated.actor()))];
                    return finding(Reply { actions, pause: Duration::ZERO });
                }
                let player = Player::with_intent(intent, budget.seed)
                    .against(person)
                    .offers_take_backs(manners.offers_take_backs)
                    .may_resign(manners.may_resign)
                    .quirk(manners.quirk)
                    .focus(manners.focus)
                    .limits(budget.limits(game))
                    .opening_nodes(budget.opening_nodes());
                let mut so_far = |reply| finding(reply).into_iter().for_each(&mut *progress);
                finding(player.act_with(&seated, stop, || self.engine(budget), &mut so_far))?
            }
            Search::BotMove | Search::BotThrow(_) => return None,
            Search::Lines { count, ref excluded, resources, is_endless } => {
                let engine = self.engine_with(resources);
                let limits = if is_endless {
                    Limits::default()
                } else {
                    Limits::default().time(ANALYSIS_TIME)
                };
                let mut so_far = |found| progress(lines(found));
                lines(coach::best_moves(
                    engine,
                    game,
                    count.into(),
                    excluded,
                    &limits,
                    stop,
                    &mut so_far,
                ))
            }
            Search::Impression => {
                let (policy, limits) = (policy(game), IMPRESSION.limits(game));
                let impression = |found: coach::BestMoves| {
                    let (policy, lines) = (policy.clone(), best_lines(found.moves));
                    Finding::Impression(Impression {
                        policy,
                        lines,
                        nodes: found.nodes,
                        searching: true,
                    })
                };
                let (engine, mut so_far) =
                    (self.engine(IMPRESSION), |found| progress(impression(found)));
                impression(coach::best_moves(
                    engine,
                    game,
                    IMPRESSION_LINES,
                    &[],
                    &limits,
                    stop,
                    &mut so_far,
                ))
            }
            Search::Defences => {
                let mut so_far = |found: &[_]| progress(Finding::Defences(found.to_vec()));
                let found = coach::defences(game, DEFENCE_NODES, stop, &mut so_far);
                Finding::Defences(found.unwrap_or_default())
            }
            Search::Balance { two_moves, ref excluded } => {
                let wanted = Balancing { two_moves, excluded, ..Balancing::default() };
                let mut so_far = |found: &[_]| progress(Finding::Balance(found.to_vec()));
                Finding::Balance(coach::balance(
                    self.warm_engine(),
                    game,
                    wanted,
                    stop,
                    &mut so_far,
                ))
            }
            Search::Solve => Finding::Solution(
                match engine::solve(game, &Limits::default().time(SOLVING_TIME), stop) {
                    engine::Solution::Win { kind, line } => {
                        Solution::Win { fours_only: kind == WinKind::Vcf, line }
                    }
                    engine::Solution::None => Solution::None,
                    engine::Solution::Unknown => Solution::Unknown,
                },
            ),
            Search::Review { ref sides, opening_moves } => {
                let mut count = |done, _| progress(Finding::Reviewing { done: done as u32 });
                let review = coach::review(game, stop, &mut count)?.excusing(opening_moves);
                let puzzles = sides.iter().flat_map(|&side| review.puzzles(game, side)).collect();
                Finding::Review { review, puzzles }
            }
            Search::ReviewLastMove => Finding::ReviewedMove(coach::review_last_move(game, stop)?),
            Search::Examine { side, opening_moves } => {
                let review = coach::review(game, stop, &mut |_, _| {})?.excusing(opening_moves);
                let mistakes = (review.moves.iter().enumerate())
                    .filter(|&(index, it)| it.color == side && !review.repeats_a_mistake(index))
                    .filter_map(|(_, reviewed)| reviewed.explanation.as_ref());
                Finding::Examined {
                    mistakes: mistakes.map(|mistake| mistake.theme).collect(),
                    puzzles: review.puzzles(game, side),
                }
            }
            Search::Judge { goal, point } => Finding::Judgement(goal.judge(game, point, stop)?),
            Search::Advice { goal: Some(goal) } => Finding::Advice(goal.advise(game, stop)),
            Search::Advice { goal: None } => Finding::Advice(coach::advise(game, stop)),
            Search::Blunder { plies } => Finding::Blunder(coach::blunder(game, plies, stop)),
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
        let threads = self.threads.try_into().unwrap_or(u16::MAX);
        self.engine_with(Resources { threads, ..Resources::default() })
    }

    fn engine_with(&mut self, Resources { threads, memory_mb }: Resources) -> &mut Engine {
        self.engine.take_if(|(size, _)| *size != memory_mb);
        let new = || (memory_mb, Engine::with_memory(usize::from(memory_mb) << 20));
        let (_, engine) = self.engine.get_or_insert_with(new);
        engine.set_threads(threads.into());
        engine
    }
}

fn lines(found: coach::BestMoves) -> Finding {
    Finding::Lines { lines: best_lines(found.moves), depth: found.depth, nodes: found.nodes }
}

fn best_lines(moves: Vec<coach::BestMove>) -> Vec<BestLine> {
    let line = |best: coach::BestMove| BestLine {
        point: best.point,
        win_chance: best.score.win_chance(),
        mate_in: best.score.mate_in(),
        pv: best.pv,
        equivalents: best.equivalents,
    };
    moves.into_iter().map(line).collect()
}

/// The network's logits as chances, over the moves that the search would try.
fn policy(game: &Game) -> Vec<PointChance> {
    let position = engine::Position::new(game);
    let weigh = |point| PointChance { point, chance: f64::from(position.policy(point)).exp() };
    let mut points = Vec::from_iter(position.replies().map(weigh));
    let total: f64 = points.iter().map(|point| point.chance).sum();
    points.iter_mut().for_each(|point| point.chance /= total);
    points.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    points
}
