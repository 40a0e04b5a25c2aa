//! A profile's last review, so that a reload need not work it out again.

use serde::{Deserialize, Serialize};

use super::Stored;

/// It is in no backup, and one that does not fit is simply made again.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastReview {
    /// A digest of the release and of what was asked.
    pub of: String,
    /// JSON, which only that release need be able to read.
    pub review: String,
}

impl Stored for LastReview {
    const KIND: &'static str = "review";

    fn merge(_: Vec<Self>) -> Vec<Self> {
        vec![Self::default()]
    }
}
