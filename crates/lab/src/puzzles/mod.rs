//! Mines puzzles from the engine's games against itself.

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use sparring_coach::{Answer, Puzzle, hint, judge};
use sparring_engine::{Engine, Limits, Position, Threat};
use sparring_rules::{Game, Rule, Variant};

const GRADES: usize = 5;
/// Weak enough that games are decided before the board is crowded.
const NODES: u64 = 1_000;
const RANDOM_STONES: usize = 4;
const MAX_STONES: usize = 60;
/// Half of the games are freestyle, which is what most people play.
const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Renju, Rule::Freestyle, Rule::Standard];

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to find of each of the five grades
    #[arg(long, default_value_t = 72)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(short, long, default_value = "crates/coach/puzzles.txt")]
    output: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let progress = ProgressBar::new((args.each * GRADES) as u64);
    let (mut puzzles, mut games) = (Vec::<Puzzle>::new(), 0);
    while puzzles.len() < args.each * GRADES {
        let game = self_play(Variant::gomoku(RULES[games % RULES.len()], 15)?, &mut rng)?;
        games += 1;
        let found = |grade| puzzles.iter().filter(|puzzle| puzzle.grade() == grade).count();
        // A game gives one puzzle, so that no two share a solution.
        let wanted = wins_in(game).into_iter().filter(|puzzle| found(puzzle.grade()) < args.each);
        let scarcest = wanted.min_by_key(|puzzle| found(puzzle.grade()));
        if let Some(puzzle) = scarcest.filter(plays_out) {
            puzzles.push(puzzle);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    puzzles.sort_by_key(|puzzle| {
        (puzzle.grade(), puzzle.moves(), puzzle.game().board().stones().count())
    });
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(&args.output, text).with_context(|| format!("writing {}", args.output.display()))?;
    println!("{} puzzles from {games} games", puzzles.len());
    Ok(())
}

fn self_play(variant: Variant, rng: &mut fastrand::Rng) -> Result<Game> {
    let (mut game, mut engine) = (Game::new(variant), Engine::with_memory(1 << 18));
    while game.moves().len() < RANDOM_STONES {
        let central = game.legal_points().filter(|point| point.distance(variant.center()) <= 2);
        let point = rng.choice(central.collect::<Vec<_>>()).context("no room for an opening")?;
        game.play(point)?;
    }
    let limits = Limits::default().nodes(NODES).seed(rng.u64(..));
    while game.moves().len() < MAX_STONES
        && let Some(point) = engine.search(&game, &limits).best()
    {
        game.play(point)?;
    }
    Ok(game)
}

/// The winner's last positions, for as far back as the solver proves the win.
fn wins_in(mut game: Game) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    if game.outcome().is_none() {
        return puzzles;
    }
    game.undo();
    while let Some(puzzle) = Puzzle::find(&game, &AtomicBool::new(false)) {
        // A first move that is a forced block leaves nothing to find.
        let must_block = Position::new(&game).threats(!game.turn(), Threat::Five).next().is_some();
        if !must_block || puzzle.moves() == 1 {
            puzzles.push(puzzle);
        }
        game.undo();
        game.undo();
    }
    puzzles
}

/// Whether following the hints beats the longest defence in just the moves that the puzzle states.
fn plays_out(puzzle: &Puzzle) -> bool {
    let (mut game, stop) = (puzzle.game(), AtomicBool::new(false));
    for moves in 1..=puzzle.moves() {
        let Some(point) = hint(&game, &stop) else { break };
        match judge(&game, point, &stop) {
            Some(Answer::Solved) => return moves == puzzle.moves(),
            Some(Answer::Defence(reply)) if game.play(point).and(game.play(reply)).is_ok() => {}
            _ => break,
        }
    }
    false
}
