//! The first player's score, and how sure it is.

use serde::{Serialize, Serializer};
use sparring_matches::statistics::{ERRORS_AT_95, Pairs};

use super::series::Finished;
use crate::cli::rounded;
use crate::messages::tr;

#[derive(Default)]
pub struct Score {
    /// Out of two, for each game.
    half_points: Vec<u8>,
    /// Losses, draws and wins.
    pub counts: [usize; 3],
    /// The games that each player lost by a fault.
    forfeits: [usize; 2],
    leads: Vec<f64>,
}

impl Score {
    pub fn add(&mut self, game: &Finished) {
        let half_points = game.result.as_ref().copied().unwrap_or_else(|forfeit| {
            self.forfeits[forfeit.player] += 1;
            2 * forfeit.player as u8
        });
        self.half_points.push(half_points);
        self.counts[usize::from(half_points)] += 1;
        self.leads.extend(game.lead.map(|lead| lead as f64));
    }

    /// From 0 to 1, a draw counting half.
    fn share(&self) -> f64 {
        let [_, draws, wins] = self.counts;
        (2 * wins + draws) as f64 / (2 * self.half_points.len()) as f64
    }

    /// The bounds of the share, with 95% confidence.
    pub fn interval(&self) -> [f64; 2] {
        let mut pairs = Pairs::default();
        for pair in self.half_points.chunks(2) {
            // An odd game out stands for both of its pair.
            pairs.0[usize::from(pair[0] + pair[pair.len() - 1])] += 1;
        }
        [-1.0, 1.0].map(|side| (self.share() + side * pairs.margin()).clamp(0.0, 1.0))
    }

    /// The mean lead, and the margin of that with 95% confidence, which takes two games.
    fn lead(&self) -> Option<Lead> {
        let games = self.leads.len() as f64;
        let mean = self.leads.iter().sum::<f64>() / games;
        let squares: f64 = self.leads.iter().map(|lead| (lead - mean).powi(2)).sum();
        let margin = (games > 1.0).then(|| ERRORS_AT_95 * (squares / (games - 1.0) / games).sqrt());
        (games > 0.0).then(|| Lead { mean: rounded(mean), margin: margin.map(rounded) })
    }

    pub fn tally(&self) -> String {
        let [losses, draws, wins] = self.counts;
        tr!("score", wins = wins, draws = draws, losses = losses)
    }

    /// In sentences.
    pub fn describe(&self) -> Vec<String> {
        let percent = |share: f64| format!("{:.0}", 100.0 * share);
        let ([low, high], share) = (self.interval().map(percent), percent(self.share()));
        let mut lines =
            vec![tr!("match-score", tally = self.tally(), share = share, low = low, high = high)];
        lines.extend(self.lead().map(|Lead { mean, margin }| {
            let margin = margin.map(|margin| format!(" ±{margin:.1}")).unwrap_or_default();
            tr!("match-lead", lead = format!("{mean:+.1}{margin}"))
        }));
        if let [first, second] = self.forfeits
            && first + second > 0
        {
            lines.push(tr!("match-forfeits", first = first, second = second));
        }
        lines
    }
}

#[derive(Serialize)]
struct Lead {
    mean: f64,
    margin: Option<f64>,
}

#[derive(Serialize)]
struct Json {
    wins: usize,
    draws: usize,
    losses: usize,
    score: f64,
    interval: [f64; 2],
    forfeits: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<Lead>,
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ([losses, draws, wins], forfeits) = (self.counts, self.forfeits);
        let (score, interval) = (rounded(self.share()), self.interval().map(rounded));
        Json { wins, draws, losses, score, interval, forfeits, lead: self.lead() }
            .serialize(serializer)
    }
}
