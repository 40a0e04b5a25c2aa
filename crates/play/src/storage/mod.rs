//! What is stored, and how.

pub(crate) mod documents;
pub(crate) mod profiles;
pub(crate) mod schema;
