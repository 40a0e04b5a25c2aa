//! A game with a verdict on each move, and second tries.

use sparring_coach::{Reason, Review, ReviewedMove, Story, Verdict};
use sparring_rules::{Color, Game, Point};

use super::AnalysisScreen;
use super::learning::examination::keep_puzzles;
use crate::game::{OpenGame, Progress, summary};
use crate::message::{Attempt, BoardView, Notice, Origin, ReviewRow, ReviewView, play_fairly};
use crate::search::{Finding, Job, Search};
use crate::storage::Storage;
use crate::storage::schema::{LastReview, digest, from_json, to_json};

pub(crate) struct ReviewScreen {
    game: Game,
    you: Option<Color>,
    /// The sides that the profile played, whose missed wins become its puzzles.
    sides: Vec<Color>,
    move_ms: Vec<Option<u32>>,
    opening_moves: usize,
    was_cut_short: bool,
    winner: Option<Color>,
    /// How many moves ahead the person sees.
    sight: u8,
    at: usize,
    done: u32,
    review: Option<Review>,
    story: Option<Story>,
    /// With the position that it has reached.
    attempt: Option<(Attempt, Game)>,
    /// The last second try that was judged.
    tried: Option<ReviewRow>,
    /// The person has gone to a move themselves.
    has_stepped: bool,
    origin: Origin,
    /// The analysis board that it came from.
    board: Option<AnalysisScreen>,
}

impl ReviewScreen {
    pub async fn of_game(open: &OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        let progress = Progress::of(&open.game)?;
        let sides = progress.person().map_or(vec![Color::Black, Color::White], |own| vec![own]);
        let origin = Origin { game: Some(open.id.clone()), ..Origin::default() };
        let review = Self::new(progress.game().clone(), sides, origin)?;
        let (opening_moves, was_cut_short) = (progress.opening_moves, progress.was_cut_short());
        let winner = progress.seated.winner().filter(|_| !was_cut_short);
        let sight = summary::sight(open.game.kind(), storage).await;
        Ok(Self {
            move_ms: progress.move_ms,
            opening_moves,
            was_cut_short,
            winner,
            sight,
            ..review
        })
    }

    /// Reviews the line on the analysis board, which it keeps to go back to.
    pub fn of_board(board: &mut AnalysisScreen) -> Result<Self, Notice> {
        let review = Self::new(board.whole_line(), Vec::new(), board.origin())?;
        Ok(Self { board: Some(std::mem::take(board)), ..review })
    }

    fn new(game: Game, sides: Vec<Color>, origin: Origin) -> Result<Self, Notice> {
        let at = game.moves().len();
        if at == 0 {
            return Err(Notice::NotNow);
        }
        let you = if let [only] = sides[..] { Some(only) } else { None };
        Ok(Self {
            winner: game.outcome().and_then(|outcome| outcome.winner()),
            sight: u8::MAX,
            game,
            you,
            sides,
            move_ms: Vec::new(),
            opening_moves: 0,
            was_cut_short: false,
            at,
            done: 0,
            review: None,
            story: None,
            attempt: None,
            tried: None,
            has_stepped: false,
            origin,
            board: None,
        })
    }

    /// The id of the saved game, and the move on screen, unless that is a second try.
    pub fn place_in_saved_game(&self) -> Option<(String, usize)> {
        let is_as_saved = self.board.is_none() && !self.has_tried();
        Some((self.origin.game.clone().filter(|_| is_as_saved)?, self.at))
    }

