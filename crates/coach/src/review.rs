//! A verdict on every move of a game.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sparring_engine::tictactoe;
use sparring_rules::{Color, Game, Move, Outcome, Point};

use crate::{
    Puzzle, Reason,
    analyst::{Analyst, Assessment, Effort, ForcedWin, after},
    judge::longest_defence,
};

const EFFORT: Effort = Effort { search: 20_000, solver: 10_000 };
/// The win chance that a move must give away to earn each name.
const MISTAKE: f64 = 0.15;
const BLUNDER: f64 = 0.3;
/// Passing over a win by threats that is longer than this is no fault, if the game stays well won.
const PLAIN_WIN_PLIES: usize = 7;
/// Even in a bad game, allowing a win this short is a mistake if the best move lasts that much longer.
const SUDDEN_PLIES: i32 = 5;
const HASTENED_PLIES: i32 = 4;
const MAX_TURNING_POINTS: usize = 6;

/// A verdict on every move of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Black's win chance before the first move.
    pub start_chance: f64,
    /// In the order played.
    pub moves: Vec<ReviewedMove>,
    /// The indices in `moves` of the few costliest faults, in the order of play.
    pub turning_points: Vec<usize>,
}

/// One move, and what the review makes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// Every mistake, blunder and missed win has one.
    pub reason: Option<Reason>,
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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
    /// The wins that `color` missed in `game`, which is the game that was reviewed. A win that
    /// was missed several times over makes one puzzle.
    pub fn puzzles(&self, game: &Game, color: Color) -> Vec<Puzzle> {
        let (mut first_moves, mut puzzles) = (Vec::new(), Vec::new());
        let mut game = game.clone();
        for reviewed in self.moves.iter().rev() {
            game.undo();
            let win = match reviewed.reason.clone() {
                Some(Reason::MissedLine { point, .. }) => {
                    ForcedWin { fours_only: true, line: vec![point] }
                }
                Some(Reason::MissedWin { fours_only, line }) => ForcedWin { fours_only, line },
                _ => continue,
            };
            if reviewed.color == color && !first_moves.contains(&reviewed.best) {
                first_moves.push(reviewed.best);
                puzzles.push(Puzzle::new(&game, win.fours_only, win.line.len()));
            }
        }
        puzzles.reverse();
        puzzles
    }
}

/// Judges every move of `game`, telling `progress` how many are done and of how many.
///
/// It returns `None` if `stop` is set.
pub fn review(
    game: &Game,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    review_with(game, EFFORT.search, stop, progress)
}

/// Like [`review`], with `nodes` for each search in place of 20,000. The solver gets half as many,
/// and never fewer than usual.
pub fn review_with(
    game: &Game,
    nodes: u64,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    let total = game.moves().len();
    let effort = Effort { search: nodes, solver: EFFORT.solver.max(nodes / 2) };
    let mut reviewer = Reviewer::new(game, effort, stop);
    let mut moves = Vec::with_capacity(total);
    while let Some(reviewed) = reviewer.step_back() {
        moves.push(reviewed);
        progress(moves.len(), total);
    }
    moves.reverse();
    let start_chance = chance_for_black(reviewer.game.turn(), reviewer.assessment.chance);
    let turning_points = turning_points(start_chance, &moves);
    (!reviewer.analyst.is_stopped()).then_some(Review { start_chance, moves, turning_points })
}

/// Judges the last move of `game` alone, as for a second try.
///
/// It returns `None` if there is no move, or if `stop` is set.
pub fn review_last_move(game: &Game, stop: &AtomicBool) -> Option<ReviewedMove> {
    Reviewer::new(game, EFFORT, stop).step_back()
}

/// Walks a game from its end, so that what came of a move is known when it is judged.
struct Reviewer<'a> {
    analyst: Analyst<'a>,
    game: Game,
    assessment: Assessment,
}

impl<'a> Reviewer<'a> {
    fn new(game: &Game, effort: Effort, stop: &'a AtomicBool) -> Self {
        let mut analyst = Analyst::new(effort, stop);
        Self { assessment: analyst.assess(game), analyst, game: game.clone() }
    }

    fn step_back(&mut self) -> Option<ReviewedMove> {
        let later = self.game.clone();
        let Move { color, point } = self.game.undo()?;
        let before = self.analyst.assess(&self.game);
        let mut reply = std::mem::replace(&mut self.assessment, before);
        if self.assessment.chance + reply.chance - 1.0 >= MISTAKE {
            // A proof explains a fault better than a number does.
            self.analyst.insist(&self.game, &mut self.assessment);
            self.analyst.insist(&later, &mut reply);
        }

        let win_chance =
            if self.keeps_win(point, &later, &reply) { 1.0 } else { 1.0 - reply.chance };
        self.reconsider(point, win_chance);
        let (verdict, reason) = match self.fault(win_chance, &later, &reply) {
            Some((verdict, reason)) => (verdict, Some(reason)),
            None if point == self.assessment.best => (Verdict::Best, None),
            None => (Verdict::Good, None),
        };
        let best = self.assessment.best;
        let reviewed = ReviewedMove { color, point, win_chance, best, verdict, reason };
        (!self.analyst.is_stopped()).then_some(reviewed)
    }

