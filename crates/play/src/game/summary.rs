//! Keeps a profile's [`Summary`] in step with its games and results, and makes it again from them.

use sparring_opponents::Rating;
use sparring_rules::{Color, NamedOpening, RoundResult, Rule};

use super::Progress;
use crate::message::{Notice, RatingChange};
use crate::storage::batch::{Batch, Scope};
use crate::storage::documents::{Documents, Saving};
use crate::storage::schema::{
    Profile, RatedResult, RatingEvent, SavedGame, SavedKind, Standing, Summary, Totals,
};
use crate::storage::{Storage, key};

pub(crate) async fn totals(storage: &mut Storage) -> Totals {
    totals_of(&storage.profile, &mut storage.documents).await
}

pub(crate) async fn rating(game: SavedKind, storage: &mut Storage) -> Rating {
    totals(storage).await.standings.remove(&game).unwrap_or_default().rating
}

pub(crate) async fn sight(game: SavedKind, storage: &mut Storage) -> u8 {
    rating(game, storage).await.sight()
}

/// If the summary is out of date, this reads all the profile's games and results, once.
pub(crate) async fn totals_of(profile: &str, documents: &mut Documents) -> Totals {
    let key = key::of::<Summary>(profile);
    if let Some(Summary::Current(totals)) = documents.get(&key).await {
        return totals;
    }
    // The summary is read first, so that a game which ends meanwhile makes the write conflict.
    let scopes = [
        Scope::Key(key.clone()),
        Scope::Key(key::of::<Profile>(profile)),
        Scope::Prefix(key::all::<SavedGame>(profile)),
        Scope::Prefix(key::all::<RatedResult>(profile)),
    ];
    let keep = |batch: &mut Batch| {
        if let Some(Summary::Current(totals)) = batch.get(&key)? {
            return Ok(totals);
        }
        let totals = add_up(profile, batch);
        if batch.contains(&key::of::<Profile>(profile)) {
            batch.put(&key, &Summary::Current(totals.clone()));
        }
        Ok(totals)
    };
    if documents.problem().is_none()
        && let Ok(totals) = documents.change(&scopes, Saving::NowOrNever, keep).await
    {
        return totals;
    }
    documents.inspect(&scopes, |batch| add_up(profile, batch)).await
}

fn add_up(profile: &str, batch: &mut Batch) -> Totals {
    let mut totals = Totals::default();
    for key in batch.keys(&key::all::<SavedGame>(profile)) {
        totals.games += 1;
        if let Some(game) = batch.get_if_readable(&key) {
            totals.count_opening(&game, 1);
        }
    }
    for (_, result) in log(profile, batch) {
        totals.standings.entry(result.game).or_default().add(&result);
    }
    totals
}

/// In an order that does not depend on how they reached this device, with their games' ids.
fn log(profile: &str, batch: &mut Batch) -> Vec<(String, RatedResult)> {
    let keys = batch.keys(&key::all::<RatedResult>(profile));
    let entry = |key: &String| Some((key::id(key).to_owned(), batch.get_if_readable(key)?));
    let mut log: Vec<(_, RatedResult)> = keys.iter().filter_map(entry).collect();
    log.sort_by_key(|(_, result)| (matches!(result.event, RatingEvent::Played { .. }), result.at));
    log
}

/// Counts `next` in place of the game at `key`, before the batch writes it. `None` is a deletion.
pub(super) fn replace_game(
    key: &str,
    next: Option<&SavedGame>,
    batch: &mut Batch,
) -> Result<(), Notice> {
    let (profile, stored) = (key::owner(key).unwrap_or_default(), batch.get::<SavedGame>(key)?);
    if batch.is_partial || stored.is_some() != batch.contains(key) {
        return batch.outdate_summary(profile);
    }
    if stored.as_ref().map(opening_result) == next.map(opening_result) {
        return Ok(());
    }
    update(profile, batch, |totals| {
        for (game, count) in [(stored.as_ref(), -1), (next, 1)] {
            let Some(game) = game else { continue };
            totals.games = totals.games.saturating_add_signed(count);
            totals.count_opening(game, count);
        }
    })
}

/// Adds a result to the end of the log, unless its game has one already.
pub(super) fn add_result(
    key: &str,
    mut result: RatedResult,
    batch: &mut Batch,
) -> Result<(), Notice> {
    let profile = key::owner(key).unwrap_or_default();
    if batch.get::<RatedResult>(key)?.is_some() {
        return Ok(());
    }
    if batch.is_partial || batch.contains(key) {
        batch.outdate_summary(profile)?;
    }
    update(profile, batch, |totals| {
        let standing = totals.standings.entry(result.game).or_default();
        // It comes last even if the clock has been put back.
        result.at =
            standing.points.back().map_or(0, |last| last.0.saturating_add(1)).max(result.at);
        standing.add(&result);
    })?;
    batch.put(key, &result);
    Ok(())
}

fn update(
    profile: &str,
    batch: &mut Batch,
    change: impl FnOnce(&mut Totals),
) -> Result<(), Notice> {
    batch.edit(&key::of::<Summary>(profile), |summary: &mut Summary| match summary {
        Summary::Current(totals) => change(totals),
        Summary::Outdated(_) => summary.outdate(),
    })
}

/// What the game `id` did to the rating. Only for an old one does this read the whole log.
pub(super) async fn rating_change(id: &str, storage: &mut Storage) -> Option<RatingChange> {
    let id = key::original(id);
    let result: RatedResult =
        storage.documents.get(&storage.key_with_id::<RatedResult>(id)).await?;
    let standing = totals(storage).await.standings.remove(&result.game)?;
    let mut at_that_time =
        (0..standing.points.len()).filter(|&index| standing.points[index].0 == result.at);
    if let (Some(index), None) = (at_that_time.next(), at_that_time.next()) {
        return Some(standing.change(index));
    }
    let profile = &storage.profile;
    let replay = |batch: &mut Batch| {
        let mut standing = Standing::default();
        let log = log(profile, batch).into_iter().filter(|(_, other)| other.game == result.game);
        log.inspect(|(_, other)| standing.add(other)).find(|(other, _)| other == id)?;
        Some(standing.change(standing.points.len() - 1))
    };
    storage.documents.inspect(&[Scope::Prefix(key::all::<RatedResult>(profile))], replay).await
}

impl Totals {
    fn count_opening(&mut self, game: &SavedGame, count: i32) {
        let Some((opening, color, result)) = opening_result(game) else { return };
        let [won, drawn, lost] = &mut self.openings.entry(opening.to_string()).or_default()
            [usize::from(color == Color::White)];
        let total = match result {
            RoundResult::Win => won,
            RoundResult::Draw => drawn,
            RoundResult::Loss => lost,
        };
        *total = total.saturating_add_signed(count);
    }
}

/// How a finished game of renju against the computer began, and how it went for the person.
fn opening_result(game: &SavedGame) -> Option<(NamedOpening, Color, RoundResult)> {
    game.board().ok().filter(|board| board.rule == Rule::Renju)?;
    let progress = Progress::of(game).ok()?;
    Some((NamedOpening::of_game(progress.game())?, progress.person()?, progress.result()?))
}
