//! What an [`App`](crate::App) needs from the program around it.

use serde::{Deserialize, Serialize};

use crate::message::{Command, GameKind, Hosting, Message, Repair, Resources, brief};
use crate::search::{Job, Report};
use crate::storage::store::{Reply, Request};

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
pub enum Input {
    /// The person asks for something.
    Command {
        /// What they ask for.
        command: Command,
    },
    /// A message that could not be read as a command.
    Unreadable {
        /// The cause, in English.
        detail: String,
    },
    /// The answer to [`Effect::Store`].
    Stored {
        /// What the store said.
        reply: Reply,
    },
    /// What a job has found so far.
    Progress {
        /// From [`Effect::Start`].
        id: u32,
        /// From the [`Worker`](crate::Worker).
        #[cfg_attr(test, ts(type = "unknown"))]
        report: Report,
    },
    /// A job has ended.
    Finished {
        /// From [`Effect::Start`].
        id: u32,
        /// From the [`Worker`](crate::Worker).
        #[cfg_attr(test, ts(type = "unknown"))]
        report: Report,
    },
    /// The job could not be run.
    Failed {
        /// From [`Effect::Start`].
        id: u32,
    },
    /// A job [for a bot](Job::for_bot) got no answer that could be played.
    BotFailed {
        /// From [`Effect::Start`].
        id: u32,
        /// For the person to read.
        cause: String,
    },
    /// The answer to [`Effect::Sleep`].
    Woke {
        /// From [`Effect::Sleep`].
        id: u32,
    },
    /// The host found its store damaged, and saved what it could. The person is told.
    StoreRepaired {
        /// How much that was.
        repair: Repair,
    },
    /// What the host can give to the analysis. A host that sends it can also cancel a job while it
    /// runs, so best lines go on until they are stopped. Otherwise they end after 15 seconds.
    Capacity {
        /// The most threads and memory.
        capacity: Resources,
    },
    /// The host has a program of the person's own, to which it gives the jobs [for a bot](Job::for_bot).
    Bots {
        /// The games that it has one for.
        games: Vec<GameKind>,
    },
    /// The host is a server. If other devices can reach it, it also sends [`Input::Changed`].
    Hosting {
        /// Whether they can, and where.
        hosting: Hosting,
    },
    /// Another tab has written to the store. A game between a host and a guest shows that at once.
    Changed,
}

impl Input {
    /// A message from the page, whether or not it is a command.
    pub fn from_command_json(json: &[u8]) -> Self {
        match serde_json::from_slice(json) {
            Ok(command) => Self::Command { command },
            Err(error) => Self::Unreadable { detail: brief(error) },
        }
    }
}

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Effect {
    /// Pass the message to the page or the terminal.
    Send {
        /// The message.
        message: Message,
    },
    /// Only one request is open at a time.
    Store {
        /// Answer it with [`Input::Stored`].
        request: Request,
    },
    /// Give the job to a [`Worker`](crate::Worker). Only one job is wanted at a time.
    Start {
        /// For the inputs that report on it.
        id: u32,
        /// The job.
        #[cfg_attr(test, ts(type = "unknown"))]
        job: Job,
    },
    /// Nothing more is wanted from that job, so its worker may be killed.
    Cancel {
        /// From [`Effect::Start`].
        id: u32,
    },
    /// Replaces any earlier sleep.
    Sleep {
        /// For [`Input::Woke`].
        id: u32,
        /// How long to wait.
        ms: u32,
    },
}
