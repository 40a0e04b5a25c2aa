//! The 26 openings of renju, with a profile's score in each.

use std::collections::BTreeMap;

use sparring_rules::{Color, NamedOpening, RoundResult, Rule};

use super::OpenScreen;
use crate::game::Progress;
use crate::message::{OpeningName, OpeningRecord, OpeningScore, OpeningsView};
use crate::storage::Storage;
use crate::storage::schema::SavedGame;

pub(super) async fn open(storage: &mut Storage) -> OpenScreen {
    let record = |opening: NamedOpening| {
        let (name, moves) = (OpeningName::of(opening), opening.moves().into());
        let [black, white] = [OpeningScore::default(); 2];
        (opening, OpeningRecord { name, moves, black, white })
    };
    let mut records = BTreeMap::from_iter(NamedOpening::all().map(record));
    let games = storage.games(0, u32::MAX).await.items;
    for (opening, color, result) in games.iter().filter_map(|(_, game)| outcome(game.as_ref()?)) {
        records.entry(opening).and_modify(|record| {
            let score = if color == Color::Black { &mut record.black } else { &mut record.white };
            *match result {
                RoundResult::Win => &mut score.won,
                RoundResult::Draw => &mut score.drawn,
                RoundResult::Loss => &mut score.lost,
            } += 1;
        });
    }
    OpenScreen::Openings(OpeningsView { openings: records.into_values().collect() })
}

fn outcome(game: &SavedGame) -> Option<(NamedOpening, Color, RoundResult)> {
    game.board().ok().filter(|board| board.rule == Rule::Renju)?;
    let progress = Progress::of(game).ok()?;
    Some((NamedOpening::of_game(progress.game())?, progress.person()?, progress.result()?))
}
