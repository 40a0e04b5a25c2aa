//! Games in progress: a command goes in, a view comes out.

mod message;

pub use message::*;
