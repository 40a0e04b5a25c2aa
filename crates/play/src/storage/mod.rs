//! What is stored, and how it is read and written without loss.
//!
//! [`schema`] defines the documents, and [`kinds`] lists them. [`Documents`](documents::Documents)
//! reads and writes them over the host's store. [`Storage`] adds the profile in use, and the
//! remaining modules give it one subject each.

pub(crate) mod batch;
mod children;
pub(crate) mod documents;
pub(crate) mod edits;
pub(crate) mod environment;
mod games;
pub(crate) mod key;
pub(crate) mod kinds;
mod names;
pub(crate) mod open_study;
mod profiles;
pub(crate) mod schema;
pub(crate) mod store;
mod studies;
mod unsaved;
pub(crate) mod upgrade;

pub(crate) use profiles::Storage;
