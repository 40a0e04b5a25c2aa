use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;
use sparring_engine::tictactoe;
use sparring_rules::{Color, Game, Point};

use super::options::Search;
use super::position::Position;
use crate::messages::{points, side, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// How many moves to show [default: 3, and all in tic-tac-toe]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lines: Option<u16>,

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
    let report = analyze(&game, args.lines.map(usize::from), &args.search);
    if args.json { super::print_json(&report) } else { Ok(print(&game, &report)?) }
}

fn analyze(game: &Game, count: Option<usize>, search: &Search) -> Report {
    let started = Instant::now();
    let status = match game.outcome().map(|outcome| outcome.winner()) {
        None => "playing",
        Some(Some(Color::Black)) => "black_wins",
        Some(Some(Color::White)) => "white_wins",
        Some(None) => "draw",
    };
    let (depth, nodes, lines) = if game.outcome().is_some() {
        (0, 0, Vec::new())
    } else if game.variant().is_tic_tac_toe() {
        let lines = tictactoe::analyze(game);
        let games = lines.iter().map(|line| line.endings).map(|e| e.won + e.drawn + e.lost);
        let (depth, nodes) = (lines.len() as u32, games.map(u64::from).sum());
        (depth, nodes, lines.into_iter().take(count.unwrap_or(9)).map(Line::from).collect())
    } else {
        let found = search.engine().search(game, &search.limits().lines(count.unwrap_or(3)));
        (found.depth, found.nodes, found.lines.into_iter().map(Line::from).collect())
    };
    let forbidden = game.forbidden_points().map(|(point, _)| point).collect();
    let time_ms = started.elapsed().as_millis() as u64;
    Report { status, turn: game.turn(), forbidden, depth, nodes, time_ms, lines }
}

impl From<sparring_engine::Line> for Line {
    fn from(line: sparring_engine::Line) -> Self {
        let (win_chance, mate_in) = (super::rounded(line.score.win_chance()), line.score.mate_in());
        Self { point: line.point, win_chance, mate_in, pv: line.pv, endings: None }
    }
}

impl From<tictactoe::Line> for Line {
    fn from(line: tictactoe::Line) -> Self {
        let tictactoe::Endings { won, drawn, lost } = line.endings;
        let (win_chance, mate_in) = (line.win_chance(), line.mate_in());
        let endings = Some(Endings { won, drawn, lost });
        Self { point: line.point, win_chance, mate_in, pv: line.pv, endings }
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
        writeln!(out)?;
    }
    Ok(())
}
