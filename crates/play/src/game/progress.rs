//! Where a board game stands, from the person's side.

use sparring_rules::opening::{Decision, Seat, SeatedGame, Step};
use sparring_rules::{Color, Game, RoundResult};

use super::clock::Clocks;
use crate::message::{BoardView, Ending, Notice};
use crate::storage::schema::{BoardGame, SavedAction, SavedGame, TimedAction};

const NAMED_OPENING_MOVES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub seated: SeatedGame,
    pub clocks: Option<Clocks>,
    /// What each move took, with the choices that led to it, where that is known.
    pub move_ms: Vec<Option<u32>>,
    /// How many moves were not their side's free choice: those of a practised opening, those before
    /// a swap, and a fifth that the other player kept.
    pub opening_moves: usize,
    /// The colour that the computer has taken since the person last acted.
    pub computer_chose: Option<Color>,
    /// `None` when two people play.
    person: Option<Seat>,
    /// For each seat, how many actions came before its latest.
    undo_points: [Option<usize>; 2],
}

impl Progress {
    pub fn of(saved: &SavedGame) -> Result<Self, Notice> {
        Self::new(saved.board()?, saved.person())
    }

    pub fn new(board: &BoardGame, person: Option<Seat>) -> Result<Self, Notice> {
        Self::waiting_for(board, person, false)
    }

    /// With `both`, the clocks start only once each seat has acted, as when one is a guest's.
    pub fn waiting_for(
        board: &BoardGame,
        person: Option<Seat>,
        both: bool,
    ) -> Result<Self, Notice> {
        let (mut count, mut undo_points, mut clocks) = (0, [None; 2], board.clock.map(Clocks::new));
        let mut move_ms = vec![None; board.start.as_ref().map_or(0, |start| start.moves.len())];
        let mut spent = Some(0_u32);
        let mut opening_moves =
            if move_ms.len() <= NAMED_OPENING_MOVES { move_ms.len() } else { 0 };
        let (mut is_opening, mut computer_chose) = (false, None);
        let seated = board.replay_with(|seat, TimedAction(action, ms), after| {
            let is_by_a_person = person.is_none_or(|person| person == seat);
            undo_points[usize::from(seat != Seat::First)] = Some(count);
            count += 1;
            computer_chose = match action {
                _ if is_by_a_person => None,
                SavedAction::TakeBlack | SavedAction::TakeWhite => Some(after.color(seat)),
                _ => computer_chose,
            };
            if let Some(clocks) = &mut clocks {
                clocks.charge(seat, ms.unwrap_or(0), after.actor() != seat && !after.is_over());
                clocks.have_started |=
                    if both { !undo_points.contains(&None) } else { is_by_a_person };
            }
            spent = spent.zip(ms).map(|(spent, ms)| spent.saturating_add(ms));
            if after.game().moves().len() > move_ms.len() {
                move_ms.push(spent.replace(0));
            }
            if is_opening {
                opening_moves = after.game().moves().len();
            }
            is_opening = after.may_swap() || matches!(after.step(), Some(Step::Keep));
        })?;
        Ok(Self { seated, clocks, move_ms, opening_moves, computer_chose, person, undo_points })
    }

    pub fn game(&self) -> &Game {
        self.seated.game()
    }

    pub fn is_over(&self) -> bool {
        self.seated.is_over()
    }

    /// It ended on time or by agreement, so no move decided it.
    pub fn was_cut_short(&self) -> bool {
        let is_drawn = self.seated.winner().is_none();
        self.seated.decision().is_some_and(|it| is_drawn || matches!(it, Decision::Flagged(_)))
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.seated.decision() == Some(Decision::Resigned(seat))
    }

    /// Whether the seat that is not at this tab is to act, whoever holds it.
    pub fn other_to_act(&self) -> bool {
        !self.is_over() && self.person == Some(!self.seated.actor())
    }

    pub fn person_to_act(&self) -> bool {
        !self.is_over() && !self.other_to_act()
    }

    /// The person's colour against the computer, once the opening has settled it.
    pub fn person(&self) -> Option<Color> {
        self.person.filter(|_| !self.seated.may_swap()).map(|seat| self.seated.color(seat))
    }

    /// How many actions came before a person's latest, and so are left by an undo.
    pub fn undo_point(&self) -> Option<usize> {
        self.undo_point_of(self.person)
    }

    /// The same for one seat, or for either.
    pub fn undo_point_of(&self, seat: Option<Seat>) -> Option<usize> {
        let [first, second] = self.undo_points;
        seat.map_or(first.max(second), |seat| if seat == Seat::First { first } else { second })
    }

    /// What the seat that is to act had left when its action began, if its clock is running.
    pub fn running_clock_ms(&self) -> Option<u32> {
        let clocks = self.clocks.filter(|clocks| clocks.have_started && !self.is_over())?;
        Some(clocks.left_ms(self.seated.actor()))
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
        if let Some(decision) = self.seated.decision() {
            view.ending = Some(match (decision, self.seated.winner()) {
                (_, None) => Ending::Draw,
                (Decision::Flagged(_), Some(winner)) => Ending::Flagged { winner },
                (_, Some(winner)) => Ending::Resigned { winner },
            });
            view.forbidden.clear();
        }
        view
    }
}
