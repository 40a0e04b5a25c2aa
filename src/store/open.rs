//! Opening the database: looking before touching, setting damage aside, and migrating.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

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
    #[error("the database is damaged: start Sparring again to set it aside")]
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
            let aside = set_aside(folder)?;
            Ok((connect_to(&path)?, Some(aside)))
        }
        other => Ok((other?, None)),
    }
}

fn connect_to(path: &Path) -> Result<Connection, Refusal> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    // Until the file is known to be ours and sound, closing it must not write to it.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = inspect(&connection)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    if version < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        MIGRATIONS[version..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        transaction.commit()?;
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    Ok(connection)
}

/// The version of a database that is ours and sound, or 0 for an empty one.
fn inspect(connection: &Connection) -> Result<usize, Refusal> {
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
    let check =
        connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?;
    let has_table = connection.prepare("SELECT key, revision, body FROM documents").is_ok();
    if check == "ok" && has_table { Ok(version) } else { Err(Refusal::Damaged) }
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
