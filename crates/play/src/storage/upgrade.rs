//! Brings whole stores and backups up to date. Each step may be repeated without effect.
//!
//! Most documents of version 1 are converted as they are read. A profile and an analysis board
//! each become several documents, which is done here.

use std::collections::{BTreeMap, BTreeSet};

use super::batch::Batch;
use super::key;
use super::schema::version_1::{self, Board};
use super::schema::{
    self, Habits, Latest, NodePath, Profile, RatingEvent, Recent, ResultEntry, Results, SavedGame,
    SavedKind, Source, Stored, Study,
};
use crate::message::Notice;

/// The kinds of document that [`is_needed`] looks at.
pub(super) const SIGNS: [&str; 3] = [Profile::KIND, Recent::KIND, Board::KIND];

pub(super) fn is_needed(batch: &mut Batch) -> bool {
    let is_old = |profile: Profile| profile.version_1.is_some();
    let profiles = keys::<Profile>(batch);
    profiles.iter().any(|key| batch.get_if_readable(key).is_some_and(is_old))
        || !keys::<Board>(batch).is_empty()
        || !missing_profiles(batch).is_empty()
}

/// `batch` must hold the whole store.
pub(crate) fn upgrade(batch: &mut Batch) -> Result<(), Notice> {
    for key in keys::<Profile>(batch) {
        if let Some(Profile { name, child, version_1: Some(old) }) = batch.get_if_readable(&key) {
            split_profile(batch, key::id(&key), old)?;
            batch.put(&key, &Profile { name, child, version_1: None });
        }
    }
    for key in keys::<Board>(batch) {
        if let Some(board) = batch.get_if_readable(&key) {
            make_study(batch, key::id(&key), board)?;
        }
        batch.replace(&key, None);
    }
    // What has lost the document that lists it gets a blank one, and so can be reached again.
    for source in keys::<Source>(batch) {
        let study =
            key::with_id::<Study>(key::owner(&source).unwrap_or_default(), key::id(&source));
        if batch.copies(&study).is_empty() {
            batch.put(&study, &Study::default());
        }
    }
    for key in missing_profiles(batch) {
        batch.put(&key, &Profile::default());
    }
    Ok(())
}

fn keys<T: Stored>(batch: &Batch) -> Vec<String> {
    batch.keys(&key::of::<T>(""))
}

fn missing_profiles(batch: &Batch) -> BTreeSet<String> {
    let work = [keys::<Recent>(batch), keys::<SavedGame>(batch), keys::<Study>(batch)].concat();
    let owners = work.iter().filter_map(|key| key::owner(key));
    owners.map(key::of::<Profile>).filter(|profile| !batch.contains(profile)).collect()
}

fn merge<T: Stored>(batch: &mut Batch, key: &str, value: &T) -> Result<(), Notice> {
    batch.merge(key, vec![schema::encode(value)]).map(drop)
}

fn split_profile(batch: &mut Batch, owner: &str, old: version_1::Profile) -> Result<(), Notice> {
    for (&game, standing) in &old.standings {
        for (id, entry) in carried_results(game, standing) {
            let key = key::with_id::<Results>(owner, Results::period(&id));
            batch.edit(&key, |results: &mut Results| results.add(id, entry))?;
        }
    }
    let wins = old.standings.iter().map(|(&game, standing)| (game, standing.placebo_wins));
    let value = BTreeMap::from_iter(wins.filter(|&(_, wins)| wins > 0));
    let placebo_wins = Latest { at: 0, value };
    if !placebo_wins.value.is_empty() {
        merge(batch, &key::of::<Recent>(owner), &Recent { placebo_wins, ..Recent::default() })?;
    }

    let mut habits = Habits::default();
    for (number, rounds) in (0..).zip(old.memory.matches()) {
        let letters = rounds.iter().flat_map(|round| [round.person, round.computer]);
        let letters: String = letters.map(|throw| throw.letter()).collect();
        habits.add(&format!("earlier{number}"), &letters, number);
    }
    if let Some(open) = &old.open_match
        && let Some(game) = batch.get_if_readable(&key::with_id::<SavedGame>(owner, &open.id))
        && let Ok(rps) = SavedGame::rps(&game)
    {
        let rest = rps.throws.get(open.from.saturating_mul(2)..).unwrap_or_default();
        habits.add(&open.id, rest, game.started);
    }
    if old.open_match.is_some() || old.memory.rounds() > 0 {
        merge(batch, &key::of::<Habits>(owner), &habits)?;
    }
    Ok(())
}

/// The graph's points, under ids that are the same on every device that has them.
fn carried_results(game: SavedKind, standing: &version_1::Standing) -> Vec<(String, ResultEntry)> {
    let history = &standing.history;
    let entry = |(index, &(at, points)): (usize, &(u64, i32))| {
        let at_same_time = history[..index].iter().rev().take_while(|point| point.0 == at).count();
        let rating = (index + 1 == history.len()).then_some(standing.rating);
        let entry = ResultEntry { at, game, event: RatingEvent::Carried { points, rating } };
        (format!("{at:011x}{game:?}{at_same_time:03}"), entry)
    };
    history.iter().enumerate().map(entry).collect()
}

fn make_study(batch: &mut Batch, owner: &str, board: Board) -> Result<(), Notice> {
    let source = Source { sgf: board.sgf };
    let cursor = NodePath { game: 0, branches: board.branches };
    let study = Study { cursor, ..Study::new(&source.records()?, &source, board.updated) };
    let id = format!("{:011x}{}", board.updated, study.digest);
    merge(batch, &key::with_id::<Source>(owner, &id), &source)?;
    merge(batch, &key::with_id::<Study>(owner, &id), &study)?;
    let recent = Recent { study: Latest { at: board.updated, value: id }, ..Recent::default() };
    merge(batch, &key::of::<Recent>(owner), &recent)
}
