//! Opening the database: looking before touching, repairing, and migrating.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, params};

use super::rescue;

pub const FILE_NAME: &str = "sparring.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SPAR");
/// Step N takes a database from version N to the next. Never edit one that has been released.
const MIGRATIONS: [&str; 1] = ["CREATE TABLE documents (
    key TEXT PRIMARY KEY NOT NULL,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT"];

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the database is from a newer version of Sparring")]
    Newer,
    #[error("the database is damaged")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

/// A ready connection, and where a damaged database was moved to make way for it.
pub fn connect(folder: &Path) -> Result<(Connection, Option<PathBuf>), Refusal> {
    fs::create_dir_all(folder)?;
    // Two processes that start together must not both create, migrate or move the file.
    let lock = File::create(folder.join("sparring.lock"))?;
    lock.lock()?;
    let path = folder.join(FILE_NAME);
    match connect_to(&path) {
        Err(Refusal::Damaged) => {
            let aside = repair(folder)?;
            Ok((connect_to(&path)?, Some(aside)))
        }
        other => Ok((other?, None)),
    }
}

/// For a folder that cannot be written, so that what it holds can still be shown.
pub fn connect_to_read(folder: &Path) -> Option<Connection> {
    let path = folder.join(FILE_NAME);
    let open = |name: &Path| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(name, flags).ok()?;
        (version(&connection).ok()? == MIGRATIONS.len()).then_some(connection)
    };
    // Unless the file is called immutable, SQLite insists on making a log beside it.
    let without_log = || {
        let has_log =
            folder.join(format!("{FILE_NAME}-wal")).metadata().is_ok_and(|log| log.len() > 0);
        let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3f").replace('#', "%23");
        (!has_log).then(|| open(Path::new(&format!("file:{escaped}?immutable=1"))))?
    };
    open(&path).or_else(without_log)
}

/// Puts all that can be read into a new database, and returns where the damaged one was moved.
fn repair(folder: &Path) -> Result<PathBuf, Refusal> {
    let (path, new_path) = (folder.join(FILE_NAME), folder.join("sparring-repair.db"));
    let documents = rescue::readable_documents(&open_untouched(&path)?);
    // A repair that was interrupted may have left one.
    let _ = fs::remove_file(&new_path);
    let mut new = connect_to(&new_path)?;
    let transaction = new.transaction()?;
    for document in documents {
        let insert = "INSERT OR IGNORE INTO documents VALUES (?, 1, ?)";
        transaction.execute(insert, params![document.key, document.body])?;
    }
    transaction.commit()?;
    // Leaving the log's mode folds the log into the file, or fails.
    new.pragma_update(None, "journal_mode", "DELETE")?;
    drop(new);
    let aside = set_aside(folder)?;
    fs::rename(new_path, path)?;
    Ok(aside)
}

/// Until a file is known to be ours and sound, closing it must not write to it.
fn open_untouched(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

fn connect_to(path: &Path) -> Result<Connection, Refusal> {
    let mut connection = open_untouched(path)?;
    let version = version(&connection)?;
    if version > 0 && !is_sound(&connection)? {
        return Err(Refusal::Damaged);
    }
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    if version < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        MIGRATIONS[version..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    Ok(connection)
}

/// The version of a database that is ours, or 0 for an empty one.
fn version(connection: &Connection) -> Result<usize, Refusal> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (application, version) = (number("application_id")?, number("user_version")?);
    if (application, version, number("schema_version")?) == (0, 0, 0) {
        return Ok(0);
    }
    let version = usize::try_from(version).map_err(|_| Refusal::Damaged)?;
    if application == APPLICATION_ID && version > MIGRATIONS.len() {
        return Err(Refusal::Newer);
    }
    if application != APPLICATION_ID || version == 0 {
        return Err(Refusal::Damaged);
    }
    Ok(version)
}

/// Only the full check compares the index with the table.
fn is_sound(connection: &Connection) -> rusqlite::Result<bool> {
    let check =
        connection.pragma_query_value(None, "integrity_check", |row| super::text(row, 0))?;
    Ok(check == "ok" && connection.prepare("SELECT key, revision, body FROM documents").is_ok())
}

/// Moves the database and its logs to a name that nothing has yet.
fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| format!("sparring-damaged-{number}.db"));
    let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    for suffix in ["-journal", "-wal", "-shm", ""] {
        let [from, to] = [FILE_NAME, &name].map(|stem| folder.join(format!("{stem}{suffix}")));
        if from.exists() {
            fs::rename(from, to)?;
        }
    }
    Ok(folder.join(name))
}
