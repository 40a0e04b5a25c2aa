//! Checks the solver's wins with the slow referee, which shares no code with it.
//!
//! The solver only names the attacker's moves. The referee answers each with every legal defence,
//! and decides for itself what is a four, a five and a foul.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Result, bail};
use sparring_engine::{Limits, Solution, WinKind, solve};
use sparring_rules::{Board, Color, Direction, Game, Outcome, Point};

use crate::{jobs, selfplay::shard};

/// Inside a proof the solver starts afresh, so it gets this many times the nodes of the first search.
const PATIENCE: u64 = 300;

/// Check the solver's wins against every defence, with the slow referee
#[derive(clap::Args)]
pub struct Args {
    /// Folders of position files. The first win that is found in each game is checked
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    #[arg(long, default_value_t = 2_000)]
    wins: usize,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
}

pub fn run(args: Args) -> Result<()> {
    let progress = jobs::progress_bar(args.wins);
    let (mut by_fours, mut by_threats) = (0, 0);
    let records = shard::read_all(&args.folders)?;
    let wins = records.iter().filter_map(|record| {
        // A game's last moves are where its wins are, and its first win is the hardest to prove.
        let mut game = record.opening.clone();
        record.turns.iter().enumerate().find_map(|(index, turn)| {
            let win =
                (index + 12 >= record.turns.len()).then(|| find_win(&game, args.nodes)).flatten();
            let found = win.map(|(kind, line)| (game.clone(), kind, line));
            found.or_else(|| game.play(turn.played).ok().and(None))
        })
    });
    for (mut game, kind, line) in progress.wrap_iter(wins.take(args.wins)) {
        if !Checker::new(&game, args.nodes * PATIENCE).wins_with(&mut game, line[0]) {
            let moves: Vec<_> = game.moves().iter().filter_map(|played| played.point).collect();
            bail!("the win {line:?} is unproven after {moves:?} in {:?}", game.variant());
        }
        *if kind == WinKind::Vcf { &mut by_fours } else { &mut by_threats } += 1;
    }
    println!("{by_fours} wins by fours and {by_threats} by threats hold against every defence");
    Ok(())
}

fn find_win(game: &Game, nodes: u64) -> Option<(WinKind, Vec<Point>)> {
    match solve(game, &Limits::default().nodes(nodes), &false.into()) {
        Solution::Win { kind, line } => Some((kind, line)),
        Solution::None | Solution::Unknown => None,
    }
}

struct Checker {
    attacker: Color,
    nodes: u64,
    /// Positions that the attacker, to move, is known to win.
    proven: HashSet<Board>,
}

impl Checker {
    fn new(game: &Game, nodes: u64) -> Self {
        Self { attacker: game.turn(), nodes, proven: HashSet::new() }
    }

    fn has_won(&self, game: &Game) -> bool {
        game.outcome().and_then(Outcome::winner) == Some(self.attacker)
    }

    /// Whether the attacker wins by playing `point`, whatever follows.
    fn wins_with(&mut self, game: &mut Game, point: Point) -> bool {
        after(game, point, |game| {
            if game.outcome().is_some() {
                return self.has_won(game);
            }
            // Most defences change nothing, and lose to the line that beat the one before.
            let mut last_line = Vec::new();
            let defences: Vec<_> = game.legal_points().collect();
            defences
                .into_iter()
                .all(|defence| after(game, defence, |game| self.wins(game, &mut last_line)))
        })
    }

    fn wins(&mut self, game: &mut Game, last_line: &mut Vec<Point>) -> bool {
        if game.outcome().is_some() {
            return false;
        }
        if self.wins_by_fours(game, last_line) || self.proven.contains(game.board()) {
            return true;
        }
        // A small budget comes first, as a large one is slow to set up.
        let budgets = [self.nodes / PATIENCE, self.nodes];
        let Some((kind, line)) = budgets.into_iter().find_map(|nodes| find_win(game, nodes)) else {
            return false;
        };
        if kind == WinKind::Vcf {
            *last_line = line;
            return self.wins_by_fours(game, last_line);
        }
        let wins = self.wins_with(game, line[0]);
        self.proven.extend(wins.then(|| game.board().clone()));
        wins
    }

    /// Whether the attacker's moves in `line` are fours that win. Any reply but a block loses at once.
    fn wins_by_fours(&self, game: &mut Game, line: &[Point]) -> bool {
        let Some(&four) = line.first() else { return false };
        after(game, four, |game| {
            if game.outcome().is_some() {
                return self.has_won(game);
            }
            let board = game.board();
            let along = |direction| {
                (-4..=4).filter_map(move |steps| board.variant().step(four, direction, steps))
            };
            let is_five = |point: Point, color| {
                board.is_empty_at(point) && board.winning_line(point, color).is_some()
            };
            let fives: Vec<_> = Direction::ALL
                .into_iter()
                .flat_map(along)
                .filter(|&point| is_five(point, self.attacker))
                .collect();
            let may_lose = board.empty_points().any(|point| {
                touches(board, point, !self.attacker) && is_five(point, !self.attacker)
            });
            match fives[..] {
                _ if may_lose => false,
                [] => false,
                [block] => after(game, block, |game| {
                    self.has_won(game)
                        || self.wins_by_fours(game, line.get(2..).unwrap_or_default())
                }),
                _ => true,
            }
        })
    }
}

/// A five needs a neighbour, and this is quicker to ask.
fn touches(board: &Board, point: Point, color: Color) -> bool {
    let holds = |direction, steps| {
        board.variant().step(point, direction, steps).and_then(|next| board.get(next))
            == Some(color)
    };
    Direction::ALL.into_iter().any(|direction| holds(direction, 1) || holds(direction, -1))
}

/// Judges the game after `point`. An illegal move fails.
fn after(game: &mut Game, point: Point, judge: impl FnOnce(&mut Game) -> bool) -> bool {
    if game.play(point).is_err() {
        return false;
    }
    let verdict = judge(game);
    game.undo();
    verdict
}

#[cfg(test)]
mod tests {
    use sparring_rules::{Rule, Variant};

    use super::*;

    #[test]
    fn a_fork_is_proven_and_a_lone_three_is_not() {
        let mut game = Game::new(Variant::gomoku(Rule::Standard, 9).unwrap());
        "d5 a1 e5 a9 f6 i1 f7 i9"
            .split(' ')
            .for_each(|point| game.play(point.parse().unwrap()).unwrap());
        assert!(Checker::new(&game, 30_000).wins_with(&mut game, "f5".parse().unwrap()));
        game.undo();
        game.undo();
        game.undo();
        game.undo();
        assert!(!Checker::new(&game, 30_000).wins_with(&mut game, "f5".parse().unwrap()));
    }
}
