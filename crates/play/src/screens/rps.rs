//! A match of rock-paper-scissors.

use std::cmp::Ordering;
use std::collections::VecDeque;

use sparring_opponents::rps::{Choice, Player};
use sparring_rps::{Commitment, HabitKind, Memory, Round};
use sparring_rules::{RoundResult, Throw};

use crate::game::open_game::OpenGame;
use crate::storage::profiles::Storage;
use crate::storage::schema::{OpenMatch, Profile, SavedGame, key};
use crate::{Command, Habit, Notice, Reaction, Reading, Reveal, RpsView};

const CHART_ROUNDS: usize = 300;

pub(crate) struct RpsScreen {
    pub entry: OpenGame,
    player: Player,
    score: Score,
    /// The secret: neither stored nor shown until the person has thrown.
    next: (Choice, Commitment),
    last: Option<Choice>,
}

#[derive(Clone, Default)]
struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
    lead: VecDeque<i32>,
    last: Option<Round>,
}

impl Score {
    fn add(mut self, round: Round) -> Self {
        match round.result() {
            RoundResult::Win => self.wins += 1,
            RoundResult::Draw => self.draws += 1,
            RoundResult::Loss => self.losses += 1,
        }
        if self.lead.len() == CHART_ROUNDS {
            self.lead.pop_front();
        }
        self.lead.push_back(self.wins as i32 - self.losses as i32);
        self.last = Some(round);
        self
    }

    fn result(&self) -> RoundResult {
        match self.wins.cmp(&self.losses) {
            Ordering::Greater => RoundResult::Win,
            Ordering::Equal => RoundResult::Draw,
            Ordering::Less => RoundResult::Loss,
        }
    }
}

impl RpsScreen {
    pub async fn open(entry: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        let (memory, from) = recall(&entry, storage).await?;
        let mut player = player(&entry.game, &memory)?;
        entry.game.rounds().skip(from).for_each(|round| player.observe(round));
        let score = entry.game.rounds().fold(Score::default(), Score::add);
        let next = commit(&player, &entry.game, storage);
        Ok(Self { entry, player, score, next, last: None })
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        let saved = &self.entry.game;
        match command {
            Command::Throw { .. } | Command::Resign if saved.result.is_some() => {
                Err(Notice::GameOver)
            }
            Command::Throw { throw } => self.throw(throw, storage).await,
            Command::Resign => {
                let endless = saved.setup.first_to.is_none();
                let result = Some(if endless { self.score.result() } else { RoundResult::Loss });
                self.entry.save(storage, SavedGame { result, ..saved.clone() }).await
            }
            _ => Err(Notice::NotNow),
        }
    }

    /// The part of this match that is still to be learned from, after forgetting.
    pub fn rest_of_match(&self) -> OpenMatch {
        OpenMatch { id: self.entry.id.clone(), from: self.entry.game.rounds().count() }
    }

    /// Starts again from a stranger. The throw already promised stands.
    pub fn forget(&mut self) -> Result<(), Notice> {
        self.player = player(&self.entry.game, &Memory::default())?;
        self.last = None;
        Ok(())
    }

    async fn throw(&mut self, person: Throw, storage: &mut Storage) -> Result<(), Notice> {
        let (choice, commitment) = self.next.clone();
        let round = Round { person, computer: choice.throw };
        let score = self.score.clone().add(round);
        let mut next = self.entry.game.clone();
        next.throws.extend([person.letter(), choice.throw.letter()]);
        next.last_commitment = Some(commitment);
        let decided = next.setup.first_to.is_some_and(|goal| score.wins.max(score.losses) >= goal);
        next.result = decided.then(|| score.result());
        self.entry.save(storage, next).await?;
        self.player.observe(round);
        self.score = score;
        self.last = Some(choice);
        self.next = commit(&self.player, &self.entry.game, storage);
        Ok(())
    }

