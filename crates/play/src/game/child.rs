//! A child's games: small, against characters, and played by whoever the parent has chosen.

use sparring_coach::Stage;
use sparring_opponents::{Animal, Level, Opponent, Quirk};

use super::setup::FRIEND;
use crate::message::{Characters, ChildOpponent, GameKind, Notice, Setup};
use crate::storage::Storage;
use crate::storage::schema::{Learning, SavedChildOpponent, SavedGame, SavedKind};

const CHARACTERS: u8 = Animal::ALL.len() as u8;
/// For two people: the largest board whose points a small finger can hit with one tap on a phone.
const SHARED_BOARD: u8 = 11;
const MATCH_WINS: u32 = 3;

/// The game that a child gets, whatever else is asked for.
pub(crate) async fn setup(
    asked: &Setup,
    chosen: SavedChildOpponent,
    storage: &mut Storage,
) -> Result<Setup, Notice> {
    let plain = Setup { first_to: Some(MATCH_WINS), ..Setup::new(asked.game) };
    if asked.opponent.as_deref() == Some(FRIEND) && asked.game != GameKind::Rps {
        return Ok(Setup { size: Some(SHARED_BOARD), handicap: asked.handicap, ..plain });
    }
    let stage = asked.stage.and_then(Stage::of).filter(|_| asked.game == GameKind::Gomoku);
    let newest = characters(asked.game, &storage.get().await).beaten.min(CHARACTERS - 1);
    let character = stage.map(|stage| stage.chapter).or(asked.character).unwrap_or(newest);
    Notice::check_range("character", character.into(), 0, newest.into())?;
    let opponent = match chosen {
        SavedChildOpponent::Honest => {
            Opponent::Level(Level::new(character + 1).expect("there is a level for each character"))
        }
        SavedChildOpponent::Adaptive => Opponent::Adaptive,
        SavedChildOpponent::Placebo => Opponent::Placebo,
    };
    Ok(Setup {
        opponent: Some(opponent.into()),
        size: Some(Animal::ALL[usize::from(character)].board),
        character: Some(character),
        stage: stage.map(|stage| stage.theme),
        ..plain
    })
}

/// The habit of the animal that the computer appears as.
pub(super) fn quirk(game: &SavedGame) -> Option<Quirk> {
    let character = game.character.filter(|_| game.kind() == SavedKind::Gomoku)?;
    Animal::ALL.get(usize::from(character)).map(|animal| animal.quirk)
}

/// The level that such an animal stands for.
pub(super) fn animals_level(game: &SavedGame) -> Option<f64> {
    quirk(game).and(game.character).map(|character| f64::from(character) + 1.0)
}

pub(crate) fn characters(game: GameKind, learning: &Learning) -> Characters {
    let beaten = learning.beaten.get(&game.into()).map_or(0, |&count| count.min(CHARACTERS));
    Characters { game, beaten, total: CHARACTERS }
}

impl From<ChildOpponent> for SavedChildOpponent {
    fn from(opponent: ChildOpponent) -> Self {
        match opponent {
            ChildOpponent::Honest => Self::Honest,
            ChildOpponent::Adaptive => Self::Adaptive,
            ChildOpponent::Placebo => Self::Placebo,
        }
    }
}

impl From<SavedChildOpponent> for ChildOpponent {
    fn from(opponent: SavedChildOpponent) -> Self {
        match opponent {
            SavedChildOpponent::Honest => Self::Honest,
            SavedChildOpponent::Adaptive => Self::Adaptive,
            SavedChildOpponent::Placebo => Self::Placebo,
        }
    }
}
