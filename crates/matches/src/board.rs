//! The referee of a game of Gomoku or tic-tac-toe.

use std::time::Duration;

use sparring_rules::{Color, Game, Outcome, Point, Variant};

use crate::{Fault, Forfeit};

pub trait Player {
    fn begin(&mut self, variant: Variant, seed: u64) -> Result<(), Fault>;
    /// A point of the board, and the time that it took.
    fn reply(&mut self, game: &Game) -> Result<(Point, Duration), Fault>;
}

/// When a game is stopped. The default plays it out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    /// A game that reaches this many stones is a draw.
    pub draw_after: Option<usize>,
    /// The longest that each player may take over a move.
    pub longest: [Option<Duration>; 2],
}

pub struct Played {
    pub game: Game,
    /// The first player's half points, out of two.
    pub result: Result<u8, Forfeit>,
    /// What each move of each player took.
    pub times: [Vec<Duration>; 2],
}

/// Who holds `color` in the game of this number. The first player is black in the even ones, so
/// that games `2n` and `2n + 1` can share an opening.
pub fn player_of(color: Color, number: usize) -> usize {
    (color as usize + number) % 2
}

/// Plays on from the opening in `game`.
pub fn play(
    mut players: [&mut dyn Player; 2],
    mut game: Game,
    number: usize,
    seeds: [u64; 2],
    terms: Terms,
) -> Played {
    let mut times = [Vec::new(), Vec::new()];
    let mut referee = || {
        for (index, player) in players.iter_mut().enumerate() {
            player.begin(game.variant(), seeds[index]).map_err(Forfeit::by(index))?;
        }
        while game.outcome().is_none() && terms.draw_after.is_none_or(|n| game.moves().len() < n) {
            let mover = player_of(game.turn(), number);
            let forfeit = Forfeit::by(mover);
            let (point, took) = players[mover].reply(&game).map_err(&forfeit)?;
            times[mover].push(took);
            if terms.longest[mover].is_some_and(|longest| took > longest) {
                return Err(forfeit(Fault::Overrun));
            }
            game.play(point).map_err(|_| forfeit(Fault::Occupied(point)))?;
        }
        let winner = game.outcome().and_then(Outcome::winner);
        Ok(winner.map_or(1, |winner| 2 * u8::from(player_of(winner, number) == 0)))
    };
    let result = referee();
    Played { game, result, times }
}
