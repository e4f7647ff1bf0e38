//! Erasing a player so that nothing of them is left in any file, without holding up the games.
//!
//! SQLite zeroes the pages that it frees, but leaves old copies of rows in the gaps of the pages
//! that it keeps. So the tables with personal data are written afresh, and then the log emptied.

use super::{Store, StoreError};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use sqlx::{Connection, SqliteConnection};
use std::sync::atomic::Ordering;

async fn erase(
    database: &mut SqliteConnection,
    player: PlayerId,
    stand_in: String,
) -> Result<(), StoreError> {
    // With the keys checked, the table would be emptied row by row and keep its first page.
    sqlx::query("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY").execute(&mut *database).await?;
    let erased = rewrite_without(database, player, stand_in).await;
    sqlx::query("PRAGMA foreign_keys = ON; PRAGMA temp_store = DEFAULT").execute(database).await?;
    erased
}

async fn rewrite_without(
    database: &mut SqliteConnection,
    player: PlayerId,
    stand_in: String,
) -> Result<(), StoreError> {
    let rewrite = "
        UPDATE players SET alias = ?2, alias_key = NULL, name = '', age = 0, password = NULL, muted = '[]' WHERE id = ?1;
        UPDATE players SET group_name = NULL, is_host = false WHERE id = ?1;
        REPLACE INTO revoked (hash, cause) SELECT hash, 'erased' FROM tokens WHERE player = ?1;
        DELETE FROM tokens WHERE player = ?1;
        DELETE FROM missed WHERE player = ?1;
        DELETE FROM puzzle_tries WHERE player = ?1;
        DELETE FROM mistakes WHERE player = ?1;

        CREATE TEMP TABLE said AS SELECT * FROM chat WHERE player != ?1;
        DELETE FROM chat;
        INSERT INTO chat SELECT * FROM said;
        DROP TABLE said;

        CREATE TEMP TABLE kept AS SELECT * FROM players;
        DELETE FROM players;
        INSERT INTO players SELECT * FROM kept;
        DROP TABLE kept";
    let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
    sqlx::query(rewrite).bind(player).bind(stand_in).persistent(false).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// Rewrites, once, a database from before free pages were zeroed.
pub(super) async fn drop_stale_pages(database: &mut SqliteConnection) -> Result<(), StoreError> {
    let is_needed = "SELECT value FROM counters WHERE name = 'has_stale_pages'";
    if sqlx::query_scalar(is_needed).fetch_one(&mut *database).await? {
        let rewrite = "VACUUM; UPDATE counters SET value = false WHERE name = 'has_stale_pages'";
        let rewritten = sqlx::query(rewrite).execute(&mut *database).await;
        // Also after a failure, which may have left a log that fills the disk.
        empty_log(database).await?;
        rewritten?;
    }
    Ok(())
}

/// Returns `false` if a reader, such as a backup, still needs the log.
async fn empty_log(database: &mut SqliteConnection) -> Result<bool, StoreError> {
    // Moves wait while this waits, so it gives up soon.
    sqlx::query("PRAGMA busy_timeout = 20").execute(&mut *database).await?;
    let is_busy =
        sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *database).await;
    sqlx::query("PRAGMA busy_timeout = 5000").execute(database).await?;
    Ok(!is_busy?)
}

impl Store {
    /// Leaves nothing of the player but their games, under `stand_in`. If it fails, nothing has
    /// changed. Old copies stay in the log until [`Store::scrub`] succeeds.
    pub async fn erase(&self, player: PlayerId, stand_in: String) -> Result<(), StoreError> {
        self.writer.lend(move |database| Box::pin(erase(database, player, stand_in))).await?;
        self.needs_scrubbing.store(true, Ordering::SeqCst);
        self.ranking.update([Update::Unlist(player)]);
        Ok(())
    }

    /// Whether the files may hold a copy of something erased.
    pub fn needs_scrubbing(&self) -> bool {
        self.needs_scrubbing.load(Ordering::SeqCst)
    }

    /// Tries once to overwrite the old copies of what was erased. Returns whether none is left.
    pub async fn scrub(&self) -> bool {
        let needs_scrubbing = self.needs_scrubbing.clone();
        let work = self.writer.lend(move |database| {
            Box::pin(async move {
                drop_stale_pages(database).await?;
                let is_clean = empty_log(database).await?;
                needs_scrubbing.store(!is_clean, Ordering::SeqCst);
                Ok(is_clean)
            })
        });
        work.await.unwrap_or(false)
    }
}
