//! Solving one position, of a puzzle or of a lesson.

use sparring_coach::{Exercise, Goal, Judgement};
use sparring_rules::{Color, Game, Point};

use crate::message::{
    BoardCommand, BoardView, Notice, PuzzleState, PuzzleSummary, PuzzleView, Refutation,
    play_fairly,
};
use crate::screens::hint::Hint;
use crate::search::{Finding, Job, Search};

pub(super) struct Solving {
    you: Color,
    /// Without the move that is being judged.
    game: Game,
    goal: Goal,
    /// The goals before each of the person's moves so far.
    earlier_goals: Vec<Goal>,
    state: State,
    hint: Hint,
    /// The person has made a wrong move, or has had more of a hint than its idea.
    has_failed: bool,
}

enum State {
    YourMove,
    Judging(Point),
    Wrong(Point, Refutation),
    Solved,
}

impl Solving {
    pub fn new(Exercise { game, goal, .. }: &Exercise) -> Self {
        Self {
            you: game.turn(),
            game: game.clone(),
            goal: *goal,
            earlier_goals: Vec::new(),
            state: State::YourMove,
            hint: Hint::default(),
            has_failed: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved)
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn command(&mut self, command: BoardCommand) -> Result<(), Notice> {
        use BoardCommand::*;
        match (command, &self.state) {
            (Play { .. } | Advise { .. } | Undo, State::Solved) => {
                return Err(Notice::GameOver);
            }
            (Play { .. } | Advise { .. }, State::Judging(_)) => {
                return Err(Notice::NotYourTurn);
            }
            (Play { point }, _) => {
                play_fairly(&mut self.game.clone(), point)?;
                self.hint.stop();
                self.state = State::Judging(point);
            }
            (Advise { step }, _) => self.advise(step)?,
            (Stop | Undo, State::Judging(_)) | (Stop, State::Wrong(..)) => {
                self.state = State::YourMove
            }
            (Stop, _) => self.hint.stop(),
            (Undo, _) => {
                let goal = self.earlier_goals.pop().ok_or(Notice::NothingToUndo)?;
                self.game.undo();
                self.game.undo();
                self.begin_move(goal);
            }
            (Pass | Redo | Goto { .. } | Resign, _) => return Err(Notice::NotNow),
        }
        Ok(())
    }

    pub fn job(&self) -> Option<Job> {
        let search = match self.state {
            State::Judging(point) => Search::Judge { goal: self.goal, point },
            _ if self.hint.is_searching() => Search::Advice { goal: Some(self.goal) },
            _ => return None,
        };
        Some(Job::new(&self.game, search))
    }

    pub fn found(&mut self, finding: Finding) -> Result<(), Notice> {
        match (finding, &self.state) {
            (Finding::Advice(advice), _) => self.hint.found(advice),
            (Finding::Judgement(judgement), &State::Judging(point)) => {
                self.judge(point, judgement)?
            }
            _ => {}
        }
        Ok(())
    }

    pub fn view(&self, puzzle: PuzzleSummary) -> PuzzleView {
        let (mut shown, advice) = (self.game.clone(), self.hint.view());
        let (state, refutation) = match &self.state {
            State::YourMove => (PuzzleState::YourMove, None),
            State::Judging(point) => {
                shown.play(*point).expect("the move was checked before it was judged");
                (PuzzleState::Thinking, None)
            }
            State::Wrong(point, why) => (PuzzleState::Wrong { point: *point }, Some(why.clone())),
            State::Solved => (PuzzleState::Solved, None),
        };
        PuzzleView {
            puzzle,
            board: BoardView::of(&shown),
            you: self.you,
            state,
            goal: self.goal,
            advice,
            refutation,
            series: None,
            practice: None,
        }
    }

    fn advise(&mut self, step: u8) -> Result<(), Notice> {
        Hint::check_step(step)?;
        self.hint.ask(step);
        self.has_failed |= step > 1;
        self.state = State::YourMove;
        Ok(())
    }

    fn judge(&mut self, point: Point, judgement: Judgement) -> Result<(), Notice> {
        match judgement {
            Judgement::Solved => {
                self.game.play(point)?;
                (self.state, self.hint) = (State::Solved, Hint::default());
            }
            Judgement::Continue { reply, goal } => {
                [point, reply].into_iter().try_for_each(|point| self.game.play(point))?;
                self.earlier_goals.push(self.goal);
                self.begin_move(goal);
            }
            Judgement::Wrong { flaw, line, explanation } => {
                self.state = State::Wrong(point, Refutation { flaw, line, explanation });
                self.has_failed = true;
            }
        }
        Ok(())
    }

    fn begin_move(&mut self, goal: Goal) {
        (self.goal, self.state, self.hint) = (goal, State::YourMove, Hint::default());
    }
}

/// As a lesson shows it: a puzzle adds what the profile has done with it.
pub(super) fn summary(exercise: &Exercise) -> PuzzleSummary {
    PuzzleSummary {
        id: exercise.id.clone(),
        moves: if let Goal::Win { moves } = exercise.goal { moves } else { 1 },
        own: false,
        solved: false,
        theme: exercise.theme,
        failed: false,
    }
}
