//! The state behind each [`Screen`], one file a screen, and the dispatch of commands.

mod analysis;
mod dispatch;
mod game;
mod history;
mod home;
mod openings;
mod puzzle;
mod review;
mod rps;
mod studies;

use sparring_rules::Game;

use self::analysis::AnalysisScreen;
pub(crate) use self::dispatch::Dispatcher;
use self::game::GameScreen;
use self::puzzle::PuzzleScreen;
use self::review::ReviewScreen;
use self::rps::RpsScreen;
use crate::game::OpenGame;
use crate::message::{
    Command, HistoryView, HomeView, Notice, OpeningsView, PuzzlesView, Screen, StudiesView,
};
use crate::search::{Finding, Job};
use crate::storage::Storage;
use crate::storage::schema::Contest;

pub(crate) enum OpenScreen {
    Home(HomeView),
    Game(Box<GameScreen>),
    Rps(Box<RpsScreen>),
    History(HistoryView),
    Studies(StudiesView),
    Openings(OpeningsView),
    Analysis(Box<AnalysisScreen>),
    Review(Box<ReviewScreen>),
    Puzzles(PuzzlesView),
    Puzzle(Box<PuzzleScreen>),
}

impl Default for OpenScreen {
    fn default() -> Self {
        Self::Home(HomeView::default())
    }
}

impl OpenScreen {
    async fn playing(open: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        Ok(match open.game.contest {
            Contest::Rps(_) => Self::Rps(Box::new(RpsScreen::open(open, storage).await?)),
            Contest::Board(_) => Self::Game(Box::new(GameScreen::new(open, storage)?)),
        })
    }

    /// The game being played.
    fn game(&self) -> Option<&OpenGame> {
        match self {
            Self::Game(screen) => Some(&screen.open),
            Self::Rps(screen) => Some(&screen.open),
            _ => None,
        }
    }

    /// The position on screen.
    fn position(&self) -> Option<Game> {
        match self {
            Self::Game(screen) => Some(screen.game().clone()),
            Self::Analysis(screen) => Some(screen.game().clone()),
            Self::Review(screen) => Some(screen.shown()),
            Self::Puzzle(screen) => Some(screen.game().clone()),
            _ => None,
        }
    }

    /// Whether a command acts within a screen, and so is for [`command`](Self::command).
    fn takes(command: &Command) -> bool {
        use Command::*;
        matches!(
            command,
            Play { .. }
                | Undo
                | Redo
                | Hint
                | Resign
                | Stop
                | ShowValues { .. }
                | Swap2 { .. }
                | Choose { .. }
                | NameOffers { .. }
                | AgreeDraw
                | Throw { .. }
                | SelectGame { .. }
                | Goto { .. }
                | DeleteVariation
                | SetStone { .. }
                | SetTurn { .. }
                | Lines { .. }
                | Solve
                | TryAgain { .. }
                | Pass
                | Promote
                | Reorder { .. }
                | SetComment { .. }
                | SetLabel { .. }
                | SetMark { .. }
                | SetBookmark { .. }
                | SetRule { .. }
                | UndoEdit
                | RedoEdit
                | SearchComments { .. }
                | FilterGames { .. }
                | Exclude { .. }
                | Defences
                | Balance { .. }
                | Resources { .. }
        )
    }

    async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match self {
            Self::Game(screen) => screen.command(command, storage).await,
            Self::Rps(screen) => screen.command(command, storage).await,
            Self::Analysis(screen) => screen.command(command, storage).await,
            Self::Review(screen) => screen.command(command),
            Self::Puzzle(screen) => screen.command(command),
            _ => Err(Notice::NotNow),
        }
    }

    /// Reads again whatever the screen shows from the store.
    async fn refresh(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        match self {
            Self::Home(_) => *self = home::open(storage).await,
            Self::History(view) => *self = history::open(view.page, storage).await,
            Self::Studies(_) => *self = studies::open(storage).await,
            Self::Openings(_) => *self = openings::open(storage).await,
            Self::Puzzles(_) => *self = puzzle::open_list(storage).await,
            Self::Analysis(screen) => screen.catch_up(storage).await?,
            Self::Game(_) | Self::Rps(_) | Self::Review(_) | Self::Puzzle(_) => {
                if let Some(open) = self.game()
                    && let Some(newer) = open.newer(storage).await
                {
                    *self = Self::playing(newer, storage).await?;
                }
            }
        }
        Ok(())
    }

    /// The search that the screen is waiting for.
    pub fn job(&self) -> Option<Job> {
        match self {
            Self::Game(screen) => screen.job(),
            Self::Analysis(screen) => screen.job(),
            Self::Review(screen) => screen.job(),
            Self::Puzzle(screen) => screen.job(),
            _ => None,
        }
    }

    async fn found(
        &mut self,
        finding: Finding,
        last: bool,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        match self {
            Self::Game(screen) => screen.found(finding, last, storage).await,
            Self::Review(screen) => screen.found(finding, storage).await,
            Self::Puzzle(screen) => screen.found(finding, storage).await,
            Self::Analysis(screen) => {
                screen.found(finding, last);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// When the computer's pause ends.
    pub fn wake_at(&self) -> Option<u64> {
        if let Self::Game(screen) = self { screen.wake_at() } else { None }
    }

    /// When a running clock next needs looking at.
    pub fn tick_at(&self) -> Option<u64> {
        if let Self::Game(screen) = self { screen.tick_at() } else { None }
    }

    async fn wake(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if let Self::Game(screen) = self { screen.reply(storage).await } else { Ok(()) }
    }

    pub fn view(&self, storage: &Storage) -> Screen {
        match self {
            Self::Home(view) => Screen::Home(view.clone()),
            Self::Game(screen) => Screen::Game(screen.view(storage)),
            Self::Rps(screen) => Screen::Rps(screen.view(storage.is_discreet())),
            Self::History(view) => Screen::History(view.clone()),
            Self::Studies(view) => Screen::Studies(view.clone()),
            Self::Openings(view) => Screen::Openings(view.clone()),
            Self::Analysis(screen) => Screen::Analysis(screen.view()),
            Self::Review(screen) => Screen::Review(screen.view()),
            Self::Puzzles(view) => Screen::Puzzles(view.clone()),
            Self::Puzzle(screen) => Screen::Puzzle(screen.view()),
        }
    }
}
