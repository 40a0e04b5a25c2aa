//! Gomoku records: bytes to a game tree and back.
//!
//! [`read`] takes position strings, Piskvork `.psq`, SGF and RenLib `.lib`, and tells them apart
//! by content. [`write()`] gives the first three. Time and memory are linear in the input, and
//! nothing recurses over it.
//!
//! ```
//! use sparring_records::{Format, Hints, Loss, NodeId, read, write};
//!
//! let mut records = read(b"1. H8 I9  2. J10", Hints::default())?;
//! records[0].play(NodeId::ROOT, Some("g7".parse()?))?;
//!
//! let sgf = write(&records, Format::Sgf);
//! assert!(sgf.text.contains("(;B[hh];W[ig];B[jf])"));
//! let pos = write(&records, Format::Pos);
//! assert_eq!((pos.text.as_str(), pos.dropped), ("h8 i9 j10\n", vec![Loss::Variations]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod error;
mod export;
mod import;
mod pos;
mod psq;
mod record;
mod renlib;
mod replay;
mod sgf;

pub use error::{Cause, Error};
pub use export::{Format, Loss, Written, write};
pub use import::{Hints, read};
pub use pos::{read_moves, read_points};
pub use record::{NodeId, Record, Tag};

/// The largest input that [`read`] takes.
pub const MAX_BYTES: usize = 256 << 20;
/// The most nodes on one line of play, and the deepest nesting of variations.
pub const MAX_DEPTH: usize = 10_000;
/// The most games in one input.
pub const MAX_GAMES: usize = 1_000_000;
