//! SQLite, behind methods named for the domain. No SQL is written outside this module.
//!
//! One task writes, committing together whatever is queued; a small pool reads.

mod accounts;
pub mod backup;
mod chat;
mod classes;
mod codes;
mod erasure;
mod history;
mod journal;
mod missed;
mod mistakes;
mod progress;
mod puzzles;
mod ranking;
mod reviews;
mod rooms;
mod standings;
mod tournaments;
pub mod uptime;
mod void;
mod writer;

pub use accounts::{AccountChange, NewPlayer, StoredPlayer};
pub use chat::NewLine;
pub use mistakes::Mistake;
pub use rooms::Saving;

use crate::settings::folder::{open_private, unwritable};
use crate::settings::monitor;
use codes::Codes;
use journal::Journal;
use protocol::wire::{Code, Refusal};
use protocol::{phrase, words::Phrase};
use ranking::Ranking;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{
    SqliteArguments, SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};
use sqlx::{Connection, Sqlite, SqliteConnection, SqlitePool, query::Query};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32};
use std::time::{Duration, SystemTime};
use uptime::Uptime;
use writer::{Write, Writer};

const READERS: u32 = 4;
/// A larger database takes too long to check at every start. SQLite still refuses each damaged
/// page that it meets, and a backup checks everything.
const CHECKED_AT_START_BYTES: u64 = 32 << 20;

pub struct Store {
    path: PathBuf,
    readers: SqlitePool,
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

/// A failed read or write. It was logged when it happened.
#[derive(Clone, Debug)]
pub enum StoreError {
    Damaged(String),
    /// Written by a later version.
    Newer,
    Full(String),
    Failed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOT_A_DATABASE: u32 = 26;
        /// Past a quota, and when the `-shm` file cannot grow, SQLite reports these instead.
        const CANNOT_GROW: [u32; 3] = [778, 4618, 4874];
        let database = error.as_database_error();
        let cause = database.map_or_else(|| error.to_string(), |error| error.message().to_owned());
        tracing::error!(cause, "the database failed");
        metrics::counter!(monitor::STORAGE_ERRORS).increment(1);
        let extended = database.and_then(|error| error.code()?.parse::<u32>().ok()).unwrap_or_default();
        match extended & 0xff {
            CORRUPT | NOT_A_DATABASE => Self::Damaged(cause),
            code if code == FULL || CANNOT_GROW.contains(&extended) => Self::Full(cause),
            _ => Self::Failed(cause),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(_: StoreError) -> Self {
        Code::Unavailable.because(phrase!(storage_failed))
    }
}

impl StoreError {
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

fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path)
}

/// The write-ahead log of the database at `path`, if it holds anything.
fn pending_log(path: &Path) -> Option<PathBuf> {
    Some(path.with_extension("db-wal")).filter(|log| log.metadata().is_ok_and(|file| file.len() > 0))
}

async fn check_integrity(database: &mut SqliteConnection) -> Result<(), StoreError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(database).await?;
    (verdict == "ok").ok_or_else(|| StoreError::Damaged(verdict.replace('\n', " ")))
}

/// The secret called `name`, which becomes `fresh` if there is none yet.
async fn secret(database: &mut SqliteConnection, name: &str, fresh: &[u8]) -> Result<Vec<u8>, StoreError> {
    sqlx::query("INSERT OR IGNORE INTO secrets VALUES (?, ?)")
        .bind(name)
        .bind(fresh)
        .execute(&mut *database)
        .await?;
    Ok(sqlx::query_scalar("SELECT value FROM secrets WHERE name = ?").bind(name).fetch_one(database).await?)
}

impl Store {
    /// Creates or migrates the database. A damaged or newer one is refused and left as it is.
    pub async fn open(path: &Path, schema: &Migrator) -> Result<Self, Phrase> {
        // SQLite gives its other files the permissions of this one.
        let size = open_private(path)
            .and_then(|file| file.metadata())
            .map_err(|error| unwritable(path, &error))?
            .len();
        Self::connect(path, size, schema).await.map_err(|error| error.explain(path))
    }

    async fn connect(path: &Path, size: u64, schema: &Migrator) -> Result<Self, StoreError> {
        // SQLite would start afresh and delete the log, which may be all that is left.
        if let Some(log) = pending_log(path).filter(|_| size == 0) {
            return Err(StoreError::Damaged(format!("it is empty, but {} is not", log.display())));
        }
        if size <= CHECKED_AT_START_BYTES {
            // Read-only, so that closing it does not write a log into a damaged file.
            let mut database = SqliteConnection::connect_with(&options(path).read_only(true)).await?;
            check_integrity(&mut database).await?;
            database.close().await?;
        }
        let durable = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON");
        // A server that died may have been in the middle of an erasure.
        let needs_scrubbing = Arc::new(AtomicBool::new(pending_log(path).is_some()));
        let mut database = SqliteConnection::connect_with(&durable).await?;
        schema.run_direct(None, &mut database, false).await?;
        // A failure was logged, and the next start or erasure tries again.
        let _ = erasure::drop_stale_pages(&mut database).await;

        let codes = Codes::new(secret(&mut database, "room_key", &rand::random::<[u8; 16]>()).await?);
        let school = classes::School::load(&mut database).await?;
        let (last_player, last_room, uptime): (i64, u32, u64) = sqlx::query_as(
            "SELECT (SELECT coalesce(max(id), 0) FROM players),
                    max((SELECT coalesce(max(id), 0) FROM rooms), (SELECT coalesce(max(room), 0) FROM games),
                        (SELECT value FROM counters WHERE name = 'last_room')),
                    (SELECT value FROM counters WHERE name = 'uptime')",
        )
        .fetch_one(&mut database)
        .await?;
        let (ranking, uptime) =
            (Arc::<Ranking>::default(), Arc::new(Uptime::new(Duration::from_millis(uptime))));
        let journal = Arc::new(Journal::recover(&mut database).await?);
        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        Ok(Self {
            path: path.to_owned(),
            readers: readers.connect_lazy_with(options(path).read_only(true)),
            writer: Writer::start(database, journal.clone(), ranking.clone(), uptime.clone()),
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
        let kept =
            self.writer.lend(move |database| Box::pin(async move { secret(database, name, &fresh).await }));
        kept.await.map_err(|error| error.explain(&self.path))
    }

    pub async fn random_secret<const BYTES: usize>(&self, name: &'static str) -> Result<[u8; BYTES], Phrase> {
        let kept = self.secret(name, rand::random::<[u8; BYTES]>().into()).await?;
        kept.try_into().map_err(|_| StoreError::Damaged(name.into()).explain(&self.path))
    }

    /// Runs one rare write by itself.
    async fn execute(&self, query: Query<'static, Sqlite, SqliteArguments>) -> Result<(), StoreError> {
        self.writer
            .lend(move |database| Box::pin(async move { Ok(query.execute(database).await.map(drop)?) }))
            .await
    }

    /// Finishes the writes already queued. Later ones fail.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
