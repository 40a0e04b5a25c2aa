//! Seats two players at a board, and plays many games on many threads.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use anyhow::Result;
use fastrand::Rng;
use indicatif::ProgressBar;
use sparring_coach::overlooked;
use sparring_opponents::{Focus, Intent, Player, Quirk, Rating, internals};
use sparring_rules::{Color, Game, Rule, Variant};

use crate::people::{Mover, SimulatedPlayer};

#[derive(Clone, Copy)]
pub enum Contestant {
    Simulated(SimulatedPlayer),
    /// One who takes back a move that overlooks a threat, and plays any of its blocks.
    LookingAgain(SimulatedPlayer),
    Opponent(Intent),
    /// The placebo, and what it is told of the other player.
    Placebo {
        person: Rating,
        take_backs: bool,
    },
    /// One of a child's animals, or the teacher of a stage. Either offers moves back.
    InTheCourse(Intent, Option<Quirk>, Option<Focus>),
    /// An honest player whose skill need not be any level's.
    Skilled(f32),
}

impl Contestant {
    pub fn sit_down(self, seed: u64) -> Mover {
        let mut rng = Rng::with_seed(!seed);
        let mut player = match self {
            Self::Simulated(person) => return person.sit_down(seed),
            Self::LookingAgain(person) => {
                let mut choose = person.sit_down(seed);
                return Box::new(move |game| {
                    let (point, mut after) = (choose(game)?, game.clone());
                    after.play(point).ok()?;
                    overlooked(&after).map_or(Some(point), |row| rng.choice(row.blocks))
                });
            }
            Self::Skilled(skill) => {
                return Box::new(move |game| internals::honest_move(game, skill, &mut rng));
            }
            Self::Opponent(intent) => Player::with_intent(intent, seed),
            Self::InTheCourse(intent, quirk, focus) => {
                Player::with_intent(intent, seed).offers_take_backs(true).quirk(quirk).focus(focus)
            }
            Self::Placebo { person, take_backs } => Player::with_intent(Intent::Placebo, seed)
                .against(person)
                .offers_take_backs(take_backs),
        };
        Box::new(move |game| player.choose(game))
    }
}

/// The share of `items` that pass `test`, as a cell of a table.
pub fn percent<T>(items: &[T], test: impl Fn(&T) -> bool) -> String {
    let count = items.iter().filter(|item| test(item)).count();
    format!("{:.1}%", 100.0 * count as f64 / items.len().max(1) as f64)
}

/// A finished game, and the colour of the player whom it is about.
pub struct Played {
    pub game: Game,
    pub color: Color,
}

impl Played {
    pub fn winner(&self) -> Option<Color> {
        self.game.outcome().and_then(|outcome| outcome.winner())
    }

    pub fn score(&self) -> f64 {
        self.winner().map_or(0.5, |winner| f64::from(winner == self.color))
    }
}

#[derive(clap::Args)]
pub struct TableArgs {
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

impl TableArgs {
    pub fn table(&self) -> Result<Table> {
        let variant = Variant::gomoku(self.rule, self.size)?;
        Ok(Table { variant, seed: self.seed, threads: self.threads })
    }
}

pub struct Table {
    variant: Variant,
    seed: u64,
    threads: u8,
}

impl Table {
    pub fn standard() -> Self {
        Self::on(Rule::Freestyle, 15)
    }

    pub fn on(rule: Rule, size: usize) -> Self {
        Self { variant: Variant::gomoku(rule, size).expect("a usual board"), seed: 1, threads: 1 }
    }

    pub fn on_every_core(self) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self { threads: u8::try_from(cores).unwrap_or(u8::MAX), ..self }
    }

    /// The same table with a board of another size.
    pub fn resized(&self, size: u8) -> Result<Self> {
        Ok(Self { variant: Variant::gomoku(self.variant.rule(), size.into())?, ..*self })
    }

    /// The same table with other games.
    pub fn reseeded(&self, step: u64) -> Self {
        Self { seed: self.seed.wrapping_add(step << 16), ..*self }
    }

    /// Game `number` of `player` against `rival`, from the empty board. They take black in turn.
    pub fn play(&self, player: Contestant, rival: Contestant, number: u64) -> Played {
        let mut seeds = Rng::with_seed(self.seed.rotate_left(32) ^ number);
        let mut seats = [player, rival].map(|player| player.sit_down(seeds.u64(..)));
        let color = if number.is_multiple_of(2) { Color::Black } else { Color::White };
        let mut game = Game::new(self.variant);
        while game.outcome().is_none() && !game.is_dead() {
            let point = seats[usize::from(game.turn() != color)](&game);
            let point = point.filter(|&point| game.foul(point).is_none());
            assert!(
                point.is_some_and(|point| game.play(point).is_ok()),
                "illegal move in {game:?}"
            );
        }
        Played { game, color }
    }

    /// The mean score of `player` against `rival`.
    pub fn score(&self, player: Contestant, rival: Contestant, games: u64) -> f64 {
        let scores = self.each(games, |number| self.play(player, rival, number).score());
        scores.iter().sum::<f64>() / games as f64
    }

    /// The results of `job` for each number below `count`, in order.
    pub fn each<T: Send>(&self, count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let (next, progress) = (AtomicU64::new(0), ProgressBar::new(count));
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let results =
                numbers.take_while(|&number| number < count).map(|number| (number, job(number)));
            results.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
        });
        progress.finish_and_clear();
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
