//! The ways into the course, lessons, puzzles and progress.

use sparring_coach::Theme;

use super::Dispatcher;
use crate::game::course::{chapter_match, teaching_game};
use crate::game::{OpenGame, setup};
use crate::message::{LearningCommand, Notice, Setup, StageView, Step, StepState};
use crate::screens::learning::course;
use crate::screens::learning::puzzle::Wanted;
use crate::screens::{
    CourseScreen, LessonScreen, OpenScreen, ProgressScreen, PuzzleScreen, PuzzlesScreen, home,
    lesson,
};

impl Dispatcher {
    pub(super) async fn learning_command(
        &mut self,
        command: LearningCommand,
    ) -> Result<(), Notice> {
        let (is_child, storage) = (self.session.child().is_some(), &mut self.session.storage);
        self.screen = match command {
            LearningCommand::Course => {
                OpenScreen::Course(CourseScreen::open(is_child, storage).await)
            }
            LearningCommand::NextStep { stage } => return self.next_step(stage).await,
            LearningCommand::TakeStep { step } => return self.take_step(step).await,
            LearningCommand::Lessons => OpenScreen::Lessons(lesson::list(storage).await),
            LearningCommand::Lesson { id, step } => OpenScreen::Lesson(Box::new(
                LessonScreen::open(id.as_deref(), step, storage).await?,
            )),
            LearningCommand::Puzzles => OpenScreen::Puzzles(PuzzlesScreen::open(storage).await),
            LearningCommand::Puzzle { id, series } => {
                self.puzzle(id.map_or(Wanted::Win, |id| Wanted::Id(id, series))).await?
            }
            LearningCommand::NextPuzzle { theme } => self.puzzle(Wanted::Suitable(theme)).await?,
            LearningCommand::Progress => OpenScreen::Progress(ProgressScreen::open(storage).await),
        };
        Ok(())
    }

    async fn next_step(&mut self, stage: Option<Theme>) -> Result<(), Notice> {
        let (is_child, storage) = (self.session.child().is_some(), &mut self.session.storage);
        let course = course::read(is_child, storage).await;
        // Whoever has shown by its puzzles that they know an idea is not sent back to its lesson.
        let is_wanted =
            |it: &&StageView| it.state == StepState::Open || !it.practice.is_secure() || it.is_read;
        let stage = stage.and_then(|theme| course.stage(theme)).filter(is_wanted);
        match stage.and_then(StageView::next_step).or(course.next) {
            Some(step) => self.take_step(step).await,
            None => {
                // A child's course is their first screen, to which this one gives way.
                self.screen = OpenScreen::Course(CourseScreen::open(is_child, storage).await);
                Ok(())
            }
        }
    }

    async fn take_step(&mut self, step: Step) -> Result<(), Notice> {
        let (is_child, storage) = (self.session.child().is_some(), &mut self.session.storage);
        self.screen = match step {
            Step::Lesson { theme } => {
                let course = course::read(is_child, storage).await;
                let id = &course.stage(theme).ok_or(Notice::NotFound)?.lesson;
                OpenScreen::Lesson(Box::new(LessonScreen::open(Some(id), 0, storage).await?))
            }
            Step::Puzzles { theme } | Step::Revision { theme } => {
                self.puzzle(Wanted::Suitable(Some(theme))).await?
            }
            Step::Game { theme } => return self.play_in_course(teaching_game(theme)?).await,
            Step::Match { chapter } => return self.play_in_course(chapter_match(chapter)?).await,
        };
        Ok(())
    }

    /// Goes on with that game, if it has been begun.
    async fn play_in_course(&mut self, wanted: Setup) -> Result<(), Notice> {
        let is_child = self.session.child().is_some();
        let is_it = |open: &OpenGame| {
            let (Setup { game, stage, character, opponent, .. }, _) = setup::setup_of(&open.game);
            let is_same_rival = match is_child {
                true => character.is_some() && (stage.is_some() || character == wanted.character),
                false => opponent == wanted.opponent && (stage.is_some() || open.is_rated()),
            };
            (game, stage) == (wanted.game, wanted.stage)
                && is_same_rival
                && !open.is_over()
                && !open.is_blank()
        };
        match home::latest_games(&mut self.session.storage).await.into_iter().find(is_it) {
            Some(begun) => self.resume(Some(begun.id)).await,
            None => self.start_game(&wanted, None).await,
        }
    }

    async fn puzzle(&mut self, wanted: Wanted) -> Result<OpenScreen, Notice> {
        let shown =
            if let OpenScreen::Puzzle(shown) = &self.screen { Some(&**shown) } else { None };
        let is_child = self.session.child().is_some();
        let puzzle = PuzzleScreen::open(wanted, shown, is_child, &mut self.session.storage).await?;
        Ok(OpenScreen::Puzzle(Box::new(puzzle)))
    }
}
