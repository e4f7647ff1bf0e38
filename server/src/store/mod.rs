//! SQLite, behind methods named for the domain. No SQL is written outside this module.
//!
//! One task writes, committing together whatever is queued; a small pool reads.

mod accounts;
pub mod backup;
mod batch;
mod chat;
mod classes;
mod codes;
mod erasure;
mod error;
mod history;
mod journal;
mod missed;
mod mistakes;
mod progress;
mod puzzles;
mod ranking;
mod readers;
mod reviews;
mod rooms;
mod schema;
mod sql;
mod standings;
mod tournaments;
pub mod uptime;
mod void;
mod writer;

pub use accounts::{AccountChange, NewPlayer, StoredPlayer};
pub use chat::NewLine;
pub use error::StoreError;
pub use mistakes::Mistake;
pub use rooms::Saving;
pub use schema::Schema;

use crate::settings::folder::{open_private, unwritable};
use batch::Write;
use codes::Codes;
use journal::Journal;
use protocol::words::Phrase;
use ranking::Ranking;
use readers::Readers;
use rusqlite::{Connection, OpenFlags, params};
use sql::Sql;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32};
use std::time::{Duration, SystemTime};
use uptime::Uptime;
use writer::Writer;

/// A larger database takes too long to check at every start. SQLite still refuses each damaged
/// page that it meets, and a backup checks everything.
const CHECKED_AT_START_BYTES: u64 = 32 << 20;
/// More than the store has, so that none is prepared twice.
const CACHED_STATEMENTS: usize = 128;
const DURABLE: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

pub struct Store {
    path: PathBuf,
    readers: Readers,
    writer: Writer,
    journal: Arc<Journal>,
    codes: Codes,
    school: classes::School,
    ranking: Arc<Ranking>,
    next_player: AtomicI64,
    next_room: AtomicU32,
    needs_scrubbing: Arc<AtomicBool>,
    voiding: tokio::sync::Mutex<()>,
    pub uptime: Arc<Uptime>,
}

fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

/// Runs `work` on a thread that may wait for the disk.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError::Failed(error.to_string()))?
}

fn open(path: &Path, access: OpenFlags) -> Result<Connection, StoreError> {
    let database = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    database.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(database)
}

/// The write-ahead log of the database at `path`, if it holds anything.
fn pending_log(path: &Path) -> Option<PathBuf> {
    Some(path.with_extension("db-wal")).filter(|log| log.metadata().is_ok_and(|file| file.len() > 0))
}

fn check_integrity(database: &Connection) -> Result<(), StoreError> {
    let verdict: String = database.value("PRAGMA quick_check(1)", &[])?;
    (verdict == "ok").ok_or_else(|| StoreError::Damaged(verdict.replace('\n', " ")))
}

/// The secret called `name`, which becomes `fresh` if there is none yet.
fn secret(database: &Connection, name: &str, fresh: &[u8]) -> Result<Vec<u8>, StoreError> {
    database.run("INSERT OR IGNORE INTO secrets VALUES (?, ?)", params![name, fresh])?;
    database.value("SELECT value FROM secrets WHERE name = ?", params![name])
}

impl Store {
    /// Creates or migrates the database. A damaged or newer one is refused and left as it is.
    pub async fn open(path: &Path, schema: Schema) -> Result<Self, Phrase> {
        // SQLite gives its other files the permissions of this one.
        let size = open_private(path)
            .and_then(|file| file.metadata())
            .map_err(|error| unwritable(path, &error))?
            .len();
        let owned = path.to_owned();
        blocking(move || Self::connect(owned, size, schema)).await.map_err(|error| error.explain(path))
    }

    fn connect(path: PathBuf, size: u64, schema: Schema) -> Result<Self, StoreError> {
        // SQLite would start afresh and delete the log, which may be all that is left.
        if let Some(log) = pending_log(&path).filter(|_| size == 0) {
            return Err(StoreError::Damaged(format!("it is empty, but {} is not", log.display())));
        }
        if size <= CHECKED_AT_START_BYTES {
            // Read-only, so that closing it does not write a log into a damaged file.
            check_integrity(&open(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)?;
        }
        // A server that died may have been in the middle of an erasure.
        let needs_scrubbing = Arc::new(AtomicBool::new(pending_log(&path).is_some()));
        let database = open(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        database.execute_batch(DURABLE)?;
        schema::migrate(&database, schema)?;
        // A failure was logged, and the next start or erasure tries again.
        let _ = erasure::drop_stale_pages(&database);

        let codes = Codes::new(secret(&database, "room_key", &rand::random::<[u8; 16]>())?);
        let school = classes::School::load(&database)?;
        let (last_player, last_room, uptime): (i64, u32, u64) = database.one(
            "SELECT (SELECT coalesce(max(id), 0) FROM players),
                    max((SELECT coalesce(max(id), 0) FROM rooms), (SELECT coalesce(max(room), 0) FROM games),
                        (SELECT value FROM counters WHERE name = 'last_room')),
                    (SELECT value FROM counters WHERE name = 'uptime')",
            &[],
        )?;
        let (ranking, uptime) =
            (Arc::<Ranking>::default(), Arc::new(Uptime::new(Duration::from_millis(uptime))));
        let journal = Arc::new(Journal::recover(&database)?);
        Ok(Self {
            readers: Readers::new(path.clone()),
            writer: Writer::start(database, journal.clone(), ranking.clone(), uptime.clone()),
            path,
            journal,
            codes,
            school,
            ranking,
            next_player: AtomicI64::new(last_player + 1),
            next_room: AtomicU32::new(last_room + 1),
            needs_scrubbing,
            voiding: tokio::sync::Mutex::default(),
            uptime,
        })
    }

    /// One of the server's own keys, which becomes `fresh` the first time it is asked for.
    pub async fn secret(&self, name: &'static str, fresh: Vec<u8>) -> Result<Vec<u8>, Phrase> {
        let kept = self.writer.lend(move |database| secret(database, name, &fresh));
        kept.await.map_err(|error| error.explain(&self.path))
    }

    pub async fn random_secret<const BYTES: usize>(&self, name: &'static str) -> Result<[u8; BYTES], Phrase> {
        let kept = self.secret(name, rand::random::<[u8; BYTES]>().into()).await?;
        kept.try_into().map_err(|_| StoreError::Damaged(name.into()).explain(&self.path))
    }

    /// Finishes the writes already queued. Later ones fail.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
