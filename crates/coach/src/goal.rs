//! What a lesson or a puzzle asks for, and the judging of a move by it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};
use sparring_engine::{Position, tictactoe};
use sparring_rules::{Game, Outcome, Point};

use crate::{
    Advice, Explanation, Theme,
    analyst::{after, passed},
    forced_win::ForcedWin,
    short_win::{SHORT_MOVES, likeliest_defences},
    technique,
    threats::faced,
};

/// The solver's nodes for the player's win: several times what a shipped puzzle takes.
const WIN_NODES: u64 = 100_000;
/// And for the other side's. A sound move may use them all up, so they are fewer.
const LOSS_NODES: u64 = 30_000;
/// And for what only tells one kind of wrong move from another.
const FLAW_NODES: u64 = 3_000;
/// Once a win is known to be too slow, only this many defences are tried in all.
const LIKELY_DEFENCES: usize = 4;

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Goal {
    /// Win by force.
    Win {
        /// The most moves of its own that it may take.
        moves: u8,
    },
    /// Leave the other side without a forced win.
    Defend,
    /// Put an idea to use with one stone, and do not lose by it.
    Use {
        /// The idea, such as making an open three.
        theme: Theme,
    },
}

/// What comes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Judgement {
    /// The goal is reached.
    Solved,
    /// The move is right, and there is more to do.
    Continue {
        /// The other side's most stubborn answer.
        reply: Point,
        /// What is left to do after it.
        goal: Goal,
    },
    /// The move is wrong.
    Wrong {
        /// In what way.
        flaw: Flaw,
        /// The move and its refutation. An illegal move has none.
        line: Vec<Point>,
        /// Why it loses, if it does.
        explanation: Option<Explanation>,
    },
}

/// The ways in which a move is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    /// The point is taken or off the board, or the game is over.
    Illegal,
    /// It is a foul, or the other side now wins by force.
    Loses,
    /// After the reply, the win that is found takes more moves than are left.
    TooSlow,
    /// After the reply, no win is found.
    Defended,
    /// It does not make what was asked for.
    NoShape,
}

impl Goal {
    /// Judges a move on `point` by the side to move in `game`. Any move that reaches the goal counts.
    ///
    /// It returns `None` if `stop` is set.
    ///
    /// ```
    /// use sparring_coach::{Flaw, Goal, Judgement, Puzzle};
    ///
    /// let game = "1 freestyle 15 black fours 1 h8,i8,j8,k8 h9,i9,j10".parse::<Puzzle>()?.game();
    /// let judge = |point| Goal::Win { moves: 1 }.judge(&game, point, &false.into());
    /// assert_eq!(judge("l8".parse()?), Some(Judgement::Solved));
    /// assert!(matches!(judge("a1".parse()?), Some(Judgement::Wrong { flaw: Flaw::TooSlow, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(self, game: &Game, point: Point, stop: &AtomicBool) -> Option<Judgement> {
        let Some(later) = after(game, point) else {
            return Some(Judgement::wrong(Flaw::Illegal, Vec::new()));
        };
        let misses = Judgement::wrong(Flaw::NoShape, vec![point]);
        let judgement = match (later.outcome(), self) {
            (Some(Outcome::Line { .. }), _) => Judgement::Solved,
            (Some(&Outcome::Foul { foul, .. }), _) => {
                Judgement::lost(Explanation::foul(game, point, foul))
            }
            (_, Self::Win { moves }) => judge_attack(game, &later, point, moves, stop),
            (_, Self::Defend) => {
                loss(&later, LOSS_NODES, stop).unwrap_or_else(|| after_defence(&later, stop))
            }
            (_, Self::Use { theme }) if technique::uses(theme, game, point) => {
                loss(&later, FLAW_NODES, stop).unwrap_or(Judgement::Solved)
            }
            // A threat that was left standing is the plainer reason.
            _ if faced(game).next().is_some() => loss(&later, FLAW_NODES, stop).unwrap_or(misses),
            _ => misses,
        };
        (!stop.load(Relaxed)).then_some(judgement)
    }

    /// A move that [`judge`](Self::judge) accepts, if one is found before `stop` is set.
    pub fn advise(self, game: &Game, stop: &AtomicBool) -> Option<Advice> {
        let is_right = |&point: &Point| {
            matches!(
                self.judge(game, point, stop),
                Some(Judgement::Solved | Judgement::Continue { .. })
            )
        };
        let advice = match self {
            Self::Win { .. } => Advice::to_win(game, &quickest_win(game, WIN_NODES, stop)?),
            Self::Defend => Advice::to_play(game, defences(game).into_iter().find(is_right)?, stop),
            Self::Use { theme } => {
                let point = defences(game).into_iter().find(is_right)?;
                Advice::new(theme, technique::stones(theme, game, point), point)
            }
        };
        (!stop.load(Relaxed)).then_some(advice)
    }
}

