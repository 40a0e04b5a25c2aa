//! The application as its host sees it: inputs in, effects out.

mod app;
mod host;
mod main_loop;
mod scheduler;
#[cfg(test)]
mod typescript;

pub use app::App;
pub use host::{Context, Effect, Input};
