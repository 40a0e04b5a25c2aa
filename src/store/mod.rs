//! The documents of `sparring_play`, in one SQLite file that several processes may share.

mod open;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, anyhow};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};
use sparring_play::{Change, Document, Reply, Request, StorageCause, StorageProblem};

use self::open::Refusal;
use crate::messages::tr;

pub struct Store {
    folder: PathBuf,
    /// While there is no connection, each request tries for one: the disk may have room again.
    connection: Mutex<Option<Connection>>,
    warning: Option<String>,
}

impl Store {
    /// Opens the store in `SPARRING_HOME`, or else in the platform's data folder.
    pub fn open_default() -> anyhow::Result<Self> {
        let home = std::env::var_os("SPARRING_HOME").filter(|home| !home.is_empty());
        let standard = || Some(directories::BaseDirs::new()?.data_local_dir().join("sparring"));
        Self::open(home.map(PathBuf::from).or_else(standard).with_context(|| tr!("store-no-home"))?)
    }

    /// Fails only on a newer release's database. With any other trouble, play can go on unsaved.
    pub fn open(folder: PathBuf) -> anyhow::Result<Self> {
        let path = folder.join(open::FILE_NAME).display().to_string();
        let (connection, warning) = match open::connect(&folder) {
            Ok((connection, aside)) => {
                let warn =
                    |aside: PathBuf| tr!("store-set-aside", path = aside.display().to_string());
                (Some(connection), aside.map(warn))
            }
            Err(Refusal::Newer) => return Err(anyhow!(tr!("store-newer", path = path))),
            Err(refusal) => {
                let StorageProblem { cause, detail } = refusal.into();
                let id = match cause {
                    StorageCause::Full => "store-full",
                    StorageCause::ReadOnly => "store-read-only",
                    _ => "store-unavailable",
                };
                (None, Some(tr!(id, path = path, detail = detail)))
            }
        };
        Ok(Self { folder, connection: Mutex::new(connection), warning })
    }

    /// What the person should be told about how the store opened.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    pub fn answer(&self, request: &Request) -> Reply {
        self.try_answer(request).unwrap_or_else(|refusal| Reply::Failed { problem: refusal.into() })
    }

    fn try_answer(&self, request: &Request) -> Result<Reply, Refusal> {
        let mut slot = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let connection = match &mut *slot {
            Some(connection) => connection,
            empty => empty.insert(open::connect(&self.folder)?.0),
        };
        Ok(match request {
            Request::Get { key } => get(connection, key),
            Request::List { prefix, offset, limit } => list(connection, prefix, *offset, *limit),
            Request::Write { changes } => write(connection, changes),
        }?)
    }
}

fn document(row: &Row) -> rusqlite::Result<Document> {
    Ok(Document { key: row.get(0)?, revision: row.get(1)?, body: row.get(2)? })
}

fn get(connection: &Connection, key: &str) -> rusqlite::Result<Reply> {
    let mut select =
        connection.prepare_cached("SELECT key, revision, body FROM documents WHERE key = ?")?;
    let documents = Vec::from_iter(select.query_row([key], document).optional()?);
    Ok(Reply::Found { total: documents.len() as u32, documents })
}

fn list(
    connection: &mut Connection,
    prefix: &str,
    offset: u32,
    limit: u32,
) -> rusqlite::Result<Reply> {
    let end = format!("{prefix}{}", char::MAX);
    let snapshot = connection.transaction()?;
    let mut count =
        snapshot.prepare_cached("SELECT count(*) FROM documents WHERE key >= ? AND key < ?")?;
    let total = count.query_row([prefix, &end], |row| row.get(0))?;
    let mut select = snapshot.prepare_cached(
        "SELECT key, revision, body FROM documents WHERE key >= ? AND key < ?
         ORDER BY key DESC LIMIT ? OFFSET ?",
    )?;
    let rows = select.query_map(params![prefix, end, limit, offset], document)?;
    Ok(Reply::Found { documents: rows.collect::<Result<_, _>>()?, total })
}

fn write(connection: &mut Connection, changes: &[Change]) -> rusqlite::Result<Reply> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for Change { key, expected, body } in changes {
        let revision: u32 = transaction
            .prepare_cached("SELECT revision FROM documents WHERE key = ?")?
            .query_row([key], |row| row.get(0))
            .optional()?
            .unwrap_or(0);
        if expected.is_some_and(|expected| expected != revision) {
            return Ok(Reply::Conflict);
        }
        match body {
            Some(body) => transaction
                .prepare_cached(
                    "INSERT INTO documents VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET revision = ?2, body = ?3",
                )?
                .execute(params![key, revision.wrapping_add(1), body])?,
            None => {
                transaction.prepare_cached("DELETE FROM documents WHERE key = ?")?.execute([key])?
            }
        };
    }
    transaction.commit()?;
    Ok(Reply::Written)
}

impl From<Refusal> for StorageProblem {
    fn from(refusal: Refusal) -> Self {
        use std::io::ErrorKind::{
            PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull,
        };
        let cause = match &refusal {
            Refusal::Io(error) => match error.kind() {
                StorageFull | QuotaExceeded => StorageCause::Full,
                ReadOnlyFilesystem | PermissionDenied => StorageCause::ReadOnly,
                _ => StorageCause::Unavailable,
            },
            Refusal::Sqlite(error) => match error.sqlite_error() {
                Some(error) if error.code == ErrorCode::DiskFull => StorageCause::Full,
                // There was no room for the write-ahead log's index.
                Some(error) if error.extended_code == rusqlite::ffi::SQLITE_IOERR_SHMSIZE => {
                    StorageCause::Full
                }
                Some(error) if error.code == ErrorCode::ReadOnly => StorageCause::ReadOnly,
                _ => StorageCause::Unavailable,
            },
            Refusal::Newer | Refusal::Damaged => StorageCause::Unavailable,
        };
        Self { cause, detail: refusal.to_string() }
    }
}
