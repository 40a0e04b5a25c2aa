//! Whether a position makes a puzzle, and of what kind.

use std::sync::atomic::AtomicBool;

use sparring_coach::{Exercise, Goal, Judgement, Theme, internals, threats};
use sparring_engine::{Position, Threat};
use sparring_rules::{Game, Point};

/// The solver's nodes while looking for puzzles, checking one, and making sure that a defence holds.
const QUICK_NODES: u64 = 1_500;
const CAREFUL_NODES: u64 = 30_000;
const SURE_NODES: u64 = 100_000;
/// The longest win that a defence has to foresee.
const LONGEST_DANGER: u8 = 7;
/// The most answers that a fork or a longer attack may have.
const MOST_ANSWERS: usize = 3;

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind {
    pub theme: Theme,
    /// The length of the win, or of the one that has to be stopped.
    pub moves: u8,
}

impl Kind {
    pub fn goal(self, game: &Game) -> Goal {
        internals::puzzle(game, self.theme, self.moves).0.goal
    }
}

pub fn classify(game: &Game, is_wanted: &dyn Fn(Theme) -> bool) -> Option<Kind> {
    let kind = match internals::win(game, QUICK_NODES) {
        // A first move that is a forced block leaves nothing to find.
        Some((_, 2..)) if must_block(game) => return None,
        Some((theme, moves)) => Kind { theme, moves },
        None => defence(game, QUICK_NODES, is_wanted)?,
    };
    is_wanted(kind.theme).then_some(kind)
}

/// Whether a win plays out in just the moves stated, or a defence stands up to a long search.
pub fn confirm(game: &Game, kind: Kind) -> bool {
    let (puzzle, _) = internals::puzzle(game, kind.theme, kind.moves);
    let holds = |&point: &Point| loss_after(game, point, SURE_NODES).is_none();
    match puzzle.goal {
        Goal::Win { moves } => play_out(game) == Some((kind, moves)),
        Goal::Use { .. } => restate(&puzzle).is_some(),
        Goal::Defend => {
            holding_moves(game, QUICK_NODES, usize::MAX).iter().all(holds)
                && restate(&puzzle) == Some(kind)
                && internals::win(game, CAREFUL_NODES).is_none()
                && hints_defend(game.clone(), kind.theme)
        }
    }
}

/// Whether the hints are accepted to the end. Only a counter-four may take more than one move.
fn hints_defend(mut game: Game, theme: Theme) -> bool {
    while let Some(point) = Goal::Defend.advise(&game, &NEVER).map(|advice| advice.point) {
        match Goal::Defend.judge(&game, point, &NEVER) {
            Some(Judgement::Solved) => return true,
            Some(Judgement::Continue { reply, .. }) if theme == Theme::CounterFour => {
                game.play(point).and_then(|()| game.play(reply)).expect("they were judged");
            }
            _ => break,
        }
    }
    false
}

/// What a puzzle is, by the solver as it is now.
pub fn restate(puzzle: &Exercise) -> Option<Kind> {
    match puzzle.goal {
        Goal::Win { .. } => play_out(&puzzle.game).map(|(kind, _)| kind),
        Goal::Defend => defence(&puzzle.game, CAREFUL_NODES, &|_| true),
        Goal::Use { theme } => {
            internals::Check::of(theme, &puzzle.game)?.holds().then_some(Kind { theme, moves: 1 })
        }
    }
}

/// Follows the hints. The length is the most that any of them needs; the moves played come with it.
fn play_out(game: &Game) -> Option<(Kind, u8)> {
    let (mut game, goal) = (game.clone(), Goal::Win { moves: 0 });
    let mut kind = None;
    for played in 0..u8::MAX / 2 {
        let advice = goal.advise(&game, &NEVER)?;
        let kind = kind.get_or_insert(Kind { theme: advice.theme, moves: 0 });
        kind.moves = kind.moves.max(played + advice.line.len().div_ceil(2) as u8);
        let [point, reply, ..] = advice.line[..] else { return Some((*kind, played + 1)) };
        game.play(point).and_then(|()| game.play(reply)).ok()?;
    }
    None
}

/// A four, a counter-four and a three with a wrong end have one answer. A plain three has its blocks.
fn defence(game: &Game, nodes: u64, is_wanted: &dyn Fn(Theme) -> bool) -> Option<Kind> {
    let (danger, moves) = internals::danger(game, nodes.min(QUICK_NODES))?;
    let is_three = danger == Theme::BlockThree;
    let may_be_counter = is_wanted(Theme::CounterFour) && danger != Theme::BlockFour;
    if moves > LONGEST_DANGER
        || !(is_wanted(danger) || may_be_counter || (is_three && is_wanted(Theme::WhichEnd)))
    {
        return None;
    }
    let three = threats(game).into_iter().find(|threat| threat.color != game.turn());
    let mut blocks = three.filter(|_| is_three).map_or(Vec::new(), |three| three.blocks);
    let mut holding = holding_moves(game, nodes, MOST_ANSWERS + 1);
    let is_four = |point| Position::new(game).threat(point, game.turn()) >= Threat::Four;
    blocks.sort();
    holding.sort();
    match holding[..] {
        [_] if danger == Theme::BlockFour => Some(Kind { theme: danger, moves }),
        [only] if is_four(only) => Some(Kind { theme: Theme::CounterFour, moves }),
        [only] if is_three => {
            let others = blocks.iter().filter(|&&block| block != only);
            let moves = others.filter_map(|&block| loss_after(game, block, nodes)).max()?;
            let is_fair = blocks.contains(&only) && moves <= LONGEST_DANGER;
            is_fair.then_some(Kind { theme: Theme::WhichEnd, moves })
        }
        [_, ..] if holding == blocks => Some(Kind { theme: danger, moves }),
        [_, ..] if !is_three && holding.len() <= MOST_ANSWERS => {
            (!holding.into_iter().any(is_four)).then_some(Kind { theme: danger, moves })
        }
        _ => None,
    }
}

/// Up to `most` of the moves after which no win is found for the other side.
fn holding_moves(game: &Game, nodes: u64, most: usize) -> Vec<Point> {
    let position = Position::new(game);
    let mut replies: Vec<_> = position.replies().collect();
    replies.sort_by(|&a, &b| position.policy(b).total_cmp(&position.policy(a)));
    replies
        .into_iter()
        .filter(|&point| loss_after(game, point, nodes).is_none())
        .take(most)
        .collect()
}

/// The length of the other side's win after a move on `point`.
fn loss_after(game: &Game, point: Point, nodes: u64) -> Option<u8> {
    let mut later = game.clone();
    later.play(point).ok()?;
    internals::win(&later, nodes).map(|(_, moves)| moves)
}

fn must_block(game: &Game) -> bool {
    Position::new(game).threats(!game.turn(), Threat::Five).next().is_some()
}
