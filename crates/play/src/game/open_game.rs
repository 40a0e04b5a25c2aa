//! A saved game that a tab has open. Each change is saved before anyone sees it.

use sparring_opponents::{Intent, Reading};
use sparring_rules::{NamedOpening, RoundResult};

use super::rating::{Standing, credited_strength};
use super::{Progress, child, setup};
use crate::message::{GameSummary, Notice, OpeningName, RatingChange, Setup};
use crate::storage::batch::{Batch, Scope};
use crate::storage::schema::{
    Contest, Habits, Learning, RatingEvent, Recent, ResultEntry, Results, SavedGame, SavedKind,
    SavedPosition,
};
use crate::storage::{Storage, key};

const PLACEBO_WINS_BEFORE_AN_OFFER: u32 = 3;

#[derive(Clone)]
pub(crate) struct OpenGame {
    pub id: String,
    pub game: SavedGame,
    /// What its result did to the rating.
    pub rating: Option<RatingChange>,
}

impl OpenGame {
    /// Starts a game. If the person never moved in their last one, it makes way.
    pub async fn start(
        setup: &Setup,
        start: Option<SavedPosition>,
        storage: &mut Storage,
    ) -> Result<Self, Notice> {
        let setup = &child::allowed_setup(setup, storage).await?;
        let start = start.filter(|_| setup.character.is_none());
        let person = Standing::read(setup.game.into(), storage).await.rating;
        let game = setup::new_game(setup, start, &person, &storage.environment)?;
        let last = storage.get::<Recent>().await.game.value;
        let started = Self::create(game, storage).await?;
        if !last.is_empty() && !storage.documents.has_unsaved() {
            // If this fails, a blank game stays in the history.
            let _ = storage.delete_game_if(&last, |game| game.as_ref().is_some_and(is_blank)).await;
        }
        Ok(started)
    }

    /// Saves `game` under a new id, as the one to come back to.
    pub async fn create(game: SavedGame, storage: &mut Storage) -> Result<Self, Notice> {
        let id = storage.environment.new_id();
        let (key, recent) = (storage.game_key(&id), key::of::<Recent>(storage.profile()));
        let put = |batch: &mut Batch| {
            let now = batch.now;
            batch.put(&key, &game);
            batch.edit(&recent, |recent: &mut Recent| recent.game.set(id.clone(), now))
        };
        storage.change(&[Scope::Key(recent.clone())], put).await?;
        Ok(Self { id, game, rating: None })
    }

    pub async fn load(id: &str, storage: &mut Storage) -> Result<Self, Notice> {
        let mut open = Self { id: id.to_owned(), game: storage.game(id).await?, rating: None };
        open.read_rating(storage).await;
        Ok(open)
    }

    /// The profile's last game, without what it did to the rating.
    pub async fn last(storage: &mut Storage) -> Option<Self> {
        let id = storage.get::<Recent>().await.game.value;
        let game = storage.documents.get(&storage.game_key(&id)).await?;
        Some(Self { id, game, rating: None })
    }

    /// The same, if it can be played on.
    pub async fn unfinished(storage: &mut Storage) -> Option<Self> {
        Self::last(storage).await.filter(|last| !last.is_over() && last.suits(storage))
    }

    /// A child is shown only the games that were begun for one.
    pub fn suits(&self, storage: &Storage) -> bool {
        self.game.character.is_some() || !storage.is_locked()
    }

    pub async fn mark_as_recent(&self, storage: &mut Storage) -> Result<(), Notice> {
        storage.edit(|recent: &mut Recent, now| recent.game.set(self.id.clone(), now)).await
    }

    pub fn is_over(&self) -> bool {
        result(&self.game).is_some()
    }

    pub fn is_blank(&self) -> bool {
        is_blank(&self.game)
    }

    /// Whether its result moves the rating, or has moved it.
    pub fn is_rated(&self) -> bool {
        let was_rated = self.is_over() && self.game.version_1_rating.is_some();
        was_rated || credited_strength(&self.game).is_some()
    }

    /// Replaces the game with `next`, and in the same write logs its result and its throws. It is
    /// refused if another tab has changed the game.
    pub async fn save(&mut self, mut next: SavedGame, storage: &mut Storage) -> Result<(), Notice> {
        next.changed = storage.environment.now().max(self.game.changed.saturating_add(1));
        let keys = Keys::of(&self.id, storage);
        let results = [result(&self.game), result(&next)];
        let new_throws = match (self.game.rps(), next.rps()) {
            (Ok(before), Ok(after)) => after.throws[before.throws.len()..].to_owned(),
            _ => String::new(),
        };
        let beaten = next.character.filter(|_| results[1] == Some(RoundResult::Win));
        let mut needed = vec![&keys.game];
        needed.extend(beaten.map(|_| &keys.learning));
        needed.extend((!new_throws.is_empty()).then_some(&keys.habits));
        needed
            .extend([&keys.recent, &keys.results].into_iter().filter(|_| results[0] != results[1]));
        let scopes = Vec::from_iter(needed.into_iter().cloned().map(Scope::Key));

        let change = |batch: &mut Batch| {
            if batch
                .get::<SavedGame>(&keys.game)?
                .is_some_and(|stored| !stored.is_same_play(&self.game))
            {
                return Err(Notice::ChangedElsewhere);
            }
            let (mut next, now) = (next.clone(), batch.now);
            if results[0] != results[1] {
                count_placebo_wins(&mut next, results, &keys.recent, batch)?;
            }
            if let [None, Some(result)] = results
                && let Some(entry) = rated_result(&next, result, now)
            {
                let id = key::original(&self.id).to_owned();
                batch.edit(&keys.results, |results: &mut Results| results.add(id, entry))?;
            }
            if !new_throws.is_empty() {
                batch.edit(&keys.habits, |habits: &mut Habits| {
                    habits.add(&self.id, &new_throws, now)
                })?;
            }
            if let Some(character) = beaten {
                batch.edit(&keys.learning, |learning: &mut Learning| {
                    learning.note_beaten(next.kind(), character.saturating_add(1))
                })?;
            }
            batch.put(&keys.game, &next);
            Ok(next)
        };
        self.game = storage.change(&scopes, change).await?;
        self.read_rating(storage).await;
        Ok(())
    }

