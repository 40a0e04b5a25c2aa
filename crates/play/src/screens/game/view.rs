//! What a game shows.

use sparring_coach::{Praise, praise, threats};
use sparring_opponents::nudge;
use sparring_rules::RoundResult;
use sparring_rules::opening::Seat;

use super::GameScreen;
use crate::game::{RunningGame, course, surprise};
use crate::message::{CellValue, GameView, OpeningStep, SeatView, StageGame};

impl GameScreen {
    pub fn view(&self, now: u64) -> GameView {
        let RunningGame { open, state, .. } = &self.running;
        let (saved, progress, game) = (&open.game, &state.progress, state.progress.game());
        let (seated, persons_turn) = (&progress.seated, progress.person_to_act());
        // Where the placebo is hidden, every opponent nudges, or else a nudge would name it.
        let nudges = saved.character.is_some() || saved.is_secret();
        let step = OpeningStep::of(seated);
        let wants_a_point =
            !matches!(step, Some(OpeningStep::Choose { .. } | OpeningStep::Name { .. }));
        GameView {
            id: open.id.clone(),
            board: progress.view(),
            you: progress.person(),
            two_people: saved.person().is_none(),
            opponent: surprise::opponent_name(saved),
            secret: saved.is_secret(),
            seats: [Seat::First, Seat::Second].map(|seat| self.seat(seat, now)).into(),
            thinking: progress.other_to_act() && !self.awaits_an_answer() && !saved.is_remote(),
            waiting: progress.other_to_act() && saved.is_remote(),
            hinting: self.help.hint.is_searching(),
            nudge: (persons_turn && nudges).then(|| nudge(game)).flatten(),
            values: self
                .show_values
                .then(|| if persons_turn { CellValue::all(game) } else { Vec::new() }),
            opening_rule: state.board.opening,
            step,
            may_swap: seated.may_swap(),
            named: seated.named(),
            computer_chose: progress.computer_chose,
            passed: game.moves().last().is_some_and(|last| last.point.is_none()),
            can_play: persons_turn && wants_a_point || self.is_offering_a_move_back(),
            can_advise: self.expect_advice().is_ok(),
            can_pass: persons_turn && seated.may_pass(),
            can_undo: progress.undo_point().is_some() && !saved.is_by_link(),
            can_redo: !state.board.undone.is_empty() && !saved.is_remote(),
            result: saved.person().and(progress.result()),
            rated: open.is_rated(),
            rating: open.rating,
            offer_fair_game: saved.fair_game_offered,
            character: saved.character,
            threatening: saved.character.and_then(|_| Some(threats(game).first()?.color)),
            coach: saved.coach,
            threats: if saved.coach && !progress.is_over() { threats(game) } else { Vec::new() },
            advice: self.help.hint.view(),
            blunder: self.blunder().cloned(),
            look_again: self.look_again(),
            praise: self.praise(),
            surprise: open.surprise(&self.guesses),
            can_play_out: self.running.can_play_out(),
            is_dead: progress.result() == Some(RoundResult::Draw)
                && seated.decision().is_some()
                && game.is_dead(),
            stage: saved.stage.map(|theme| StageGame { theme, focus: course::focus(theme) }),
            handicap: state.board.handicap,
            invitation: open.invitation_view(),
            link: open.move_link().filter(|_| !persons_turn),
        }
    }

    fn praise(&self) -> Option<Praise> {
        let progress = self.running.progress();
        let winner = progress.seated.winner().filter(|_| !progress.was_cut_short())?;
        let is_a_person = progress.person().is_none_or(|person| person == winner);
        is_a_person.then(|| praise(progress.game(), winner))
    }

    fn seat(&self, seat: Seat, now: u64) -> SeatView {
        let (state, progress) = (&self.running.state, self.running.progress());
        let to_act = !progress.is_over() && progress.seated.actor() == seat;
        let is_timed = to_act && progress.running_clock_ms().is_some();
        let spent = if is_timed { state.elapsed_ms(now) } else { 0 };
        SeatView {
            color: progress.seated.color(seat),
            computer: self.running.open.seat() == Some(!seat),
            to_act,
            clock_ms: progress.clocks.map(|clocks| clocks.left_ms(seat).saturating_sub(spent)),
            clock_runs: is_timed && !state.is_paused(),
        }
    }
}
