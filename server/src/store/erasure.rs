//! Erasing a player so that nothing of them is left in any file, without holding up the games.
//!
//! SQLite zeroes the pages that it frees, but leaves old copies of rows in the gaps of the pages
//! that it keeps. So the tables with personal data are written afresh, and then the log emptied.

use super::{Store, StoreError, sql::Sql};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use rusqlite::{Connection, params};
use std::sync::atomic::Ordering;

fn erase(database: &Connection, player: PlayerId, stand_in: &str) -> Result<(), StoreError> {
    // With the keys checked, the table would be emptied row by row and keep its first page.
    database.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY")?;
    let erased = database.atomically(|| rewrite_without(database, player, stand_in));
    database.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = DEFAULT")?;
    erased
}

fn rewrite_without(database: &Connection, player: PlayerId, stand_in: &str) -> Result<(), StoreError> {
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
    database.run(rewrite, params![player, stand_in]).map(drop)
}

/// Rewrites, once, a database from before free pages were zeroed.
pub(super) fn drop_stale_pages(database: &Connection) -> Result<(), StoreError> {
    let is_needed = "SELECT value FROM counters WHERE name = 'has_stale_pages'";
    if database.value(is_needed, &[])? {
        let rewrite = "VACUUM; UPDATE counters SET value = false WHERE name = 'has_stale_pages'";
        let rewritten = database.execute_batch(rewrite);
        // Also after a failure, which may have left a log that fills the disk.
        empty_log(database)?;
        rewritten?;
    }
    Ok(())
}

/// Returns `false` if a reader, such as a backup, still needs the log.
fn empty_log(database: &Connection) -> Result<bool, StoreError> {
    // Moves wait while this waits, so it gives up soon.
    database.execute_batch("PRAGMA busy_timeout = 20")?;
    let is_busy = database.value::<bool>("PRAGMA wal_checkpoint(TRUNCATE)", &[]);
    database.execute_batch("PRAGMA busy_timeout = 5000")?;
    Ok(!is_busy?)
}

impl Store {
    /// Leaves nothing of the player but their games, under `stand_in`. If it fails, nothing has
    /// changed. Old copies stay in the log until [`Store::scrub`] succeeds.
    pub async fn erase(&self, player: PlayerId, stand_in: String) -> Result<(), StoreError> {
        self.writer.lend(move |database| erase(database, player, &stand_in)).await?;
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
            drop_stale_pages(database)?;
            let is_clean = empty_log(database)?;
            needs_scrubbing.store(!is_clean, Ordering::SeqCst);
            Ok(is_clean)
        });
        work.await.unwrap_or(false)
    }
}