    /// Notes that the person had help with a game that is still going on.
    pub async fn mark_assisted(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        match self.is_over() {
            false if storage.hides_hints() => Err(Notice::Discreet),
            false => self.save(SavedGame { assisted: true, ..self.game.clone() }, storage).await,
            true => Ok(()),
        }
    }

    /// The stored game, if it is no longer this one.
    pub async fn newer(&self, storage: &mut Storage) -> Option<Self> {
        let stored = Self::load(&self.id, storage).await.ok();
        stored.filter(|stored| (&stored.game, stored.rating) != (&self.game, self.rating))
    }

    async fn read_rating(&mut self, storage: &mut Storage) {
        self.rating = match self.game.version_1_rating {
            _ if !self.is_over() || !self.is_rated() => None,
            Some([before, after]) => Some(RatingChange { before, after }),
            None => Standing::read(self.game.kind(), storage).await.change_by(&self.id),
        };
    }
}

/// The documents that a move may change.
struct Keys {
    game: String,
    recent: String,
    results: String,
    habits: String,
    learning: String,
}

impl Keys {
    fn of(id: &str, storage: &Storage) -> Self {
        let profile = storage.profile();
        Self {
            game: storage.game_key(id),
            recent: key::of::<Recent>(profile),
            results: key::with_id::<Results>(profile, Results::period(key::original(id))),
            habits: key::of::<Habits>(profile),
            learning: key::of::<Learning>(profile),
        }
    }
}

/// For the person, or for black if two people play.
fn result(game: &SavedGame) -> Option<RoundResult> {
    match &game.contest {
        Contest::Rps(rps) => rps.result,
        Contest::Board(_) => Progress::of(game).ok()?.result(),
    }
}

/// The person has done nothing in it.
fn is_blank(game: &SavedGame) -> bool {
    match &game.contest {
        Contest::Rps(rps) => rps.throws.is_empty() && rps.result.is_none(),
        Contest::Board(board) => {
            let has_not_acted = |progress: Progress| progress.undo_point().is_none();
            board.undone.is_empty() && Progress::of(game).is_ok_and(has_not_acted)
        }
    }
}

fn rated_result(game: &SavedGame, result: RoundResult, at: u64) -> Option<ResultEntry> {
    let first_to = game.rps().ok().and_then(|rps| rps.first_to);
    let against = credited_strength(game)?;
    let read = |progress: Progress| Reading::of(progress.game(), progress.person()?);
    let reading = Progress::of(game).ok().and_then(read);
    let event = RatingEvent::Played { against, result, first_to, reading };
    Some(ResultEntry { at, game: game.kind(), event })
}

/// Follows the run of wins against the placebo as a game ends, or has its end taken back.
fn count_placebo_wins(
    game: &mut SavedGame,
    [before, after]: [Option<RoundResult>; 2],
    key: &str,
    batch: &mut Batch,
) -> Result<(), Notice> {
    let Some(intent) = game.computer().and_then(|computer| computer.intent) else { return Ok(()) };
    let mut recent: Recent = batch.get_or_default(key)?;
    let mut runs = recent.placebo_wins.value.clone();
    let wins = runs.remove(&game.kind()).unwrap_or(0);
    let wins = match (intent, before, after) {
        (Intent::Placebo, _, Some(RoundResult::Win)) => wins.saturating_add(1),
        (Intent::Placebo, Some(RoundResult::Win), _) => wins.saturating_sub(1),
        (Intent::Placebo, ..) | (_, _, None) => wins,
        _ => 0,
    };
    game.fair_game_offered =
        after == Some(RoundResult::Win) && wins >= PLACEBO_WINS_BEFORE_AN_OFFER;
    runs.extend((wins > 0).then_some((game.kind(), wins)));
    if runs != recent.placebo_wins.value {
        recent.placebo_wins.set(runs, batch.now);
        batch.put(key, &recent);
    }
    Ok(())
}

pub(crate) fn summary(id: &str, game: &SavedGame, discreet: bool) -> GameSummary {
    let progress = Progress::of(game).ok();
    let gomoku = game.board().ok().filter(|_| game.kind() == SavedKind::Gomoku);
    let moves = match &progress {
        Some(progress) => progress.game().moves().len(),
        None => game.rps().map_or(0, |rps| rps.rounds().count()),
    };
    let opponent = game.computer().map(|computer| computer.opponent.into());
    GameSummary {
        id: id.to_owned(),
        started: game.started,
        game: game.kind().into(),
        rule: gomoku.map(|board| board.rule),
        size: gomoku.map(|board| board.size),
        two_people: opponent.is_none(),
        opponent: opponent.filter(|_| !discreet),
        color: progress.as_ref().and_then(Progress::viewpoint),
        moves: moves as u32,
        result: result(game),
        assisted: game.assisted,
        opening: progress
            .and_then(|progress| NamedOpening::of_game(progress.game()))
            .map(OpeningName::of),
        opening_rule: gomoku.map(|board| board.opening).unwrap_or_default(),
        character: game.character,
    }
}
