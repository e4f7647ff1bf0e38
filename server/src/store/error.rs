//! The ways in which the database fails, and what is said of each.

use crate::settings::monitor;
use protocol::wire::{Code, Refusal};
use protocol::{phrase, words::Phrase};
use rusqlite::{ErrorCode, ffi};
use std::path::Path;

/// Past a quota, and when the `-shm` file cannot grow, SQLite reports these instead of a full disk.
const CANNOT_GROW: [i32; 3] = [ffi::SQLITE_IOERR_WRITE, ffi::SQLITE_IOERR_SHMOPEN, ffi::SQLITE_IOERR_SHMSIZE];

/// A failed read or write. It was logged when it happened.
#[derive(Clone, Debug)]
pub enum StoreError {
    Damaged(String),
    /// Written by a later version.
    Newer,
    Full(String),
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let cause = match &error {
            rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
            other => other.to_string(),
        };
        tracing::error!(cause, "the database failed");
        metrics::counter!(monitor::STORAGE_ERRORS).increment(1);
        match error.sqlite_error().map(|error| (error.code, error.extended_code)) {
            Some((ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)) => Self::Damaged(cause),
            Some((ErrorCode::DiskFull, _)) => Self::Full(cause),
            Some((_, extended)) if CANNOT_GROW.contains(&extended.get()) => Self::Full(cause),
            _ => Self::Failed(cause),
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(_: StoreError) -> Self {
        Code::Unavailable.because(phrase!(storage_failed))
    }
}

impl StoreError {
    pub(super) fn stopping() -> Self {
        Self::Failed("the server is stopping".into())
    }

    /// What to tell the host about the database at `path`.
    pub fn explain(self, path: &Path) -> Phrase {
        let path = path.display();
        match self {
            Self::Damaged(cause) => phrase!(database_damaged, path = path, cause = cause),
            Self::Newer => phrase!(database_newer, path = path),
            Self::Full(cause) => phrase!(disk_full, path = path, cause = cause),
            Self::Failed(cause) => phrase!(database_failed, path = path, cause = cause),
        }
    }
}
