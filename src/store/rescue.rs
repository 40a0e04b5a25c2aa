//! Reading what is still sound in a damaged database.

use std::collections::BTreeMap;

use rusqlite::Connection;
use sparring_play::Document;

use super::{document, text};

/// Every document that can be reached. A damaged page costs only the rows on it.
pub fn readable_documents(connection: &Connection) -> Vec<Document> {
    // A scan stops at the first damaged page, so the table and its index are read from both ends.
    let mut indexed_keys = BTreeMap::new();
    for order in [
        "NOT INDEXED ORDER BY rowid",
        "NOT INDEXED ORDER BY rowid DESC",
        "ORDER BY key",
        "ORDER BY key DESC",
    ] {
        let _ = scan(connection, order, &mut indexed_keys);
    }
    let read = |(row_id, indexed_key): (i64, String)| {
        let select = "SELECT key, revision, body FROM documents WHERE rowid = ?";
        let found = connection.query_row(select, [row_id], document).ok()?;
        Some(if found.key.is_ascii() { found } else { Document { key: indexed_key, ..found } })
    };
    indexed_keys.into_iter().filter_map(read).collect()
}

fn scan(
    connection: &Connection,
    order: &str,
    keys: &mut BTreeMap<i64, String>,
) -> rusqlite::Result<()> {
    let mut select = connection.prepare(&format!("SELECT rowid, key FROM documents {order}"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        keys.insert(row.get(0)?, text(row, 1)?);
    }
    Ok(())
}
