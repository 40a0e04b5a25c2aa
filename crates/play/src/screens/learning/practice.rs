//! What a profile's puzzles show of one idea.

use sparring_coach::{self as coach, Exercise, Theme};
use sparring_rules::Rule;

use crate::message::Practice;
use crate::storage::schema::PuzzleBook;

const SECURE: u8 = 3;
/// A child who needs hints moves on after solving so many with them. The idea comes back later.
const ENOUGH_FOR_A_CHILD: usize = 5;
/// So many first tries that passed, at puzzles this much harder than an idea's, show that it is known.
const HARDER_PASSES: usize = 5;
const HARDER_BY: f64 = 300.0;

pub(super) struct Record<'a> {
    book: &'a PuzzleBook,
    puzzles: Vec<&'static Exercise>,
    /// Their times and whether they passed, the oldest first.
    tries: Vec<(u64, bool)>,
}

impl<'a> Record<'a> {
    pub fn of(theme: Theme, book: &'a PuzzleBook) -> Self {
        // Reading the puzzles takes a moment, which a newcomer's first screen is spared.
        let all = if book.tries.is_empty() { &[] } else { coach::puzzles() };
        let puzzles = Vec::from_iter(all.iter().filter(|puzzle| puzzle.theme == theme));
        let mut tries = Vec::from_iter(puzzles.iter().flat_map(|it| book.tries.tries(&it.id)));
        tries.sort();
        Self { book, puzzles, tries }
    }

    /// Once it has been secure it stays so, and later failures only bring it back for revision.
    pub fn practice(&self, is_child: bool) -> Practice {
        let step = |score: u8, &(_, passed): &(u64, bool)| match passed {
            _ if score == SECURE => SECURE,
            true => score + 1,
            false => score.saturating_sub(1),
        };
        let solved = self.puzzles.iter().filter(|it| self.book.solved.contains(&it.id)).count();
        let for_effort = solved.min(ENOUGH_FOR_A_CHILD) * usize::from(SECURE) / ENOUGH_FOR_A_CHILD;
        let score = self.tries.iter().fold(0, step);
        Practice {
            score: if is_child { score.max(for_effort as u8) } else { score },
            needed: SECURE,
        }
    }

    /// Whether much harder puzzles have been solved at sight, by someone of this `rating` at puzzles.
    pub fn is_outgrown(&self, rating: f64) -> bool {
        let sum: f64 = self.puzzles.iter().map(|puzzle| f64::from(puzzle.rating)).sum();
        let harder = sum / self.puzzles.len().max(1) as f64 + HARDER_BY;
        let is_passed = |it: &&Exercise| {
            f64::from(it.rating) >= harder
                && self.book.tries.first_try(&it.id).is_some_and(|it| it.1)
        };
        !self.puzzles.is_empty()
            && rating >= harder
            && coach::puzzles().iter().filter(is_passed).nth(HARDER_PASSES - 1).is_some()
    }

    /// Whether a puzzle that was failed is due to come back.
    pub fn has_a_failure_due(&self, now: u64) -> bool {
        let mut plain =
            self.puzzles.iter().filter(|it| it.game.variant().rule() == Rule::Freestyle);
        plain.any(|puzzle| self.book.tries.urgency(&puzzle.id, now).is_due())
    }

    pub fn last_try(&self) -> u64 {
        self.tries.last().map_or(0, |&(at, _)| at)
    }
}

impl Practice {
    pub(crate) fn is_secure(self) -> bool {
        self.score >= self.needed
    }
}
