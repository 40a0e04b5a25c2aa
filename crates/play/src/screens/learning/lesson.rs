//! The list of lessons, and one lesson.

use sparring_coach::{self as coach, Lesson};

use super::solving::{self, Solving};
use crate::message::{BoardCommand, BoardView, LessonSummary, LessonView, LessonsView, Notice};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::Learning;

pub(crate) async fn list(storage: &mut Storage) -> LessonsView {
    let Learning { lessons: done, .. } = storage.get().await;
    let lessons = coach::lessons().iter().map(|lesson| summary(lesson, done.contains(lesson.id)));
    LessonsView { lessons: lessons.collect() }
}

fn summary(Lesson { id, picture, .. }: &Lesson, done: bool) -> LessonSummary {
    LessonSummary {
        id: (*id).to_owned(),
        done,
        picture: BoardView::of(&picture.game),
        stones: picture.stones.clone(),
        points: picture.points.clone(),
    }
}

pub(crate) struct LessonScreen {
    /// Its place in the list.
    index: usize,
    is_done: bool,
    step: u8,
    /// `None` while the picture is shown.
    solving: Option<Solving>,
}

impl LessonScreen {
    pub async fn open(id: Option<&str>, step: u8, storage: &mut Storage) -> Result<Self, Notice> {
        let Learning { lessons: done, .. } = storage.get().await;
        let mut path = coach::lessons().iter();
        let index = match id {
            Some(id) => path.position(|lesson| lesson.id == id).ok_or(Notice::NotFound)?,
            None => path.position(|lesson| !done.contains(lesson.id)).unwrap_or(0),
        };
        let Lesson { id, exercises, .. } = &coach::lessons()[index];
        Notice::check_range("step", step.into(), 0, exercises.len() as u64)?;
        let solving = usize::from(step).checked_sub(1).map(|index| Solving::new(&exercises[index]));
        Ok(Self { index, is_done: done.contains(*id), step, solving })
    }

    pub fn command(&mut self, command: BoardCommand) -> Result<(), Notice> {
        self.solving.as_mut().ok_or(Notice::NotNow)?.command(command)
    }

    pub fn job(&self) -> Option<Job> {
        self.solving.as_ref()?.job()
    }

    /// Solving the last position finishes the lesson.
    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        let Lesson { id, exercises, .. } = self.lesson();
        let Some(solving) = &mut self.solving else { return Ok(()) };
        solving.found(finding)?;
        if solving.is_solved() && usize::from(self.step) == exercises.len() {
            storage
                .edit(|learning: &mut Learning, _| learning.lessons.extend([(*id).to_owned()]))
                .await?;
            self.is_done = true;
        }
        Ok(())
    }

    pub fn view(&self) -> LessonView {
        let lesson = self.lesson();
        let exercise = |solving: &Solving| {
            solving.view(solving::summary(&lesson.exercises[usize::from(self.step) - 1]))
        };
        LessonView {
            lesson: summary(lesson, self.is_done),
            step: self.step,
            steps: lesson.exercises.len() as u8,
            exercise: self.solving.as_ref().map(exercise),
            stage: lesson.stage().map(|stage| stage.theme),
            next: coach::lessons().get(self.index + 1).map(|next| next.id.to_owned()),
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &coach::lessons()[self.index]
    }
}