    pub fn view(&self, discreet: bool) -> RpsView {
        let (saved, score, open) = (&self.entry.game, &self.score, !discreet);
        let reveal = |(round, commitment): (Round, &Commitment)| Reveal {
            yours: round.person,
            theirs: round.computer,
            result: round.result(),
            nonce: commitment.nonce().to_owned(),
            commitment: commitment.digest(),
        };
        let reading = || Reading {
            odds: self.last.map(|last| Throw::ALL.map(|throw| last.odds.of(throw).into())),
            counts: self.last.and_then(|last| last.counts),
            habits: self.player.habits().into_iter().filter_map(habit).collect(),
        };
        RpsView {
            id: self.entry.id.clone(),
            opponent: saved.setup.opponent.clone().filter(|_| open),
            first_to: saved.setup.first_to,
            round: score.wins + score.draws + score.losses + 1,
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
            lead: score.lead.iter().copied().collect(),
            commitment: saved.result.is_none().then(|| self.next.1.digest()),
            last: score.last.zip(saved.last_commitment.as_ref()).map(reveal),
            reading: open.then(reading),
            result: saved.result,
            rating: saved.rating_change().filter(|_| open),
            offer_fair_game: open && saved.fair_game_offered,
        }
    }
}

fn player(saved: &SavedGame, memory: &Memory) -> Result<Player, Notice> {
    let opponent = saved.opponent().ok_or_else(|| Notice::damaged("the match has no opponent"))?;
    Ok(Player::new(opponent, memory))
}

fn commit(player: &Player, saved: &SavedGame, storage: &Storage) -> (Choice, Commitment) {
    let round = saved.throws.len() as u64;
    let repeatable = |seed: u64| fastrand::Rng::with_seed(seed).u64(..).wrapping_add(round);
    let choice = player.choose(saved.setup.seed.map_or_else(|| storage.port.seed(), repeatable));
    (choice, Commitment::new(choice.throw, storage.port.random()))
}

/// What is remembered of the person from before `entry`, and the first of its rounds that is not
/// in that memory. An unfinished `entry` becomes the profile's open match.
async fn recall(entry: &OpenGame, storage: &mut Storage) -> Result<(Memory, usize), Notice> {
    let (owner, blank) = (storage.profile.clone(), storage.blank_profile());
    loop {
        let mut transaction = storage.documents.begin();
        let stored: Option<Profile> = transaction.get(&key::profile(&owner)).await?;
        let mut profile = stored.unwrap_or_else(|| blank.clone());
        if let Some(open) = profile.open_match.take() {
            if open.id == entry.id {
                return Ok((profile.memory, open.from));
            }
            if let Ok(Some(earlier)) =
                transaction.get::<SavedGame>(&key::game(&owner, &open.id)).await
            {
                profile.memory.remember(&earlier.rounds().skip(open.from).collect::<Vec<_>>());
            }
        }
        let from = entry.game.rounds().count();
        if entry.game.result.is_none() {
            profile.open_match = Some(OpenMatch { id: entry.id.clone(), from });
            transaction.put(key::profile(&owner), &profile);
        }
        if transaction.commit().await {
            return Ok((profile.memory, from));
        }
    }
}

fn habit(found: sparring_rps::Habit) -> Option<Habit> {
    use sparring_rps::Reaction as Found;
    let sparring_rps::Habit { times, out_of, .. } = found;
    Some(match found.kind {
        HabitKind::Favours { throw } => Habit::Favours { throw, times, out_of },
        HabitKind::Avoids { throw } => Habit::Avoids { throw, times, out_of },
        HabitKind::Follows { after, throw } => Habit::Follows { after, throw, times, out_of },
        HabitKind::Reacts { after, reaction } => {
            let reaction = match reaction {
                Found::Stay => Reaction::Stay,
                Found::Switch => Reaction::Switch,
                Found::StepUp => Reaction::StepUp,
                Found::StepDown => Reaction::StepDown,
                Found::Copy => Reaction::Copy,
                Found::Counter => Reaction::Counter,
            };
            Habit::Reacts { after, reaction, times, out_of }
        }
        _ => return None,
    })
}
