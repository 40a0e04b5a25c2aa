//! Reads a game as someone typed it, adds a comment, and writes it as SGF.

use sparring_records::{Format, Hints, NodeId, read, write};

fn main() -> Result<(), sparring_records::Error> {
    let mut records = read(b"1. H8 I9  2. J10", Hints::default())?;
    records[0].set_comment(NodeId::ROOT, "Played on the train");
    print!("{}", write(&records, Format::Sgf).text);
    Ok(())
}
