//! The path of lessons, read from `lessons.txt`.

use std::sync::LazyLock;

use sparring_rules::{Game, Point};

use crate::{Exercise, Theme, notation};

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    // What comes before the first lesson describes the format.
    let paragraphs = include_str!("../lessons.txt").split("lesson: ").skip(1);
    paragraphs.map(|text| Lesson::read(text).expect("the lessons are tested")).collect()
});

/// One idea: a picture of it, and a few positions to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name, which is the same in every release, such as `block-four`.
    pub id: &'static str,
    /// What it teaches.
    pub theme: Theme,
    /// What to show first.
    pub picture: Picture,
    /// From three to five, the easiest first.
    pub exercises: Vec<Exercise>,
}

/// A position to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The learner is to move.
    pub game: Game,
    /// The stones to mark.
    pub stones: Vec<Point>,
    /// The empty points to mark. Where they are to be played one after another, they are in order.
    pub points: Vec<Point>,
}

/// The lessons, in the order in which to take them.
pub fn lessons() -> &'static [Lesson] {
    &LESSONS
}

impl Theme {
    /// The first lesson that teaches it. Tic-tac-toe and quiet moves have none.
    pub fn lesson(self) -> Option<&'static Lesson> {
        lessons().iter().find(|lesson| lesson.theme == self)
    }
}

impl Lesson {
    fn read(text: &'static str) -> Option<Self> {
        let fields = |line: &'static str| line.split_whitespace().collect::<Vec<_>>();
        let lines: Vec<_> = text.trim().lines().map(fields).collect();
        let [title, picture, exercises @ ..] = &lines[..] else { return None };
        let (&[id, theme, rule, size, turn], &[black, white, marks]) = (&title[..], &picture[..])
        else {
            return None;
        };
        let position = |black, white| notation::read([rule, size, turn], [black, white]);
        let (theme, game) = (theme.parse().ok()?, position(black, white)?);
        let is_stone = |&point: &Point| game.board().get(point).is_some();
        let (stones, points) = notation::points(marks)?.into_iter().partition(is_stone);
        let exercises = exercises.iter().map(|fields| {
            let [moves, black, white] = fields[..] else { return None };
            Some(Exercise::new(position(black, white)?, theme, moves.parse().ok()?))
        });
        let exercises = exercises.collect::<Option<_>>()?;
        Some(Self { id, theme, picture: Picture { game, stones, points }, exercises })
    }
}
