//! Lets a second start find the server that is already running on the same data.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// Windows lets nobody read a locked file, so the link has a file of its own.
const LOCK: &str = "server.lock";
const LINK: &str = "server.link";

/// The link of the server that holds `folder`, if one does.
pub fn link(folder: &Path) -> Option<String> {
    let is_held = matches!(
        File::open(folder.join(LOCK)).ok()?.try_lock_shared(),
        Err(TryLockError::WouldBlock)
    );
    fs::read_to_string(folder.join(LINK)).ok().filter(|link| is_held && link.starts_with("http://"))
}

/// Names this server as that one, until the returned file is closed. If another has got there
/// first, or the folder cannot be written, this one just goes unannounced.
pub fn announce(folder: &Path, link: &str) -> Option<File> {
    let lock = File::create(folder.join(LOCK)).ok()?;
    lock.try_lock().ok()?;
    // The link may hold a token, and a temporary file is for its owner's eyes alone.
    let file = tempfile::NamedTempFile::new_in(folder).ok()?;
    fs::write(&file, link).ok()?;
    file.persist(folder.join(LINK)).ok().map(|_| lock)
}
