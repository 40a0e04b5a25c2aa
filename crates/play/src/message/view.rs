use serde::{Deserialize, Serialize};

use super::{
    AnalysisView, GameSummary, GameView, HistoryView, Notice, PuzzleView, PuzzlesView, ReviewView,
    RpsView,
};

/// What goes back to a face.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    View { view: Box<View> },
    File { file: File },
}

/// All that there is to draw. Every move in it has been saved, unless `storage` says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// How many commands have been dealt with. Searches also send views, which repeat the count.
    pub handled: u32,
    /// Told once, in the view that follows the event.
    pub notice: Option<Notice>,
    /// The id of the profile in use.
    pub profile: String,
    pub profiles: Vec<ProfileName>,
    pub discreet: bool,
    /// Set while saving fails. Play goes on in memory.
    pub storage: Option<StorageProblem>,
    /// Set from the failure of a search until `refresh` tries it again.
    pub engine_failed: bool,
    pub screen: Screen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Screen {
    Home(HomeView),
    Game(GameView),
    Rps(RpsView),
    History(HistoryView),
    Analysis(AnalysisView),
    Review(ReviewView),
    Puzzles(PuzzlesView),
    Puzzle(PuzzleView),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HomeView {
    /// The profile's last game, if it can be resumed.
    pub unfinished: Option<GameSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ProfileName {
    pub id: String,
    /// Empty for the first profile until it is named.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StorageProblem {
    pub cause: StorageCause,
    /// The store's own words, in English.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StorageCause {
    Full,
    ReadOnly,
    Unavailable,
}

/// A file for the person to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct File {
    pub name: String,
    pub text: String,
    /// What the format could not hold.
    pub dropped: Vec<Dropped>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dropped {
    Variations,
    Comments,
    Names,
    SetupStones,
    /// The moves from a pass or a set-up on.
    LaterMoves,
    Rule,
    Size,
    /// Labels, the date, the result and the like.
    Details,
}
