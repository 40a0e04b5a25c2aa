//! What an [`App`](crate::App) needs from the program around it.

use serde::{Deserialize, Serialize};

use crate::{Command, Job, Message, Report, StorageProblem};

/// The outside world at the moment of one [`Input`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Milliseconds since 1970.
    pub now_ms: u64,
    /// Fresh from the system's random source.
    pub entropy: [u8; 32],
}

/// Something that happened. Inputs may come at any time, and are dealt with in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    Command {
        command: Command,
    },
    /// A message that could not be read as a command.
    Unreadable {
        detail: String,
    },
    /// The answer to [`Effect::Store`].
    Stored {
        reply: Reply,
    },
    Progress {
        id: u32,
        #[cfg_attr(test, ts(type = "unknown"))]
        report: Report,
    },
    Finished {
        id: u32,
        #[cfg_attr(test, ts(type = "unknown"))]
        report: Report,
    },
    /// The job could not be run.
    Failed {
        id: u32,
    },
    /// The answer to [`Effect::Sleep`].
    Woke {
        id: u32,
    },
}

impl Input {
    /// A message from a face, whether or not it is a command.
    pub fn from_command_json(json: &[u8]) -> Self {
        match serde_json::from_slice(json) {
            Ok(command) => Self::Command { command },
            Err(error) => Self::Unreadable { detail: crate::message::convert::brief(error) },
        }
    }
}

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Effect {
    Send {
        message: Message,
    },
    /// Only one request is open at a time.
    Store {
        request: Request,
    },
    /// Give the job to a [`Worker`](crate::Worker). Only one job is wanted at a time.
    Start {
        id: u32,
        #[cfg_attr(test, ts(type = "unknown"))]
        job: Job,
    },
    /// Nothing more is wanted from that job, so its worker may be killed.
    Cancel {
        id: u32,
    },
    /// Replaces any earlier sleep.
    Sleep {
        id: u32,
        ms: u32,
    },
}

/// A request to a store of [`Document`]s.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Get {
        key: String,
    },
    /// The documents whose keys start with `prefix`, last key first. Keys are ASCII.
    List {
        prefix: String,
        offset: u32,
        limit: u32,
    },
    /// All of the changes or none, durably.
    Write {
        changes: Vec<Change>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// What `get` or `list` found. `total` ignores the offset and the limit.
    Found {
        documents: Vec<Document>,
        total: u32,
    },
    Written,
    /// A document was not at its expected revision.
    Conflict,
    Failed {
        problem: StorageProblem,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Document {
    pub key: String,
    /// 1 when it is created, and one more with each write.
    pub revision: u32,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    pub key: String,
    /// The revision that the document must have, 0 meaning that there is none. Absent, any will do.
    pub expected: Option<u32>,
    /// Absent to delete the document.
    pub body: Option<String>,
}
