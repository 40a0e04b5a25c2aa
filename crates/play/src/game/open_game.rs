//! A game's entry in the store: starting it, and saving each change before anyone sees it.

use sparring_opponents::Opponent;
use sparring_rules::Color;

use crate::search::job::LONGEST_SEARCH_MS;
use crate::storage::profiles::Storage;
use crate::storage::schema::{Profile, SavedGame, SavedPosition, key};
use crate::{GameKind, Notice, Setup, game::progress};

const LONGEST_MATCH: u64 = 1000;

#[derive(Clone)]
pub(crate) struct OpenGame {
    pub id: String,
    key: String,
    pub game: SavedGame,
}

impl OpenGame {
    pub async fn create(
        storage: &mut Storage,
        setup: Setup,
        start: Option<SavedPosition>,
    ) -> Result<Self, Notice> {
        let (setup, opponent) = settle(setup)?;
        let rating = storage.load_profile().await?.rating(setup.game);
        let intent = opponent.and_then(|opponent| opponent.intent(&rating));
        let seed = setup.seed.unwrap_or_else(|| storage.port.seed());
        let mut game = SavedGame::new(setup, intent, seed, storage.port.now());
        game.start = start;
        if game.setup.game != GameKind::Rps {
            game.color = progress::Progress::replay(&game)?.viewpoint();
        }
        let id = storage.port.new_id();
        let mut entry = Self { key: key::game(&storage.profile, &id), id, game: game.clone() };
        entry.save(storage, game).await?;
        entry.mark_as_last(storage).await;
        Ok(entry)
    }

    pub async fn load(storage: &mut Storage, id: &str) -> Result<Self, Notice> {
        let key = key::game(&storage.profile, id);
        let game = storage.documents.get(&key).await?.ok_or(Notice::NotFound)?;
        Ok(Self { id: id.to_owned(), key, game })
    }

    /// Looks in every profile and turns to the one that has the game, so that a tab reloads as it was.
    pub async fn find(storage: &mut Storage, id: &str) -> Result<Self, Notice> {
        let others = storage.profiles.iter().map(|profile| profile.id.clone());
        for owner in [storage.profile.clone()].into_iter().chain(others).collect::<Vec<_>>() {
            let key = key::game(&owner, id);
            if let Some(game) = storage.documents.get(&key).await? {
                storage.profile = owner;
                return Ok(Self { id: id.to_owned(), key, game });
            }
        }
        Err(Notice::NotFound)
    }

    pub async fn delete(storage: &mut Storage, id: &str) -> Result<(), Notice> {
        let key = key::game(&storage.profile, id);
        loop {
            let mut transaction = storage.documents.begin();
            transaction.get::<serde::de::IgnoredAny>(&key).await?.ok_or(Notice::NotFound)?;
            transaction.delete(key.clone());
            if transaction.commit().await {
                return Ok(());
            }
        }
    }

    /// The profile's last game, unless it is finished.
    pub async fn unfinished(storage: &mut Storage) -> Option<Self> {
        let id: String = storage.documents.get(&key::last_game(&storage.profile)).await.ok()??;
        Self::load(storage, &id).await.ok().filter(|entry| entry.game.result.is_none())
    }

    pub async fn mark_as_last(&self, storage: &mut Storage) {
        storage.documents.put(key::last_game(&storage.profile), &self.id).await;
    }

    /// Deletes a game that was never played, unless another tab has just played in it.
    pub async fn discard_if_blank(storage: &mut Storage, id: &str) {
        let key = key::game(&storage.profile, id);
        let mut transaction = storage.documents.begin();
        if matches!(transaction.get::<SavedGame>(&key).await, Ok(Some(game)) if game.is_blank()) {
            transaction.delete(key);
            transaction.commit().await;
        }
    }

    /// Replaces the game with `next`, and moves the rating in the same write. It is refused if
    /// another tab has changed the game.
    pub async fn save(&mut self, storage: &mut Storage, next: SavedGame) -> Result<(), Notice> {
        let (profile_key, blank, now) =
            (key::profile(&storage.profile), storage.blank_profile(), storage.port.now());
        loop {
            let mut next = next.clone();
            let mut transaction = storage.documents.begin();
            let stored: Option<SavedGame> = transaction.get(&self.key).await?;
            if stored.as_ref().is_some_and(|stored| !stored.is_at_same_point(&self.game)) {
                return Err(Notice::ChangedElsewhere);
            }
            let ending_changed = next.result != self.game.result;
            if ending_changed || stored.is_none() {
                let found: Option<Profile> = transaction.get(&profile_key).await?;
                if ending_changed || found.is_none() {
                    let mut profile = found.unwrap_or_else(|| blank.clone());
                    match (self.game.result, next.result) {
                        (None, Some(result)) => profile.count(&mut next, result, now),
                        (Some(result), None) => profile.discount(&mut next, result),
                        _ => {}
                    }
                    transaction.put(profile_key.clone(), &profile);
                }
            }
            transaction.put(self.key.clone(), &next);
            if transaction.commit().await {
                self.game = next;
                return Ok(());
            }
        }
    }

    /// Notes that the person had help with a game that is still going on.
    pub async fn mark_assisted(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if self.game.result.is_some() {
            return Ok(());
        }
        if storage.discreet {
            return Err(Notice::Discreet);
        }
        self.save(storage, SavedGame { assisted: true, ..self.game.clone() }).await
    }

    /// The stored game, if another tab has changed it.
    pub async fn newer(&self, storage: &mut Storage) -> Option<Self> {
        let stored = Self::load(storage, &self.id).await.ok();
        stored.filter(|stored| !stored.game.is_at_same_point(&self.game))
    }
}

/// Checks a set-up, fills in its defaults and drops what does not apply to its game.
pub(crate) fn settle(asked: Setup) -> Result<(Setup, Option<Opponent>), Notice> {
    let is_rps = asked.game == GameKind::Rps;
    let opponent = match &asked.opponent {
        None if !is_rps => None,
        None => Some(Opponent::Adaptive),
        Some(name) => {
            let known = name.parse().ok().filter(|found: &Opponent| is_rps || found.plays_boards());
            Some(
                known
                    .ok_or_else(|| Notice::BadOpponent { name: name.chars().take(24).collect() })?,
            )
        }
    };
    let check = |what, value: Option<u32>, max| {
        value.map_or(Ok(()), |value| Notice::check_range(what, value.into(), 1, max))
    };
    check("first_to", asked.first_to, LONGEST_MATCH)?;
    check("time_ms", asked.time_ms, LONGEST_SEARCH_MS.into())?;
    check("nodes", asked.nodes, u32::MAX.into())?;

    let mut setup = Setup::new(asked.game);
    setup.opponent = opponent.map(String::from);
    setup.seed = asked.seed;
    if is_rps {
        setup.first_to = asked.first_to;
    } else {
        setup.color = opponent.map(|_| asked.color.unwrap_or(Color::Black));
    }
    if asked.game == GameKind::Gomoku {
        let variant = progress::variant(&asked)?;
        (setup.rule, setup.size) = (Some(variant.rule()), Some(variant.size()));
        (setup.swap2, setup.time_ms, setup.nodes) = (asked.swap2, asked.time_ms, asked.nodes);
    }
    Ok((setup, opponent))
}
