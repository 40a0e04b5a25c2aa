//! What a search tells the manager before its move.

use std::io::Write;
use std::time::Duration;

use sparring_coach::{Balance, Defence, DefenceResult};
use sparring_engine::{Analysis, Line};
use sparring_rules::Point;

use super::settings::Settings;
use super::stones::Stones;

/// The points of a score for each logit of winning. It is the scale that `pygomo-lib` assumes.
const POINTS_PER_LOGIT: f64 = 400.0;
/// The `show_detail` from which win rates are sent. The original Yixin-Board asks for less, and
/// would take their lines for moves.
const WIN_RATE_DETAIL: i64 = 2;
/// Yixin-Board redraws every point for each depth's win rates, on our clock, so the first depths
/// go without.
const FIRST_WIN_RATES: Duration = Duration::from_millis(100);

pub fn chance_of_score(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / POINTS_PER_LOGIT).exp())
}

/// A line of play, and what it is worth to the side that begins it.
struct Rated<'a> {
    moves: &'a [Point],
    chance: f64,
    mate_in: Option<i32>,
}

impl<'a> Rated<'a> {
    fn of(Line { pv, score, .. }: &'a Line) -> Self {
        Self { moves: pv, chance: score.win_chance(), mate_in: score.mate_in() }
    }

    fn score(&self) -> String {
        match self.mate_in {
            Some(plies @ 0..) => format!("+M{plies}"),
            Some(plies) => format!("-M{}", -plies),
            None => {
                let logit = (self.chance / (1.0 - self.chance)).ln();
                ((POINTS_PER_LOGIT * logit).round() as i16).to_string()
            }
        }
    }
}

pub struct Reporter<'a> {
    pub output: &'a mut dyn Write,
    pub stones: &'a Stones,
    pub settings: &'a Settings,
}

impl Reporter<'_> {
    /// After each depth, if the manager wants that. Without words it only marks the board.
    pub fn progress(&mut self, analysis: &Analysis, in_words: bool) {
        if self.settings.detail <= 0 {
            return;
        }
        if in_words {
            self.words(analysis);
        }
        if analysis.elapsed >= FIRST_WIN_RATES {
            self.win_rates(analysis.depth, &Vec::from_iter(analysis.lines.iter().map(Rated::of)));
        }
    }

    pub fn result(&mut self, analysis: &Analysis) {
        self.win_rates(analysis.depth, &Vec::from_iter(analysis.lines.iter().map(Rated::of)));
        self.words(analysis);
        // Its user cannot read `x,y`.
        if let Some(best) = analysis.lines.first().filter(|_| self.settings.is_yixin_board) {
            self.say(&format!("MESSAGE bestline {}", self.stones.labels(&best.pv)));
        }
    }

    pub fn lost(&mut self, point: Point) {
        self.say(&format!("MESSAGE REALTIME LOSE {}", self.stones.name(point)));
    }

    /// `replies` is `None` if no threat was found.
    pub fn defences(&mut self, replies: Option<&[Defence]>) {
        let Some(replies) = replies else { return self.say("MESSAGE no threat found") };
        if replies.iter().all(|reply| reply.result == DefenceResult::Loses) {
            self.say("MESSAGE every reply loses");
        }
        for (result, word) in [(DefenceResult::Holds, "holds"), (DefenceResult::Unknown, "unsure")]
        {
            let alike = replies.iter().filter(|reply| reply.result == result);
            let points = Vec::from_iter(alike.map(|reply| reply.point));
            if !points.is_empty() {
                self.say(&format!("MESSAGE {word}: {}", self.stones.labels(&points)));
            }
        }
    }

    /// A ranking on the board, in place of that of the round before.
    pub fn balance_round(&mut self, round: u32, ranked: &[Balance]) {
        let rated = ranked.iter().map(|found| Rated {
            moves: &found.moves,
            chance: found.win_chance,
            mate_in: None,
        });
        self.win_rates(round, &Vec::from_iter(rated));
    }

    pub fn balance(&mut self, ranked: &[Balance]) {
        for Balance { moves, win_chance, .. } in ranked {
            let moves = self.stones.labels(moves);
            self.say(&format!("MESSAGE balance {moves} win {:.0}%", win_chance * 100.0));
        }
    }

    fn words(&mut self, analysis: &Analysis) {
        let Analysis { depth, nodes, elapsed, lines, .. } = analysis;
        let ms = elapsed.as_millis();
        for (line, rank) in lines.iter().zip(1..) {
            let verdict = match line.score.mate_in() {
                Some(moves) => format!("mate {moves}"),
                None => format!("win {:.0}%", line.score.win_chance() * 100.0),
            };
            let pv = self.stones.names(&line.pv);
            self.say(&format!(
                "MESSAGE ({rank}) depth {depth} {verdict} nodes {nodes} ms {ms} pv {pv}"
            ));
        }
        if let Some(best) = analysis.best() {
            self.say(&format!("MESSAGE REALTIME BEST {}", self.stones.name(best)));
        }
        // They would only say everything twice in its log.
        if !self.settings.is_yixin_board {
            self.client_lines(analysis);
        }
    }

    fn win_rates(&mut self, depth: u32, lines: &[Rated]) {
        if self.settings.detail < WIN_RATE_DETAIL {
            return;
        }
        for (index, line) in lines.iter().enumerate() {
            let (count, moves) = (lines.len(), self.stones.names(line.moves));
            self.say(&format!(
                "INFO PV {index}\nINFO NUMPV {count}\nINFO DEPTH {depth}\nINFO EVAL {}\n\
                 INFO WINRATE {:.3}\nINFO BESTLINE {moves}\nINFO PV DONE",
                line.score(),
                line.chance
            ));
        }
    }

    /// As `pygomo-lib` reads them. It takes the last message for the result, so the best comes last.
    fn client_lines(&mut self, analysis: &Analysis) {
        let Analysis { depth, nodes, elapsed, lines, .. } = analysis;
        let ms = elapsed.as_millis();
        let speed = u128::from(*nodes) / ms.max(1);
        for (index, line) in lines.iter().enumerate().rev() {
            let (rank, reach) = (index + 1, line.pv.len().max(*depth as usize));
            let (score, pv) = (Rated::of(line).score(), self.stones.names(&line.pv));
            self.say(&format!(
                "MESSAGE depth {depth}-{reach} multipv {rank} ev {score} n {nodes} n/ms {speed} \
                 tm {ms} pv {pv}"
            ));
        }
    }

    /// If the output has closed, the reply that follows will find that out.
    fn say(&mut self, line: &str) {
        let _ = self.output.write_all(format!("{line}\n").as_bytes());
    }
}