    /// The analysis board at the move on screen.
    pub fn leave_for_board(&mut self) -> AnalysisScreen {
        let Some(mut board) = self.board.take() else {
            let (line, at) = self.line();
            return AnalysisScreen::line(&line, at);
        };
        board.go_to_move(self.at);
        board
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

    pub fn go_to(&mut self, moves: u32) -> Result<(), Notice> {
        Notice::check_range("node", moves.into(), 0, self.game.moves().len() as u64)?;
        (self.at, self.attempt, self.has_stepped) = (moves as usize, None, true);
        Ok(())
    }

    pub fn try_again(&mut self, number: u32) -> Result<(), Notice> {
        self.review.as_ref().ok_or(Notice::NotNow)?;
        Notice::check_range("number", number.into(), 1, self.game.moves().len() as u64)?;
        (self.at, self.attempt, self.has_stepped) = (number as usize - 1, None, true);
        self.attempt = Some((Attempt::Waiting, self.shown()));
        Ok(())
    }

    pub fn try_point(&mut self, point: Point) -> Result<(), Notice> {
        let Some((attempt @ Attempt::Waiting, game)) = &mut self.attempt else {
            return Err(Notice::NotNow);
        };
        play_fairly(game, point).map(|()| *attempt = Attempt::Judging)
    }

    pub fn job(&self) -> Option<Job> {
        match (&self.review, &self.attempt) {
            (None, _) => {
                let (sides, opening_moves) = (self.sides.clone(), self.opening_moves);
                Some(Job::new(&self.game, Search::Review { sides, opening_moves }))
            }
            (_, Some((Attempt::Judging, tried))) => Some(Job::new(tried, Search::ReviewLastMove)),
            _ => None,
        }
    }

    /// Takes up the profile's last review, if it is of this game.
    pub async fn recall(&mut self, storage: &mut Storage) {
        let last: LastReview = storage.get().await;
        if let Some(review) = from_json(&last.review).ok().filter(|_| last.of == self.subject()) {
            self.show(review);
        }
    }

    fn subject(&self) -> String {
        digest(&to_json(&(env!("CARGO_PKG_VERSION"), self.job())))
    }

    fn show(&mut self, review: Review) {
        self.done = review.moves.len() as u32;
        self.story = Some(review.story(&self.game, self.winner));
        self.review = Some(review);
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        match (finding, &mut self.attempt) {
            (Finding::Reviewing { done }, _) => self.done = done,
            (Finding::Review { review, puzzles }, _) => {
                let (of, json) = (self.subject(), to_json(&review));
                self.show(review);
                keep_puzzles(&puzzles, storage).await?;
                let keep =
                    |last: &mut LastReview, _| (last.of, last.review) = (of.clone(), json.clone());
                // It is not worth a warning that there is unsaved work.
                if storage.documents.problem().is_none() {
                    storage.edit(keep).await?;
                }
            }
            (Finding::ReviewedMove(judged), Some((attempt, _))) => {
                self.tried = Some(ReviewRow::of(&judged, false));
                *attempt = Attempt::Judged { verdict: judged.verdict, reason: judged.reason };
            }
            _ => {}
        }
        Ok(())
    }

    /// The person's own, or else the one on which the game turned.
    fn main_mistake(&self) -> Option<u32> {
        let review = self.review.as_ref()?;
        let index = match self.you {
            Some(you) => review.main_mistake(you, self.sight),
            None => (review.deciding_move.filter(|_| !self.was_cut_short))
                .or(review.turning_points.first().copied())
                .or(review.moves.iter().position(|judged| judged.reason.is_some())),
        };
        index.map(|index| index as u32 + 1)
    }

    pub fn view(&self) -> ReviewView {
        let review = self.review.iter();
        let turning_points = review.clone().flat_map(|review| &review.turning_points);
        let is_judged = matches!(self.attempt, Some((Attempt::Judged { .. }, _)));
        let deciding_move = review.clone().find_map(|review| review.deciding_move);
        let deciding_move =
            deciding_move.filter(|_| !self.was_cut_short).map(|index| index as u32 + 1);
        let moves = Vec::from_iter(review.flat_map(rows));
        let is_listed = |&(number, row): &(u32, &ReviewRow)| {
            row.reviewed.reason.is_some() && (!row.is_repeat || Some(number) == deciding_move)
        };
        let (mut own, others): (Vec<_>, Vec<_>) = (1..)
            .zip(&moves)
            .filter(is_listed)
            .partition(|(_, row)| Some(row.reviewed.color) == self.you);
        let main_mistake = self.main_mistake();
        let depth = |&(number, row): &(u32, &ReviewRow)| {
            row.reviewed
                .explanation
                .as_ref()
                .filter(|_| Some(number) != main_mistake)
                .map(|it| it.depth)
        };
        own.sort_by_key(depth);
        // A blunder that needs no long proof is worth seeing at any strength.
        let (own, deep) = own.into_iter().partition(|listed| {
            let ReviewedMove { verdict, reason, .. } = &listed.1.reviewed;
            let has_proof = matches!(reason, Some(Reason::AllowedWin { .. }));
            depth(listed) <= Some(self.sight) || *verdict == Verdict::Blunder && !has_proof
        });
        let [own_mistakes, deep_mistakes, other_mistakes] =
            [own, deep, others].map(|rows| rows.into_iter().map(|(number, _)| number).collect());
        ReviewView {
            story: self.story.clone(),
            winner: self.winner,
            is_beginning: !self.has_stepped,
            main_mistake,
            own_mistakes,
            deep_mistakes,
            other_mistakes,
            board: BoardView::of(&self.shown()),
            at: self.at as u32,
            you: self.you,
            total: self.game.moves().len() as u32,
            done: self.done,
            moves,
            move_ms: self.move_ms.clone(),
            turning_points: turning_points.map(|&index| index as u32 + 1).collect(),
            attempt: self.attempt.as_ref().map(|(attempt, _)| attempt.clone()),
            origin: self.origin.clone(),
            start_chance: self.review.as_ref().map(|review| review.start_chance),
            deciding_move,
            opening_moves: self.opening_moves as u32,
            tried: self.tried.clone().filter(|_| is_judged),
        }
    }
}

fn rows(review: &Review) -> impl Iterator<Item = ReviewRow> {
    let moves = review.moves.iter().enumerate();
    moves.map(|(index, reviewed)| ReviewRow::of(reviewed, review.repeats_a_mistake(index)))
}
