//! Where a profile stands in the course, and what it should do next. Nothing of that is stored: it
//! follows from the profile's lessons, puzzles and games.

use sparring_coach::{self as coach, CHAPTERS, Stage, Theme};

use super::examination::Examination;
use super::{choice, practice::Record};
use crate::game::summary;
use crate::message::{ChapterView, CourseView, Notice, StageView, Step, StepState};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::environment::Environment;
use crate::storage::schema::{Learning, PuzzleBook, SavedKind};

/// A rating shows something after so many games, and then passes the chapters this far below it.
const RATED_GAMES: u32 = 3;
const LEVELS_TO_SPARE: f64 = 1.0;
/// An idea comes back once it has been missed so often in games since its last puzzle.
const MISSES_BEFORE_REVISION: u32 = 2;

pub(crate) struct CourseScreen {
    view: CourseView,
    is_child: bool,
    examination: Examination,
}

impl CourseScreen {
    pub async fn open(is_child: bool, storage: &mut Storage) -> Self {
        let examination = Examination::begin(storage).await;
        Self { view: read(is_child, storage).await, is_child, examination }
    }

    pub fn job(&self) -> Option<Job> {
        self.examination.job()
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        self.examination.found(finding, storage).await?;
        self.view = read(self.is_child, storage).await;
        Ok(())
    }

    pub fn view(&self) -> CourseView {
        self.view.clone()
    }
}

/// All that a profile has shown.
struct Learner {
    is_child: bool,
    learning: Learning,
    book: PuzzleBook,
    puzzle_rating: f64,
    /// How many chapters' matches it has won, and how many chapters its games have gone beyond.
    won: u8,
    outgrown: u8,
    now: u64,
}

pub(crate) async fn read(is_child: bool, storage: &mut Storage) -> CourseView {
    let (learning, book): (Learning, PuzzleBook) = (storage.get().await, storage.get().await);
    let rating = summary::rating(SavedKind::Gomoku, storage).await;
    let won = learning.beaten.get(&SavedKind::Gomoku).copied().unwrap_or(0);
    let by_rating = (rating.even_match().level() - LEVELS_TO_SPARE) as u8;
    let by_rating = if rating.games() >= RATED_GAMES { by_rating } else { 0 };
    // An animal has a blind spot and may have meant to lose, so a child's games pass no stage.
    let outgrown = if is_child { 0 } else { by_rating.max(won) };
    let puzzles = if book.tries.is_empty() { &[] } else { coach::puzzles() };
    let puzzle_rating = choice::rating(&Vec::from_iter(puzzles), &book);
    let now = storage.environment.now();
    Learner { is_child, learning, book, puzzle_rating, won, outgrown, now }.course()
}

impl Learner {
    fn course(&self) -> CourseView {
        let chapters = Vec::from_iter((0..CHAPTERS.len() as u8).map(|number| self.chapter(number)));
        let mut next = (0..).zip(&chapters).find_map(|(number, chapter)| chapter.next_step(number));
        // Nothing breaks into a stage that has been begun.
        let stages = || chapters.iter().flat_map(|chapter| &chapter.stages);
        if !matches!(next, Some(Step::Puzzles { .. } | Step::Game { .. })) {
            let shaky =
                stages().find(|stage| stage.is_behind() && self.needs_revision(stage.theme));
            next = shaky.map(|stage| Step::Revision { theme: stage.theme }).or(next);
        }
        CourseView { chapters, next, puzzles_solved: self.book.solved.len() as u32 }
    }

    /// A child goes along the path one step at a time, and may go back at will.
    fn chapter(&self, number: u8) -> ChapterView {
        let mut is_reached = !self.is_child || number <= self.won;
        let mut stages = Vec::new();
        for stage in coach::stages().filter(|stage| stage.chapter == number) {
            let mut stage = self.stage(stage);
            if !is_reached && (number > self.won || stage.state == StepState::Open) {
                stage.state = StepState::Closed;
            }
            is_reached &= !self.is_child || stage.is_behind();
            stages.push(stage);
        }
        let state = match is_reached {
            _ if number < self.won => StepState::Done,
            _ if number < self.outgrown => StepState::Skipped,
            true => StepState::Open,
            false => StepState::Closed,
        };
        ChapterView { stages, state }
    }

    fn stage(&self, stage @ Stage { theme, chapter }: Stage) -> StageView {
        let record = Record::of(theme, &self.book);
        let (read, unread): (Vec<_>, Vec<_>) =
            stage.lessons().map(|it| it.id).partition(|&id| self.learning.lessons.contains(id));
        let (practice, is_played) =
            (record.practice(self.is_child), self.learning.stages.contains(&theme));
        let is_known = chapter < self.outgrown
            || read.is_empty()
                && (practice.is_secure()
                    || self.learning.ideas.contains(&theme)
                    || record.is_outgrown(self.puzzle_rating));
        let state = match is_known {
            _ if is_played && practice.is_secure() => StepState::Done,
            true => StepState::Skipped,
            false => StepState::Open,
        };
        let lesson = unread.iter().chain(&read).next().copied().unwrap_or_default().to_owned();
        StageView { theme, state, lesson, is_read: unread.is_empty(), practice, is_played }
    }

    fn needs_revision(&self, theme: Theme) -> bool {
        let (record, code) = (Record::of(theme, &self.book), theme.to_string());
        let games = self.learning.mistakes.iter();
        let since = games.filter(|(id, _)| Environment::time_of(id) > Some(record.last_try()));
        let misses = since.filter_map(|(_, by_theme)| by_theme.get(&code));
        misses.fold(0, |sum: u32, &count| sum.saturating_add(count)) >= MISSES_BEFORE_REVISION
            || record.has_a_failure_due(self.now)
    }
}

impl CourseView {
    pub(crate) fn stage(&self, theme: Theme) -> Option<&StageView> {
        self.chapters.iter().flat_map(|chapter| &chapter.stages).find(|stage| stage.theme == theme)
    }
}

impl ChapterView {
    fn next_step(&self, chapter: u8) -> Option<Step> {
        let mut open = self.stages.iter().filter(|stage| stage.state == StepState::Open);
        open.find_map(StageView::next_step)
            .or((self.state == StepState::Open).then_some(Step::Match { chapter }))
    }
}

impl StageView {
    fn is_behind(&self) -> bool {
        matches!(self.state, StepState::Done | StepState::Skipped)
    }

    /// What is left of it. One that was skipped can still be taken.
    pub(crate) fn next_step(&self) -> Option<Step> {
        let theme = self.theme;
        match self.state {
            StepState::Done | StepState::Closed => None,
            _ if !self.is_read => Some(Step::Lesson { theme }),
            _ if !self.practice.is_secure() => Some(Step::Puzzles { theme }),
            _ => Some(Step::Game { theme }),
        }
    }
}
