//! The commands that any screen takes.

use serde::{Deserialize, Serialize};
use sparring_coach::Theme;
use sparring_rules::{Color, Rule};
use strum::VariantNames;

use crate::message::{ChildOpponent, ImportChoices, Setup, Step};

/// What concerns this tab itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TabCommand {
    /// Catches up with other tabs, and tries a failed search or save again.
    Refresh,
    /// Shows the first screen.
    Home,
    /// Turns this tab to the profile that it had before a reload. Other tabs start as they did.
    RestoreProfile {
        /// The profile.
        id: String,
    },
    /// Opens a child's profile to a parent, in this tab, until `lock`, a game or a reload.
    Unlock {
        /// To the view's `gate`.
        answer: u32,
    },
    /// Hands a child's profile back to the child.
    Lock,
}

/// Starting, listing and deleting games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GamesCommand {
    /// Opens the profile's saved game `id`, or else its last one if that is unfinished, or else home.
    Resume {
        /// A saved game of the profile in use.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// Starts a game.
    NewGame {
        /// Which game, and against whom.
        setup: Setup,
    },
    /// A new game with the set-up of this one, or on the first screen of the last one. Between a
    /// host and a guest it is a proposal, as `undo` and `agree_draw` are.
    Rematch,
    /// Settles what the other player has proposed.
    Answer {
        /// False to decline.
        accept: bool,
    },
    /// Gives the guest's seat of the game on screen a new link. The old one stops working.
    Invite,
    /// Ends the invitation to the game on screen. The game stays.
    Withdraw,
    /// Adds the other player's moves to a game by link, or begins this profile's copy of it.
    OpenMoveLink {
        /// A [`GameView::link`](crate::GameView::link).
        link: String,
    },
    /// Accepts the offer of a fair game: this set-up against `adaptive`.
    FairGame,
    /// Starts a game from the position on screen. The person takes the side to move.
    PlayOn {
        /// As in a [`Setup`].
        #[cfg_attr(test, ts(optional = nullable))]
        opponent: Option<String>,
    },
    /// Shows the profile's ratings and a page of its games, counted from 0, newest first.
    History {
        /// A page past the end gives the last.
        page: u32,
    },
    /// Lists the openings of renju, with the profile's score in each.
    Openings,
    /// Deletes a saved game. What it did to the rating stands.
    DeleteGame {
        /// The game.
        id: String,
    },
    /// Forgets what rock-paper-scissors has learned about this profile.
    Forget,
}

