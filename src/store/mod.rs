//! The documents of `sparring_play`, in one SQLite file that several processes may share.

mod copies;
mod open;
mod repair;
mod rescue;
#[cfg(test)]
mod tests;
mod upkeep;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, anyhow};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};
use sparring_play::{Change, Document, Repair, Reply, Request, StorageCause, StorageProblem};

use self::open::Refusal;
use self::upkeep::Upkeep;
use crate::messages::tr;

pub struct Store {
    folder: PathBuf,
    /// While there is no connection, each request tries for one: the disk may have room again.
    connection: Mutex<Option<Connection>>,
    warning: Option<String>,
    /// A repair that no page has told of yet.
    repair: Mutex<Option<Repair>>,
    upkeep: Upkeep,
}

impl Store {
    pub fn open_default() -> anyhow::Result<Self> {
        Self::open(Self::default_folder()?)
    }

    /// `SPARRING_HOME`, or else the platform's data folder.
    pub fn default_folder() -> anyhow::Result<PathBuf> {
        let home = std::env::var_os("SPARRING_HOME").filter(|home| !home.is_empty());
        let standard = || Some(directories::BaseDirs::new()?.data_local_dir().join("sparring"));
        home.map(PathBuf::from).or_else(standard).with_context(|| tr!("store-no-home"))
    }

    /// Fails only on a newer release's database. With any other trouble, play can go on unsaved.
    pub fn open(folder: PathBuf) -> anyhow::Result<Self> {
        let path = folder.join(open::FILE_NAME).display().to_string();
        let upkeep = Upkeep::start(folder.clone())?;
        let (connection, warning, repair) = match open::connect(&folder) {
            Ok((connection, repair)) => {
                // The last process may have been killed before its upkeep.
                upkeep.note_change();
                (Some(connection), repair.as_ref().map(repair::describe), repair)
            }
            Err(Refusal::Newer) => return Err(anyhow!(tr!("store-newer", path = path))),
            Err(refusal) => {
                let StorageProblem { cause, detail } = refusal.into();
                let id = match cause {
                    StorageCause::Full => "store-full",
                    StorageCause::ReadOnly => "store-read-only",
                    StorageCause::Unavailable => "store-unavailable",
                };
                (None, Some(tr!(id, path = path, detail = detail)), None)
            }
        };
        let (connection, repair) = (Mutex::new(connection), Mutex::new(repair));
        Ok(Self { folder, connection, warning, repair, upkeep })
    }

    /// What the person should be told about how the store opened.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// What a repair did, once after each.
    pub fn take_repair(&self) -> Option<Repair> {
        lock(&self.repair).take()
    }

    /// Folds the log in and takes a last copy, as dropping the store does. For a process that
    /// ends while other threads still hold it.
    pub fn close(&self) {
        let mut slot = lock(&self.connection);
        if slot.take().is_some() {
            // Nothing is lost if it fails: the log stays, and the next start folds it in.
            let _ = upkeep::finish(&self.folder);
        }
    }

    pub fn answer(&self, request: &Request) -> Reply {
        let mut slot = lock(&self.connection);
        self.try_answer(&mut slot, request).unwrap_or_else(|refusal| {
            // Connecting again repairs damage, and finds out if the file can be written by now.
            let is_damaged = matches!(refusal, Refusal::Damaged);
            let problem = StorageProblem::from(refusal);
            slot.take_if(|_| is_damaged || problem.cause == StorageCause::ReadOnly);
            Reply::Failed { problem }
        })
    }

    fn try_answer(
        &self,
        slot: &mut Option<Connection>,
        request: &Request,
    ) -> Result<Reply, Refusal> {
        let connection = match slot {
            Some(connection) => connection,
            None => match (open::connect(&self.folder), request) {
                (Ok((connection, repair)), _) => {
                    if repair.is_some() {
                        *lock(&self.repair) = repair;
                    }
                    slot.insert(connection)
                }
                (Err(refusal), Request::Write { .. }) => return Err(refusal),
                (Err(refusal), _) => &mut open::connect_to_read(&self.folder).ok_or(refusal)?,
            },
        };
        Ok(match request {
            Request::Get { key } => {
                read(connection, key).map(|found| Reply::Found { documents: Vec::from_iter(found) })
            }
            Request::List { prefix, offset, limit } => list(connection, prefix, *offset, *limit),
            Request::Write { changes } => {
                write(connection, changes).inspect(|_| self.upkeep.note_change())
            }
        }?)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn document(row: &Row) -> rusqlite::Result<Document> {
    Ok(Document { key: text(row, 0)?, revision: revision(row, 1)?, body: text(row, 2)? })
}

/// Damage to one row must not fail a list. The application tells whether the text is sound.
fn text(row: &Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

fn revision(row: &Row, column: usize) -> rusqlite::Result<u32> {
    Ok(row.get_ref(column)?.as_i64().map_or(1, |revision| revision as u32))
}

fn read(connection: &Connection, key: &str) -> rusqlite::Result<Option<Document>> {
    let select = "SELECT key, revision, body FROM documents WHERE key = ?";
    connection.prepare_cached(select)?.query_row([key], document).optional()
}

fn list(connection: &Connection, prefix: &str, offset: u32, limit: u32) -> rusqlite::Result<Reply> {
    let mut select = connection.prepare_cached(
        "SELECT key, revision, body FROM documents WHERE key >= ? AND key < ?
         ORDER BY key DESC LIMIT ? OFFSET ?",
    )?;
    let end = format!("{prefix}{}", char::MAX);
    let rows = select.query_map(params![prefix, end, limit, offset], document)?;
    Ok(Reply::Found { documents: rows.collect::<Result<_, _>>()? })
}

fn write(connection: &mut Connection, changes: &[Change]) -> rusqlite::Result<Reply> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for Change { key, expected, body } in changes {
        let found = transaction
            .prepare_cached("SELECT revision FROM documents WHERE key = ?")?
            .query_row([key], |row| revision(row, 0))
            .optional()?
            .unwrap_or(0);
        if expected.is_some_and(|expected| expected != found) {
            return Ok(Reply::Conflict);
        }
        match body {
            Some(body) => transaction
                .prepare_cached(
                    "INSERT INTO documents VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET revision = ?2, body = ?3",
                )?
                .execute(params![key, found.wrapping_add(1).max(1), body])?,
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
                Some(error) if error.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHMSIZE => {
                    StorageCause::Full
                }
                Some(error) if error.code == ErrorCode::ReadOnly => StorageCause::ReadOnly,
                _ => StorageCause::Unavailable,
            },
            Refusal::Newer | Refusal::Damaged | Refusal::Busy => StorageCause::Unavailable,
        };
        Self { cause, detail: refusal.to_string() }
    }
}
