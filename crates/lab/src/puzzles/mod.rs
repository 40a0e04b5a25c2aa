//! Mines puzzles from the engine's games against itself.

pub mod classify;
mod techniques;

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use classify::{Kind, classify, confirm, restate};
use fastrand::Rng;
use sparring_coach::{Exercise, Goal, Theme, internals, puzzles};
use sparring_engine::{Engine, Limits, Position};
use sparring_rules::{Color, Game, Rule, Variant};

use crate::jobs::{progress_bar, write_whole};

pub const FILE: &str = "crates/coach/puzzles.txt";
/// How many puzzles of each theme are wanted: on the small board, and on the full one.
const WANTED: [(Theme, [usize; 2]); 14] = [
    (Theme::Five, [40, 72]),
    (Theme::BlockFour, [35, 20]),
    (Theme::OpenFour, [40, 72]),
    (Theme::BlockThree, [35, 25]),
    (Theme::DoubleFour, [20, 25]),
    (Theme::DoubleThree, [45, 65]),
    (Theme::FourThree, [45, 65]),
    (Theme::StopFork, [20, 30]),
    (Theme::WhichEnd, [30, 40]),
    (Theme::Fours, [50, 120]),
    (Theme::CounterFour, [10, 15]),
    (Theme::StopAttack, [20, 40]),
    (Theme::Threats, [40, 190]),
    (Theme::FoulTrap, [0, 25]),
];
/// Freestyle is what most people play. Puzzles from the small board are stripped of idle stones.
const BOARDS: [(Rule, usize); 5] = [
    (Rule::Freestyle, 15),
    (Rule::Freestyle, SMALL),
    (Rule::Renju, 15),
    (Rule::Freestyle, SMALL),
    (Rule::Standard, 15),
];
const SMALL: usize = 9;
/// The puzzles wanted for each technique, and the tries at them for each game allowed.
const OF_EACH_TECHNIQUE: usize = 20;
const TRIES_PER_GAME: usize = 100;
/// Weak enough that games are decided before the board is crowded.
const NODES: u64 = 200;
/// One move in this many is any sensible one, which leaves the short wins that good play never does.
const CARELESS: u8 = 5;
const RANDOM_STONES: usize = 4;
const MAX_STONES: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The most games to play, if some theme is still short of puzzles
    #[arg(long, default_value_t = 3_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave out the puzzles that are shipped, whose names people have stored
    #[arg(long)]
    afresh: bool,
    #[arg(short, long, default_value = FILE)]
    output: PathBuf,
}

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<(Exercise, String)>,
    ids: HashSet<String>,
    /// By theme, and by whether the board is the full one.
    counts: BTreeMap<(Theme, bool), usize>,
}

impl Collection {
    /// The shipped puzzles, each with its theme and length as the solver now finds them.
    pub fn shipped() -> Result<Self> {
        let (mut found, mut failed) = (Self::default(), Vec::new());
        for puzzle in progress_bar(puzzles().len()).wrap_iter(puzzles().iter()) {
            match restate(puzzle) {
                Some(kind) => found.add(&puzzle.game, kind),
                None => failed.push(internals::puzzle(&puzzle.game, puzzle.theme, 1).1),
            }
        }
        ensure!(failed.is_empty(), "these puzzles no longer hold:\n{}", failed.join("\n"));
        Ok(found)
    }

    fn add(&mut self, game: &Game, Kind { theme, moves }: Kind) {
        let (puzzle, line) = internals::puzzle(game, theme, moves);
        if self.ids.insert(puzzle.id.clone()) {
            *self.counts.entry((theme, is_full_size(game.variant()))).or_default() += 1;
            self.puzzles.push((puzzle, line));
        }
    }

    pub fn save(&mut self, path: &Path) -> Result<()> {
        self.puzzles.sort_by_key(|(puzzle, _)| puzzle.rating);
        let text: String = self.puzzles.iter().map(|(_, line)| format!("{line}\n")).collect();
        write_whole(path, text.as_bytes())
    }

    /// The share of a theme's puzzles on this board that is still to find.
    fn lack(&self, theme: Theme, variant: Variant) -> f64 {
        let is_full = is_full_size(variant);
        let wanted = WANTED.iter().find(|(known, _)| *known == theme);
        let wanted = wanted.map_or(0, |(_, counts)| counts[usize::from(is_full)]);
        wanted.saturating_sub(self.count(theme, variant)) as f64 / wanted.max(1) as f64
    }

    fn count(&self, theme: Theme, variant: Variant) -> usize {
        self.counts.get(&(theme, is_full_size(variant))).copied().unwrap_or(0)
    }
}

