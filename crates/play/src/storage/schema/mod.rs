//! What is stored, and under which keys. A change to these types is a change of format.

mod game;
mod position;
mod profile;
mod study;

pub(crate) use game::{Action, Rated, SavedGame};
pub(crate) use position::SavedPosition;
pub(crate) use profile::{Device, OpenMatch, Profile};
pub(crate) use study::{PuzzleBook, SavedBoard};

pub(crate) mod key {
    pub const DEVICE: &str = "device";
    pub const PROFILES: &str = "profile/";

    pub fn profile(id: &str) -> String {
        format!("{PROFILES}{id}")
    }

    pub fn games(profile: &str) -> String {
        format!("game/{profile}/")
    }

    pub fn game(profile: &str, id: &str) -> String {
        format!("game/{profile}/{id}")
    }

    pub fn last_game(profile: &str) -> String {
        format!("last/{profile}")
    }

    pub fn puzzles(profile: &str) -> String {
        format!("puzzles/{profile}")
    }

    pub fn board(profile: &str) -> String {
        format!("board/{profile}")
    }

    /// The id that ends a key.
    pub fn id(key: &str) -> &str {
        key.rsplit('/').next().unwrap_or(key)
    }
}
