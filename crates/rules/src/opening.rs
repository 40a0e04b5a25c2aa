//! Opening rules: who acts next, what they may do, and who ends up with which colour.
//!
//! A [`SeatedGame`] is a [`Game`] between two [`Seat`]s. An opening rule may swap the seats'
//! colours, but it never moves or recolours a stone.
//!
//! ```
//! use sparring_rules::opening::{Action, OpeningRule, Seat, SeatedGame};
//! use sparring_rules::{Color, Game, Variant};
//!
//! let mut game = SeatedGame::new(Game::new(Variant::default()), OpeningRule::Swap2);
//! for point in ["h8", "h9", "j10"] {
//!     game.apply(Action::Place(point.parse()?))?;
//! }
//! game.apply(Action::Take(Color::Black))?;
//! assert_eq!((game.actor(), game.color(Seat::First)), (Seat::First, Color::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::{Color, Error, Foul, Game, Point};

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OpeningRule {
    /// The first seat is black, and plays anywhere.
    #[default]
    Free,
    /// The first seat places three stones. The second takes a colour, or places two more and lets
    /// the first take one.
    Swap2,
}

/// One of the two players, whichever colour they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// Holds black until the opening rule says otherwise.
    First,
    /// The other player.
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// What the opening rule asks of the seat that is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Place stones, whose colours alternate.
    Place {
        /// How many are still to be placed.
        left: u8,
    },
    /// Take a colour.
    Choose {
        /// Whether [`Action::PlaceTwo`] is allowed instead.
        may_place_two: bool,
    },
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Places a stone of the colour that is to move.
    Place(Point),
    /// Takes this colour for the rest of the game.
    Take(Color),
    /// Undertakes to place two more stones, after which the other seat takes a colour.
    PlaceTwo,
    /// Gives up. A seat may do so out of turn.
    Resign(Seat),
}

/// Why an [`Action`] is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The board does not allow it.
    #[error(transparent)]
    Board(#[from] Error),
    /// The stone would be a foul.
    #[error("black may not play {0}: it is a foul ({1})")]
    Forbidden(Point, Foul),
    /// A colour must be taken first.
    #[error("a colour must be chosen first")]
    ChooseColor,
    /// The opening rule offers no such choice now.
    #[error("there is no such choice now")]
    NoSuchChoice,
}

/// A game between two seats, under an opening rule. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    game: Game,
    black: Seat,
    /// Who must do what, until the opening is over.
    opening: Option<(Seat, Step)>,
    resigned: Option<Seat>,
}

impl SeatedGame {
    /// Starts from `game`, with black in the first seat.
    pub fn new(game: Game, rule: OpeningRule) -> Self {
        let opening = match rule {
            OpeningRule::Free => None,
            OpeningRule::Swap2 => Some((Seat::First, Step::Place { left: 3 })),
        };
        Self { game, black: Seat::First, opening, resigned: None }
    }

    /// The stones so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seat whose turn it is.
    pub fn actor(&self) -> Seat {
        match self.opening {
            Some((seat, _)) => seat,
            None if self.game.turn() == Color::Black => self.black,
            None => !self.black,
        }
    }

    /// What the opening rule asks of the actor, or `None` once play is normal or over.
    pub fn step(&self) -> Option<Step> {
        self.opening.filter(|_| !self.is_over()).map(|(_, step)| step)
    }

    /// The colour that `seat` holds. It may still change while there is a [`step`](Self::step).
    pub fn color(&self, seat: Seat) -> Color {
        if seat == self.black { Color::Black } else { Color::White }
    }

    /// The seat that gave up, if one did.
    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    /// Whether the game has ended, on the board or by resignation.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.outcome().is_some()
    }

    /// The colour that has won, unless the game goes on or is drawn.
    pub fn winner(&self) -> Option<Color> {
        match self.resigned {
            Some(loser) => Some(self.color(!loser)),
            None => self.game.outcome()?.winner(),
        }
    }

    /// Carries out `action`. A foul is refused, where [`Game::play`] would let it lose the game.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Error::GameOver.into());
        }
        match (action, self.opening) {
            (Action::Resign(seat), _) => self.resigned = Some(seat),
            (Action::Place(_), Some((_, Step::Choose { .. }))) => return Err(Refusal::ChooseColor),
            (Action::Place(point), _) => self.place(point)?,
            (Action::Take(color), Some((seat, Step::Choose { .. }))) => {
                self.black = if color == Color::Black { seat } else { !seat };
                self.opening = None;
            }
            (Action::PlaceTwo, Some((seat, Step::Choose { may_place_two: true }))) => {
                self.opening = Some((seat, Step::Place { left: 2 }));
            }
            (Action::Take(_) | Action::PlaceTwo, _) => return Err(Refusal::NoSuchChoice),
        }
        Ok(())
    }

    fn place(&mut self, point: Point) -> Result<(), Refusal> {
        if let Some(foul) = self.game.foul(point) {
            return Err(Refusal::Forbidden(point, foul));
        }
        self.game.play(point)?;
        if let Some((seat, Step::Place { left })) = self.opening {
            self.opening = Some(match left {
                1 => (!seat, Step::Choose { may_place_two: seat == Seat::First }),
                _ => (seat, Step::Place { left: left - 1 }),
            });
        }
        Ok(())
    }
}
