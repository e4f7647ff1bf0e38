//! The journal: the events of every room, appended one row a commit.
//!
//! A move then costs a few bytes of one page, wherever its room's row is. From time to time the
//! journal is folded into the rooms' rows and emptied, so its size follows the games in progress.

use super::StoreError;
use crate::room::RoomId;
use sqlx::{Connection, SqliteConnection, types::Json};
use std::{collections::HashMap, fmt::Write};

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
    tails: HashMap<RoomId, String>,
    bytes: usize,
}

impl Journal {
    pub async fn recover(database: &mut SqliteConnection) -> Result<Self, StoreError> {
        let all = "SELECT coalesce(group_concat(lines, '' ORDER BY id), '') FROM journal";
        let mut journal = Self::default();
        journal.note(&Lines(sqlx::query_scalar(all).fetch_one(database).await?))?;
        Ok(journal)
    }

    /// Takes note of lines that are now committed.
    pub fn note(&mut self, lines: &Lines) -> Result<(), StoreError> {
        self.bytes += lines.0.len();
        for line in lines.0.split_inclusive('\n') {
            let parts = line.split_once(' ').and_then(|(room, event)| Some((room.parse().ok()?, event)));
            let (room, event) =
                parts.ok_or_else(|| StoreError::Damaged("a line of the journal names no room".into()))?;
            self.tails.entry(room).or_default().push_str(event);
        }
        Ok(())
    }

    /// The end of a room's log, which its row does not have yet.
    pub fn tail(&self, room: RoomId) -> &str {
        self.tails.get(&room).map_or("", String::as_str)
    }

    /// Forgets a room that ended, and so was stored whole.
    pub fn forget(&mut self, room: RoomId) {
        self.tails.remove(&room);
    }

    pub async fn fold_if_long(&mut self, database: &mut SqliteConnection) -> Result<(), StoreError> {
        if self.bytes < FOLD_AT_BYTES {
            return Ok(());
        }
        // If the fold fails, as on a full disk, it is not tried again at every commit.
        self.bytes /= 2;
        let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query(
            "UPDATE rooms SET log = log || tail.value FROM json_each(?) AS tail WHERE rooms.id = CAST(tail.key AS INTEGER);
             DELETE FROM journal",
        )
        .bind(Json(&self.tails))
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        *self = Self::default();
        Ok(())
    }
}
