//! A saved game that a tab has open. Each change is saved before anyone sees it.

use sparring_opponents::{Intent, Reading, Strength};
use sparring_rules::{NamedOpening, RoundResult};

use super::guest::Invited;
use super::rating::credited_strength;
use super::{Progress, child, course, setup, summary, surprise};
use crate::exchange::move_link::copy_id;
use crate::message::{GameSummary, Notice, OpeningName, RatingChange, Setup};
use crate::storage::batch::{Batch, Scope};
use crate::storage::schema::{
    Contest, Deleted, Habits, Learning, RatedResult, RatingEvent, Recent, SavedGame, SavedKind,
    SavedPosition, Summary, Surprise,
};
use crate::storage::{Storage, key};

const PLACEBO_WINS_BEFORE_AN_OFFER: u32 = 3;

#[derive(Clone, PartialEq)]
pub(crate) struct OpenGame {
    pub id: String,
    pub game: SavedGame,
    /// What its result did to the rating.
    pub rating: Option<RatingChange>,
    /// Set while its guest's seat has a link.
    pub invited: Option<Invited>,
    /// This tab is that guest's.
    pub is_guests: bool,
}

impl OpenGame {
    /// As a list has it, with nothing else read.
    pub fn new(id: String, game: SavedGame) -> Self {
        Self { id, game, rating: None, invited: None, is_guests: false }
    }

    /// Starts a game. If the person never moved in their last one, it makes way.
    pub async fn start(
        setup: &Setup,
        start: Option<SavedPosition>,
        storage: &mut Storage,
    ) -> Result<Self, Notice> {
        let person = summary::rating(setup.game.into(), storage).await;
        let game = setup::new_game(setup, start, &person, &storage.environment)?;
        let last = storage.get::<Recent>().await.game.value;
        let mut started = Self::create(game, storage).await?;
        if started.game.has_a_guest() {
            started.invite(true, storage).await?;
        }
        if !last.is_empty() && !storage.documents.has_unsaved() {
            let key = storage.key_with_id::<SavedGame>(&last);
            let make_way = |batch: &mut Batch| {
                if batch.get(&key)?.as_ref().is_some_and(is_blank) {
                    summary::replace_game(&key, None, batch)?;
                    batch.delete(&key);
                }
                Ok(())
            };
            // If this fails, a blank game stays in the history.
            let _ = storage.documents.delete(&scopes(&key, storage), make_way).await;
        }
        Ok(started)
    }

    /// Saves `game` under a new id, as the one to come back to.
    pub async fn create(game: SavedGame, storage: &mut Storage) -> Result<Self, Notice> {
        let id = storage.environment.new_id();
        let seat = game.person().filter(|_| game.is_by_link());
        Self::create_as(seat.map_or(id.clone(), |seat| copy_id(&id, seat)), game, storage).await
    }

    pub(super) async fn create_as(
        id: String,
        game: SavedGame,
        storage: &mut Storage,
    ) -> Result<Self, Notice> {
        let (key, recent) = (storage.key_with_id::<SavedGame>(&id), storage.key::<Recent>());
        let put = |batch: &mut Batch| {
            let now = batch.now;
            // Two tabs may open one link at once.
            (!batch.contains(&key)).then_some(()).ok_or(Notice::ChangedElsewhere)?;
            summary::replace_game(&key, Some(&game), batch)?;
            batch.put(&key, &game);
            batch.edit(&recent, |recent: &mut Recent| recent.game.set(id.clone(), now))
        };
        let scopes = [key.clone(), recent.clone(), storage.key::<Summary>()].map(Scope::Key);
        storage.change(&scopes, put).await?;
        Ok(Self::new(id, game))
    }

    pub async fn load(id: &str, storage: &mut Storage) -> Result<Self, Notice> {
        let game = storage.documents.open(&storage.key_with_id::<SavedGame>(id)).await?;
        let mut open =
            Self { is_guests: storage.guest.is_some(), ..Self::new(id.to_owned(), game) };
        open.read_rating(storage).await;
        open.read_invitation(storage).await;
        Ok(open)
    }