/// The ways into and out of the analysis board and the review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StudiesCommand {
    /// Opens the analysis board on the saved game `id`, or else on the position on screen, or
    /// else on the study that was last open.
    Analyze {
        /// A saved game of the profile in use.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// An empty analysis board.
    NewBoard {
        /// What counts as a win.
        rule: Rule,
        /// From 5 to 22, or 3 for tic-tac-toe.
        size: u8,
    },
    /// Opens a file, or pasted text, as a study. Whatever cannot be read is left out, and named in the view.
    OpenRecord {
        /// The file's bytes.
        base64: String,
        /// A name for the study.
        #[cfg_attr(test, ts(optional = nullable))]
        name: Option<String>,
        /// The rule to assume if the file names none.
        #[cfg_attr(test, ts(optional = nullable))]
        default_rule: Option<Rule>,
        /// The rule to assume of a RenLib library instead. Absent, it is renju.
        #[cfg_attr(test, ts(optional = nullable))]
        library_rule: Option<Rule>,
        /// The size to assume if the file states none.
        #[cfg_attr(test, ts(optional = nullable))]
        size: Option<u8>,
        /// The text's encoding, such as `gbk`. Absent, it is guessed.
        #[cfg_attr(test, ts(optional = nullable))]
        encoding: Option<String>,
        /// The person's language, such as `zh-Hant`. A guess of the encoding leans towards it.
        #[cfg_attr(test, ts(optional = nullable))]
        language: Option<String>,
        /// The study that an earlier reading of this file made. It is deleted, unless it has been edited.
        #[cfg_attr(test, ts(optional = nullable))]
        replaces: Option<String>,
    },
    /// Opens an [`AnalysisView::link`](crate::AnalysisView::link).
    OpenLink {
        /// A query string, or a whole address.
        link: String,
    },
    /// Lists the profile's studies.
    Studies,
    /// Opens a study on the analysis board.
    OpenStudy {
        /// The study.
        id: String,
        /// An [`Origin::link`](crate::Origin::link): where to open it. Absent, it is where it was left.
        #[cfg_attr(test, ts(optional = nullable))]
        link: Option<String>,
    },
    /// Names a study.
    RenameStudy {
        /// The study.
        id: String,
        /// Up to 80 characters.
        name: String,
    },
    /// Deletes a study.
    DeleteStudy {
        /// The study.
        id: String,
    },
    /// Chooses what the analysis board's explorer counts. Later boards start with it too.
    Explore {
        /// A study of several games, or `games` for the profile's own. Absent, it is the study on
        /// the board if that has several, or else nothing.
        #[cfg_attr(test, ts(optional = nullable))]
        source: Option<String>,
    },
    /// Opens a game of the explorer's list, at the position on the board if the list is of that.
    OpenListedGame {
        /// Its place in the source.
        index: u32,
    },
    /// Sends all the games of the explorer's list as a [`File`](crate::File).
    ExportListedGames {
        /// The file's format.
        format: Format,
        /// As in `export`.
        #[cfg_attr(test, ts(optional = nullable))]
        encoding: Option<String>,
    },
    /// Practises the lines that go on from the position on the analysis board. In a drill, starts the next.
    Drill {
        /// The side to take.
        color: Color,
    },
    /// Reviews the saved game `id`, or else the game or line on screen.
    Review {
        /// A saved game of the profile in use.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// Shows how the computer thinks about the saved board game `id`, or else the one on screen.
    /// That counts as help with an unfinished game.
    Thinking {
        /// A saved game of the profile in use.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// Sends the saved game `id`, or else the record on screen, as a [`File`](crate::File).
    Export {
        /// The file's format.
        format: Format,
        /// A saved game of the profile in use.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
        /// For the comments of a RenLib library, which does not record it. Absent, it is UTF-8.
        #[cfg_attr(test, ts(optional = nullable))]
        encoding: Option<String>,
    },
}

/// The course, lessons, puzzles and progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LearningCommand {
    /// Shows the course.
    Course,
    /// Opens what comes next in the course, or else shows it.
    NextStep {
        /// Goes on with this stage, if it is unfinished.
        #[cfg_attr(test, ts(optional = nullable))]
        stage: Option<Theme>,
    },
    /// Opens one step of the course.
    TakeStep {
        /// Which.
        step: Step,
    },
    /// Lists the lessons.
    Lessons,
    /// Opens the lesson `id`, or else the first that the profile has not finished.
    Lesson {
        /// From the list of lessons.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
        /// 0 for the picture, and then the number of a position.
        step: u8,
    },
    /// Lists the puzzles.
    Puzzles,
    /// Starts the puzzle `id`, or else the next one that asks for a win.
    Puzzle {
        /// From the list of puzzles.
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
        /// The theme that the next ones are to be on.
        #[cfg_attr(test, ts(optional = nullable))]
        series: Option<Theme>,
    },
    /// Starts the puzzle that best suits the profile, which may ask for a win or a defence.
    NextPuzzle {
        /// Only puzzles on this theme.
        #[cfg_attr(test, ts(optional = nullable))]
        theme: Option<Theme>,
    },
    /// Shows what the profile has learned, and what it most often misses.
    Progress,
}

/// Profiles and backups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ProfilesCommand {
    /// Adds a profile, and turns to it.
    AddProfile {
        /// Up to 40 characters, and unlike any other profile's.
        name: String,
    },
    /// Turns to a profile. New tabs then start with it too.
    SwitchProfile {
        /// The profile.
        id: String,
    },
    /// Names a profile.
    RenameProfile {
        /// The profile.
        id: String,
        /// Up to 40 characters, and unlike any other profile's.
        name: String,
    },
    /// Deletes a profile with all its games.
    DeleteProfile {
        /// The profile.
        id: String,
    },
    /// Makes one person of two profiles. It cannot be undone.
    MergeProfiles {
        /// The profile that goes.
        from: String,
        /// The one that takes all its games, results, lessons and studies, and keeps its own name.
        into: String,
    },
    /// Sends every profile's [`Activity`](crate::Activity).
    Activity,
    /// Makes the profile in use a child's, and locks it; or changes its opponent.
    SetChild {
        /// Absent to make it an ordinary profile again.
        #[cfg_attr(test, ts(optional = nullable))]
        opponent: Option<ChildOpponent>,
    },
    /// Sends every profile, with all that it has, as one [`File`](crate::File).
    ExportAll,
    /// Adds what such a file holds, and deletes nothing. A file of any size can be sent in parts.
    ImportPart {
        /// How many bytes the earlier parts held. 0 starts a new file.
        offset: u64,
        /// This part's bytes.
        base64: String,
        /// Whether the file is now whole, and is to be imported.
        last: bool,
        /// Answers the last part with an [`ImportPlan`](crate::ImportPlan), and waits for `finish_import`.
        #[cfg_attr(test, ts(optional = nullable))]
        preview: Option<bool>,
    },
    /// Imports the file that was previewed.
    FinishImport {
        /// Whom to join, and what to leave out.
        choices: ImportChoices,
    },
}

/// The formats that a record can be exported in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// A list of moves, such as `h8 i9 j10`.
    Pos,
    /// Piskvork's.
    Psq,
    /// SGF, which holds everything.
    Sgf,
    /// A RenLib library.
    Lib,
}
