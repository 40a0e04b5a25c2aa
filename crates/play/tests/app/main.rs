//! The application, driven in JSON as the page drives it.

mod board;
mod host;
mod keeping;
mod rps;
mod study;
