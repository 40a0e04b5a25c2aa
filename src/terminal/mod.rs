//! Games in the terminal. Like the page, it draws a view, sends a command and knows no rules.

mod board;
mod full_screen;
mod plain;
mod rps_words;
mod words;

pub use full_screen::{leave_full_screen, play_full_screen};
pub use plain::play_plain;

/// The terminal asks for the point at once.
const HINT: sparring_play::BoardCommand = sparring_play::BoardCommand::Advise { step: 3 };
