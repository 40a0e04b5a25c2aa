use serde::{Deserialize, Serialize};
use sparring_coach::Theme;
use sparring_opponents::Focus;

/// The course, and how far a profile has come in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseView {
    /// In order.
    pub chapters: Vec<ChapterView>,
    /// What `next_step` opens. Absent once the course is finished.
    pub next: Option<Step>,
    /// How many puzzles the profile has solved.
    pub puzzles_solved: u32,
}

/// A few stages, and a match that ends them. A child plays all their games against one animal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChapterView {
    /// In order.
    pub stages: Vec<StageView>,
    /// That of its match, against the animal or the level of the chapter's number.
    pub state: StepState,
}

/// One idea of the course.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StageView {
    /// The idea, which also names the stage.
    pub theme: Theme,
    /// How far the profile has come with it.
    pub state: StepState,
    /// The id of its first lesson that is unfinished, or else of its first.
    pub lesson: String,
    /// All its lessons are finished.
    pub is_read: bool,
    /// How its puzzles have gone.
    pub practice: Practice,
    /// Its game has been won.
    pub is_played: bool,
}

/// How far a profile has come with a stage or a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StepState {
    /// A child has yet to reach it.
    Closed,
    /// It can be begun, or has been.
    Open,
    /// The profile's games or puzzles show that it has no need of it.
    Skipped,
    /// It is finished.
    Done,
}

/// How near an idea is to being secure. A puzzle that is passed adds one, and a failure takes one off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    /// Up to `needed`.
    pub score: u8,
    /// The score at which the idea is secure.
    pub needed: u8,
}

/// Something to do in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Step {
    /// The stage's first unfinished lesson.
    Lesson {
        /// The stage.
        theme: Theme,
    },
    /// Its puzzles.
    Puzzles {
        /// The stage.
        theme: Theme,
    },
    /// Its game.
    Game {
        /// The stage.
        theme: Theme,
    },
    /// A puzzle on an earlier idea, which the profile has lately failed.
    Revision {
        /// That idea.
        theme: Theme,
    },
    /// The game that ends a chapter.
    Match {
        /// From 0.
        chapter: u8,
    },
}

/// The stage that a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StageGame {
    /// Its idea.
    pub theme: Theme,
    /// What a teaching game for that idea is about.
    pub focus: Focus,
}
