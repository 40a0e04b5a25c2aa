use serde::{Deserialize, Serialize};

/// What a set-up and a view call the other player.
pub(crate) const GUEST: &str = "guest";
/// What the guest's view calls theirs.
pub(crate) const HOST: &str = "host";

/// Whether this host can seat a guest from another device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Hosting {
    /// It is no server.
    #[default]
    None,
    /// It is a server that listens on this machine alone.
    Local,
    /// Other devices can reach it.
    Shared {
        /// What an invitation's token is added to, to make its link.
        address: String,
    },
    /// This tab is itself a guest's. Its first screen means that the invitation has ended.
    Guest,
}

/// What a game between a host and a guest adds to its view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvitationView {
    /// For the link. Absent for the guest, and once the invitation has been withdrawn.
    pub token: Option<String>,
    /// The guest has opened it.
    pub is_accepted: bool,
    /// What this player has asked for, and is waiting to hear about.
    pub asked: Option<Proposal>,
    /// What they asked for, and the other has declined.
    pub declined: Option<Proposal>,
    /// What the other has asked for, which `answer` settles.
    pub to_answer: Option<Proposal>,
}

/// What takes both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// To take back the last move of whoever asks.
    Undo,
    /// To end the game as a draw.
    Draw,
    /// To play again.
    Rematch,
}

/// Why a link added nothing to a game by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LinkFault {
    /// It was cut short or changed.
    Altered,
    /// The game has gone on since.
    Old,
    /// It is the one that this person was to send.
    Own,
    /// Its moves or its rules are not those of the game here.
    Differs,
    /// It has moves of this person's that were not made here.
    PlayedElsewhere,
}
