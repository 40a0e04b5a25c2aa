//! Which games are rated, and the rating that a log of results comes to.
//!
//! No rating is stored. So two devices that have the same results have the same rating, in
//! whatever order the results reached them.

use sparring_opponents::{Intent, Rating, Strength};
use sparring_rules::RoundResult;
use sparring_rules::opening::{Decision, Seat};

use super::clock::Clocks;
use crate::message::{RatingChange, RatingHistory, RatingPoint};
use crate::search::USUAL_MOVE_MS;
use crate::storage::schema::{Contest, RatingEvent, ResultEntry, SavedGame, SavedKind};
use crate::storage::{Storage, key};

const POINTS_SHOWN: usize = 500;
/// On a smaller board anyone can hold a draw, whatever the opponent's strength.
const SMALLEST_RATED_BOARD: u8 = 9;
/// How much a match of rock-paper-scissors to one win says of skill, beside a board game. The best
/// readers win about three decided rounds in five, where the same gap on a board is a certain win.
const SKILL_IN_ONE_ROUND: f64 = 0.03;

/// The strength that a game's result is credited against, if it is a fair game at that strength.
pub(crate) fn credited_strength(game: &SavedGame) -> Option<Strength> {
    let computer = game.computer()?;
    let clocks = game.board().ok().and_then(|board| board.clock).map(Clocks::new);
    let is_weakened = game.hurried
        || clocks.is_some_and(|clocks| clocks.share_ms(Seat::First) < USUAL_MOVE_MS)
        || computer.nodes.is_some()
        || computer.time_ms.is_some_and(|time| time < USUAL_MOVE_MS);
    let is_fair = match &game.contest {
        Contest::Rps(rps) => rps.first_to.is_some(),
        Contest::Board(board) if game.kind() == SavedKind::Tictactoe => board.start.is_none(),
        Contest::Board(board) => board.start.is_none() && board.size >= SMALLEST_RATED_BOARD,
    };
    let is_full_strength = computer.intent != Some(Intent::Master) || !is_weakened;
    let counts = is_fair && is_full_strength && !game.assisted && !has_computer_flagged(game);
    computer.intent?.strength().filter(|_| counts)
}

/// That comes of a slow or busy device, and says nothing of the person.
fn has_computer_flagged(game: &SavedGame) -> bool {
    let decision = || game.replay().ok()?.decision();
    game.board().is_ok_and(|board| board.clock.is_some())
        && decision() == game.person().map(|person| Decision::Flagged(!person))
}

/// A profile's rating at one game, and how it came about.
pub(crate) struct Standing {
    game: SavedKind,
    pub rating: Rating,
    steps: Vec<Step>,
}

struct Step {
    game_id: String,
    at: u64,
    change: RatingChange,
}

impl Standing {
    pub async fn read(game: SavedKind, storage: &mut Storage) -> Self {
        Self::of(game, &storage.results().await)
    }

    pub fn of(game: SavedKind, results: &[(String, ResultEntry)]) -> Self {
        let mut log = Vec::from_iter(results.iter().filter(|(_, entry)| entry.game == game));
        let is_played = |entry: &ResultEntry| matches!(entry.event, RatingEvent::Played { .. });
        log.sort_by_key(|(id, entry)| (is_played(entry), entry.at, id));

        let mut rating = Rating::default();
        let mut before = points(&rating);
        let step = |(id, entry): &(String, ResultEntry)| {
            let after = match entry.event {
                RatingEvent::Carried { points, rating: whole } => {
                    rating = whole.unwrap_or(rating);
                    points
                }
                RatingEvent::Played { against, result, first_to, reading } => {
                    reading.into_iter().for_each(|reading| rating.record_moves(reading));
                    record(&mut rating, against, result, first_to);
                    points(&rating)
                }
            };
            let change = RatingChange { before: std::mem::replace(&mut before, after), after };
            Step { game_id: id.clone(), at: entry.at, change }
        };
        let steps = log.into_iter().map(step).collect();
        Self { game, rating, steps }
    }

    /// What the game `id` did to the rating.
    pub fn change_by(&self, id: &str) -> Option<RatingChange> {
        let step = self.steps.iter().rfind(|step| step.game_id == key::original(id))?;
        Some(step.change)
    }

    /// The graph, unless no game has been rated.
    pub fn history(&self) -> Option<RatingHistory> {
        let shown = &self.steps[self.steps.len().saturating_sub(POINTS_SHOWN)..];
        let point = |step: &Step| RatingPoint { at: step.at, rating: step.change.after };
        // Version 1 dropped the oldest points of a long graph, and with them where it began.
        let is_cut = self.rating.games() as usize > self.steps.len();
        let RatingChange { before, after } = shown.first()?.change;
        let start = if is_cut { after } else { before };
        Some(RatingHistory {
            game: self.game.into(),
            start,
            points: shown.iter().map(point).collect(),
        })
    }
}

fn points(rating: &Rating) -> i32 {
    rating.points().round() as i32
}

fn record(rating: &mut Rating, against: Strength, result: RoundResult, first_to: Option<u32>) {
    let score = match result {
        RoundResult::Win => 1.0,
        RoundResult::Draw => 0.5,
        RoundResult::Loss => 0.0,
    };
    let Some(first_to) = first_to else { return rating.record(against, score) };
    // A match is mostly luck, so the gap in strength and the surprise both count only in part.
    let skill = (SKILL_IN_ONE_ROUND * f64::from(first_to).sqrt()).min(1.0);
    let even = rating.even_match();
    let felt = Strength::new(even.level() + skill * (against.level() - even.level()));
    let surprise = score - rating.expected_score(felt);
    rating.record(even, (rating.expected_score(even) + skill * surprise).clamp(0.0, 1.0));
}
