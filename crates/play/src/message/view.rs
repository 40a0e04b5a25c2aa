use serde::{Deserialize, Serialize};
use sparring_records::Loss;

use super::{
    Activity, AnalysisView, Characters, ChildView, CourseView, DrillView, GameKind, GameSummary,
    GameView, Gate, HistoryView, Hosting, ImportPlan, LessonView, LessonsView, Notice,
    OpeningsView, ProfileName, ProgressView, PuzzleView, PuzzlesView, Resources, ReviewView,
    RpsView, SetupChoices, StudiesView, ThinkingView,
};

/// What goes back to the page or the terminal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// What to draw.
    View {
        /// All of it, and never a difference.
        view: Box<View>,
    },
    /// A file that was asked for. It comes just before the command's view.
    File {
        /// The file.
        file: File,
    },
    /// The answer to `activity`, likewise.
    Activity {
        /// One for each profile.
        profiles: Vec<Activity>,
    },
    /// The answer to an `import_part` with `preview`, likewise.
    ImportPlan {
        /// What `finish_import` would do.
        plan: ImportPlan,
    },
}

/// All that there is to draw. Every move in it has been saved, unless `storage` says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// How many commands have been dealt with. Searches also send views, which repeat the count.
    pub handled: u32,
    /// Told once, in the view that follows the event.
    pub notice: Option<Notice>,
    /// The notice is the reason why the command was refused, and not news.
    pub refused: bool,
    /// The id of the profile in use.
    pub profile: String,
    /// All the device's profiles, the oldest first.
    pub profiles: Vec<ProfileName>,
    /// Set while the store fails. Play goes on in memory, and is saved as soon as it can be.
    pub storage: Option<StorageProblem>,
    /// Closing this tab now could lose something.
    pub unsaved: bool,
    /// Set from the failure of a search until `refresh` tries it again.
    pub engine_failed: bool,
    /// This release, such as `0.2.0`.
    pub version: String,
    /// The games in which the opponent `bot` can be chosen.
    pub bots: Vec<GameKind>,
    /// Whether the opponent `guest` can be chosen.
    pub hosting: Hosting,
    /// Why the bot of the open game is not moving. It is also the cause of any `engine_failed`.
    pub bot_trouble: Option<BotTrouble>,
    /// The screen that is open.
    pub screen: Screen,
    /// The most that `resources` can ask for on this host.
    pub capacity: Resources,
    /// What a game or a board can be set up with.
    pub choices: SetupChoices,
    /// Set if the profile in use is a child's.
    pub child: Option<ChildView>,
    /// Set while a child's profile is locked.
    pub gate: Option<Gate>,
}

/// What keeps a game against the person's own program from going on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotTrouble {
    /// The host was started without one.
    Missing {
        /// The game that it would play.
        game: GameKind,
    },
    /// It crashed, stayed silent or broke the rules.
    Fault {
        /// In the host's language, with the program's own last words.
        cause: String,
    },
}

/// The screens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "a view is boxed whole")]
pub enum Screen {
    /// The first screen.
    Home(HomeView),
    /// A game of Gomoku or tic-tac-toe.
    Game(GameView),
    /// A match of rock-paper-scissors.
    Rps(RpsView),
    /// Ratings and saved games.
    History(HistoryView),
    /// The analysis board.
    Analysis(AnalysisView),
    /// Practising the lines of a study.
    Drill(DrillView),
    /// The review of a game.
    Review(ReviewView),
    /// The list of puzzles.
    Puzzles(PuzzlesView),
    /// One puzzle.
    Puzzle(PuzzleView),
    /// The list of studies.
    Studies(StudiesView),
    /// The openings of renju.
    Openings(OpeningsView),
    /// The course.
    Course(CourseView),
    /// The list of lessons.
    Lessons(LessonsView),
    /// One lesson.
    Lesson(LessonView),
    /// What the profile has learned, and what it most often misses.
    Progress(ProgressView),
    /// How the computer thinks about a position.
    Thinking(ThinkingView),
}

/// The first screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeView {
    /// The profile's last game, if it can be resumed.
    pub unfinished: Option<GameSummary>,
    /// The others of its latest games that can be, the newest first.
    pub earlier: Vec<GameSummary>,
    /// In a child's profile, one for each of the three games.
    pub characters: Vec<Characters>,
    /// The course, with its next step.
    pub course: CourseView,
    /// The handicap that the latest games of Gomoku between two people call for.
    pub handicap: u8,
    /// The profile has neither begun a game nor finished a lesson.
    pub newcomer: bool,
}

/// Why the store failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StorageProblem {
    /// The kind of failure.
    pub cause: StorageCause,
    /// The store's own words, in English.
    pub detail: String,
}

/// The kinds of failure that a person can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StorageCause {
    /// There is no room.
    Full,
    /// It can be read, but not written.
    ReadOnly,
    /// Anything else.
    Unavailable,
}

/// A file for the person to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct File {
    /// A name to save it under.
    pub name: String,
    /// Its contents.
    pub text: String,
    /// What the format could not hold.
    pub dropped: Vec<Loss>,
    /// Its contents instead of `text`, if it is not text.
    pub base64: Option<String>,
}
