//! The list of puzzles, and solving one.

use sparring_coach::Puzzle;
use sparring_rules::{Color, Game, Point};

use crate::search::job::{Finding, Question, Task};
use crate::storage::profiles::Storage;
use crate::storage::schema::{PuzzleBook, key};
use crate::{
    BoardView, Command, Notice, PuzzleState, PuzzleSummary, PuzzleView, PuzzlesView, game::progress,
};

pub(crate) async fn list(storage: &mut Storage) -> Result<PuzzlesView, Notice> {
    Ok(PuzzlesView {
        puzzles: all(storage).await?.into_iter().map(|(summary, _)| summary).collect(),
    })
}

pub(crate) async fn add_own(storage: &mut Storage, puzzles: &[Puzzle]) -> Result<(), Notice> {
    if puzzles.is_empty() {
        return Ok(());
    }
    edit_book(storage, |book| book.add_own(puzzles)).await
}

async fn all(storage: &mut Storage) -> Result<Vec<(PuzzleSummary, Puzzle)>, Notice> {
    let book: PuzzleBook =
        storage.documents.get(&key::puzzles(&storage.profile)).await?.unwrap_or_default();
    let own = book.own.into_iter().rev().map(|puzzle| (puzzle, true));
    let shipped = Puzzle::shipped().into_iter().map(|puzzle| (puzzle, false));
    let summarised = own.chain(shipped).map(|(puzzle, own)| {
        let id = puzzle.id();
        let solved = book.solved.contains(&id);
        (PuzzleSummary { id, grade: puzzle.grade(), moves: puzzle.moves(), own, solved }, puzzle)
    });
    Ok(summarised.collect())
}

async fn edit_book(storage: &mut Storage, edit: impl Fn(&mut PuzzleBook)) -> Result<(), Notice> {
    let key = key::puzzles(&storage.profile);
    loop {
        let mut transaction = storage.documents.begin();
        let mut book = transaction.get(&key).await?.unwrap_or_default();
        edit(&mut book);
        transaction.put(key.clone(), &book);
        if transaction.commit().await {
            return Ok(());
        }
    }
}

pub(crate) struct PuzzleScreen {
    summary: PuzzleSummary,
    you: Color,
    /// Without the move that is being judged.
    game: Game,
    state: PuzzleState,
    judging: Option<Point>,
    hinting: bool,
    hint: Option<Point>,
}

impl PuzzleScreen {
    /// The puzzle `id`, or else the first unsolved one that follows the puzzle `after`.
    pub async fn open(
        storage: &mut Storage,
        id: Option<&str>,
        after: Option<&str>,
    ) -> Result<Self, Notice> {
        let mut all = all(storage).await?;
        let place = |id| all.iter().position(|(summary, _)| summary.id == id);
        let index = match id {
            Some(id) => place(id),
            None => {
                let start = after.and_then(place).map_or(0, |index| index + 1);
                let mut order = (start..all.len()).chain(0..start);
                order.clone().find(|&index| !all[index].0.solved).or(order.next())
            }
        };
        let (summary, puzzle) = all.swap_remove(index.ok_or(Notice::NotFound)?);
        let (game, state) = (puzzle.game(), PuzzleState::YourMove);
        Ok(Self {
            summary,
            you: game.turn(),
            game,
            state,
            judging: None,
            hinting: false,
            hint: None,
        })
    }

    pub fn id(&self) -> &str {
        &self.summary.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn command(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Play { .. } | Command::Hint | Command::Undo
                if self.state == PuzzleState::Solved =>
            {
                return Err(Notice::GameOver);
            }
            Command::Play { .. } | Command::Hint if self.judging.is_some() => {
                return Err(Notice::NotYourTurn);
            }
            Command::Play { point } => {
                progress::play_fairly(&mut self.game.clone(), point)?;
                self.enter(PuzzleState::Thinking);
                self.judging = Some(point);
            }
            Command::Hint => self.hinting = self.hint.is_none(),
            Command::Stop | Command::Undo if self.judging.is_some() => {
                self.enter(PuzzleState::YourMove)
            }
            Command::Stop => self.hinting = false,
            Command::Undo => {
                self.game.undo().and(self.game.undo()).ok_or(Notice::NothingToUndo)?;
                self.enter(PuzzleState::YourMove);
            }
            _ => return Err(Notice::NotNow),
        }
        Ok(())
    }

    pub fn task(&self) -> Option<Task> {
        let judgement = self.judging.map(|point| Question::PuzzleMove { point });
        Some(Task::new(&self.game, judgement.or(self.hinting.then_some(Question::PuzzleHint))?))
    }

    pub async fn found(&mut self, finding: Finding, storage: &mut Storage) -> Result<(), Notice> {
        match (finding, self.judging) {
            (Finding::Hint(point), _) => (self.hint, self.hinting) = (point, false),
            (Finding::PuzzleMove { wins: false, .. }, Some(point)) => {
                self.enter(PuzzleState::Wrong { point })
            }
            (Finding::PuzzleMove { defence, .. }, Some(point)) => {
                self.enter(PuzzleState::YourMove);
                [point].into_iter().chain(defence).try_for_each(|point| self.game.play(point))?;
                if defence.is_none() || self.game.outcome().is_some() {
                    (self.state, self.summary.solved) = (PuzzleState::Solved, true);
                    edit_book(storage, |book| book.solved.extend([self.summary.id.clone()]))
                        .await?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn view(&self) -> PuzzleView {
        let mut shown = self.game.clone();
        if let Some(point) = self.judging {
            shown.play(point).expect("the move was checked before it was judged");
        }
        PuzzleView {
            puzzle: self.summary.clone(),
            board: BoardView::of(&shown),
            you: self.you,
            state: self.state.clone(),
            hint: self.hint,
        }
    }

    fn enter(&mut self, state: PuzzleState) {
        (self.state, self.judging, self.hinting, self.hint) = (state, None, false, None);
    }
}
