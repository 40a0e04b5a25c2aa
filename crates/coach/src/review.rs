//! A verdict on every move of a game.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Game, Point};

use crate::{
    Explanation, Puzzle, Reason,
    analyst::{Analyst, Effort},
    verdict::{MISTAKE, judge_move},
};

const EFFORT: Effort = Effort { search: 20_000, solver: 10_000 };
const MAX_TURNING_POINTS: usize = 6;
/// A side with less than this win chance is as good as beaten.
const BEATEN: f64 = 0.25;

/// A verdict on every move of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Black's win chance before the first move.
    pub start_chance: f64,
    /// In the order played.
    pub moves: Vec<ReviewedMove>,
    /// The indices in `moves` of the few costliest faults, in the order of play. The deciding move
    /// is one of them.
    pub turning_points: Vec<usize>,
    /// The index of the fault that decided the game: the last by which the beaten side gave up its
    /// chances, or else its costliest. There is none if nobody is beaten, or no fault led to that.
    pub deciding_move: Option<usize>,
}

/// One move, and what the review makes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Who played it.
    pub color: Color,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// The mover's expected result after the move, from 0 to 1, a draw counting half.
    pub win_chance: f64,
    /// The engine's choice in its place.
    pub best: Option<Point>,
    /// How good it was.
    pub verdict: Verdict,
    /// The mover had so little to lose that [`Verdict::Good`] is no praise.
    pub was_hopeless: bool,
    /// Every mistake, blunder and missed win has one.
    pub reason: Option<Reason>,
    /// The same reason, with what to show of it.
    pub explanation: Option<Explanation>,
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The engine's choice, or as good as it.
    Best,
    /// It lost little.
    Good,
    /// It clearly lowered the mover's chances.
    Mistake,
    /// It threw away most of them.
    Blunder,
    /// The mover had a forced win, and let it go.
    MissedWin,
}

impl ReviewedMove {
    /// Black's win chance after the move, for a graph.
    pub fn black_chance(&self) -> f64 {
        chance_for_black(self.color, self.win_chance)
    }
}

impl Review {
    fn new(start_chance: f64, moves: Vec<ReviewedMove>) -> Self {
        let deciding_move = deciding_move(start_chance, &moves);
        let turning_points = turning_points(start_chance, &moves, deciding_move);
        Self { start_chance, moves, turning_points, deciding_move }
    }

    /// Finds no fault in the first `count` moves. Under an opening rule they are meant to keep the
    /// game level, and not to be the strongest.
    #[must_use]
    pub fn excusing(mut self, count: usize) -> Self {
        for reviewed in self.moves.iter_mut().take(count).filter(|it| it.reason.is_some()) {
            (reviewed.verdict, reviewed.reason, reviewed.explanation) = (Verdict::Good, None, None);
        }
        Self::new(self.start_chance, self.moves)
    }

    /// Whether the move at `index` overlooks the same row as its player's move before it. That is
    /// one mistake, and not two.
    pub fn repeats_a_mistake(&self, index: usize) -> bool {
        let overlooked = |index: usize| {
            let Explanation { theme, stones, .. } = self.moves.get(index)?.explanation.as_ref()?;
            (!stones.is_empty()).then_some((theme, stones))
        };
        let earlier = index.checked_sub(2).and_then(overlooked);
        earlier.is_some() && earlier == overlooked(index)
    }

    /// The index of the mistake that is most worth `color`'s while, if they see `sight` moves ahead.
    ///
    /// Of those that they could have seen, it is the one that let the game go, or else the costliest.
    /// If they could have seen none, it is one of the plainest.
    pub fn main_mistake(&self, color: Color, sight: u8) -> Option<usize> {
        let own = (self.moves.iter().enumerate())
            .filter(|&(index, it)| it.color == color && !self.repeats_a_mistake(index))
            .filter_map(|(index, it)| Some((index, it.explanation.as_ref()?.depth)));
        let sight = sight.max(own.clone().map(|(_, depth)| depth).min()?);
        let seen = own.filter(|&(_, depth)| depth <= sight).map(|(index, _)| index);
        let own_chance = |it: &ReviewedMove| chance_for_black(color, it.black_chance());
        let was_final =
            |&index: &usize| self.moves[index..].iter().all(|it| own_chance(it) < BEATEN);
        let cost = |at: usize| {
            chance_before(self.start_chance, &self.moves, at) - self.moves[at].win_chance
        };
        seen.clone().find(was_final).or(seen.max_by(|&a, &b| cost(a).total_cmp(&cost(b))))
    }

