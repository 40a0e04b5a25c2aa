use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{anyhow, ensure};
use serde::Serialize;
use sparring_coach::{BestMove, BestMoves};
use sparring_engine::{Engine, Limits, tictactoe};
use sparring_rules::{Color, Game, Point};

use super::options::Search;
use super::position::Position;
use super::questions;
use crate::messages::{Explain, points, side, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// How many moves to show [default: 3, and all in tic-tac-toe]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lines: Option<u16>,

    /// Leave these points out, such as "h8 i9"
    #[arg(long, value_name = "POINTS")]
    exclude: Option<String>,

    /// Try every reply to a threat, with --nodes for each [default: 300000]
    #[arg(long, conflicts_with_all = ["lines", "exclude", "balance", "infinite"])]
    defences: bool,

    /// Find the 1 or 2 moves that leave the game most level, with --nodes in all [default: 3000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2), conflicts_with_all = ["lines", "infinite"])]
    balance: Option<u8>,

    /// Report after each iteration, until interrupted
    #[arg(long, conflicts_with_all = ["time_ms", "nodes"])]
    infinite: bool,

    /// The size of the hash table
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=16384))]
    memory_mb: u16,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Report {
    status: &'static str,
    turn: Color,
    forbidden: Vec<Point>,
    depth: u32,
    nodes: u64,
    time_ms: u64,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    #[serde(rename = "move")]
    point: Point,
    win_chance: f64,
    mate_in: Option<i32>,
    pv: Vec<Point>,
    equivalents: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    endings: Option<Endings>,
}

#[derive(Serialize)]
struct Endings {
    won: u32,
    drawn: u32,
    lost: u32,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let excluded = sparring_records::read_points(args.exclude.as_deref().unwrap_or_default());
    let excluded = excluded.map_err(|error| anyhow!("--exclude: {}", error.explain()))?;
    let mut engine = Engine::with_memory(usize::from(args.memory_mb) << 20);
    engine.set_threads(args.search.threads.into());
    if args.defences || args.balance.is_some() {
        let option = if args.defences { "--defences" } else { "--balance" };
        ensure!(!game.variant().is_tic_tac_toe(), tr!("misplaced-option", option = option));
        ensure!(game.outcome().is_none(), tr!("game-over"));
        return match args.balance {
            Some(moves) => questions::balance(
                &mut engine,
                &game,
                moves == 2,
                &excluded,
                &args.search,
                args.json,
            ),
            None => questions::defences(&game, &args.search, args.json),
        };
    }

    let started = Instant::now();
    let show = |depth, nodes, lines| {
        let report = Report::new(&game, depth, nodes, lines, started);
        if args.json { super::print_json(&report) } else { Ok(print(&game, &report)?) }
    };
    let count = args.lines.map(usize::from);
    if game.variant().is_tic_tac_toe() {
        let lines = tictactoe::analyze(&game);
        let games = lines.iter().map(|line| line.endings).map(|e| e.won + e.drawn + e.lost);
        let (depth, nodes) = (lines.len() as u32, games.map(u64::from).sum());
        let allowed = lines.into_iter().filter(|line| !excluded.contains(&line.point));
        return show(depth, nodes, allowed.take(count.unwrap_or(9)).map(Line::from).collect());
    }
    let show = |found: BestMoves| {
        show(found.depth, found.nodes, found.moves.into_iter().map(Line::from).collect())
    };
    let limits = if args.infinite { Limits::default() } else { args.search.limits() };
    // A closed pipe ends an infinite search.
    let stop = AtomicBool::new(false);
    let mut so_far = |found| stop.store(args.infinite && show(found).is_err(), Relaxed);
    show(sparring_coach::best_moves(
        &mut engine,
        &game,
        count.unwrap_or(3),
        &excluded,
        &limits,
        &stop,
        &mut so_far,
    ))
}

impl Report {
    fn new(game: &Game, depth: u32, nodes: u64, lines: Vec<Line>, started: Instant) -> Self {
        let status = match game.outcome().map(|outcome| outcome.winner()) {
            None => "playing",
            Some(Some(Color::Black)) => "black_wins",
            Some(Some(Color::White)) => "white_wins",
            Some(None) => "draw",
        };
        let forbidden = game.forbidden_points().map(|(point, _)| point).collect();
        let time_ms = started.elapsed().as_millis() as u64;
        Self { status, turn: game.turn(), forbidden, depth, nodes, time_ms, lines }
    }
}

impl From<BestMove> for Line {
    fn from(line: BestMove) -> Self {
        let (win_chance, mate_in) = (super::rounded(line.score.win_chance()), line.score.mate_in());
        Self {
            point: line.point,
            win_chance,
            mate_in,
            pv: line.pv,
            equivalents: line.equivalents,
            endings: None,
        }
    }
}

impl From<tictactoe::Line> for Line {
    fn from(line: tictactoe::Line) -> Self {
        let tictactoe::Endings { won, drawn, lost } = line.endings;
        let (win_chance, mate_in) = (line.win_chance(), line.mate_in());
        let endings = Some(Endings { won, drawn, lost });
        Self {
            point: line.point,
            win_chance,
            mate_in,
            pv: line.pv,
            equivalents: Vec::new(),
            endings,
        }
    }
}

fn print(game: &Game, report: &Report) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let side = |color| side(color, game.variant().is_tic_tac_toe());
    if let Some(outcome) = game.outcome() {
        let winner = outcome.winner().map(|winner| tr!("side-wins", side = side(winner)));
        return writeln!(out, "{}", winner.unwrap_or_else(|| tr!("drawn")));
    }
    let &Report { depth, nodes, time_ms, .. } = report;
    let heading =
        tr!("analysis", side = side(game.turn()), depth = depth, nodes = nodes, ms = time_ms);
    writeln!(out, "{heading}")?;
    if !report.forbidden.is_empty() {
        writeln!(out, "{}", tr!("forbidden-points", points = points(&report.forbidden)))?;
    }
    for line in &report.lines {
        write!(
            out,
            "{:<4}{:>4.0}%  {}",
            line.point.to_string(),
            line.win_chance * 100.0,
            points(&line.pv)
        )?;
        match line.mate_in {
            Some(moves @ 1..) => write!(out, "  {}", tr!("wins-in", moves = moves))?,
            Some(moves) => write!(out, "  {}", tr!("loses-in", moves = -moves))?,
            None => {}
        }
        if let Some(Endings { won, drawn, lost }) = line.endings {
            write!(out, "  {}", tr!("endings", won = won, drawn = drawn, lost = lost))?;
        }
        if !line.equivalents.is_empty() {
            write!(out, "  {}", tr!("equivalents", points = points(&line.equivalents)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
