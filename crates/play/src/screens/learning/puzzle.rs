//! The list of puzzles, and one puzzle.

use std::collections::BTreeSet;

use sparring_coach::{self as coach, Exercise, Goal, Stage, Theme};
use sparring_rules::{Game, Rule};

use super::choice;
use super::examination::Examination;
use super::practice::Record;
use super::solving::{self, Solving};
use crate::message::{BoardCommand, Notice, Practice, PuzzleSummary, PuzzleView, PuzzlesView};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::PuzzleBook;

/// The largest board whose points a small finger can hit with one tap on a phone.
const LARGEST_FOR_A_CHILD: u8 = 11;

/// Every puzzle that a profile can play.
struct Puzzles {
    book: PuzzleBook,
    /// The newest first.
    own: Vec<Exercise>,
}

impl Puzzles {
    async fn read(storage: &mut Storage) -> Self {
        let book: PuzzleBook = storage.get().await;
        let own = book.own.iter().rev().map(|(_, puzzle)| puzzle.into()).collect();
        Self { book, own }
    }

    fn all(&self) -> Vec<&Exercise> {
        let mut seen = BTreeSet::new();
        let all = self.own.iter().chain(coach::puzzles());
        all.filter(|puzzle| seen.insert(&puzzle.id)).collect()
    }

    fn summary(&self, puzzle: &Exercise) -> PuzzleSummary {
        PuzzleSummary {
            own: self.own.iter().any(|own| own.id == puzzle.id),
            solved: self.book.solved.contains(&puzzle.id),
            failed: self.book.tries.is_failed(&puzzle.id),
            ..solving::summary(puzzle)
        }
    }
}

fn suits_a_child(puzzle: &Exercise) -> bool {
    puzzle.game.variant().size() <= LARGEST_FOR_A_CHILD
}

fn practice(series: Option<Theme>, is_child: bool, book: &PuzzleBook) -> Option<Practice> {
    Some(Record::of(Stage::of(series?)?.theme, book).practice(is_child))
}

fn asks_for_a_win(puzzle: &Exercise) -> bool {
    matches!(puzzle.goal, Goal::Win { .. })
}

pub(crate) struct PuzzlesScreen {
    list: PuzzlesView,
    examination: Examination,
}

impl PuzzlesScreen {
    pub async fn open(storage: &mut Storage) -> Self {
        let examination = Examination::begin(storage).await;
        Self { list: Self::list(&examination, storage).await, examination }
    }

    pub fn job(&self) -> Option<Job> {
        self.examination.job()
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        self.examination.found(finding, storage).await?;
        self.list = Self::list(&self.examination, storage).await;
        Ok(())
    }

    pub fn view(&self) -> PuzzlesView {
        self.list.clone()
    }

    async fn list(examination: &Examination, storage: &mut Storage) -> PuzzlesView {
        let puzzles = Puzzles::read(storage).await;
        let (wins, defences): (Vec<_>, _) =
            puzzles.all().into_iter().partition(|puzzle| asks_for_a_win(puzzle));
        let [wins, defences] = [wins, defences]
            .map(|list| Vec::from_iter(list.into_iter().map(|puzzle| puzzles.summary(puzzle))));
        PuzzlesView { puzzles: wins, defences, examining: examination.games_left() }
    }
}

/// Which puzzle to open.
pub(crate) enum Wanted {
    /// With the theme that the next ones are to be on.
    Id(String, Option<Theme>),
    Win,
    Suitable(Option<Theme>),
}

pub(crate) struct PuzzleScreen {
    summary: PuzzleSummary,
    series: Option<Theme>,
    practice: Option<Practice>,
    is_child: bool,
    /// The puzzles that were skipped on the way to it.
    passed_over: Vec<String>,
    solving: Solving,
    /// Whether its result is still to be noted. A second try straight after a failure is not.
    counts: bool,
}

