//! The games of the course, and what a win counts for in it.

use sparring_coach::{CHAPTERS, Stage, Theme, WinningIdea, praise};
use sparring_opponents::{Focus, Level, Opponent};

use super::{Progress, rating::credited_strength};
use crate::message::{GameKind, Notice, Setup};
use crate::storage::schema::{Learning, SavedGame, SavedKind};

/// An adult's game for a stage.
pub(crate) fn teaching_game(theme: Theme) -> Result<Setup, Notice> {
    let stage = Some(Stage::of(theme).ok_or(Notice::NotFound)?.theme);
    let opponent = Some(Opponent::Placebo.into());
    Ok(Setup { opponent, stage, second_chances: Some(true), ..Setup::new(GameKind::Gomoku) })
}

/// The game that ends a chapter: against its level, or for a child against its animal.
pub(crate) fn chapter_match(chapter: u8) -> Result<Setup, Notice> {
    Notice::check_range("chapter", chapter.into(), 0, CHAPTERS.len() as u64 - 1)?;
    let opponent = Level::new(chapter + 1).map(|level| Opponent::Level(level).into());
    Ok(Setup { opponent, character: Some(chapter), ..Setup::new(GameKind::Gomoku) })
}

/// What the placebo makes of a stage's game.
pub(crate) fn focus(theme: Theme) -> Focus {
    match theme {
        Theme::Five => Focus::Five,
        Theme::BlockFour => Focus::BlockFour,
        Theme::OpenFour | Theme::Centre | Theme::OpenTwo | Theme::OpenThree => Focus::OpenFour,
        Theme::BlockThree | Theme::BlockTwo | Theme::BlockAndBuild => Focus::BlockThree,
        Theme::KeepTheMove | Theme::SaveFours | Theme::Fours | Theme::Threats => Focus::Combination,
        _ => Focus::Fork,
    }
}

/// Whether the person's win in `game` would be noted.
pub(super) fn counts(game: &SavedGame) -> bool {
    game.character.is_some() || game.stage.is_some() || honest_level(game).is_some()
}

pub(super) fn note_win(game: &SavedGame, learning: &mut Learning) {
    match (game.stage, game.character, honest_level(game)) {
        (Some(stage), ..) => learning.stages.extend([stage]),
        (_, Some(character), _) => learning.note_beaten(game.kind(), character.saturating_add(1)),
        (.., Some(level)) => learning.note_beaten(game.kind(), level.min(CHAPTERS.len() as u8)),
        _ => {}
    }
    // A child's forks are mostly luck, and would take stages off the map.
    if honest_level(game).is_some() && game.character.is_none() {
        learning.ideas.extend(winning_idea(game));
    }
}

/// The highest whole level within the strength of a rated game of Gomoku.
fn honest_level(game: &SavedGame) -> Option<u8> {
    credited_strength(game).filter(|_| game.kind() == SavedKind::Gomoku).map(|it| it.level() as u8)
}

fn winning_idea(game: &SavedGame) -> Option<Theme> {
    let progress = Progress::of(game).ok().filter(|progress| !progress.was_cut_short())?;
    match praise(progress.game(), progress.person()?).idea? {
        WinningIdea::OpenFour => Some(Theme::OpenFour),
        WinningIdea::DoubleThree => Some(Theme::DoubleThree),
        WinningIdea::DoubleFour => Some(Theme::DoubleFour),
        WinningIdea::FourThree => Some(Theme::FourThree),
        WinningIdea::RunOfFours => Some(Theme::Fours),
        WinningIdea::Row | WinningIdea::Fork | WinningIdea::ForbiddenBlock => None,
    }
}
