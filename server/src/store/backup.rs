//! Copies of the database, which holds everything: players, games and the server's key.

use super::{StoreError, check_integrity, options, pending_log};
use crate::folder::{Folder, database_in};
use protocol::{phrase, words::Phrase};
use sqlx::{Connection, SqliteConnection};
use std::{io, path::Path};
use tempfile::NamedTempFile;

/// Writes a consistent copy of the data in `folder` to `file`, whether or not a server is running.
///
/// Fails if `file` exists or the database is damaged.
pub async fn back_up(folder: &Path, file: &Path) -> Result<(), Phrase> {
    copy(&database_in(folder), file).await
}

/// Makes the backup in `file` the database of `folder`, which must not have one.
pub async fn restore(file: &Path, folder: &Folder) -> Result<(), Phrase> {
    let database = folder.database();
    // SQLite would apply a log left by another database to the restored one.
    match database.exists().then(|| database.clone()).or_else(|| pending_log(&database)) {
        Some(path) => Err(phrase!("restore_over_data", path = path.display())),
        None => copy(file, &database).await,
    }
}

async fn copy(from: &Path, to: &Path) -> Result<(), Phrase> {
    if !from.is_file() {
        return Err(phrase!("no_database", path = from.display()));
    }
    if to.exists() {
        return Err(phrase!("file_exists", path = to.display()));
    }
    let unwritable = |error: io::Error| phrase!("unwritable_file", path = to.display(), cause = error.kind());
    let folder = std::path::absolute(to).map_err(unwritable)?.with_file_name("");
    let draft = NamedTempFile::new_in(&folder).map_err(unwritable)?;
    vacuum_into(from, draft.path()).await.map_err(|error| error.explain(from))?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(to).map_err(|error| unwritable(error.error))?;
    #[cfg(unix)]
    std::fs::File::open(folder).and_then(|folder| folder.sync_all()).map_err(unwritable)?;
    Ok(())
}

async fn vacuum_into(from: &Path, to: &Path) -> Result<(), StoreError> {
    let mut database = SqliteConnection::connect_with(&options(from).read_only(true)).await?;
    check_integrity(&mut database).await?;
    // Any other SQLite file would pass the check above.
    sqlx::query("SELECT name FROM secrets").execute(&mut database).await?;
    sqlx::query("VACUUM INTO CAST(? AS TEXT)")
        .bind(to.as_os_str().as_encoded_bytes())
        .execute(&mut database)
        .await?;
    Ok(database.close().await?)
}
