//! The journal: the events of every room, appended one row a commit.
//!
//! A move then costs a few bytes of one page, wherever its room's row is. From time to time the
//! journal is folded into the rooms' rows and emptied, so its size follows the games in progress.

use super::StoreError;
use crate::model::room::RoomId;
use parking_lot::Mutex;
use sqlx::{Connection, SqliteConnection};
use std::{collections::HashMap, fmt::Write};
use tokio::sync::{RwLock, RwLockReadGuard};

const FOLD_AT_BYTES: usize = 2 << 20;

/// The lines of one commit.
#[derive(Default)]
pub struct Lines(String);

impl Lines {
    /// `line` ends with a line feed.
    pub fn push(&mut self, room: RoomId, line: impl std::fmt::Display) {
        write!(self.0, "{room} {line}").expect("a String takes any write");
    }

    pub async fn insert(&self, database: &mut SqliteConnection) -> Result<(), StoreError> {
        if !self.0.is_empty() {
            sqlx::query("INSERT INTO journal (lines) VALUES (?)").bind(&self.0).execute(database).await?;
        }
        Ok(())
    }
}

/// What the journal holds, by room.
#[derive(Default)]
pub struct Journal {
    tails: Mutex<Tails>,
    /// Read while a room is loaded, since a fold moves its tail into its row.
    folding: RwLock<()>,
}

#[derive(Default)]
struct Tails {
    by_room: HashMap<RoomId, String>,
    bytes: usize,
}

impl Journal {
    pub async fn recover(database: &mut SqliteConnection) -> Result<Self, StoreError> {
        let all = "SELECT coalesce(group_concat(lines, '' ORDER BY id), '') FROM journal";
        let journal = Self::default();
        journal.note(&Lines(sqlx::query_scalar(all).fetch_one(database).await?))?;
        Ok(journal)
    }

    /// Takes note of lines that are now committed.
    pub fn note(&self, lines: &Lines) -> Result<(), StoreError> {
        let mut tails = self.tails.lock();
        tails.bytes += lines.0.len();
        for line in lines.0.split_inclusive('\n') {
            let parts = line.split_once(' ').and_then(|(room, event)| Some((room.parse().ok()?, event)));
            let (room, event) =
                parts.ok_or_else(|| StoreError::Damaged("a line of the journal names no room".into()))?;
            tails.by_room.entry(room).or_default().push_str(event);
        }
        Ok(())
    }

    /// The end of a room's log, which its row will not have for as long as the guard is held.
    pub async fn tail(&self, room: RoomId) -> (String, RwLockReadGuard<'_, ()>) {
        let unfolded = self.folding.read().await;
        (self.tails.lock().by_room.get(&room).cloned().unwrap_or_default(), unfolded)
    }

    /// Forgets a room that ended, and so was stored whole.
    pub fn forget(&self, room: RoomId) {
        self.tails.lock().by_room.remove(&room);
    }

    pub async fn fold_if_long(&self, database: &mut SqliteConnection) -> Result<(), StoreError> {
        if self.tails.lock().bytes < FOLD_AT_BYTES {
            return Ok(());
        }
        // Moves must not wait for a reader, so the fold is left for a later commit.
        let Ok(_folding) = self.folding.try_write() else { return Ok(()) };
        // If the fold fails, as on a full disk, it is not tried again at every commit.
        self.tails.lock().bytes /= 2;
        let tails = serde_json::to_string(&self.tails.lock().by_room).expect("lines are plain data");
        let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query(
            "UPDATE rooms SET log = log || tail.value FROM json_each(?) AS tail WHERE rooms.id = CAST(tail.key AS INTEGER);
             DELETE FROM journal",
        )
        .bind(tails)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        *self.tails.lock() = Tails::default();
        Ok(())
    }
}
