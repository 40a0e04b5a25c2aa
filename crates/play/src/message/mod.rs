//! What a face sends and draws. The page's types are generated from these.

mod analysis;
mod board;
mod command;
pub(crate) mod convert;
mod history;
mod notice;
mod review;
mod rps;
#[cfg(test)]
mod typescript;
mod view;

pub use analysis::*;
pub use board::*;
pub use command::*;
pub use history::*;
pub use notice::*;
pub use review::*;
pub use rps::*;
pub use view::*;
