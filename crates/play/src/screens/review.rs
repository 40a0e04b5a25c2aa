//! A game with a verdict on each move, and second tries.

use serde::{Serialize, de::DeserializeOwned};
use sparring_coach::{self as coach, Review};
use sparring_rules::{Color, Game};

use crate::screens::puzzle;
use crate::search::job::{Finding, Question, Task};
use crate::storage::profiles::Storage;
use crate::{
    Attempt, BoardView, Command, Notice, Reason, ReviewView, ReviewedMove, Verdict, game::progress,
};

pub(crate) struct ReviewScreen {
    game: Game,
    you: Option<Color>,
    /// The sides that the profile played, whose missed wins become its puzzles.
    sides: Vec<Color>,
    at: usize,
    done: u32,
    review: Option<Review>,
    /// With the position that it has reached.
    attempt: Option<(Attempt, Game)>,
}

impl ReviewScreen {
    pub fn new(game: Game, sides: Vec<Color>) -> Result<Self, Notice> {
        let at = game.moves().len();
        if at == 0 {
            return Err(Notice::NotNow);
        }
        let you = if let [only] = sides[..] { Some(only) } else { None };
        Ok(Self { game, you, sides, at, done: 0, review: None, attempt: None })
    }

    /// The whole game, and how many of its moves are on screen.
    pub fn line(&self) -> (Game, usize) {
        match &self.attempt {
            Some((_, tried)) if self.has_tried() => (tried.clone(), self.at + 1),
            _ => (self.game.clone(), self.at),
        }
    }

    pub fn has_tried(&self) -> bool {
        self.attempt.as_ref().is_some_and(|(attempt, _)| *attempt != Attempt::Waiting)
    }

    pub fn shown(&self) -> Game {
        let (mut game, at) = self.line();
        while game.moves().len() > at {
            game.undo();
        }
        game
    }

    pub fn command(&mut self, command: Command) -> Result<(), Notice> {
        let total = self.game.moves().len() as u64;
        match (command, &mut self.attempt) {
            (Command::Goto { node }, _) => {
                Notice::check_range("node", node.into(), 0, total)?;
                (self.at, self.attempt) = (node as usize, None);
            }
            (Command::TryAgain { number }, _) if self.review.is_some() => {
                Notice::check_range("number", number.into(), 1, total)?;
                (self.at, self.attempt) = (number as usize - 1, None);
                self.attempt = Some((Attempt::Waiting, self.shown()));
            }
            (Command::Play { point }, Some((attempt @ Attempt::Waiting, game))) => {
                progress::play_fairly(game, point)?;
                *attempt = Attempt::Judging;
            }
            _ => return Err(Notice::NotNow),
        }
        Ok(())
    }

    pub fn task(&self) -> Option<Task> {
        match (&self.review, &self.attempt) {
            (None, _) => {
                Some(Task::new(&self.game, Question::Review { sides: self.sides.clone() }))
            }
            (_, Some((Attempt::Judging, tried))) => {
                Some(Task::new(tried, Question::ReviewLastMove))
            }
            _ => None,
        }
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        match (finding, &mut self.attempt) {
            (Finding::Reviewing { done }, _) => self.done = done,
            (Finding::Review { review, puzzles }, _) => {
                self.done = review.moves.len() as u32;
                self.review = Some(review);
                puzzle::add_own(storage, &puzzles).await?;
            }
            (Finding::ReviewedMove(judged), Some((attempt, _))) => {
                let ReviewedMove { verdict, reason, .. } = reviewed(&judged);
                *attempt = Attempt::Judged { verdict, reason };
            }
            _ => {}
        }
        Ok(())
    }

    pub fn view(&self) -> ReviewView {
        let review = self.review.iter();
        let turning_points = review.clone().flat_map(|review| &review.turning_points);
        ReviewView {
            board: BoardView::of(&self.shown()),
            at: self.at as u32,
            you: self.you,
            total: self.game.moves().len() as u32,
            done: self.done,
            moves: review.flat_map(|review| &review.moves).map(reviewed).collect(),
            turning_points: turning_points.map(|&index| index as u32 + 1).collect(),
            attempt: self.attempt.as_ref().map(|(attempt, _)| attempt.clone()),
        }
    }
}

fn reviewed(judged: &coach::ReviewedMove) -> ReviewedMove {
    ReviewedMove {
        point: judged.point,
        color: judged.color,
        black_chance: judged.black_chance(),
        best: judged.best,
        verdict: as_message(&judged.verdict).unwrap_or(Verdict::Good),
        reason: judged.reason.as_ref().and_then(as_message::<Reason>),
    }
}

/// The coach's verdicts and reasons have the JSON of ours. One that faces have no words for yet is `None`.
fn as_message<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    serde_json::from_value(serde_json::to_value(value).ok()?).ok()
}
