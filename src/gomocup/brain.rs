//! Answers requests. One that is refused leaves the board as it was.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use sparring_engine::Engine;
use sparring_rules::{Point, Rule, Variant};

use super::openings::{self, Answer};
use super::report::Reporter;
use super::request::{Coordinates, Request, SoosyrvStep, Swap2Step, Task};
use super::search::Search;
use super::settings::{MAX_HASH_LOG_KB, MAX_THREADS, Settings};
use super::stones::Stones;
use crate::seed;

const ABOUT: &str = concat!(
    "name=\"Sparring\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The Sparring contributors\", country=\"International\""
);
/// No entries. Yixin-Board logs neither line, and does not redraw its empty points until they come.
const EMPTY_DATABASE: &str = "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE";

/// The lines to answer with, if any, or the text of an ERROR.
type Reply = Result<Option<String>, String>;

pub struct Brain<W> {
    settings: Settings,
    output: W,
    stones: Option<Stones>,
    /// Moves not to be played. They outlast START, which Yixin-Board sends before each search.
    blocked: BTreeSet<Coordinates>,
    /// With the size of its table. It is made for the first move, when `max_memory` is known.
    engine: Option<(Engine, usize)>,
    game_seed: u64,
    /// When work began on the request in hand.
    asked: Instant,
}

impl<W: Write> Brain<W> {
    pub fn new(settings: Settings, output: W) -> Self {
        let (blocked, asked) = (BTreeSet::new(), Instant::now());
        Self { settings, output, stones: None, blocked, engine: None, game_seed: 0, asked }
    }

    pub fn handle(&mut self, request: Request, stop: &AtomicBool) -> io::Result<()> {
        self.asked = Instant::now();
        match self.answer(request, stop) {
            Ok(None) => {}
            Ok(Some(reply)) => self.output.write_all((reply + "\n").as_bytes())?,
            Err(cause) => self.output.write_all(format!("ERROR {cause}\n").as_bytes())?,
        }
        self.output.flush()
    }

    fn answer(&mut self, request: Request, stop: &AtomicBool) -> Reply {
        match request {
            Request::About => Ok(Some(ABOUT.to_owned())),
            Request::Start { width, height } => self.start(Stones::new(width, height)?),
            Request::Restart => self.start(self.stones()?.cleared()),
            Request::Info { key, value } => {
                self.settings.set(&key, value);
                Ok(None)
            }
            Request::Begin => self.play_on(self.stones()?, Task::Play, stop),
            Request::Turn(at) => self.play_on(self.stones_after(at)?, Task::Play, stop),
            Request::Board(rows) => self.play_on(self.stones()?.by_owner(&rows)?, Task::Play, stop),
            Request::Analyze(task) => self.play_on(self.stones()?, task, stop),
            Request::Swap2Board(points) => {
                self.open(self.stones()?.in_turn(&points)?, stop, openings::swap2_board)
            }
            Request::YxSwap2(step) => self.yixin_swap2(step, stop),
            Request::Soosyrv(step, points) => self.soosyrv(step, &points, stop),
            Request::Play([x, y]) => {
                self.stones = Some(self.stones_after([x, y])?);
                Ok(Some(format!("{x},{y}")))
            }
            Request::Takeback(at) => {
                let mut stones = self.stones()?;
                stones.take_back(at)?;
                self.stones = Some(stones);
                Ok(Some("OK".to_owned()))
            }
            Request::YxBoard(rows) => {
                self.settings.is_yixin = true;
                self.stones = Some(self.stones()?.in_order(&rows)?);
                Ok(None)
            }
            Request::Block(points) => {
                let stones = self.stones()?;
                points.iter().try_for_each(|&at| stones.point(at).map(drop))?;
                self.blocked.extend(points);
                Ok(None)
            }
            Request::Unblock(points) => {
                self.blocked.retain(|at| !points.contains(at));
                Ok(None)
            }
            Request::UnblockAll => {
                self.blocked.clear();
                Ok(None)
            }
            Request::QueryDatabase => Ok(Some(EMPTY_DATABASE.to_owned())),
            Request::ShowForbid => self.show_forbidden(),
            Request::ShowInfo => {
                (self.settings.is_yixin, self.settings.is_yixin_board) = (true, true);
                Ok(Some(format!(
                    "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_LOG_KB}"
                )))
            }
            Request::HashClear => {
                self.clear_hash();
                Ok(None)
            }
            Request::Stop | Request::Ignored => Ok(None),
            Request::Malformed(expected) => Err(format!("expected {expected}")),
            Request::Unknown => Ok(Some("UNKNOWN command".to_owned())),
        }
    }

