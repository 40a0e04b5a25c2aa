//! A match's games so far: in memory, and as a file of JSON lines that a rerun continues.

use std::{
    collections::BTreeMap,
    fmt,
    fs::File,
    io::{Read, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sparring_matches::statistics::{Pairs, elo};
use sparring_rules::Point;

const VERSION: u32 = 1;

/// The kinds of fault, which are counted apart from the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Crash,
    Overrun,
    IllegalMove,
}

impl From<sparring_matches::Fault> for Fault {
    fn from(fault: sparring_matches::Fault) -> Self {
        use sparring_matches::Fault::*;
        match fault {
            Launch(_) | Exit { .. } | Flood { .. } => Self::Crash,
            Silence { .. } | Overrun => Self::Overrun,
            OutOfTurn(_) | NotAThrow(_) | OffBoard(_) | Occupied(_) | NoMove => Self::IllegalMove,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The first player's, out of two.
    HalfPoints(u8),
    Fault {
        player: usize,
        fault: Fault,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Timing {
    pub moves: u32,
    pub total_ms: f64,
    pub longest_ms: f64,
}

impl Timing {
    pub fn of(times: &[Duration]) -> Self {
        let ms = times.iter().map(|time| time.as_secs_f64() * 1e3);
        Self {
            moves: times.len() as u32,
            total_ms: ms.clone().sum(),
            longest_ms: ms.fold(0.0, f64::max),
        }
    }

    fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.total_ms += other.total_ms;
        self.longest_ms = self.longest_ms.max(other.longest_ms);
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Played {
    /// Games `2n` and `2n + 1` share an opening, and the first player is black in the even one.
    pub number: usize,
    pub ending: Ending,
    pub timings: [Timing; 2],
    pub moves: Vec<Point>,
}

/// The games in the text of a log, by number.
fn games_in(text: &str) -> Result<BTreeMap<usize, Played>> {
    let game = |(number, line): (usize, &str)| {
        let played: Played =
            serde_json::from_str(line).with_context(|| format!("line {number}"))?;
        Ok((played.number, played))
    };
    (1..).zip(text.lines()).skip(1).map(game).collect()
}

#[derive(Default)]
pub struct Log {
    file: Option<File>,
    games: BTreeMap<usize, Played>,
}

impl Log {
    /// Opens or creates the log of the match that `settings` describe.
    pub fn open(path: &Path, settings: &str) -> Result<Self> {
        let header = serde_json::json!({ "version": VERSION, "match": settings }).to_string();
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if text.is_empty() {
            writeln!(file, "{header}")?;
            return Ok(Self { file: Some(file), games: BTreeMap::new() });
        }
        ensure!(text.lines().next() == Some(&header), "it is not the log of this match");
        // An interruption can leave half a line, and that game is played again.
        let whole = &text[..text.rfind('\n').context("its first line is cut short")? + 1];
        let games = games_in(whole)?;
        File::options().write(true).open(path)?.set_len(whole.len() as u64)?;
        Ok(Self { file: Some(file), games })
    }

    pub fn has(&self, number: usize) -> bool {
        self.games.contains_key(&number)
    }

    pub fn add(&mut self, played: Played) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.write_all((serde_json::to_string(&played)? + "\n").as_bytes())?;
        }
        self.games.insert(played.number, played);
        Ok(())
    }

    /// The pairs of which both games were played out.
    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for first in self.games.values().filter(|played| played.number % 2 == 0) {
            let second = self.games.get(&(first.number + 1)).map(|played| played.ending);
            if let (Ending::HalfPoints(first), Some(Ending::HalfPoints(second))) =
                (first.ending, second)
            {
                pairs.0[usize::from(first.min(2) + second.min(2))] += 1;
            }
        }
        pairs
    }

    fn count(&self, ending: Ending) -> usize {
        self.games.values().filter(|played| played.ending == ending).count()
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [won, drawn, lost] = [2, 1, 0].map(|halves| self.count(Ending::HalfPoints(halves)));
        write!(f, "+{won} ={drawn} -{lost}")?;
        let pairs = self.pairs();
        if pairs.count() > 0 {
            let (score, [low, high]) = (pairs.score(), pairs.interval().map(elo));
            let percent = 100.0 * score;
            write!(
                f,
                ": {percent:.1}% in {} pairs, {:+.0} Elo ({low:+.0} to {high:+.0})",
                pairs.count(),
                elo(score)
            )?;
            let [both_lost, one_lost, split, one_won, both_won] = pairs.0;
            let (won, lost) = (one_won + both_won, one_lost + both_lost);
            write!(f, "; pairs won {won}, split {split}, lost {lost}")?;
        }
        for (player, name) in ["first", "second"].into_iter().enumerate() {
            let mut timing = Timing::default();
            self.games.values().for_each(|played| timing.add(played.timings[player]));
            let mean = timing.total_ms / f64::from(timing.moves.max(1));
            let [crashes, overruns, illegal] = [Fault::Crash, Fault::Overrun, Fault::IllegalMove]
                .map(|fault| self.count(Ending::Fault { player, fault }));
            write!(f, "\n{name}: {mean:.1} ms a move, longest {:.0}; ", timing.longest_ms)?;
            write!(f, "{crashes} crashes, {overruns} overruns, {illegal} illegal moves")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(number: usize, ending: Ending) -> Played {
        Played { number, ending, timings: Default::default(), moves: Vec::new() }
    }

    #[test]
    fn a_fault_takes_its_pair_out_of_the_score() {
        let mut log = Log::default();
        let crash = Ending::Fault { player: 1, fault: Fault::Crash };
        for (number, ending) in
            [Ending::HalfPoints(2), Ending::HalfPoints(1), Ending::HalfPoints(2), crash]
                .into_iter()
                .enumerate()
        {
            log.add(played(number, ending)).unwrap();
        }
        assert_eq!(log.pairs().0, [0, 0, 0, 1, 0]);
        assert!(log.to_string().ends_with("1 crashes, 0 overruns, 0 illegal moves"));
    }

    #[test]
    fn an_interrupted_log_resumes_its_own_match_only() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        Log::open(&path, "ours").unwrap().add(played(0, Ending::HalfPoints(2))).unwrap();
        File::options()
            .append(true)
            .open(&path)
            .unwrap()
            .write_all(b"{\"number\":1,\"end")
            .unwrap();
        assert!(Log::open(&path, "theirs").is_err());
        Log::open(&path, "ours").unwrap().add(played(1, Ending::HalfPoints(0))).unwrap();
        assert_eq!(Log::open(&path, "ours").unwrap().pairs().0, [0, 0, 1, 0, 0]);
    }
}
