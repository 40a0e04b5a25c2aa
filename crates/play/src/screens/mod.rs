//! The state behind each [`Screen`].

mod analysis;
pub(crate) mod dispatch;
mod game;
pub(crate) mod history;
pub(crate) mod puzzle;
mod review;
mod rps;

use sparring_rules::Game;

pub(crate) use self::analysis::AnalysisScreen;
pub(crate) use self::game::GameScreen;
pub(crate) use self::puzzle::PuzzleScreen;
pub(crate) use self::review::ReviewScreen;
pub(crate) use self::rps::RpsScreen;
use crate::game::open_game::OpenGame;
use crate::search::job::{Finding, Task};
use crate::storage::profiles::Storage;
use crate::{Command, GameKind, HistoryView, HomeView, Notice, PuzzlesView, Screen};

pub(crate) enum OpenScreen {
    Home(HomeView),
    Game(Box<GameScreen>),
    Rps(Box<RpsScreen>),
    History(HistoryView),
    Analysis(AnalysisScreen),
    Review(ReviewScreen),
    Puzzles(PuzzlesView),
    Puzzle(PuzzleScreen),
}

impl OpenScreen {
    pub async fn home(storage: &mut Storage) -> Self {
        let last = OpenGame::unfinished(storage).await.filter(|entry| !entry.game.is_blank());
        Self::Home(HomeView {
            unfinished: last.map(|entry| entry.game.summary(&entry.id, storage.discreet)),
        })
    }

    pub async fn playing(entry: OpenGame, storage: &mut Storage) -> Result<Self, Notice> {
        Ok(match entry.game.setup.game {
            GameKind::Rps => Self::Rps(Box::new(RpsScreen::open(entry, storage).await?)),
            _ => Self::Game(Box::new(GameScreen::new(entry, storage)?)),
        })
    }

    pub fn entry(&self) -> Option<&OpenGame> {
        match self {
            Self::Game(screen) => Some(&screen.entry),
            Self::Rps(screen) => Some(&screen.entry),
            _ => None,
        }
    }

    /// The position on screen.
    pub fn position(&self) -> Option<Game> {
        match self {
            Self::Game(screen) => Some(screen.game().clone()),
            Self::Analysis(screen) => Some(screen.game().clone()),
            Self::Review(screen) => Some(screen.shown()),
            Self::Puzzle(screen) => Some(screen.game().clone()),
            _ => None,
        }
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match self {
            Self::Game(screen) => screen.command(command, storage).await,
            Self::Rps(screen) => screen.command(command, storage).await,
            Self::Analysis(screen) => screen.command(command, storage).await,
            Self::Review(screen) => screen.command(command),
            Self::Puzzle(screen) => screen.command(command),
            _ => Err(Notice::NotNow),
        }
    }

    /// The search that the screen is waiting for.
    pub fn task(&self) -> Option<Task> {
        match self {
            Self::Game(screen) => screen.task(),
            Self::Analysis(screen) => screen.task(),
            Self::Review(screen) => screen.task(),
            Self::Puzzle(screen) => screen.task(),
            _ => None,
        }
    }

    /// Takes in what that search has found; `last` says that it has ended.
    pub async fn found(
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

    pub fn wake_at(&self) -> Option<u64> {
        if let Self::Game(screen) = self { screen.wake_at() } else { None }
    }

    pub async fn wake(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        if let Self::Game(screen) = self { screen.reply(storage).await } else { Ok(()) }
    }

    pub fn view(&self, discreet: bool) -> Screen {
        match self {
            Self::Home(view) => Screen::Home(view.clone()),
            Self::Game(screen) => Screen::Game(screen.view(discreet)),
            Self::Rps(screen) => Screen::Rps(screen.view(discreet)),
            Self::History(view) => Screen::History(view.clone()),
            Self::Analysis(screen) => Screen::Analysis(screen.view()),
            Self::Review(screen) => Screen::Review(screen.view()),
            Self::Puzzles(view) => Screen::Puzzles(view.clone()),
            Self::Puzzle(screen) => Screen::Puzzle(screen.view()),
        }
    }
}