pub fn run(args: Args) -> Result<()> {
    let mut found = if args.afresh { Collection::default() } else { Collection::shipped()? };
    let (mut rng, progress) = (Rng::with_seed(args.seed), progress_bar(args.games));
    for (theme, size, stones) in techniques::THEMES {
        let variant = Variant::gomoku(Rule::Freestyle, size)?;
        for _ in 0..args.games * TRIES_PER_GAME {
            if found.count(theme, variant) >= OF_EACH_TECHNIQUE {
                break;
            }
            let game = techniques::find(theme, size, stones, &mut rng)?;
            game.iter().for_each(|game| found.add(game, Kind { theme, moves: 1 }));
        }
        found.save(&args.output)?;
    }
    for (rule, size) in progress.wrap_iter(BOARDS.into_iter().cycle().take(args.games)) {
        let variant = Variant::gomoku(rule, size)?;
        let lack = |theme| found.lack(theme, variant);
        let is_wanted =
            |theme| lack(theme) > 0.0 && (theme != Theme::FoulTrap || rule == Rule::Renju);
        if !WANTED.iter().any(|&(theme, _)| is_wanted(theme)) {
            continue;
        }
        let mut candidates = candidates(self_play(variant, &mut rng)?, &is_wanted);
        rng.shuffle(&mut candidates);
        candidates.sort_by(|a, b| lack(b.1.theme).total_cmp(&lack(a.1.theme)));
        // A game gives one win and one defence, so that no two puzzles share a solution.
        let (wins, defences): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|(game, kind)| kind.goal(game) != Goal::Defend);
        for (game, kind) in [wins, defences].into_iter().filter_map(|all| all.into_iter().next()) {
            let game = if is_full_size(variant) { game } else { stripped(game, kind, &mut rng) };
            if confirm(&game, kind) {
                found.add(&game, kind);
                found.save(&args.output)?;
            }
        }
    }
    progress.finish_and_clear();

    found.save(&args.output)?;
    for theme in WANTED.map(|it| it.0).into_iter().chain(techniques::THEMES.map(|it| it.0)) {
        let [small, full] =
            [false, true].map(|size| found.counts.get(&(theme, size)).unwrap_or(&0));
        println!("{theme:<14}{small:>5}{full:>5}");
    }
    println!("{} puzzles", found.puzzles.len());
    Ok(())
}

fn is_full_size(variant: Variant) -> bool {
    usize::from(variant.size()) > SMALL
}

fn self_play(variant: Variant, rng: &mut Rng) -> Result<Game> {
    let (mut game, mut engine) = (Game::new(variant), Engine::with_memory(1 << 16));
    while game.moves().len() < RANDOM_STONES {
        let central = game.legal_points().filter(|point| point.distance(variant.center()) <= 2);
        let point = rng.choice(central.collect::<Vec<_>>()).context("no room for an opening")?;
        game.play(point)?;
    }
    let limits = Limits::default().nodes(NODES).seed(rng.u64(..));
    while game.moves().len() < MAX_STONES && game.outcome().is_none() {
        let is_near = |point: &_| game.last_point().is_some_and(|last| last.distance(*point) <= 2);
        let near: Vec<_> = Position::new(&game).replies().filter(is_near).collect();
        let careless = rng.choice(near).filter(|_| rng.u8(..CARELESS) == 0);
        let point = careless.or_else(|| engine.search(&game, &limits).best());
        game.play(point.context("a game that goes on has a move")?)?;
    }
    Ok(game)
}

fn candidates(mut game: Game, is_wanted: &dyn Fn(Theme) -> bool) -> Vec<(Game, Kind)> {
    let mut found = Vec::new();
    while game.undo().is_some() && game.moves().len() > RANDOM_STONES {
        found.extend(classify(&game, is_wanted).map(|kind| (game.clone(), kind)));
    }
    found
}

/// Takes off a black and a white stone at a time, for as long as the puzzle stays of its kind.
fn stripped(mut game: Game, kind: Kind, rng: &mut Rng) -> Game {
    let mut untried: Vec<_> = game.board().stones().collect();
    rng.shuffle(&mut untried);
    let mut lift = |game: &Game, color: Color| {
        while let Some(index) = untried.iter().position(|&(_, owner)| owner == color) {
            let mut board = game.board().clone();
            board.remove(untried.swap_remove(index).0);
            let fewer = Game::from_setup(board, game.turn()).ok()?;
            if classify(&fewer, &|theme| theme == kind.theme) == Some(kind) {
                return Some(fewer);
            }
        }
        None
    };
    while let Some(fewer) = lift(&game, Color::Black).and_then(|game| lift(&game, Color::White)) {
        game = fewer;
    }
    game
}
