//! Self-play. A shard depends only on its seed, so any job runner can spread shards over machines.

pub mod shard;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use sparring_engine::{
    Engine, Limits, Position,
    workshop::{self, Tunables},
};
use sparring_rules::{Color, Game, Outcome, Point, Rule, Variant};

use self::shard::{Record, Turn};
use crate::{jobs, openings, setup};

/// Each game's variant is drawn from these.
const MIX: [(Rule, usize); 10] = [
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 20),
    (Rule::Freestyle, 20),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Renju, 15),
    (Rule::Renju, 15),
];
/// Wide, as the network must also learn what a bad position looks like.
const OPENING_TOLERANCE: f64 = 0.3;
const OPENING_NODES: u64 = 160;
/// One move in this many is a plausible one instead of the best, as the search meets those too.
const EXPLORE_EVERY: u32 = 12;
const EXPLORE_TEMPERATURE: f32 = 1.5;
/// A game still level with this many stones is a draw, and would only repeat its lesson.
const LONG_GAME: usize = 130;
const LEVEL_CHANCE: f64 = 0.07;
/// A game ends once its five is this near.
const SETTLED_PLIES: i32 = 7;
/// Quick games end early, by a blunder. So this share of them is taken back to where it was still
/// open and played again, which leads to the crowded boards of slow games.
const RESTART_SHARE: f32 = 0.75;
/// A game is still open while its score is within this many points of level.
const OPEN_SCORE: i16 = 200;
const RESTART_TEMPERATURE: f32 = 1.0;

/// Play the engine against itself, into position files
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the shards. Those already in it are skipped
    folder: PathBuf,
    /// The first shard's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 10)]
    shards: u64,
    /// Games in each shard
    #[arg(long, default_value_t = 250)]
    games: usize,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// Instead of the embedded network
    #[arg(long)]
    network: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: Args) -> Result<()> {
    let network = setup::network(args.network.as_deref())?;
    fs::create_dir_all(&args.folder)
        .with_context(|| format!("cannot create {}", args.folder.display()))?;
    let path = |seed: u64| args.folder.join(format!("{seed:08}.{}", shard::EXTENSION));
    let seeds = args.seed..args.seed.saturating_add(args.shards);
    let missing: Vec<_> = seeds.filter(|&seed| !path(seed).exists()).collect();
    let progress = jobs::progress_bar(missing.len() * args.games);
    jobs::share_out(&missing, args.jobs, |seeds| {
        for &seed in seeds {
            let mut engine = setup::engine(args.nodes, network.clone(), Tunables::default());
            let mut random = Rng::with_seed(seed);
            let records = play_games(&mut engine, args.games, args.nodes, &mut random)?;
            progress.inc(args.games as u64);
            jobs::write_whole(&path(seed), &shard::encode(&records))?;
        }
        Ok(())
    })
}

pub fn play_games(
    engine: &mut Engine,
    count: usize,
    nodes: u64,
    random: &mut Rng,
) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for _ in 0..count {
        let again = records.last().filter(|_| random.f32() < RESTART_SHARE);
        let opening = match again.and_then(|record| last_open_position(record, random)) {
            Some(position) => position,
            None => new_opening(engine, random)?,
        };
        records.push(play_game(engine, opening, nodes, random)?);
    }
    Ok(records)
}

fn new_opening(engine: &mut Engine, random: &mut Rng) -> Result<Game> {
    let (rule, size) = MIX[random.u32(..MIX.len() as u32) as usize];
    let variant = Variant::gomoku(rule, size)?;
    (0..10_000)
        .find_map(|_| openings::balanced(engine, variant, OPENING_NODES, OPENING_TOLERANCE, random))
        .context("the network finds no opening playable")
}

/// The position a few moves before a won game was last open, and then a move of the policy's.
fn last_open_position(record: &Record, random: &mut Rng) -> Option<Game> {
    let last_open = record.turns.iter().rposition(|turn| turn.score.abs() < OPEN_SCORE)?;
    let mut game = record.opening.clone();
    for turn in &record.turns[..last_open.saturating_sub(random.usize(..4))] {
        game.play(turn.played).ok()?;
    }
    game.play(plausible_move(&game, RESTART_TEMPERATURE, random)?).ok()?;
    let is_over = record.black_half_points == 1 || game.outcome().is_some();
    (!is_over && game.moves().len() < LONG_GAME).then_some(game)
}

fn play_game(engine: &mut Engine, opening: Game, nodes: u64, random: &mut Rng) -> Result<Record> {
    let limits = Limits::default().nodes(nodes).seed(random.u64(..));
    let (mut game, mut turns) = (opening.clone(), Vec::new());
    let winner = loop {
        let Some(best) = engine.search(&game, &limits).lines.into_iter().next() else {
            break game.outcome().and_then(Outcome::winner);
        };
        match best.score.mate_in() {
            Some(plies) if plies.abs() <= SETTLED_PLIES => {
                break Some(if plies > 0 { game.turn() } else { !game.turn() });
            }
            _ if game.moves().len() >= LONG_GAME
                && (best.score.win_chance() - 0.5).abs() < LEVEL_CHANCE =>
            {
                break None;
            }
            _ => {}
        }
        let explores = best.score.mate_in().is_none() && random.u32(..EXPLORE_EVERY) == 0;
        let played = explores
            .then(|| plausible_move(&game, EXPLORE_TEMPERATURE, random))
            .flatten()
            .unwrap_or(best.point);
        turns.push(Turn { played, best: best.point, score: workshop::points(best.score) as i16 });
        game.play(played)?;
    };
    let black_half_points = winner.map_or(1, |winner| 2 * u8::from(winner == Color::Black));
    Ok(Record { opening, turns, black_half_points })
}

/// A draw from the embedded policy, by the Gumbel-max trick.
fn plausible_move(game: &Game, temperature: f32, random: &mut Rng) -> Option<Point> {
    let position = Position::new(game);
    let drawn = position
        .replies()
        .map(|point| (position.policy(point) / temperature - (-random.f32().ln()).ln(), point));
    drawn.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
}
