//! The writes that share one transaction.

use super::accounts::{self, Registration};
use super::chat::{self, LineRow};
use super::journal::{Journal, Lines};
use super::ranking::Ranking;
use super::rooms::{self, RoomRow};
use super::{StoreError, sql::Sql, standings};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Entry, RoomId};
use rusqlite::Connection;
use std::collections::HashSet;

/// What is written often enough to share a transaction.
pub enum Write {
    Event(RoomId, Entry),
    Room(Box<RoomRow>),
    Register(Box<Registration>),
    Line(Box<LineRow>),
}

#[derive(Default)]
pub struct Batch {
    lines: Lines,
    rooms: Vec<RoomRow>,
    registrations: Vec<Registration>,
    chat: Vec<LineRow>,
}

impl Batch {
    pub fn add(&mut self, write: Write) {
        match write {
            Write::Event(room, entry) => self.lines.push(room, &entry),
            Write::Room(row) => {
                row.new_entries.iter().for_each(|entry| self.lines.push(row.id, entry));
                self.rooms.push(*row);
            }
            Write::Register(new) => self.registrations.push(*new),
            Write::Line(line) => self.chat.push(*line),
        }
    }

    /// Stores it all, then brings what is kept in memory up to date. Returns the players who were
    /// not registered, since their alias or their token is taken.
    pub fn commit(
        self,
        database: &Connection,
        journal: &Journal,
        ranking: &Ranking,
    ) -> Result<HashSet<PlayerId>, StoreError> {
        let (mut turned_away, mut updates) = (HashSet::new(), Vec::new());
        if self.rooms.is_empty() && self.registrations.is_empty() && self.chat.is_empty() {
            self.lines.insert(database)?;
        } else {
            database.atomically(|| {
                self.lines.insert(database)?;
                for new in self.registrations {
                    if accounts::register(database, &new)? {
                        updates.push(Update::List {
                            player: new.id,
                            alias: new.alias,
                            is_program: new.is_program,
                        });
                    } else {
                        turned_away.insert(new.id);
                    }
                }
                for row in &self.rooms {
                    rooms::save(database, row)?;
                    if let Some(results) = row.results() {
                        updates
                            .extend(standings::count(database, results)?.into_iter().map(Update::Standing));
                    }
                }
                self.chat.iter().try_for_each(|line| chat::save(database, line))
            })?;
        }
        journal.note(&self.lines);
        self.rooms.iter().filter(|row| row.end.is_some()).for_each(|row| journal.forget(row.id));
        ranking.update(updates);
        Ok(turned_away)
    }
}
