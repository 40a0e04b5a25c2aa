//! The application as its host sees it.

pub(crate) mod app;
pub(crate) mod host;
pub(crate) mod scheduler;
