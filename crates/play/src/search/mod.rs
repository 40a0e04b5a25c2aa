//! Searches, and the worker that runs them.

pub(crate) mod job;