    fn start(&mut self, stones: Stones) -> Reply {
        self.stones = Some(stones);
        self.draw_seed();
        self.settings.clock.start();
        // Yixin-Board sends START before each search, and has a button to clear the table.
        if !self.settings.is_yixin_board {
            self.clear_hash();
        }
        Ok(Some("OK".to_owned()))
    }

    /// For the first step of an opening, before which Yixin-Board sends neither START nor the time.
    fn new_game(&mut self) {
        self.draw_seed();
        self.settings.clock.reset();
    }

    fn draw_seed(&mut self) {
        self.game_seed = self.settings.seed.unwrap_or_else(seed::fresh);
    }

    fn play_on(&mut self, mut stones: Stones, task: Task, stop: &AtomicBool) -> Reply {
        let game = stones.game(self.rule()?)?;
        let mut moves = game.map_or(Vec::new(), |game| self.search(&stones, stop).run(task, &game));
        // Silence would hang the manager, so a game that is lost or over still gets a point.
        if moves.is_empty() {
            moves.push(stones.any_empty().ok_or("the board is full")?);
        }
        moves.iter().for_each(|&point| stones.play(point));
        self.settings.clock.charge(self.asked.elapsed());
        Ok(Some(self.stones.insert(stones).names(&moves)))
    }

    fn yixin_swap2(&mut self, step: Swap2Step, stop: &AtomicBool) -> Reply {
        let mut stones = self.stones()?;
        if step == Swap2Step::Open {
            self.new_game();
            stones = stones.cleared();
        }
        self.open(stones, stop, |search, variant, points| {
            openings::yixin_swap2(search, variant, points, step)
        })
    }

    fn soosyrv(&mut self, step: SoosyrvStep, points: &[Coordinates], stop: &AtomicBool) -> Reply {
        let stones = self.stones()?.in_turn(points)?;
        if matches!(step, SoosyrvStep::Open | SoosyrvStep::FirstSwap) {
            self.new_game();
        }
        self.open(stones, stop, |search, variant, points| {
            openings::soosyrv(search, variant, points, step)
        })
    }

    fn open(
        &mut self,
        stones: Stones,
        stop: &AtomicBool,
        decide: impl FnOnce(&mut Search, Variant, &[Point]) -> Answer,
    ) -> Reply {
        let variant = stones.variant(self.rule()?)?;
        let (reply, game) = decide(&mut self.search(&stones, stop), variant, &stones.points())?;
        self.stones = Some(stones.of_game(&game));
        self.settings.clock.charge(self.asked.elapsed());
        Ok(Some(reply))
    }

    fn show_forbidden(&mut self) -> Reply {
        self.settings.is_yixin = true;
        let mut reply = "FORBID ".to_owned();
        if let Some(stones) = &self.stones
            && let Ok(Some(game)) = self.rule().and_then(|rule| stones.game(rule))
        {
            let fouls = game.forbidden_points().map(|(point, _)| stones.coordinates(point));
            reply.extend(fouls.map(|[x, y]| format!("{x:02}{y:02}")));
        }
        Ok(Some(reply + "."))
    }

    fn search<'a>(&'a mut self, stones: &'a Stones, stop: &'a AtomicBool) -> Search<'a> {
        let (settings, bytes) = (&self.settings, self.settings.hash_bytes());
        // Drop an old table before making the new one, or both would count towards the peak.
        self.engine.take_if(|(_, size)| *size != bytes);
        let (engine, _) = self.engine.get_or_insert_with(|| (Engine::with_memory(bytes), bytes));
        engine.set_threads(settings.usable_threads());
        Search {
            engine,
            settings,
            reporter: Reporter { output: &mut self.output, stones, settings },
            blocked: self.blocked.iter().filter_map(|&at| stones.point(at).ok()).collect(),
            seed: self.game_seed,
            asked: self.asked,
            stop,
        }
    }

    fn clear_hash(&mut self) {
        if let Some((engine, _)) = &mut self.engine {
            engine.clear();
        }
    }

    fn stones(&self) -> Result<Stones, String> {
        Ok(self.stones.clone().ok_or("there is no board yet: send START first")?)
    }

    fn stones_after(&self, at: Coordinates) -> Result<Stones, String> {
        let mut stones = self.stones()?;
        stones.play_at(at)?;
        Ok(stones)
    }

    fn rule(&self) -> Result<Rule, String> {
        let rule = self.settings.rule();
        Ok(rule.ok_or("unsupported rule: use 0 (freestyle), 1 (standard) or 4 (renju)")?)
    }
}
