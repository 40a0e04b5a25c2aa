use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Point, Rule, Throw};

/// Something that the person asks for. Each is answered with a [`View`](crate::View); one that
/// is refused changes nothing, and the view carries a [`Notice`](crate::Notice).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Opens the saved game `id`, or else the last one played if it is unfinished, or else home.
    Resume {
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// Catches up with other tabs, and tries a failed search or save again.
    Refresh,
    Home,

    NewGame {
        setup: Setup,
    },
    /// A new game with the set-up of this one.
    Rematch,
    /// Accepts the offer of a fair game: this set-up against `adaptive`.
    FairGame,
    /// Places a stone: in a game, a puzzle, a second try or on the analysis board.
    Play {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
    },
    /// Takes back the person's last move, and the reply to it.
    Undo,
    Redo,
    /// In a game or a puzzle.
    Hint,
    /// Also ends a match of rock-paper-scissors.
    Resign,
    /// Makes the computer move at once, or ends any other search with what it has found.
    Stop,
    /// Shows tic-tac-toe's values on the cells, which counts as a hint.
    ShowValues {
        on: bool,
    },
    /// Answers [`Swap2Step::Choose`](crate::Swap2Step).
    Swap2 {
        choice: Swap2Choice,
    },
    Throw {
        #[cfg_attr(test, ts(type = "Throw"))]
        throw: Throw,
    },
    /// Forgets what rock-paper-scissors has learned about this profile.
    Forget,

    /// Keeps the opponent's name, the hints and the evaluation out of a game's view.
    Discreet {
        on: bool,
    },
    AddProfile {
        name: String,
    },
    SwitchProfile {
        id: String,
    },
    RenameProfile {
        id: String,
        name: String,
    },
    /// Deletes a profile with all its games.
    DeleteProfile {
        id: String,
    },
    /// Shows the profile's ratings and a page of its games, counted from 0, newest first.
    History {
        page: u32,
    },
    DeleteGame {
        id: String,
    },
    /// Sends every profile and game as one [`File`](crate::File).
    ExportAll,
    /// Adds what such a file holds. Nothing is deleted.
    ImportAll {
        base64: String,
    },

    /// Opens the analysis board on the saved game `id`, or else on the position on screen, or
    /// else on the board as it was left.
    Analyze {
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// An empty analysis board.
    NewBoard {
        #[cfg_attr(test, ts(type = "Rule"))]
        rule: Rule,
        size: u8,
    },
    /// Opens a file on the analysis board. `rule` overrides its own; `size` applies if it states none.
    OpenFile {
        base64: String,
        #[cfg_attr(test, ts(optional, type = "Rule | null"))]
        rule: Option<Rule>,
        #[cfg_attr(test, ts(optional = nullable))]
        size: Option<u8>,
    },
    /// The same for pasted text.
    OpenText {
        text: String,
        #[cfg_attr(test, ts(optional, type = "Rule | null"))]
        rule: Option<Rule>,
        #[cfg_attr(test, ts(optional = nullable))]
        size: Option<u8>,
    },
    /// Opens an [`AnalysisView::link`](crate::AnalysisView::link).
    OpenLink {
        link: String,
    },
    /// Picks one game of a collection, counted from 0.
    SelectGame {
        index: u32,
    },
    /// Goes to a node of the variation tree, or in a review to the position after so many moves.
    Goto {
        node: u32,
    },
    /// Deletes the current node and all that follows it.
    DeleteVariation,
    /// Puts a stone on the analysis board or lifts one. The result is the root of a new tree.
    SetStone {
        #[cfg_attr(test, ts(type = "Point"))]
        point: Point,
        #[cfg_attr(test, ts(optional, type = "Color | null"))]
        color: Option<Color>,
    },
    SetTurn {
        #[cfg_attr(test, ts(type = "Color"))]
        color: Color,
    },
    /// How many best lines to search for, up to 5; 0 for none.
    Lines {
        count: u8,
    },
    /// Is there a forced win for the side to move?
    Solve,
    /// Starts a game from the position on screen. The person takes the side to move.
    PlayOn {
        #[cfg_attr(test, ts(optional = nullable))]
        opponent: Option<String>,
    },
    /// Sends the saved game `id`, or else the record on screen, as a [`File`](crate::File).
    Export {
        format: Format,
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },

    /// Reviews the saved game `id`, or else the game or line on screen.
    Review {
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
    /// Goes back to just before the review's move `number`, counted from 1, for another try.
    TryAgain {
        number: u32,
    },

    /// Lists the puzzles.
    Puzzles,
    /// Starts the puzzle `id`, or else the next unsolved one.
    Puzzle {
        #[cfg_attr(test, ts(optional = nullable))]
        id: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameKind {
    Gomoku,
    Tictactoe,
    Rps,
}

/// A game to start. All but `game` may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Setup {
    pub game: GameKind,
    /// `master`, `level:1` to `level:10`, `adaptive`, `placebo` or `markov`. Without one, two
    /// people share the board.
    #[cfg_attr(test, ts(optional = nullable))]
    pub opponent: Option<String>,
    /// The person's colour, black by default. Under swap2, black means placing the first three stones.
    #[cfg_attr(test, ts(optional, type = "Color | null"))]
    pub color: Option<Color>,
    #[cfg_attr(test, ts(optional, type = "Rule | null"))]
    pub rule: Option<Rule>,
    #[cfg_attr(test, ts(optional = nullable))]
    pub size: Option<u8>,
    #[cfg_attr(test, ts(optional = nullable))]
    pub swap2: Option<bool>,
    /// Rock-paper-scissors ends at this many wins. Without it, play is endless.
    #[cfg_attr(test, ts(optional = nullable))]
    pub first_to: Option<u32>,
    /// How long `master` thinks: 1,000 by default and 30,000 at most.
    #[cfg_attr(test, ts(optional = nullable))]
    pub time_ms: Option<u32>,
    /// Limits `master` by nodes, which is repeatable.
    #[cfg_attr(test, ts(optional = nullable))]
    pub nodes: Option<u32>,
    /// Makes the computer's choices repeatable.
    #[cfg_attr(test, ts(optional = nullable))]
    pub seed: Option<u64>,
}

impl Setup {
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            opponent: None,
            color: None,
            rule: None,
            size: None,
            swap2: None,
            first_to: None,
            time_ms: None,
            nodes: None,
            seed: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Swap2Choice {
    Black,
    White,
    /// Place two more stones, and let the other side choose.
    PlaceTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    Pos,
    Psq,
    Sgf,
}
