//! A reviewed game in a few facts.

use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Game};

use crate::review::chance_for_black;
use crate::{Praise, Review, Verdict, praise};

/// Well above what the first move is worth.
const CLEAR_LEAD: f64 = 0.9;

/// How a game went, for the first lines of its review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Story {
    /// How often a clear lead passed from one side to the other.
    pub lead_changes: u32,
    /// Who was clearly ahead at the end, if anyone.
    pub lead: Option<Lead>,
    /// What the winner did, if the game was won on the board or given up.
    pub win: Option<Praise>,
    /// What black did well, and then white.
    pub merits: [Merits; 2],
}

/// A clear lead that lasted to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lead {
    /// Whose it was.
    pub color: Color,
    /// The number of the move, from 1, since which that side had the better chances.
    pub since: u32,
}

/// What one side did well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Merits {
    /// How many of its moves blocked a threat.
    pub blocked: u32,
    /// How many of its moves were the best.
    pub best_moves: u32,
}

impl Review {
    /// The story of `game`, which is the game that was reviewed. Only the caller knows of a
    /// `winner` by resignation.
    pub fn story(&self, game: &Game, winner: Option<Color>) -> Story {
        let leaders = Vec::from_iter(self.moves.iter().map(|reviewed| {
            let is_ahead =
                |&color: &Color| chance_for_black(color, reviewed.black_chance()) > CLEAR_LEAD;
            [Color::Black, Color::White].into_iter().find(is_ahead)
        }));
        let mut turns = Vec::from_iter(leaders.iter().flatten());
        turns.dedup();
        let lead = leaders.last().copied().flatten().map(|color| {
            let before =
                self.moves.iter().rposition(|it| chance_for_black(color, it.black_chance()) <= 0.5);
            Lead { color, since: before.map_or(1, |index| index as u32 + 2) }
        });
        let praises = [Color::Black, Color::White].map(|color| praise(game, color));
        let merits = |color| {
            let best =
                self.moves.iter().filter(|it| it.color == color && it.verdict == Verdict::Best);
            Merits { blocked: praises[color as usize].blocked, best_moves: best.count() as u32 }
        };
        Story {
            lead_changes: turns.len().saturating_sub(1) as u32,
            lead,
            win: winner.map(|winner| praises[winner as usize].clone()),
            merits: [Color::Black, Color::White].map(merits),
        }
    }
}