    /// Whether there was a proven win, and the move on `point` is one too.
    fn keeps_win(&mut self, point: Option<Point>, later: &Game, reply: &Assessment) -> bool {
        let Some(win) = &self.assessment.win else { return false };
        // Answering every defence is slow, and hopeless unless the search likes the move.
        let is_promising = reply.chance < BLUNDER && later.outcome().is_none();
        point == Some(win.line[0])
            || reply.is_lost()
            || (is_promising && longest_defence(&mut self.analyst, later).is_some())
    }

    /// Corrects the assessment by what came of the move that was played. Before that move is
    /// blamed, its rivals get the same scrutiny, one ply on.
    fn reconsider(&mut self, played: Option<Point>, win_chance: f64) {
        let Self { analyst, game, assessment } = self;
        if let lines @ [first, ..] = &tictactoe::analyze(game)[..] {
            let equals = lines.iter().take_while(|line| line.is_as_good_as(first));
            if equals.map(|line| Some(line.point)).any(|point| point == played) {
                assessment.best = played;
            }
            return;
        }
        if assessment.win.is_some() {
            let wins_at_once = |&point: &_| game.board().winning_line(point, game.turn()).is_some();
            assessment.best = played.filter(wins_at_once).or(assessment.best);
            return;
        }
        if assessment.chance - win_chance >= MISTAKE {
            let hoped = assessment.chance;
            (assessment.chance, assessment.best) = (win_chance, played.or(assessment.best));
            let rivals = analyst.best_lines(game, 3).into_iter().map(|line| line.point);
            for rival in rivals.filter(|&rival| Some(rival) != played) {
                let chance =
                    after(game, rival).map_or(0.0, |game| 1.0 - analyst.assess(&game).chance);
                if chance > assessment.chance {
                    (assessment.chance, assessment.best) = (chance, Some(rival));
                }
                if hoped - assessment.chance < MISTAKE {
                    break;
                }
            }
        } else if played == assessment.best || win_chance > assessment.chance {
            assessment.chance = win_chance;
        }
    }

    fn fault(
        &mut self,
        win_chance: f64,
        later: &Game,
        reply: &Assessment,
    ) -> Option<(Verdict, Reason)> {
        let before = self.assessment.clone();
        let loss = before.chance - win_chance;
        match later.outcome() {
            Some(&Outcome::Foul { foul, .. }) => {
                return Some((Verdict::Blunder, Reason::Foul { foul }));
            }
            Some(Outcome::Line { .. }) => return None,
            _ if later.variant().is_tic_tac_toe() && loss == 0.0 => return None,
            _ => {}
        }
        if let Some(win) = &before.win {
            let is_plain = win.fours_only || win.line.len() <= PLAIN_WIN_PLIES;
            if win.line.len() == 1 || loss >= MISTAKE || (is_plain && loss > 0.0) {
                return Some((Verdict::MissedWin, Reason::missed(&self.game, win)));
            }
        }
        let verdict = match loss {
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            _ if later.last_point() != before.best && self.hastens_loss(reply) => Verdict::Mistake,
            _ => return None,
        };
        let allowed = reply.win.as_ref().map(|win| Reason::allowed(later, win));
        Some((verdict, allowed.or(before.best.map(|best| Reason::Weaker { best }))?))
    }

    /// Whether a move gave up at once a game that was bad, but had some way to go.
    fn hastens_loss(&mut self, reply: &Assessment) -> bool {
        let plies = reply.win.as_ref().map(|win| win.line.len() as i32);
        let Some(plies @ ..=SUDDEN_PLIES) = plies else { return false };
        let defended = self.assessment.best.and_then(|best| after(&self.game, best));
        let Some(defended) = defended.filter(|game| game.outcome().is_none()) else { return false };
        let end = self.analyst.assess(&defended).mate_in;
        end.is_none_or(|end| end < 0 || end >= plies + HASTENED_PLIES)
    }
}

fn chance_for_black(color: Color, chance: f64) -> f64 {
    if color == Color::Black { chance } else { 1.0 - chance }
}

fn turning_points(start_chance: f64, moves: &[ReviewedMove]) -> Vec<usize> {
    let swing = |index: usize| {
        let before = index.checked_sub(1).map_or(start_chance, |last| moves[last].black_chance());
        (moves[index].black_chance() - before).abs()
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
