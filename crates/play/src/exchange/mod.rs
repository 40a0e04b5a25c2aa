//! Records, links and backups, in and out.

pub(crate) mod backup;
pub(crate) mod import;
pub(crate) mod link;
pub(crate) mod move_link;
pub(crate) mod records;
