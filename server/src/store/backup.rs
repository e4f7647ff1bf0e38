//! Copies of the database, which holds everything: players, games and the server's key.

use super::{StoreError, blocking, check_integrity, open, pending_log};
use crate::settings::folder::{Folder, database_in};
use protocol::{phrase, words::Phrase};
use rusqlite::{Connection, OpenFlags};
use std::{fmt::Display, fs, io, path::Path};
use tempfile::NamedTempFile;

/// Ends the name of a copy until it is whole.
const UNFINISHED: &str = ".partial";

/// Writes a consistent copy of the data in `folder` to `file`, whether or not a server is running.
///
/// Fails if `file` exists or the database is damaged. Dropping the future removes the unfinished copy.
pub async fn back_up(folder: &Path, file: &Path) -> Result<(), Phrase> {
    copy(&database_in(folder), file).await
}

/// Makes the backup in `file` the database of `folder`, which must not have one.
pub async fn restore(file: &Path, folder: &Folder) -> Result<(), Phrase> {
    let database = folder.database();
    // SQLite would apply a log left by another database to the restored one.
    match database.exists().then(|| database.clone()).or_else(|| pending_log(&database)) {
        Some(path) => Err(phrase!(restore_over_data, path = path.display())),
        None => copy(file, &database).await,
    }
}

/// Moves the database of `from` into `to`, unless that has its own or `from` is being served.
pub async fn move_database(from: &Path, to: &Path) -> Result<(), Phrase> {
    let old = database_in(from);
    if !old.exists() || database_in(to).exists() {
        return Ok(());
    }
    let lock = |path: &Path| Folder::lock(path)?.ok_or_else(|| phrase!(folder_in_use, path = path.display()));
    let (_from, to) = (lock(from)?, lock(to)?);
    restore(&old, &to).await?;
    // Only now that the copy is whole and on disk. What cannot be removed is merely not used.
    ["db", "db-wal", "db-shm"].into_iter().for_each(|ending| _ = fs::remove_file(old.with_extension(ending)));
    Ok(())
}

/// An empty file beside `to`, named after it so that one left by a crash is noticed. The next copy
/// of that name removes it.
fn draft_for(to: &Path, folder: &Path) -> io::Result<NamedTempFile> {
    let start = format!("{}.", to.file_name().unwrap_or_default().display());
    let is_draft =
        |name: &str| name.starts_with(&start) && name.trim_suffix("-journal").ends_with(UNFINISHED);
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_str().is_some_and(is_draft) {
            fs::remove_file(file.path())?;
        }
    }
    tempfile::Builder::new().prefix(&start).suffix(UNFINISHED).tempfile_in(folder)
}

async fn copy(from: &Path, to: &Path) -> Result<(), Phrase> {
    if !from.is_file() {
        return Err(phrase!(no_database, path = from.display()));
    }
    if to.exists() {
        return Err(phrase!(file_exists, path = to.display()));
    }
    let blame = |cause: &dyn Display| phrase!(unwritable_file, path = to.display(), cause = cause);
    let unwritable = |error: io::Error| blame(&error.kind());
    let folder = std::path::absolute(to).map_err(unwritable)?.with_file_name("");
    let draft = draft_for(to, &folder).map_err(unwritable)?;
    let (database, target) = (from.to_owned(), draft.path().to_owned());
    let copied = blocking(move || Ok(vacuum_into(&open_sound(&database)?, &target))).await;
    copied.map_err(|error| error.explain(from))?.map_err(|error| blame(&error))?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(to).map_err(|error| unwritable(error.error))?;
    #[cfg(unix)]
    fs::File::open(folder).and_then(|folder| folder.sync_all()).map_err(unwritable)?;
    Ok(())
}

fn open_sound(path: &Path) -> Result<Connection, StoreError> {
    match open(path, OpenFlags::SQLITE_OPEN_READ_ONLY).and_then(checked) {
        // Sharing a database takes a `-shm` file, for which a full disk has no room. No server is
        // running then, since it would have made that file.
        Err(StoreError::Full(_)) => {
            let database = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
            checked(database)
        }
        opened => opened,
    }
}

fn checked(database: Connection) -> Result<Connection, StoreError> {
    check_integrity(&database)?;
    // Any other SQLite file would pass the check above.
    database.prepare("SELECT name FROM secrets")?;
    Ok(database)
}

fn vacuum_into(database: &Connection, to: &Path) -> rusqlite::Result<()> {
    database.execute("VACUUM INTO CAST(? AS TEXT)", [to.as_os_str().as_encoded_bytes()]).map(drop)
}