    /// The wins that `color` missed in `game`, which is the game that was reviewed. A win that
    /// was missed several times over makes one puzzle.
    pub fn puzzles(&self, game: &Game, color: Color) -> Vec<Puzzle> {
        let (mut first_moves, mut puzzles) = (Vec::new(), Vec::new());
        let mut game = game.clone();
        for reviewed in self.moves.iter().rev() {
            game.undo();
            let Some(Explanation { reason, line, .. }) = &reviewed.explanation else { continue };
            let fours_only = match *reason {
                Reason::MissedLine { .. } => true,
                Reason::MissedWin { fours_only, .. } => fours_only,
                Reason::MissedFork { .. } | Reason::MissedForkAhead { .. } => false,
                Reason::UnblockedLine { .. }
                | Reason::UnansweredThree { .. }
                | Reason::AllowedFork { .. }
                | Reason::AllowedWin { .. }
                | Reason::AllowedForkAhead { .. }
                | Reason::AllowedShape { .. }
                | Reason::MissedShape { .. }
                | Reason::WrongEnd { .. }
                | Reason::WastedThreat { .. }
                | Reason::Foul { .. }
                | Reason::Weaker { .. } => continue,
            };
            if reviewed.color == color && !first_moves.contains(&reviewed.best) {
                first_moves.push(reviewed.best);
                puzzles.push(Puzzle::new(&game, fours_only, line.len()));
            }
        }
        puzzles.reverse();
        puzzles
    }
}

/// When a review's searches end. A bare `&AtomicBool` stands for the usual limits with that flag.
#[derive(Clone, Copy, Debug)]
pub struct ReviewLimits<'a> {
    /// For each search: usually 20,000. The solver gets half as many, and never fewer than usual.
    pub nodes: u64,
    /// Ends the review at once.
    pub stop: &'a AtomicBool,
}

impl<'a> From<&'a AtomicBool> for ReviewLimits<'a> {
    fn from(stop: &'a AtomicBool) -> Self {
        Self { nodes: EFFORT.search, stop }
    }
}

/// Judges every move of `game`, telling `progress` how many are done and of how many.
///
/// It returns `None` if it is stopped.
pub fn review<'a>(
    game: &Game,
    limits: impl Into<ReviewLimits<'a>>,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    let ReviewLimits { nodes, stop } = limits.into();
    let total = game.moves().len();
    let effort = Effort { search: nodes, solver: EFFORT.solver.max(nodes / 2) };
    let (mut analyst, mut game) = (Analyst::new(effort, stop), game.clone());
    let mut assessment = analyst.assess(&game);
    let mut start_chance = chance_for_black(game.turn(), assessment.chance);
    let mut moves = Vec::with_capacity(total);
    while !analyst.is_stopped() && !game.moves().is_empty() {
        let (later, reply) = (game.clone(), assessment);
        game.undo();
        assessment = analyst.assess(&game);
        let (reviewed, chance) = judge_move(&mut analyst, &later, assessment.clone(), reply)?;
        start_chance = chance_for_black(game.turn(), chance);
        moves.push(reviewed);
        progress(moves.len(), total);
    }
    moves.reverse();
    (!analyst.is_stopped()).then(|| Review::new(start_chance, moves))
}

/// Judges the last move of `game` alone, as for a second try. [`review`] says the same of it.
///
/// It returns `None` if there is no move, or if `stop` is set.
pub fn review_last_move(game: &Game, stop: &AtomicBool) -> Option<ReviewedMove> {
    let (mut analyst, mut before) = (Analyst::new(EFFORT, stop), game.clone());
    before.undo()?;
    let (assessment, reply) = (analyst.assess(&before), analyst.assess(game));
    judge_move(&mut analyst, game, assessment, reply).map(|(reviewed, _)| reviewed)
}

pub(crate) fn chance_for_black(color: Color, chance: f64) -> f64 {
    if color == Color::Black { chance } else { 1.0 - chance }
}

/// The win chance of the side that played a move, just before it.
fn chance_before(start_chance: f64, moves: &[ReviewedMove], index: usize) -> f64 {
    let black = index.checked_sub(1).map_or(start_chance, |last| moves[last].black_chance());
    chance_for_black(moves[index].color, black)
}

fn deciding_move(start_chance: f64, moves: &[ReviewedMove]) -> Option<usize> {
    let before = |index| chance_before(start_chance, moves, index);
    let cost = |index: usize| before(index) - moves[index].win_chance;
    let costlier = |&a: &usize, &b: &usize| cost(a).total_cmp(&cost(b));
    let end = moves.last()?.black_chance();
    let is_beaten = |&index: &usize| chance_for_black(moves[index].color, end) < BEATEN;
    // Only a proven loss has no chance at all.
    let mattered = |&index: &usize| moves[index].reason.is_some() && before(index) > 0.0;
    let faults = (0..moves.len()).filter(is_beaten).filter(mattered);
    faults.clone().rfind(|&index| before(index) >= BEATEN).or(faults.max_by(costlier))
}

fn turning_points(
    start_chance: f64,
    moves: &[ReviewedMove],
    deciding: Option<usize>,
) -> Vec<usize> {
    // The deciding move cost the game, however small the chance that went with it.
    let swing = |at: usize| match deciding {
        Some(index) if index == at => 1.0,
        _ => (chance_before(start_chance, moves, at) - moves[at].win_chance).abs(),
    };
    let turned = |&index: &usize| match moves[index].verdict {
        Verdict::Best | Verdict::Good => false,
        Verdict::Mistake => swing(index) >= MISTAKE,
        Verdict::Blunder | Verdict::MissedWin => true,
    };
    // Of equal swings the later is kept, as it is the one that decided the game.
    let mut indices: Vec<_> = (0..moves.len()).rev().filter(turned).collect();
    indices.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
    indices.truncate(MAX_TURNING_POINTS);
    indices.sort_unstable();
    indices
}
