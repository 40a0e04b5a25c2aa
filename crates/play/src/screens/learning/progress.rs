//! What a profile has learned, and what it most often misses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sparring_coach::{self as coach, Stage, Theme};

use super::choice;
use super::examination::Examination;
use crate::message::{Notice, ProgressView, Weakness};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::{Learning, PuzzleBook};

const RATINGS_SHOWN: usize = 200;

pub(crate) struct ProgressScreen {
    view: ProgressView,
    examination: Examination,
}

impl ProgressScreen {
    pub async fn open(storage: &mut Storage) -> Self {
        let examination = Examination::begin(storage).await;
        Self { view: read(&examination, storage).await, examination }
    }

    pub fn job(&self) -> Option<Job> {
        self.examination.job()
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        self.examination.found(finding, storage).await?;
        self.view = read(&self.examination, storage).await;
        Ok(())
    }

    pub fn view(&self) -> ProgressView {
        self.view.clone()
    }
}

async fn read(examination: &Examination, storage: &mut Storage) -> ProgressView {
    let Learning { lessons: done, mut mistakes, .. } = storage.get().await;
    let latest = storage.games(0, Learning::LATEST_GAMES as u32).await;
    mistakes.retain(|id, _| latest.iter().any(|(kept, _)| kept == id));
    let book: PuzzleBook = storage.get().await;
    let failed = Vec::from_iter(coach::puzzles().iter().filter(|it| book.tries.is_failed(&it.id)));
    let mut counts = BTreeMap::<Theme, u32>::new();
    failed.iter().for_each(|puzzle| *counts.entry(puzzle.theme).or_default() += 1);
    for (code, &count) in mistakes.values().flatten() {
        // Only what has a lesson and puzzles can be practised away.
        if let Ok(theme) = code.parse()
            && Stage::of(theme).is_some()
        {
            let total = counts.entry(theme).or_default();
            *total = total.saturating_add(count);
        }
    }
    let weakness = |(theme, count): (Theme, u32)| Weakness {
        theme,
        count,
        lesson: theme.lesson().map(|lesson| lesson.id.to_owned()),
        has_puzzles: coach::puzzles().iter().any(|puzzle| puzzle.theme == theme),
    };
    let mut weaknesses = Vec::from_iter(counts.into_iter().map(weakness));
    weaknesses.sort_by_key(|weakness| Reverse(weakness.count));
    let own = Vec::from_iter(book.own.iter().map(|(_, puzzle)| puzzle.into()));
    let ratings = choice::ratings(&Vec::from_iter(own.iter().chain(coach::puzzles())), &book);
    let shown = ratings.iter().skip(ratings.len().saturating_sub(RATINGS_SHOWN));
    ProgressView {
        puzzle_ratings: shown.filter(|_| ratings.len() > 1).map(|it| it.round() as i32).collect(),
        games: mistakes.len() as u32,
        puzzles_failed: failed.len() as u32,
        examining: examination.games_left(),
        weaknesses,
        lessons_done: coach::lessons().iter().filter(|lesson| done.contains(lesson.id)).count()
            as u32,
        lessons: coach::lessons().len() as u32,
        puzzles_solved: book.solved.len() as u32,
    }
}
