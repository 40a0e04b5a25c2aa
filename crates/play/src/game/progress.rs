//! Who acts next in a board game, and what they may do: swap2 and resignation on top of the rules.

use std::ops::Not;

use sparring_rules::{Color, Game, Point, RoundResult, Variant};

use crate::storage::schema::{Action, SavedGame};
use crate::{BoardView, Ending, GameKind, Notice, Setup, Swap2Choice, Swap2Step};

/// A player, whose colour swap2 may leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seat {
    Opener,
    Other,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Opener { Self::Other } else { Self::Opener }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    game: Game,
    /// `None` when two people play.
    person: Option<Seat>,
    black: Seat,
    opening: Option<(Seat, Swap2Step)>,
    resigned: Option<Color>,
    actions: usize,
    /// How many actions came before a person's latest.
    undo_point: Option<usize>,
}

impl Progress {
    pub fn replay(saved: &SavedGame) -> Result<Self, Notice> {
        let setup = &saved.setup;
        let game = match &saved.start {
            Some(start) => start.game()?,
            None => Game::new(variant(setup)?),
        };
        let seat = if setup.color == Some(Color::White) { Seat::Other } else { Seat::Opener };
        let swap2 = setup.swap2 == Some(true) && saved.start.is_none();
        let mut progress = Self {
            game,
            person: saved.intent.map(|_| seat),
            black: Seat::Opener,
            opening: swap2.then_some((Seat::Opener, Swap2Step::Place { left: 3 })),
            resigned: None,
            actions: 0,
            undo_point: None,
        };
        saved.actions.iter().try_for_each(|&action| progress.apply(action))?;
        Ok(progress)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.outcome().is_some()
    }

    pub fn computer_to_act(&self) -> bool {
        !self.is_over() && self.person == Some(!self.actor())
    }

    pub fn opening(&self) -> Option<Swap2Step> {
        self.opening.filter(|_| !self.is_over()).map(|(_, step)| step)
    }

    /// The person's colour against the computer, once it is settled.
    pub fn person(&self) -> Option<Color> {
        self.person.filter(|_| self.opening().is_none()).map(|seat| self.color(seat))
    }

    /// How many actions an undo leaves.
    pub fn undo_point(&self) -> Option<usize> {
        self.undo_point
    }

    /// The side that results speak for.
    pub fn viewpoint(&self) -> Option<Color> {
        if self.person.is_some() { self.person() } else { Some(Color::Black) }
    }

    pub fn result(&self) -> Option<RoundResult> {
        let winner = match self.resigned {
            Some(loser) => Some(!loser),
            None => self.game.outcome()?.winner(),
        };
        Some(match winner {
            None => RoundResult::Draw,
            winner if winner == self.viewpoint() => RoundResult::Win,
            Some(_) => RoundResult::Loss,
        })
    }

    pub fn view(&self) -> BoardView {
        let mut view = BoardView::of(&self.game);
        if let Some(loser) = self.resigned {
            view.ending = Some(Ending::Resigned { winner: !loser });
            view.forbidden.clear();
        }
        view
    }

    fn apply(&mut self, action: Action) -> Result<(), Notice> {
        if self.is_over() {
            return Err(Notice::GameOver);
        }
        if action == Action::Resign || !self.computer_to_act() {
            self.undo_point = Some(self.actions);
        }
        self.actions += 1;
        match action {
            Action::Place(point) => self.place(point),
            Action::Choose(choice) => self.choose(choice),
            Action::Resign => {
                // The computer never resigns, and the person may while it thinks.
                self.resigned = Some(self.color(self.person.unwrap_or(self.actor())));
                Ok(())
            }
        }
    }

    fn place(&mut self, point: Point) -> Result<(), Notice> {
        self.opening = match self.opening {
            None => None,
            Some((_, Swap2Step::Choose { .. })) => return Err(Notice::ChooseColor),
            Some((seat, Swap2Step::Place { left: 1 })) => {
                Some((!seat, Swap2Step::Choose { may_place_two: seat == Seat::Opener }))
            }
            Some((seat, Swap2Step::Place { left })) => {
                Some((seat, Swap2Step::Place { left: left - 1 }))
            }
        };
        play_fairly(&mut self.game, point)
    }

    fn choose(&mut self, choice: Swap2Choice) -> Result<(), Notice> {
        let Some((seat, Swap2Step::Choose { may_place_two })) = self.opening.take() else {
            return Err(Notice::NotNow);
        };
        match choice {
            Swap2Choice::Black => self.black = seat,
            Swap2Choice::White => self.black = !seat,
            Swap2Choice::PlaceTwo if may_place_two => {
                self.opening = Some((seat, Swap2Step::Place { left: 2 }));
            }
            Swap2Choice::PlaceTwo => return Err(Notice::NotNow),
        }
        Ok(())
    }

    fn actor(&self) -> Seat {
        match self.opening {
            Some((seat, _)) => seat,
            None if self.game.turn() == Color::Black => self.black,
            None => !self.black,
        }
    }

    fn color(&self, seat: Seat) -> Color {
        if seat == self.black { Color::Black } else { Color::White }
    }
}

pub(crate) fn variant(setup: &Setup) -> Result<Variant, Notice> {
    if setup.game == GameKind::Tictactoe {
        return Ok(Variant::TIC_TAC_TOE);
    }
    let size = setup.size.unwrap_or(Variant::default().size());
    Ok(Variant::gomoku(setup.rule.unwrap_or_default(), size.into())?)
}

/// Plays a move, but refuses a foul instead of letting it lose the game.
pub(crate) fn play_fairly(game: &mut Game, point: Point) -> Result<(), Notice> {
    match game.foul(point) {
        Some(foul) => Err(Notice::Forbidden { point, foul }),
        None => Ok(game.play(point)?),
    }
}
