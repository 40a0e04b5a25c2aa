//! How far to trust the odds: the reader risks only what it has won, and a small allowance.
//!
//! Uniform throws cannot be beaten, so any other throw is a bet. Each is paid from a balance that
//! never runs out, as in Kelly's betting. So whatever the other side does, the expected loss in `n`
//! rounds is less than `ALLOWANCE + INCOME * n`.

use sparring_rules::Throw;

const ALLOWANCE: f32 = 6.0;
/// Added each round, so that a reader that was beaten can try again.
const INCOME: f32 = 0.002;
/// Winnings beyond this are put aside, so that a player who starts badly cannot take them back.
const LARGEST_BALANCE: f32 = 30.0;
/// The share of the balance to stake for each unit of expected gain, and the largest share.
const BOLDNESS: f32 = 6.0;
const LARGEST_SHARE: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Bankroll {
    balance: f32,
}

impl Bankroll {
    pub fn new() -> Self {
        Self { balance: ALLOWANCE }
    }

    /// The chances of a `plan` that expects this `gain`, moved towards uniform as far as need be.
    pub fn hedge(&self, plan: [f32; 3], gain: f32) -> [f32; 3] {
        let stake = (self.balance * (BOLDNESS * gain).min(LARGEST_SHARE)).min(1.0);
        plan.map(|chance| stake * chance + (1.0 - stake) / 3.0)
    }

    /// Books what throwing with these `chances` was worth against `thrown`.
    pub fn settle(&mut self, chances: [f32; 3], thrown: Throw) {
        let won = chances[thrown.beaten_by() as usize] - chances[thrown.beats() as usize];
        self.balance = (self.balance + won + INCOME).min(LARGEST_BALANCE);
    }
}
