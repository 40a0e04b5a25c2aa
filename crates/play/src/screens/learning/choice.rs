//! Which puzzle suits a profile next.

use sparring_coach::Exercise;

use crate::storage::schema::{PuzzleBook, Urgency};

/// Low, so that the first puzzles are easy for anyone. A strong player climbs in a dozen.
const FIRST_RATING: f64 = 500.0;
/// The most that one puzzle moves the rating by: at first, and once it has settled.
const FIRST_STEP: f64 = 400.0;
const SETTLED_STEP: f64 = 40.0;
/// The step shrinks to half over this many puzzles.
const SETTLING_PUZZLES: f64 = 10.0;
/// Puzzles are chosen this far below the rating, so that about two in three are solved.
const COMFORT: f64 = 120.0;
/// The profile's own missed wins go first, unless they are this much too hard.
const OWN_REACH: f64 = 400.0;

/// A failed puzzle that is due, or else an own one, or else a new one of the right difficulty.
pub(super) fn choose<'a>(
    offered: &[&'a Exercise],
    own_ids: &[&str],
    rating: f64,
    book: &PuzzleBook,
    now: u64,
) -> Option<&'a Exercise> {
    let distance = |puzzle: &Exercise| (f64::from(puzzle.rating) - rating + COMFORT).abs() as u64;
    let is_own = |puzzle: &Exercise| {
        own_ids.contains(&&*puzzle.id) && f64::from(puzzle.rating) < rating + OWN_REACH
    };
    let rank = |puzzle: &Exercise| match book.tries.urgency(&puzzle.id, now) {
        Urgency::Due(failed) => (0, failed),
        Urgency::New if book.solved.contains(&puzzle.id) => (3, 0),
        Urgency::New if is_own(puzzle) => (1, distance(puzzle)),
        Urgency::New => (2, distance(puzzle)),
        Urgency::Waiting(tried) | Urgency::Passed(tried) => (3, tried),
    };
    offered.iter().copied().min_by_key(|puzzle| rank(puzzle))
}

/// Elo's update over the first tries. It is not stored, so devices agree on it after a merge.
pub(super) fn rating(puzzles: &[&Exercise], book: &PuzzleBook) -> f64 {
    ratings(puzzles, book).pop().unwrap_or(FIRST_RATING)
}

/// That rating at first, and after each of those tries.
pub(super) fn ratings(puzzles: &[&Exercise], book: &PuzzleBook) -> Vec<f64> {
    let first_try = |puzzle: &&Exercise| Some((book.tries.first_try(&puzzle.id)?, puzzle.rating));
    let mut first_tries = Vec::from_iter(puzzles.iter().filter_map(first_try));
    first_tries.sort();
    let mut ratings = vec![FIRST_RATING];
    for (count, ((_, passed), difficulty)) in first_tries.into_iter().enumerate() {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - ratings[count]) / 400.0));
        let step = (FIRST_STEP / (1.0 + count as f64 / SETTLING_PUZZLES)).max(SETTLED_STEP);
        ratings.push(ratings[count] + step * (f64::from(u8::from(passed)) - expected));
    }
    ratings
}
