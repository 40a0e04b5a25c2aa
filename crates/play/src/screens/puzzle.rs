//! The list of puzzles, and solving one.

use sparring_coach::Puzzle;
use sparring_rules::{Color, Game, Point};

use super::OpenScreen;
use crate::message::{
    BoardView, Command, Notice, PuzzleState, PuzzleSummary, PuzzleView, PuzzlesView, play_fairly,
};
use crate::search::{Finding, Job, Search};
use crate::storage::Storage;
use crate::storage::schema::PuzzleBook;

pub(super) async fn open_list(storage: &mut Storage) -> OpenScreen {
    let puzzles = all(storage).await.into_iter().map(|(summary, _)| summary).collect();
    OpenScreen::Puzzles(PuzzlesView { puzzles })
}

/// The puzzle `id`, or else the first unsolved one that follows any puzzle on screen.
pub(super) async fn open(
    id: Option<String>,
    shown: &OpenScreen,
    storage: &mut Storage,
) -> Result<OpenScreen, Notice> {
    let mut all = all(storage).await;
    let place = |id: &str| all.iter().position(|(summary, _)| summary.id == id);
    let index = match (id, shown) {
        (Some(id), _) => place(&id),
        (None, shown) => {
            let after =
                if let OpenScreen::Puzzle(shown) = shown { place(&shown.summary.id) } else { None };
            let start = after.map_or(0, |index| index + 1);
            let mut order = (start..all.len()).chain(0..start);
            order.clone().find(|&index| !all[index].0.solved).or(order.next())
        }
    };
    let (summary, puzzle) = all.swap_remove(index.ok_or(Notice::NotFound)?);
    Ok(OpenScreen::Puzzle(Box::new(PuzzleScreen::new(summary, puzzle.game()))))
}

async fn all(storage: &mut Storage) -> Vec<(PuzzleSummary, Puzzle)> {
    let PuzzleBook { own, solved } = storage.get().await;
    let own = own.into_iter().rev().map(|(_, puzzle)| (puzzle, true));
    let shipped = Puzzle::shipped().into_iter().map(|puzzle| (puzzle, false));
    let summarised = own.chain(shipped).map(|(puzzle, own)| {
        let id = puzzle.id();
        let solved = solved.contains(&id);
        (PuzzleSummary { id, grade: puzzle.grade(), moves: puzzle.moves(), own, solved }, puzzle)
    });
    summarised.collect()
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
    fn new(summary: PuzzleSummary, game: Game) -> Self {
        let (you, state) = (game.turn(), PuzzleState::YourMove);
        Self { summary, you, game, state, judging: None, hinting: false, hint: None }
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
                play_fairly(&mut self.game.clone(), point)?;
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

    pub fn job(&self) -> Option<Job> {
        let judgement = self.judging.map(|point| Search::PuzzleMove { point });
        Some(Job::new(&self.game, judgement.or(self.hinting.then_some(Search::PuzzleHint))?))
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
                    storage
                        .edit(|book: &mut PuzzleBook, _| {
                            book.solved.extend([self.summary.id.clone()])
                        })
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
