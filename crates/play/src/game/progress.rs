//! Where a board game stands, from the person's side.

use sparring_rules::opening::{Seat, SeatedGame, Step};
use sparring_rules::{Color, Game, RoundResult};

use crate::message::{BoardView, Ending, Notice};
use crate::storage::schema::SavedGame;

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    seated: SeatedGame,
    /// `None` when two people play.
    person: Option<Seat>,
    undo_point: Option<usize>,
}

impl Progress {
    pub fn of(saved: &SavedGame) -> Result<Self, Notice> {
        let (person, mut count, mut undo_point) = (saved.person(), 0, None);
        let seated = saved.replay_with(|seat| {
            if person.is_none_or(|person| person == seat) {
                undo_point = Some(count);
            }
            count += 1;
        })?;
        Ok(Self { seated, person, undo_point })
    }

    pub fn game(&self) -> &Game {
        self.seated.game()
    }

    pub fn is_over(&self) -> bool {
        self.seated.is_over()
    }

    pub fn computer_to_act(&self) -> bool {
        !self.is_over() && self.person == Some(!self.seated.actor())
    }

    pub fn opening_step(&self) -> Option<Step> {
        self.seated.step()
    }

    /// The person's colour against the computer, once the opening has settled it.
    pub fn person(&self) -> Option<Color> {
        self.person.filter(|_| self.opening_step().is_none()).map(|seat| self.seated.color(seat))
    }

    /// How many actions came before a person's latest, and so are left by an undo.
    pub fn undo_point(&self) -> Option<usize> {
        self.undo_point
    }

    /// The side that results speak for: the person's, or black if two people play.
    pub fn viewpoint(&self) -> Option<Color> {
        if self.person.is_some() { self.person() } else { Some(Color::Black) }
    }

    pub fn result(&self) -> Option<RoundResult> {
        self.is_over().then(|| match self.seated.winner() {
            None => RoundResult::Draw,
            winner if winner == self.viewpoint() => RoundResult::Win,
            Some(_) => RoundResult::Loss,
        })
    }

    pub fn view(&self) -> BoardView {
        let mut view = BoardView::of(self.game());
        if let Some(loser) = self.seated.resigned() {
            view.ending = Some(Ending::Resigned { winner: self.seated.color(!loser) });
            view.forbidden.clear();
        }
        view
    }
}