impl Judgement {
    fn wrong(flaw: Flaw, line: Vec<Point>) -> Self {
        Self::Wrong { flaw, line, explanation: None }
    }

    fn lost(explanation: Explanation) -> Self {
        let line = explanation.line.clone();
        Self::Wrong { flaw: Flaw::Loses, line, explanation: Some(explanation) }
    }
}

fn quickest_win(game: &Game, nodes: u64, stop: &AtomicBool) -> Option<ForcedWin> {
    ForcedWin::within(game, SHORT_MOVES, stop).or_else(|| ForcedWin::find(game, nodes, stop))
}

/// The refutation of the last move of `later`, if it loses.
fn loss(later: &Game, nodes: u64, stop: &AtomicBool) -> Option<Judgement> {
    let win = ForcedWin::find(later, nodes, stop)?;
    Some(Judgement::lost(Explanation::allowed(later, &win)))
}

/// A four only puts the question off, unless the threat is gone once it is blocked.
fn after_defence(later: &Game, stop: &AtomicBool) -> Judgement {
    let four = faced(later).find(|threat| !threat.is_three());
    let Some(&block) = four.as_ref().and_then(|four| four.blocks.first()) else {
        return Judgement::Solved;
    };
    let find = |game: Option<Game>| ForcedWin::find(&game?, LOSS_NODES, stop);
    let Some(next) = after(later, block).filter(|next| find(passed(next)).is_some()) else {
        return Judgement::Solved;
    };
    // The solver gives up on a block that threatens no win by fours, though it may leave no defence.
    let losses = defences(&next).into_iter().map(|point| Some((point, find(after(&next, point))?)));
    let losses: Option<Vec<_>> = losses.collect();
    match losses.and_then(|all| all.into_iter().max_by_key(|(_, win)| win.moves())) {
        Some((point, win)) => {
            let line = [vec![block, point], win.line].concat();
            Judgement::lost(Explanation::allowed(later, &ForcedWin { fours_only: false, line }))
        }
        None => Judgement::Continue { reply: block, goal: Goal::Defend },
    }
}

fn judge_attack(
    game: &Game,
    later: &Game,
    point: Point,
    moves: u8,
    stop: &AtomicBool,
) -> Judgement {
    // Nobody is held to a length that the hint cannot meet, as in a puzzle that an older solver measured.
    let known = quickest_win(game, WIN_NODES, stop);
    let left = known.as_ref().map_or(0, ForcedWin::moves).max(moves).saturating_sub(1);
    if let Some(&[first, reply, ..]) = known.as_ref().map(|win| &win.line[..])
        && first == point
    {
        return Judgement::Continue { reply, goal: Goal::Win { moves: left } };
    }
    if let Some(lost) = loss(later, FLAW_NODES, stop) {
        return lost;
    }
    match longest_defence(later, left, stop) {
        Some((reply, Some(needed))) if needed <= left => {
            Judgement::Continue { reply, goal: Goal::Win { moves: left } }
        }
        Some((reply, Some(_))) => Judgement::wrong(Flaw::TooSlow, vec![point, reply]),
        Some((reply, None)) => Judgement::wrong(Flaw::Defended, vec![point, reply]),
        None => Judgement::wrong(Flaw::Defended, vec![point]),
    }
}

/// The reply that holds out longest, and the moves that the win takes after it, if one is found.
fn longest_defence(later: &Game, left: u8, stop: &AtomicBool) -> Option<(Point, Option<u8>)> {
    let nodes = if left <= SHORT_MOVES { FLAW_NODES } else { WIN_NODES };
    let mut longest: Option<(Point, u8)> = None;
    for (tried, reply) in defences(later).into_iter().enumerate() {
        let most = longest.map_or(0, |(_, moves)| moves);
        if most > left && tried >= LIKELY_DEFENCES {
            break;
        }
        let next = after(later, reply)?;
        let Some(win) = quickest_win(&next, nodes, stop) else { return Some((reply, None)) };
        if win.moves() > most {
            longest = Some((reply, win.moves()));
        }
    }
    longest.map(|(reply, moves)| (reply, Some(moves)))
}

/// The moves worth trying for the side to move, likeliest first.
fn defences(game: &Game) -> Vec<Point> {
    if game.variant().is_tic_tac_toe() || game.outcome().is_some() {
        return tictactoe::analyze(game).into_iter().map(|line| line.point).collect();
    }
    likeliest_defences(&Position::new(game))
}
