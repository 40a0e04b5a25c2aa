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

use self::analysis::{AnalysisScreen, DrillScreen};
pub(crate) use self::dispatch::Dispatcher;
use self::game::GameScreen;
use self::learning::course::CourseScreen;
use self::learning::lesson::{self, LessonScreen};
use self::learning::progress::ProgressScreen;
use self::learning::puzzle::{PuzzleScreen, PuzzlesScreen};
use self::review::ReviewScreen;
use self::thinking::ThinkingScreen;
use crate::game::OpenGame;
use crate::game::rps::RunningRps;
use crate::message::{
    BoardCommand, HistoryView, HomeView, LessonsView, Notice, OpeningsView, ReviewCommand,
    RpsCommand, Screen, ScreenCommand, StudiesView, ThinkingCommand,
};
use crate::search::{Finding, Job};
use crate::session::Session;
use crate::storage::Storage;
use crate::storage::schema::Contest;

pub(crate) enum OpenScreen {
    Home(HomeView),
    Game(Box<GameScreen>),
    Rps(Box<RunningRps>),
    History(HistoryView),
    Studies(StudiesView),
    Openings(OpeningsView),
    Analysis(Box<AnalysisScreen>),
    Drill(Box<DrillScreen>),
    Review(Box<ReviewScreen>),
    Puzzles(PuzzlesScreen),
    Puzzle(Box<PuzzleScreen>),
    Course(CourseScreen),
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
            Contest::Rps(_) => Self::Rps(Box::new(RunningRps::open(open, storage).await?)),
            Contest::Board(_) => Self::Game(Box::new(GameScreen::open(open, storage).await?)),
        })
    }

    /// The game being played.
    fn game(&self) -> Option<&OpenGame> {
        match self {
            Self::Game(screen) => Some(&screen.running.open),
            Self::Rps(running) => Some(&running.open),
            _ => None,
        }
    }

    fn game_mut(&mut self) -> Result<&mut OpenGame, Notice> {
        match self {
            Self::Game(screen) => Ok(&mut screen.running.open),
            Self::Rps(running) => Ok(&mut running.open),
            _ => Err(Notice::NotNow),
        }
    }

    fn board(&mut self) -> Result<&mut AnalysisScreen, Notice> {
        if let Self::Analysis(board) = self { Ok(board) } else { Err(Notice::NotNow) }
    }

    /// The position on screen.
    fn position(&self) -> Option<Game> {
        match self {
            Self::Game(screen) => Some(screen.running.game().clone()),
            Self::Analysis(screen) => Some(screen.game().clone()),
            Self::Drill(screen) => Some(screen.game().clone()),
            Self::Review(screen) => Some(screen.shown()),
            Self::Puzzle(screen) => Some(screen.game().clone()),
            _ => None,
        }
    }

    /// Returns any news of what the command did.
    async fn command(
        &mut self,
        command: ScreenCommand,
        storage: &mut Storage,
    ) -> Result<Option<Notice>, Notice> {
        use ScreenCommand as For;
        match (command, self) {
            (For::Board(command), screen) => screen.board_command(command, storage).await?,
            (For::Game(command), Self::Game(screen)) => screen.command(command, storage).await?,
            (For::Rps(RpsCommand::Throw { throw }), Self::Rps(running)) => {
                running.throw(throw, storage).await?
            }
            (For::Analysis(command), Self::Analysis(screen)) => screen.command(command)?,
            (For::Edit(command), Self::Analysis(screen)) => {
                return screen.edit(command, storage).await;
            }
            (For::Engine(command), Self::Analysis(screen)) => screen.ask_engine(command)?,
            (For::Review(ReviewCommand::TryAgain { number }), Self::Review(screen)) => {
                screen.try_again(number)?
            }
            (For::Thinking(ThinkingCommand::Unfold { path }), Self::Thinking(screen)) => {
                screen.unfold(path)?
            }
            (
                For::Game(_)
                | For::Rps(_)
                | For::Analysis(_)
                | For::Edit(_)
                | For::Engine(_)
                | For::Review(_)
                | For::Thinking(_),
                _,
            ) => return Err(Notice::NotNow),
        }
        Ok(None)
    }

    async fn board_command(
        &mut self,
        command: BoardCommand,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        match (self, command) {
            (Self::Game(screen), command) => screen.board_command(command, storage).await,
            (Self::Analysis(screen), command) => screen.board_command(command, storage).await,
            (Self::Drill(screen), command) => screen.command(command, storage).await,
            (Self::Puzzle(screen), command) => screen.command(command, storage).await,
            (Self::Lesson(screen), command) => screen.command(command),
            (Self::Rps(running), BoardCommand::Resign) => running.resign(storage).await,
            (Self::Review(screen), BoardCommand::Goto { node }) => screen.go_to(node),
            (Self::Review(screen), BoardCommand::Play { point }) => screen.try_point(point),
            (Self::Thinking(screen), BoardCommand::Goto { node }) => screen.go_to(node),
            _ => Err(Notice::NotNow),
        }
    }

    /// Reads again whatever the screen shows from the store.
    async fn refresh(&mut self, session: &mut Session) -> Result<(), Notice> {
        let (is_child, storage) = (session.child().is_some(), &mut session.storage);
        match self {
            Self::Home(_) => *self = home::open(is_child, storage).await,
            Self::Course(screen) => *screen = CourseScreen::open(is_child, storage).await,
            Self::History(view) => *self = history::open(view.page, storage).await,
            Self::Studies(_) => *self = studies::open(storage).await,
            Self::Openings(_) => *self = openings::open(storage).await,
            Self::Puzzles(screen) => *screen = PuzzlesScreen::open(storage).await,
            Self::Lessons(view) => *view = lesson::list(storage).await,
            Self::Progress(screen) => *screen = ProgressScreen::open(storage).await,
            Self::Analysis(screen) => screen.refresh(storage).await?,
            Self::Drill(_)
            | Self::Review(_)
            | Self::Puzzle(_)
            | Self::Lesson(_)
            | Self::Thinking(_) => {}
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
            Self::Rps(running) => running.job(),
            Self::Analysis(screen) => screen.job(),
            Self::Review(screen) => screen.job(),
            Self::Course(screen) => screen.job(),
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
            Self::Rps(running) => {
                running.found(finding, storage);
                Ok(())
            }
            Self::Review(screen) => screen.found(finding, storage).await,
            Self::Course(screen) => screen.found(finding, storage).await,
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
        if let Self::Game(screen) = self { screen.running.wake_at() } else { None }
    }

    /// When a running clock next needs looking at.
    pub fn tick_at(&self) -> Option<u64> {
        if let Self::Game(screen) = self { screen.running.state.tick_at() } else { None }
    }

    pub fn view(&self, now: u64) -> Screen {
        match self {
            Self::Home(view) => Screen::Home(view.clone()),
            Self::Game(screen) => Screen::Game(screen.view(now)),
            Self::Rps(running) => Screen::Rps(rps::view(running)),
            Self::History(view) => Screen::History(view.clone()),
            Self::Studies(view) => Screen::Studies(view.clone()),
            Self::Openings(view) => Screen::Openings(view.clone()),
            Self::Analysis(screen) => Screen::Analysis(screen.view()),
            Self::Drill(screen) => Screen::Drill(screen.view()),
            Self::Review(screen) => Screen::Review(screen.view()),
            Self::Puzzles(screen) => Screen::Puzzles(screen.view()),
            Self::Thinking(screen) => Screen::Thinking(screen.view()),
            Self::Course(screen) => Screen::Course(screen.view()),
            Self::Lessons(view) => Screen::Lessons(view.clone()),
            Self::Lesson(screen) => Screen::Lesson(screen.view()),
            Self::Progress(screen) => Screen::Progress(screen.view()),
            Self::Puzzle(screen) => Screen::Puzzle(screen.view()),
        }
    }
}
