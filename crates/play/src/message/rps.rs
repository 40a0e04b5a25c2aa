use serde::{Deserialize, Serialize};
use sparring_rps::Habit;
use sparring_rules::{RoundResult, Throw};

use super::{InvitationView, MarkovView, RatingChange};

/// A match of rock-paper-scissors. Results are the person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RpsView {
    /// For `resume` and the other commands that name a saved game.
    pub id: String,
    /// Absent in front of a child's gate.
    pub opponent: Option<String>,
    /// Whoever draws this should not name the opponent: it is the placebo.
    pub secret: bool,
    /// The wins that end the match. Absent, it is endless.
    pub first_to: Option<u32>,
    /// The computer has those wins, but offers that the next round won takes the match.
    pub decider: bool,
    /// The match ends after this many rounds at the latest.
    pub round_limit: u32,
    /// The round about to be played, from 1.
    pub round: u32,
    /// The rounds won.
    pub wins: u32,
    /// The rounds drawn.
    pub draws: u32,
    /// The rounds lost.
    pub losses: u32,
    /// Wins minus losses after each of the latest rounds, 300 at most.
    pub lead: Vec<i32>,
    /// The hash that binds the computer to its next throw, until the match is over.
    pub commitment: Option<String>,
    /// The round just played.
    pub last: Option<Reveal>,
    /// Absent in front of a child's gate.
    pub reading: Option<Reading>,
    /// Set once the match is over.
    pub result: Option<RoundResult>,
    /// What the result did to the rating.
    pub rating: Option<RatingChange>,
    /// The person has beaten the placebo a few times running.
    pub offer_fair_game: bool,
    /// In a child's game, the character that the computer appears as.
    pub character: Option<u8>,
    /// Set if it is between a host and a guest. There is then no commitment, and nothing is read.
    pub invitation: Option<InvitationView>,
    /// This player's throw, while the other has yet to make theirs.
    pub thrown: Option<Throw>,
    /// The other player has thrown, and this one has yet to.
    pub is_awaited: bool,
}

/// A round, and the proof that the computer chose first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reveal {
    /// The person's throw.
    pub yours: Throw,
    /// The computer's throw.
    pub theirs: Throw,
    /// For the person.
    pub result: RoundResult,
    /// The random number that was sealed with the throw, in hex.
    pub nonce: String,
    /// The SHA-256 in hex of the throw, a colon and the nonce, such as `rock:00ff…`.
    pub commitment: String,
}

/// "How I read you". Triples are in the order rock, paper, scissors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// The chance that it gave each of the person's throws in the last round.
    pub odds: Option<[f64; 3]>,
    /// The counts behind `markov`'s last choice.
    pub counts: Option<[u32; 3]>,
    /// The surest first.
    pub habits: Vec<Habit>,
    /// Set against `markov`.
    pub markov: Option<MarkovView>,
}