impl PuzzleScreen {
    /// `shown` is the puzzle on screen. It is not chosen again, nor are those that were skipped before it.
    pub async fn open(
        wanted: Wanted,
        shown: Option<&Self>,
        is_child: bool,
        storage: &mut Storage,
    ) -> Result<Self, Notice> {
        let (puzzles, now) = (Puzzles::read(storage).await, storage.environment.now());
        let (mut offered, book) = (puzzles.all(), &puzzles.book);
        let rating = choice::rating(&offered, book);
        let is_shown = |id: &str| shown.is_some_and(|shown| shown.summary.id == id);
        // The course teaches no other rule.
        let is_learning =
            |theme| practice(Some(theme), is_child, book).is_some_and(|it| !it.is_secure());
        let keeps_to_freestyle =
            is_child || matches!(wanted, Wanted::Suitable(Some(theme)) if is_learning(theme));
        offered.retain(|puzzle| match &wanted {
            Wanted::Id(id, _) => puzzle.id == *id,
            _ if is_shown(&puzzle.id) => false,
            _ if is_child && !suits_a_child(puzzle) && !book.tries.is_failed(&puzzle.id) => false,
            _ if keeps_to_freestyle && puzzle.game.variant().rule() != Rule::Freestyle => false,
            Wanted::Win => asks_for_a_win(puzzle),
            Wanted::Suitable(theme) => theme.is_none_or(|theme| puzzle.theme == theme),
        });
        let mut passed_over = shown.map_or(Vec::new(), Self::skipped);
        if offered.iter().all(|puzzle| passed_over.contains(&puzzle.id)) {
            passed_over.clear();
        }
        offered.retain(|puzzle| !passed_over.contains(&puzzle.id));
        let own_ids = Vec::from_iter(puzzles.own.iter().map(|puzzle| puzzle.id.as_str()));
        let puzzle =
            choice::choose(&offered, &own_ids, rating, book, now).ok_or(Notice::NotFound)?;
        let series = match wanted {
            Wanted::Suitable(theme) | Wanted::Id(_, theme @ Some(_)) => theme,
            _ => shown.filter(|_| is_shown(&puzzle.id)).and_then(|shown| shown.series),
        };
        let counts = book.tries.urgency(&puzzle.id, now).counts();
        let (summary, solving) = (puzzles.summary(puzzle), Solving::new(puzzle));
        let practice = practice(series, is_child, book);
        Ok(Self { summary, series, practice, is_child, passed_over, solving, counts })
    }

    /// Those that have been left untried, if this one is left now.
    fn skipped(&self) -> Vec<String> {
        let is_tried = self.solving.is_solved() || self.solving.has_failed();
        self.passed_over.iter().chain((!is_tried).then_some(&self.summary.id)).cloned().collect()
    }

    pub fn game(&self) -> &Game {
        self.solving.game()
    }

    pub async fn command(
        &mut self,
        command: BoardCommand,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        self.solving.command(command)?;
        self.save(storage).await
    }

    pub fn job(&self) -> Option<Job> {
        self.solving.job()
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        self.solving.found(finding)?;
        self.save(storage).await
    }

    pub fn view(&self) -> PuzzleView {
        PuzzleView {
            series: self.series,
            practice: self.practice,
            ..self.solving.view(self.summary.clone())
        }
    }

    async fn save(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let (is_solved, has_failed) = (self.solving.is_solved(), self.solving.has_failed());
        let has_result = self.counts && (is_solved || has_failed);
        if !has_result && !is_solved {
            return Ok(());
        }
        let id = &self.summary.id;
        let note = |book: &mut PuzzleBook, now| {
            book.solved.extend(is_solved.then(|| id.clone()));
            if has_result {
                book.tries.note_try(id, !has_failed, now);
            }
        };
        storage.edit(note).await?;
        self.practice = practice(self.series, self.is_child, &storage.get().await);
        self.summary.solved |= is_solved;
        if has_result {
            (self.summary.failed, self.counts) = (has_failed, false);
        }
        Ok(())
    }
}
