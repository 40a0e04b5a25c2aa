//! The state behind each [`Screen`], one file a screen, and the dispatch of commands.

mod analysis;
mod dispatch;
mod game;
mod hint;
mod history;
mod home;
mod learning;
mod openings;
mod review;
mod rps;
mod studies;
mod thinking;

use sparring_rules::Game;

use self::analysis::AnalysisScreen;
pub(crate) use self::dispatch::Dispatcher;
use self::game::GameScreen;
use self::learning::lesson::{self, LessonScreen};
use self::learning::progress::ProgressScreen;
use self::learning::puzzle::{PuzzleScreen, PuzzlesScreen};
use self::review::ReviewScreen;
use self::rps::RpsScreen;
use self::thinking::ThinkingScreen;
use crate::game::OpenGame;
use crate::message::{
    Command, HistoryView, HomeView, LessonsView, Notice, OpeningsView, Screen, StudiesView,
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
    Puzzles(PuzzlesScreen),
    Puzzle(Box<PuzzleScreen>),
    Lessons(LessonsView),
    Lesson(Box<LessonScreen>),
    Progress(ProgressScreen),
    Thinking(Box<ThinkingScreen>),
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
            Contest::Board(_) => Self::Game(Box::new(GameScreen::open(open, storage).await?)),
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
                | Coach { .. }
                | Advise { .. }
                | Unfold { .. }
        )
    }

    async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match self {
            Self::Game(screen) => screen.command(command, storage).await,
            Self::Rps(screen) => screen.command(command, storage).await,
            Self::Analysis(screen) => screen.command(command, storage).await,
            Self::Review(screen) => screen.command(command),
            Self::Puzzle(screen) => screen.command(command, storage).await,
            Self::Lesson(screen) => screen.command(command),
            Self::Thinking(screen) => screen.command(command),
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
            Self::Puzzles(screen) => *screen = PuzzlesScreen::open(storage).await,
            Self::Lessons(view) => *view = lesson::list(storage).await,
            Self::Progress(screen) => *screen = ProgressScreen::open(storage).await,
            Self::Analysis(screen) => screen.catch_up(storage).await?,
            Self::Review(_) | Self::Puzzle(_) | Self::Lesson(_) | Self::Thinking(_) => {}
            Self::Game(_) | Self::Rps(_) => {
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
            Self::Puzzles(screen) => screen.job(),
            Self::Puzzle(screen) => screen.job(),
            Self::Lesson(screen) => screen.job(),
            Self::Progress(screen) => screen.job(),
            Self::Thinking(screen) => screen.job(),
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
            Self::Puzzles(screen) => screen.found(finding, storage).await,
            Self::Puzzle(screen) => screen.found(finding, storage).await,
            Self::Lesson(screen) => screen.found(finding, storage).await,
            Self::Progress(screen) => screen.found(finding, storage).await,
            Self::Thinking(screen) => {
                screen.found(finding, last);
                Ok(())
            }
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
            Self::Rps(screen) => Screen::Rps(screen.view(storage)),
            Self::History(view) => Screen::History(view.clone()),
            Self::Studies(view) => Screen::Studies(view.clone()),
            Self::Openings(view) => Screen::Openings(view.clone()),
            Self::Analysis(screen) => Screen::Analysis(screen.view()),
            Self::Review(screen) => Screen::Review(screen.view()),
            Self::Puzzles(screen) => Screen::Puzzles(screen.view()),
            Self::Thinking(screen) => Screen::Thinking(screen.view()),
            Self::Lessons(view) => Screen::Lessons(view.clone()),
            Self::Lesson(screen) => Screen::Lesson(screen.view()),
            Self::Progress(screen) => Screen::Progress(screen.view()),
            Self::Puzzle(screen) => Screen::Puzzle(screen.view()),
        }
    }
}
