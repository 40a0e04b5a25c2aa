//! A board game between two seats: whose turn it is, what each may do, and their clocks.

use sparring_rules::opening::Seat;

use super::{OpenGame, Progress};
use crate::message::Notice;
use crate::storage::schema::{BoardGame, SavedAction, TimedAction};

/// How often the time spent on a move is saved, and so the most that a reload gives back.
const SAVE_EVERY_MS: u64 = 3000;
/// A timer that is later than this means that the device slept, which pauses the game.
const LATEST_TIMER_MS: u64 = 10_000;

/// What a seat can do, whoever sits in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Whatever has to wait for the seat's turn.
    Turn(SavedAction),
    Resign,
    /// Takes back the seat's latest action, or at a shared screen anyone's, and all that followed it.
    Undo,
    /// The same, at the other seat's offer.
    TakeBack,
    Redo,
    /// Takes back the other seat's resignation.
    PlayOut,
}

#[derive(Clone)]
pub(crate) struct Match {
    pub board: BoardGame,
    pub progress: Progress,
    /// The seat of whoever is at this tab, unless two people share it.
    person: Option<Seat>,
    has_a_guest: bool,
    /// When the present action began, not counting any time for which the game was not open.
    began: u64,
    /// When the clock was last looked at.
    ticked: u64,
    /// Since when nobody has been looking, if so. No time counts meanwhile.
    paused: Option<u64>,
}

impl Match {
    pub fn new(open: &OpenGame, now: u64) -> Result<Self, Notice> {
        let (game, has_a_guest) = (&open.game, open.game.has_a_guest());
        // While the other player's tab keeps the clock going, a reload gives no time back.
        let is_running = has_a_guest && now.saturating_sub(game.changed) <= 2 * SAVE_EVERY_MS;
        let since = if is_running { game.changed.min(now) } else { now };
        Self::of(game.board()?.clone(), open.seat(), has_a_guest, since)
    }

    fn of(
        board: BoardGame,
        person: Option<Seat>,
        has_a_guest: bool,
        now: u64,
    ) -> Result<Self, Notice> {
        let began = now.saturating_sub(board.thinking_ms.into());
        let progress = Progress::waiting_for(&board, person, has_a_guest)?;
        Ok(Self { progress, board, person, has_a_guest, began, ticked: now, paused: None })
    }

    /// A refused action changes nothing. One that comes too late lets the flag fall instead.
    pub fn apply(&mut self, seat: Seat, action: Action, now: u64) -> Result<(), Notice> {
        let mut board = BoardGame { thinking_ms: 0, ..self.board.clone() };
        let is_in_turn = seat == self.progress.seated.actor();
        let spent = Some(self.elapsed_ms(now));
        let timed = match action {
            Action::Undo | Action::TakeBack => {
                let kept = self
                    .progress
                    .undo_point_of(self.person.and(Some(seat)))
                    .ok_or(Notice::NothingToUndo)?;
                board.undone.push(board.actions.split_off(kept));
                None
            }
            Action::Redo => {
                board.actions.extend(board.undone.pop().ok_or(Notice::NothingToRedo)?);
                None
            }
            Action::PlayOut if self.progress.has_resigned(!seat) => {
                board.undone.push(Vec::from_iter(board.actions.pop()));
                None
            }
            Action::PlayOut => return Err(Notice::NotNow),
            _ if self.progress.is_over() => return Err(Notice::GameOver),
            Action::Turn(_) if !is_in_turn => return Err(Notice::NotYourTurn),
            _ if self.has_flagged(now) => Some(TimedAction(SavedAction::Flag, spent)),
            Action::Turn(action) => Some(TimedAction(action, spent)),
            Action::Resign if is_in_turn => Some(TimedAction(SavedAction::Resign, spent)),
            Action::Resign => Some(TimedAction(SavedAction::ResignOutOfTurn, Some(0))),
        };
        if let Some(timed) = timed {
            board.actions.push(timed);
            board.undone.clear();
        }
        *self =
            Self { paused: self.paused, ..Self::of(board, self.person, self.has_a_guest, now)? };
        Ok(())
    }

    /// The seat that whoever is at this device acts for. Two people take turns at it.
    pub fn seat_here(&self) -> Seat {
        self.person.unwrap_or(self.progress.seated.actor())
    }

    pub fn began(&self) -> u64 {
        self.began
    }

    pub fn elapsed_ms(&self, now: u64) -> u32 {
        u32::try_from(self.paused.unwrap_or(now).saturating_sub(self.began)).unwrap_or(u32::MAX)
    }

    pub fn pause(&mut self, now: u64) {
        self.paused.get_or_insert(now);
    }

    pub fn resume(&mut self, now: u64) {
        if self.paused.is_some() {
            self.began = now.saturating_sub(self.elapsed_ms(now).into());
            (self.ticked, self.paused) = (now, None);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused.is_some()
    }

    /// When a running clock next needs a [`tick`](Self::tick).
    pub fn tick_at(&self) -> Option<u64> {
        let flag =
            self.began + u64::from(self.progress.running_clock_ms().filter(|_| !self.is_paused())?);
        Some(flag.min(self.ticked + SAVE_EVERY_MS))
    }

    /// Notes the time spent so far, or lets the flag fall.
    pub fn tick(&mut self, now: u64) -> Result<(), Notice> {
        if self.tick_at().is_some_and(|due| now > due + LATEST_TIMER_MS) {
            self.began += now - self.ticked;
        }
        (self.ticked, self.board.thinking_ms) = (now, self.elapsed_ms(now));
        match self.has_flagged(now) {
            true => self.apply(self.progress.seated.actor(), Action::Turn(SavedAction::Flag), now),
            false => Ok(()),
        }
    }

    fn has_flagged(&self, now: u64) -> bool {
        self.progress.running_clock_ms().is_some_and(|left| self.elapsed_ms(now) >= left)
    }
}

#[cfg(test)]
#[test]
fn either_seat_may_resign_at_any_time_but_moves_only_in_turn() {
    use sparring_rules::Color;

    let board = r#"{"rule": "freestyle", "size": 15, "actions": [["h8", 0]]}"#;
    let game =
        Match::of(serde_json::from_str(board).unwrap(), Some(Seat::First), false, 0).unwrap();
    let stone = Action::Turn(SavedAction::Place("a1".parse().unwrap()));
    assert_eq!(game.clone().apply(Seat::First, stone, 0), Err(Notice::NotYourTurn));
    for (seat, winner) in [(Seat::First, Color::White), (Seat::Second, Color::Black)] {
        let mut game = game.clone();
        game.apply(seat, Action::Resign, 0).unwrap();
        assert_eq!(game.board.replay().unwrap().winner(), Some(winner));
        assert_eq!(game.apply(!seat, Action::Resign, 0), Err(Notice::GameOver));
    }
}