    /// Its result stays in the log.
    pub async fn delete(id: &str, storage: &mut Storage) -> Result<(), Notice> {
        if let Ok(mut open @ Self { invited: Some(_), .. }) = Self::load(id, storage).await {
            open.invite(false, storage).await?;
        }
        let (key, is_unsaved) =
            (storage.key_with_id::<SavedGame>(id), storage.documents.has_unsaved());
        let deleted = key::sibling::<Deleted>(&key);
        let scopes = [scopes(&key, storage), vec![Scope::Key(deleted.clone())]].concat();
        let delete = |batch: &mut Batch| {
            batch.contains(&key).then_some(()).ok_or(Notice::NotFound)?;
            if is_unsaved || summary::replace_game(&key, None, batch).is_err() {
                batch.outdate_summary(key::owner(&key).unwrap_or_default())?;
            }
            batch.delete(&key);
            batch.put(&deleted, &Deleted {});
            Ok(())
        };
        storage.documents.delete(&scopes, delete).await
    }

    /// The profile's last game, without what it did to the rating.
    pub async fn last(storage: &mut Storage) -> Option<Self> {
        let id = storage.get::<Recent>().await.game.value;
        let game = storage.documents.get(&storage.key_with_id::<SavedGame>(&id)).await?;
        let mut last = Self::new(id, game);
        last.read_invitation(storage).await;
        Some(last)
    }

    /// The same, if it can be played on.
    pub async fn unfinished(storage: &mut Storage) -> Option<Self> {
        Self::last(storage).await.filter(|last| !last.is_over())
    }

    pub async fn mark_as_recent(&self, storage: &mut Storage) -> Result<(), Notice> {
        storage.edit(|recent: &mut Recent, now| recent.game.set(self.id.clone(), now)).await
    }

    pub(super) fn result(&self) -> Option<RoundResult> {
        result(&self.game)
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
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
        let key = storage.key_with_id::<SavedGame>(&self.id);
        let (recent, rated) = (storage.key::<Recent>(), key::sibling::<RatedResult>(&key));
        let (habits, learning) = (storage.key::<Habits>(), storage.key::<Learning>());
        let results = [result(&self.game), result(&next)];
        if matches!(results[1], Some(RoundResult::Draw | RoundResult::Loss)) {
            next.surprise = next.surprise.map(|_| Surprise::Told);
        }
        let new_throws = match (self.game.rps(), next.rps()) {
            (Ok(before), Ok(after)) => after.throws[before.throws.len()..].to_owned(),
            _ => String::new(),
        };
        let is_a_step = results[1] == Some(RoundResult::Win) && course::counts(&next);
        let mut needed = Vec::from_iter(is_a_step.then_some(&learning));
        needed.extend((!new_throws.is_empty()).then_some(&habits));
        needed.extend([&recent, &rated].into_iter().filter(|_| results[0] != results[1]));
        let mut scopes = scopes(&key, storage);
        scopes.extend(needed.into_iter().cloned().map(Scope::Key));

        let change = |batch: &mut Batch| {
            if batch.get::<SavedGame>(&key)?.is_some_and(|stored| !stored.is_same_play(&self.game))
            {
                return Err(Notice::ChangedElsewhere);
            }
            let (mut next, now) = (next.clone(), batch.now);
            if results[0] != results[1] && next.surprise.is_none() && next.stage.is_none() {
                count_placebo_wins(&mut next, results, &recent, batch)?;
            }
            if let [None, Some(result)] = results
                && let Some(entry) = rated_result(&next, result, now)
            {
                summary::add_result(&rated, entry, batch)?;
            }
            if !new_throws.is_empty() {
                batch
                    .edit(&habits, |habits: &mut Habits| habits.add(&self.id, &new_throws, now))?;
            }
            if is_a_step {
                batch
                    .edit(&learning, |learning: &mut Learning| course::note_win(&next, learning))?;
            }
            summary::replace_game(&key, Some(&next), batch)?;
            batch.put(&key, &next);
            Ok(next)
        };
        self.game = storage.change(&scopes, change).await?;
        self.read_rating(storage).await;
        Ok(())
    }

    /// Notes that the person had help with a game that is still going on.
    pub async fn mark_assisted(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if self.is_over() {
            return Ok(());
        }
        self.save(SavedGame { assisted: true, ..self.game.clone() }, storage).await
    }

