//! The course: which ideas to learn, and in what order.

use crate::{Lesson, Theme, lessons};

/// One idea, with its lessons and puzzles, and a game in which it can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The idea.
    pub theme: Theme,
    /// An index into [`CHAPTERS`].
    pub chapter: u8,
}

/// The ideas of each chapter. The first ends with a game against level 1, and so on to level 6.
pub const CHAPTERS: [&[Theme]; 6] = {
    use Theme::*;
    [
        &[Five, BlockFour, OpenFour],
        &[BlockThree, Centre, OpenTwo, OpenThree],
        &[BlockTwo, Twos, DoubleThree],
        &[BlockAndBuild, DoubleFour, Room, FourThree],
        &[StopFork, SaveFours, WhichEnd, KeepTheMove],
        &[Fours, CounterFour, StopAttack, Threats],
    ]
};

/// All the stages, in order.
pub fn stages() -> impl Iterator<Item = Stage> {
    let chapters = (0..).zip(CHAPTERS);
    chapters.flat_map(|(chapter, themes)| themes.iter().map(move |&theme| Stage { theme, chapter }))
}

impl Stage {
    /// The stage that teaches `theme`. Renju's ideas and tic-tac-toe's have none.
    pub fn of(theme: Theme) -> Option<Self> {
        stages().find(|stage| stage.theme == theme)
    }

    /// There is at least one.
    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        lessons().iter().filter(move |lesson| lesson.stage() == Some(self))
    }
}

impl Lesson {
    /// The stage that it belongs to. One that goes back to an earlier idea stays with the stage
    /// that it follows, as winning first does with blocking a four.
    pub fn stage(&self) -> Option<Stage> {
        Stage::of(self.theme)?;
        let so_far = &lessons()[..=lessons().iter().position(|lesson| lesson.id == self.id)?];
        stages().filter(|stage| so_far.iter().any(|lesson| lesson.theme == stage.theme)).last()
    }
}
