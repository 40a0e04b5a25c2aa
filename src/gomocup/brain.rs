//! Answers requests. One that is refused leaves the board as it was.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use sparring_engine::{Analysis, Engine, Limits, Swap2};
use sparring_opponents::{Intent, choose_move};
use sparring_rules::{Game, Point};

use super::request::{Coordinates, Request};
use super::settings::{MAX_HASH_LOG_KB, MAX_THREADS, Settings};
use super::stones::Stones;
use crate::seed;

const ABOUT: &str = concat!(
    "name=\"Sparring\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The Sparring contributors\", country=\"International\""
);

/// The line to answer with, if any, or the text of an ERROR.
type Reply = Result<Option<String>, String>;

pub struct Brain<W> {
    settings: Settings,
    output: W,
    stones: Option<Stones>,
    /// With the size of its table. It is made for the first move, when `max_memory` is known.
    engine: Option<(Engine, usize)>,
    game_seed: u64,
    /// When work began on the request in hand.
    asked: Instant,
}

impl<W: Write> Brain<W> {
    pub fn new(settings: Settings, output: W) -> Self {
        Self { settings, output, stones: None, engine: None, game_seed: 0, asked: Instant::now() }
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
            Request::Begin => self.play_on(self.stones()?, None, stop),
            Request::Turn(at) => self.play_on(self.stones_after(at)?, None, stop),
            Request::Board(rows) => self.play_on(self.stones()?.by_owner(&rows)?, None, stop),
            Request::NBest(count) => self.play_on(self.stones()?, Some(count), stop),
            Request::Swap2Board(opening) => self.swap2(&opening, stop),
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
            Request::ShowForbid => self.show_forbidden(),
            Request::ShowInfo => {
                self.settings.is_yixin = true;
                Ok(Some(format!(
                    "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_LOG_KB}"
                )))
            }
            Request::HashClear => {
                self.clear_hash();
                Ok(None)
            }
            Request::Stop => Ok(None),
            Request::Malformed(expected) => Err(format!("expected {expected}")),
            Request::Unknown => Ok(Some("UNKNOWN command".to_owned())),
        }
    }

    fn start(&mut self, stones: Stones) -> Reply {
        self.stones = Some(stones);
        self.game_seed = self.settings.seed.unwrap_or_else(seed::fresh);
        self.settings.start_clock();
        self.clear_hash();
        Ok(Some("OK".to_owned()))
    }

    /// Makes a move among `stones`, reporting on so many `lines` if asked to.
    fn play_on(&mut self, mut stones: Stones, lines: Option<usize>, stop: &AtomicBool) -> Reply {
        let chosen = self.game(&stones)?.and_then(|game| self.choose(&game, &stones, lines, stop));
        // Silence would hang the manager, so a game that is lost or over still gets a point.
        let point = chosen.or_else(|| stones.any_empty()).ok_or("the board is full")?;
        stones.play(point);
        self.settings.charge(self.asked.elapsed());
        Ok(Some(self.stones.insert(stones).name(point)))
    }

    fn choose(
        &mut self,
        game: &Game,
        stones: &Stones,
        lines: Option<usize>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let Settings { intent, verbose, .. } = self.settings;
        let seed = self.game_seed;
        let (engine, limits, output) = self.prepare();
        if lines.is_none() && !(verbose && intent == Intent::Master) {
            return Some(choose_move(engine, game, intent, seed, &limits, stop)?.point);
        }
        // If the output has closed, the reply that follows will find that out.
        let mut report = |analysis: &Analysis| drop(report(analysis, stones, output));
        let mut progress = |analysis: &Analysis| {
            if verbose {
                report(analysis);
            }
        };
        let analysis =
            engine.search_with(game, &limits.lines(lines.unwrap_or(1)), stop, &mut progress);
        report(&analysis);
        analysis.best()
    }

    fn swap2(&mut self, opening: &[Coordinates], stop: &AtomicBool) -> Reply {
        const EXPECTED: &str = "expected 0, 3 or 5 stones";
        let mut stones = self.stones()?.cleared();
        opening.iter().try_for_each(|&at| stones.play_at(at))?;
        let game = self.game(&stones)?.ok_or(EXPECTED)?;
        let (engine, limits, _) = self.prepare();
        let reply = match engine.swap2(&game, &limits, stop).ok_or(EXPECTED)? {
            Swap2::Swap => "SWAP".to_owned(),
            Swap2::Place(points) => {
                points.iter().for_each(|&point| stones.play(point));
                points.iter().map(|&point| stones.name(point)).collect::<Vec<_>>().join(" ")
            }
        };
        self.stones = Some(stones);
        self.settings.charge(self.asked.elapsed());
        Ok(Some(reply))
    }

    fn show_forbidden(&mut self) -> Reply {
        self.settings.is_yixin = true;
        let mut reply = "FORBID ".to_owned();
        if let Some(stones) = &self.stones
            && let Ok(Some(game)) = self.game(stones)
        {
            let fouls = game.forbidden_points().map(|(point, _)| stones.coordinates(point));
            reply.extend(fouls.map(|[x, y]| format!("{x:02}{y:02}")));
        }
        Ok(Some(reply + "."))
    }

    /// Readies the engine, and only then reads the clock.
    fn prepare(&mut self) -> (&mut Engine, Limits, &mut W) {
        let bytes = self.settings.hash_bytes();
        // Drop an old table before making the new one, or both would count towards the peak.
        self.engine.take_if(|(_, size)| *size != bytes);
        let (engine, _) = self.engine.get_or_insert_with(|| (Engine::with_memory(bytes), bytes));
        engine.set_threads(self.settings.usable_threads());
        (engine, self.settings.limits(self.asked.elapsed()).seed(self.game_seed), &mut self.output)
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

    fn game(&self, stones: &Stones) -> Result<Option<Game>, String> {
        let rule = self.settings.rule();
        stones.game(rule.ok_or("unsupported rule: use 0 (freestyle), 1 (standard) or 4 (renju)")?)
    }
}

fn report(analysis: &Analysis, stones: &Stones, output: &mut impl Write) -> io::Result<()> {
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    for (line, rank) in analysis.lines.iter().zip(1..) {
        let verdict = match line.score.mate_in() {
            Some(moves) => format!("mate {moves}"),
            None => format!("win {:.0}%", line.score.win_chance() * 100.0),
        };
        let pv = line.pv.iter().map(|&point| stones.name(point)).collect::<Vec<_>>().join(" ");
        let ms = elapsed.as_millis();
        writeln!(output, "MESSAGE ({rank}) depth {depth} {verdict} nodes {nodes} ms {ms} pv {pv}")?;
    }
    if let Some(best) = analysis.best() {
        writeln!(output, "MESSAGE REALTIME BEST {}", stones.name(best))?;
    }
    output.flush()
}