    /// The stored game, if it is no longer this one. If this tab's unsaved moves have become a
    /// second version, it is that version.
    pub async fn newer(&self, storage: &mut Storage) -> Option<Self> {
        if let Some(rematch) = self.successor(storage).await {
            return Self::load(&rematch, storage).await.ok();
        }
        let prefix = key::sibling::<SavedGame>(&storage.key_with_id::<SavedGame>(&self.id));
        let mut copies = storage.documents.list::<SavedGame>(&prefix, 0, u32::MAX).await;
        copies.retain(|(_, copy)| copy.as_ref().is_some_and(|copy| copy.continues(&self.game)));
        let own = copies.iter().map(|(id, _)| id).max_by_key(|&id| *id == self.id);
        let stored = Self::load(own.unwrap_or(&self.id), storage).await.ok();
        stored.filter(|it| it != self)
    }

    async fn read_rating(&mut self, storage: &mut Storage) {
        self.rating = match self.game.version_1_rating {
            _ if !self.is_over() || !self.is_rated() => None,
            Some([before, after]) => Some(RatingChange { before, after, provisional: false }),
            None => summary::rating_change(&self.id, storage).await,
        };
    }
}

/// What any change to the game at `key` reads.
fn scopes(key: &str, storage: &Storage) -> Vec<Scope> {
    [key.to_owned(), storage.key::<Summary>()].map(Scope::Key).into()
}

/// For the person, or for black if two people play.
fn result(game: &SavedGame) -> Option<RoundResult> {
    match &game.contest {
        Contest::Rps(rps) => rps.result,
        Contest::Board(_) => Progress::of(game).ok()?.result(),
    }
}

/// The person has done nothing in it, and nobody else can have a link to it.
fn is_blank(game: &SavedGame) -> bool {
    match &game.contest {
        _ if game.is_remote() => false,
        Contest::Rps(rps) => rps.throws.is_empty() && rps.result.is_none(),
        Contest::Board(board) => {
            let has_not_acted = |progress: Progress| progress.undo_point().is_none();
            board.undone.is_empty() && Progress::of(game).is_ok_and(has_not_acted)
        }
    }
}

fn rated_result(game: &SavedGame, result: RoundResult, at: u64) -> Option<RatedResult> {
    let first_to = game.rps().ok().and_then(|rps| rps.first_to);
    let mut against = credited_strength(game)?;
    let read = |progress: Progress| Reading::of(progress.game(), progress.person()?);
    let mut reading = Progress::of(game).ok().and_then(read);
    // An animal keeps its blind spot at any strength, and a win through that looks like mastery.
    if let Some(level) = child::animals_level(game).filter(|_| result == RoundResult::Win) {
        (against, reading) = (Strength::new(against.level().min(level)), None);
    }
    let event = RatingEvent::Played { against, result, first_to, reading };
    Some(RatedResult { at, game: game.kind(), event })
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

/// A game as lists show it.
pub(crate) fn row(id: &str, game: &SavedGame) -> GameSummary {
    let progress = Progress::of(game).ok();
    let gomoku = game.board().ok().filter(|_| game.kind() == SavedKind::Gomoku);
    let moves = match &progress {
        Some(progress) => progress.game().moves().len(),
        None => game.rps().map_or(0, |rps| rps.rounds().count()),
    };
    let opponent = surprise::opponent_name(game);
    GameSummary {
        id: id.to_owned(),
        started: game.started,
        game: game.kind().into(),
        rule: gomoku.map(|board| board.rule),
        size: gomoku.map(|board| board.size),
        two_people: opponent.is_none(),
        opponent,
        secret: game.is_secret(),
        surprise: game.surprise.is_some(),
        color: progress.as_ref().and_then(Progress::viewpoint),
        moves: moves as u32,
        result: result(game),
        is_copy: key::original(id) != id,
        assisted: game.assisted || game.looked_again,
        opening: progress
            .and_then(|progress| NamedOpening::of_game(progress.game()))
            .map(OpeningName::of),
        opening_rule: gomoku.map(|board| board.opening).unwrap_or_default(),
        character: game.character,
    }
}
