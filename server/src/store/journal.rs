//! The journal: the events of every room, appended one row a commit.
//!
//! A move then costs a few bytes of one page, wherever its room's row is. From time to time the
//! journal is folded into the rooms' rows and emptied, so its size follows the games in progress.

use super::{StoreError, sql::Sql};
use crate::model::room::{Entry, RoomId};
use foldhash::HashMap;
use parking_lot::Mutex;
use rusqlite::{Connection, params};
use std::{fmt::Write, ops::Range};
use tokio::sync::{RwLock, RwLockReadGuard};

const FOLD_AT_BYTES: usize = 2 << 20;

/// The lines of one commit.
#[derive(Default)]
pub struct Lines {
    text: String,
    /// The room of each line, and where its entry is in `text`.
    entries: Vec<(RoomId, Range<usize>)>,
}

impl Lines {
    pub fn push(&mut self, room: RoomId, entry: &Entry) {
        write!(self.text, "{room} ").expect("a String takes any write");
        let start = self.text.len();
        entry.write_to(&mut self.text);
        self.entries.push((room, start..self.text.len()));
    }

    pub fn insert(&self, database: &Connection) -> Result<(), StoreError> {
        if !self.text.is_empty() {
            database.run("INSERT INTO journal (lines) VALUES (?)", params![self.text])?;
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
    pub fn recover(database: &Connection) -> Result<Self, StoreError> {
        let all = "SELECT coalesce(group_concat(lines, '' ORDER BY id), '') FROM journal";
        let text: String = database.value(all, &[])?;
        let mut tails = Tails { bytes: text.len(), ..Tails::default() };
        for line in text.split_inclusive('\n') {
            let parts = line.split_once(' ').and_then(|(room, entry)| Some((room.parse().ok()?, entry)));
            let (room, entry) =
                parts.ok_or_else(|| StoreError::Damaged("a line of the journal names no room".into()))?;
            tails.by_room.entry(room).or_default().push_str(entry);
        }
        Ok(Self { tails: Mutex::new(tails), folding: RwLock::default() })
    }

    /// Takes note of lines that are now committed.
    pub fn note(&self, lines: &Lines) {
        let mut tails = self.tails.lock();
        tails.bytes += lines.text.len();
        for (room, entry) in &lines.entries {
            tails.by_room.entry(*room).or_default().push_str(&lines.text[entry.clone()]);
        }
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

    pub fn is_long(&self) -> bool {
        self.tails.lock().bytes >= FOLD_AT_BYTES
    }

    pub fn fold(&self, database: &Connection) -> Result<(), StoreError> {
        // Moves must not wait for a reader, so the fold is left for a later commit.
        let Ok(_folding) = self.folding.try_write() else { return Ok(()) };
        let mut tails = self.tails.lock();
        // If the fold fails, as on a full disk, it is not tried again at every commit.
        tails.bytes /= 2;
        database.atomically(|| {
            for (room, tail) in &tails.by_room {
                database.run("UPDATE rooms SET log = log || ? WHERE id = ?", params![tail, room])?;
            }
            database.run("DELETE FROM journal", &[])
        })?;
        *tails = Tails::default();
        Ok(())
    }
}
