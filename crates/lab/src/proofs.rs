//! Checks the solver's wins, or the search's, with the slow referee, which shares no code with them.
//!
//! The engine only names the attacker's moves. The referee answers each with every legal defence,
//! and decides for itself what is a four, a five and a foul.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Result, bail};
use sparring_engine::{Engine, Limits, Solution, WinKind, solve};
use sparring_rules::{Board, Color, Direction, Game, Outcome, Point, Rule};

use crate::{jobs, selfplay::shard};

/// Inside a proof the engine starts afresh, so it gets this many times the nodes of the first search.
const PATIENCE: u64 = 300;

/// Check the engine's wins against every defence, with the slow referee
#[derive(clap::Args)]
pub struct Args {
    /// Folders of position files. The first win that is found in each game is checked
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    #[arg(long, default_value_t = 2_000)]
    wins: usize,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// Check the search's mates of up to this many plies, instead of the solver's wins
    #[arg(long)]
    mates: Option<i32>,
    /// Only games under this rule
    #[arg(long)]
    rule: Option<Rule>,
}

impl Args {
    fn claimed_win(&self, game: &Game) -> Option<Vec<Point>> {
        match self.mates {
            Some(plies) => find_mate(game, self.nodes, plies),
            None => find_win(game, self.nodes).map(|(_, line)| line),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let progress = jobs::progress_bar(args.wins);
    let (mut checked, mut longest) = (0, 0);
    let mut records = shard::read_all(&args.folders)?;
    records.retain(|record| args.rule.is_none_or(|rule| rule == record.opening.variant().rule()));
    let wins = records.iter().filter_map(|record| {
        // A game's last moves are where its wins are, and its first win is the hardest to prove.
        let mut game = record.opening.clone();
        record.turns.iter().enumerate().find_map(|(index, turn)| {
            let win = (index + 12 >= record.turns.len()).then(|| args.claimed_win(&game)).flatten();
            let found = win.map(|line| (game.clone(), line));
            found.or_else(|| game.play(turn.played).ok().and(None))
        })
    });
    for (mut game, line) in progress.wrap_iter(wins.take(args.wins)) {
        if !Checker::new(&game, args.nodes * PATIENCE).wins_with(&mut game, line[0]) {
            let moves: Vec<_> = game.moves().iter().filter_map(|played| played.point).collect();
            bail!("the win {line:?} is unproven after {moves:?} in {:?}", game.variant());
        }
        (checked, longest) = (checked + 1, longest.max(line.len()));
    }
    println!("{checked} wins of up to {longest} plies hold against every defence");
    Ok(())
}

fn find_win(game: &Game, nodes: u64) -> Option<(WinKind, Vec<Point>)> {
    match solve(game, &Limits::default().nodes(nodes), &false.into()) {
        Solution::Win { kind, line } => Some((kind, line)),
        Solution::None | Solution::Unknown => None,
    }
}

fn find_mate(game: &Game, nodes: u64, most_plies: i32) -> Option<Vec<Point>> {
    let mut engine = Engine::with_memory(1 << 20);
    let best = engine.search(game, &Limits::default().nodes(nodes)).lines.into_iter().next()?;
    (1..=most_plies).contains(&best.score.mate_in()?).then_some(best.pv)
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
        let found = budgets.into_iter().find_map(|nodes| match find_win(game, nodes) {
            Some((kind, line)) => Some((kind == WinKind::Vcf, line)),
            None => find_mate(game, nodes, i32::MAX).map(|line| (false, line)),
        });
        let Some((is_by_fours, line)) = found else { return false };
        if is_by_fours {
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
    fn a_fork_is_proven_and_a_three_that_comes_too_late_is_not() {
        let mut game = Game::new(Variant::gomoku(Rule::Standard, 9).unwrap());
        "d5 a1 e5 a9 f6 i1 f7 i9"
            .split(' ')
            .for_each(|point| game.play(point.parse().unwrap()).unwrap());
        assert!(Checker::new(&game, 30_000).wins_with(&mut game, "f5".parse().unwrap()));
        let mut game = Game::new(game.variant());
        "d5 d3 e5 e3 a9 f3".split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
        assert!(!Checker::new(&game, 30_000).wins_with(&mut game, "f5".parse().unwrap()));
    }
}
