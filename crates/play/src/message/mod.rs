//! What the page and the terminal send and draw. The page's types are generated from these.

mod analysis;
mod board;
mod child;
mod command;
mod convert;
mod history;
mod notice;
mod opening;
mod review;
mod rps;
mod setup;
mod studies;
mod view;

pub use analysis::*;
pub use board::*;
pub use child::*;
pub use command::*;
pub(crate) use convert::{brief, play_fairly};
pub use history::*;
pub use notice::*;
pub use opening::*;
pub use review::*;
pub use rps::*;
pub use setup::*;
pub use studies::*;
pub use view::*;
