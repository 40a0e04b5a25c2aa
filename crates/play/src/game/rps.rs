//! A match of rock-paper-scissors that is going on.

use std::cmp::Ordering;
use std::collections::VecDeque;

use sparring_opponents::Opponent;
use sparring_opponents::rps::{Choice, Player, Standing};
use sparring_rps::{Commitment, MarkovDraw, Memory, Round};
use sparring_rules::{RoundResult, Throw};

use super::OpenGame;
use crate::message::Notice;
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::{Contest, Habits, RpsMatch, SavedGame};

const CHART_ROUNDS: usize = 300;
/// Each throw saves the whole match, so this bounds what a throw costs.
pub(crate) const MOST_ROUNDS: u32 = 10_000;

pub(crate) struct RunningRps {
    pub open: OpenGame,
    /// The match that `open` holds.
    pub played: RpsMatch,
    opponent: Opponent,
    pub player: Player,
    pub score: Score,
    /// The secret: neither stored nor shown until the person has thrown. A bot's takes a while to
    /// come, and has no decision with it.
    next: Option<(Option<Decision>, Commitment)>,
    pub last: Option<Decision>,
}

/// A throw, and how it was arrived at.
#[derive(Clone)]
pub(crate) struct Decision {
    pub choice: Choice,
    pub draw: Option<MarkovDraw>,
}

#[derive(Clone, Default)]
pub(crate) struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub lead: VecDeque<i32>,
    pub last: Option<Round>,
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

    pub fn rounds(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn result(&self) -> RoundResult {
        match self.wins.cmp(&self.losses) {
            Ordering::Greater => RoundResult::Win,
            Ordering::Equal => RoundResult::Draw,
            Ordering::Less => RoundResult::Loss,
        }
    }
}

impl RunningRps {
    pub async fn open(open: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        // Beside a bot, the player only keeps track of the person's habits.
        let opponent = open.game.computer().map_or(Opponent::Random, |computer| computer.opponent);
        let habits: Habits = storage.get().await;
        let mut player = Player::new(opponent, &habits.memory_besides(&open.id));
        habits.rounds_of(&open.id).for_each(|round| player.observe(round));
        let played = open.game.rps()?.clone();
        let score =
            played.rounds().map(|round| as_seen(round, &open)).fold(Score::default(), Score::add);
        let next = commit(&player, &open.game, &played, storage);
        Ok(Self { open, played, opponent, player, score, next, last: None })
    }

    /// The hash that binds the computer to its next throw, until the match is over.
    pub fn commitment(&self) -> Option<String> {
        let (_, commitment) = self.next.as_ref().filter(|_| self.played.result.is_none())?;
        Some(commitment.digest())
    }

    /// The bot's next throw, until it has come.
    pub fn job(&self) -> Option<Job> {
        let is_due =
            self.open.game.is_against_bot() && self.next.is_none() && self.played.result.is_none();
        is_due.then(|| Job::bot_throw(self.played.clone()))
    }

    pub fn found(&mut self, finding: Finding, storage: &Storage) {
        if let Finding::BotThrow(throw) = finding {
            self.next = Some((None, Commitment::new(throw, storage.environment.random())));
        }
    }

    /// An endless match ends as it stands.
    pub async fn resign(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let endless = self.played.first_to.is_none();
        let result =
            Some(self.turned(if endless { self.score.result() } else { RoundResult::Loss }));
        self.save(RpsMatch { result, ..self.played.clone() }, storage).await
    }

    /// For whoever is at this tab.
    pub fn result(&self) -> Option<RoundResult> {
        self.played.result.map(|result| self.turned(result))
    }

    /// A match is saved as the host sees it, so at a guest's tab each result is turned round.
    fn turned(&self, result: RoundResult) -> RoundResult {
        match result {
            RoundResult::Win if self.open.is_guests => RoundResult::Loss,
            RoundResult::Loss if self.open.is_guests => RoundResult::Win,
            _ => result,
        }
    }

    /// Starts again from a stranger. The throw already promised stands.
    pub fn forget(&mut self) {
        (self.player, self.last) = (Player::new(self.opponent, &Memory::default()), None);
    }

    pub async fn throw(&mut self, person: Throw, storage: &mut Storage) -> Result<(), Notice> {
        let too_soon = self.played.result.map_or(Notice::NotYourTurn, |_| Notice::GameOver);
        let (decision, commitment) = self.next.clone().unzip();
        let other = match &commitment {
            Some(commitment) => commitment.throw(),
            None if self.open.game.has_a_guest() && self.played.result.is_none() => {
                let Some(other) = self.open.exchange_throw(person, storage).await? else {
                    return Ok(());
                };
                other
            }
            None => return Err(too_soon),
        };
        let seen = Round { person, computer: other };
        let (round, score) = (as_seen(seen, &self.open), self.score.clone().add(seen));
        let mut next = self.played.clone();
        next.throws.extend([round.person.letter(), round.computer.letter()]);
        next.last_commitment = commitment;
        next.result = match self.standing(&next) {
            Standing::Won => Some(RoundResult::Win),
            Standing::Lost => Some(RoundResult::Loss),
            Standing::Open | Standing::Decider => {
                (score.rounds() >= MOST_ROUNDS).then(|| self.turned(score.result()))
            }
        };
        self.save(next, storage).await?;
        self.player.observe(round);
        (self.score, self.last) = (score, decision.flatten());
        self.next = commit(&self.player, &self.open.game, &self.played, storage);
        Ok(())
    }

    pub fn is_at_a_decider(&self) -> bool {
        self.played.result.is_none() && self.standing(&self.played) == Standing::Decider
    }

    fn standing(&self, played: &RpsMatch) -> Standing {
        let offers_deciders = self.open.game.second_chances && self.open.game.is_against_placebo();
        let results = played.rounds().map(|round| round.result());
        played.first_to.map_or(Standing::Open, |goal| Standing::of(results, goal, offers_deciders))
    }

    async fn save(&mut self, next: RpsMatch, storage: &mut Storage) -> Result<(), Notice> {
        if self.played.result.is_some() {
            return Err(Notice::GameOver);
        }
        let game = SavedGame { contest: Contest::Rps(next.clone()), ..self.open.game.clone() };
        self.open.save(game, storage).await?;
        self.played = next;
        Ok(())
    }
}

/// Turns a round from the host's side to this tab's, and back.
fn as_seen(round: Round, open: &OpenGame) -> Round {
    if open.is_guests { Round { person: round.computer, computer: round.person } } else { round }
}

fn commit(
    player: &Player,
    game: &SavedGame,
    played: &RpsMatch,
    storage: &Storage,
) -> Option<(Option<Decision>, Commitment)> {
    game.computer()?;
    let (round, environment) = (played.throws.len() as u64, &storage.environment);
    let repeatable = |seed: u64| fastrand::Rng::with_seed(seed).u64(..).wrapping_add(round);
    let seed = game.given_seed.map_or_else(|| environment.seed(), repeatable);
    let (choice, draw) = (player.choose(seed), player.markov().map(|markov| markov.draw(seed)));
    Some((Some(Decision { choice, draw }), Commitment::new(choice.throw, environment.random())))
}
