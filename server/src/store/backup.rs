//! Copies of the database, which holds everything: players, games and the server's key.

use super::{StoreError, check_integrity, options, pending_log};
use crate::folder::{Folder, database_in};
use protocol::{phrase, words::Phrase};
use sqlx::{Connection, SqliteConnection};
use std::{fmt::Display, io, path::Path};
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
    let blame = |cause: &dyn Display| phrase!("unwritable_file", path = to.display(), cause = cause);
    let unwritable = |error: io::Error| blame(&error.kind());
    let folder = std::path::absolute(to).map_err(unwritable)?.with_file_name("");
    let draft = NamedTempFile::new_in(&folder).map_err(unwritable)?;
    let source = open_sound(from).await.map_err(|error| error.explain(from))?;
    vacuum_into(source, draft.path()).await.map_err(|error| blame(&error))?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(to).map_err(|error| unwritable(error.error))?;
    #[cfg(unix)]
    std::fs::File::open(folder).and_then(|folder| folder.sync_all()).map_err(unwritable)?;
    Ok(())
}

async fn open_sound(path: &Path) -> Result<SqliteConnection, StoreError> {
    let mut database = SqliteConnection::connect_with(&options(path).read_only(true)).await?;
    check_integrity(&mut database).await?;
    // Any other SQLite file would pass the check above.
    sqlx::query("SELECT name FROM secrets").execute(&mut database).await?;
    Ok(database)
}

async fn vacuum_into(mut database: SqliteConnection, to: &Path) -> sqlx::Result<()> {
    let vacuum = sqlx::query("VACUUM INTO CAST(? AS TEXT)").bind(to.as_os_str().as_encoded_bytes());
    vacuum.execute(&mut database).await?;
    database.close().await
}
