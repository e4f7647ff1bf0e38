//! Storing and loading rooms.

use super::sql::{Json, Sql, Text};
use super::{Store, StoreError, Write, unix_now};
use crate::model::PlayerId;
use crate::model::room::{Entry, Occupant, Role, Room, RoomId, Setup, millis, verdicts};
use crate::model::standing::Results;
use protocol::game::Outcome;
use protocol::{room_code::RoomCode, words::Phrase};
use rusqlite::{Connection, params};
use std::{sync::atomic::Ordering, time::Duration};

/// What a write needs to know besides the room.
#[derive(Default)]
pub struct Saving {
    /// How many entries of its log are on disk already.
    pub stored_entries: usize,
    /// See [`Room::due`].
    pub due: Option<u64>,
    /// Those who are to be told later, if the room ends with this write.
    pub untold: Vec<PlayerId>,
}

/// A room as it is to be stored.
pub struct RoomRow {
    pub id: RoomId,
    pub setup: Setup,
    seats: Vec<Occupant>,
    runs_alone: bool,
    due: Option<u64>,
    untold: Vec<PlayerId>,
    members: Vec<(PlayerId, Role)>,
    /// For the journal, if the room goes on.
    pub new_entries: Vec<Entry>,
    pub end: Option<End>,
}

pub struct End {
    result: Outcome,
    log: String,
    /// With no verdicts unless the room ends with this write.
    results: Results,
    counted: bool,
}

impl RoomRow {
    fn new(room: &Room, Saving { stored_entries, due, untold }: Saving) -> Self {
        let new_entries = &room.log[stored_entries..];
        let end = room.progress.result.as_ref().map(|result| {
            let verdicts = if new_entries.is_empty() { Vec::new() } else { verdicts(&room.seats, result) };
            let results =
                Results { game: room.setup.game, verdicts, rated: room.have_all_moved(), ended: unix_now() };
            let counted = results.count() && room.setup.position.is_none() && !room.setup.mixed;
            End { result: result.clone(), log: room.log_text(), counted, results }
        });
        Self {
            id: room.id,
            setup: room.setup.clone(),
            seats: room.seats.to_vec(),
            runs_alone: room.runs_alone(),
            due,
            untold,
            members: room.members().filter_map(|player| Some((player, room.role_of(player)?))).collect(),
            new_entries: if end.is_some() { Vec::new() } else { new_entries.to_vec() },
            end,
        }
    }

    /// What this write adds to the standings, if anything.
    pub fn results(&self) -> Option<&Results> {
        self.end.as_ref().filter(|end| end.counted).map(|end| &end.results)
    }
}

pub(super) fn save(database: &Connection, row: &RoomRow) -> Result<(), StoreError> {
    match &row.end {
        None => save_unfinished(database, row),
        Some(end) => save_finished(database, row, end),
    }
}

fn save_unfinished(database: &Connection, row: &RoomRow) -> Result<(), StoreError> {
    let save = "
        INSERT INTO rooms (id, setup, seats, runs_alone, due) VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET setup = ?2, seats = ?3, runs_alone = ?4, due = ?5;

        DELETE FROM members WHERE room = ?1";
    database.run(save, params![row.id, Json(&row.setup), Json(&row.seats), row.runs_alone, row.due])?;
    for (player, role) in &row.members {
        database.run("INSERT INTO members VALUES (?, ?, ?)", params![row.id, player, Text(role)])?;
    }
    Ok(())
}

/// A room that had already ended can change only in its setup, when a rematch follows it.
fn save_finished(database: &Connection, row: &RoomRow, end: &End) -> Result<(), StoreError> {
    let (RoomRow { id, setup, seats, untold, .. }, End { result, log, results, counted }) = (row, end);
    let save = "
        INSERT INTO games (room, setup, seats, result, log, rated, ended, created)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, coalesce((SELECT created FROM rooms WHERE id = ?1), 0))
        ON CONFLICT DO UPDATE SET setup = ?2;

        DELETE FROM rooms WHERE id = ?1";
    database
        .run(save, params![id, Json(setup), Json(seats), Json(result), log, results.rated, results.ended])?;
    for (player, verdict) in &results.verdicts {
        let add = "INSERT INTO results (player, game_id, game, score, counted, unlisted)
                   VALUES (?, (SELECT id FROM games WHERE room = ?), ?, ?, ?, ?)";
        database.run(add, params![player, id, Text(setup.game), Text(verdict), counted, setup.unlisted])?;
    }
    for player in untold {
        let note = "INSERT INTO missed (player, room, ending) VALUES (?, ?, true)
                    ON CONFLICT DO UPDATE SET ending = true, noted = excluded.noted";
        database.run(note, params![player, id])?;
    }
    Ok(())
}

fn forget_called_off(database: &Connection, kept: Duration) -> Result<(), StoreError> {
    // A few thousand at a time, so that moves do not wait.
    let old = "DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE result ->> 'reason' = 'abandoned' AND ended <= unixepoch() - ?
          AND setup ->> '$.origin.tournament' IS NULL LIMIT 5000
    ) RETURNING room";
    if let Some(last) = database.values::<RoomId>(old, params![kept.as_secs()])?.into_iter().max() {
        database.run("UPDATE counters SET value = max(value, ?) WHERE name = 'last_room'", params![last])?;
    }
    Ok(())
}

impl Store {
    /// A waiting room with a code of its own, not yet stored. Fails on options that its game does not take.
    pub fn new_room(&self, setup: Setup, seats: Vec<Occupant>) -> Result<Room, Phrase> {
        let id = self.next_room.fetch_add(1, Ordering::Relaxed);
        Room::new(id, self.codes.code(id), setup, seats)
    }

    pub fn room_id(&self, code: RoomCode) -> RoomId {
        self.codes.id(code)
    }

    /// Stores an event that changes nothing but its room's log.
    pub async fn append(&self, room: RoomId, entry: Entry) -> Result<(), StoreError> {
        self.writer.write(Write::Event(room, entry)).await.map(drop)
    }

    /// Stores a room. If that ends its game, the result is counted in the same transaction.
    pub async fn save(&self, room: &Room, saving: Saving) -> Result<(), StoreError> {
        self.writer.write(Write::Room(Box::new(RoomRow::new(room, saving)))).await.map(drop)
    }

    /// Reads a room. Nothing may be written to it meanwhile.
    pub async fn room(&self, code: RoomCode) -> Result<Option<Room>, StoreError> {
        type Row = (Json<Setup>, Json<Vec<Occupant>>, String);
        let id = self.codes.id(code);
        if id >= self.next_room.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let (tail, unfolded) = self.journal.tail(id).await;
        let either = "SELECT setup, seats, log || ?2 FROM rooms WHERE id = ?1
                      UNION ALL SELECT setup, seats, log FROM games WHERE room = ?1";
        let row =
            self.readers.read(move |database| database.optional::<Row>(either, params![id, tail])).await?;
        drop(unfolded);
        let Some((Json(setup), Json(seats), log)) = row else { return Ok(None) };
        let room = Room::new(id, code, setup, seats).ok().and_then(|room| room.replaying(&log));
        room.map(Some).ok_or_else(|| {
            tracing::error!(room = %code, "a stored room breaks the rules");
            StoreError::Damaged(format!("room {code}"))
        })
    }

    /// Deletes the rooms that were called off longer ago than `kept`. No result refers to one.
    pub async fn forget_called_off(&self, kept: Duration) -> Result<(), StoreError> {
        self.writer.lend(move |database| database.atomically(|| forget_called_off(database, kept))).await
    }

    /// The sleeping rooms whose deadline comes within `ahead`, the earliest first.
    pub async fn rooms_due_within(&self, ahead: Duration) -> Result<Vec<RoomCode>, StoreError> {
        let (due, until) =
            ("SELECT id FROM rooms WHERE due <= ? ORDER BY due", millis(self.uptime.now() + ahead));
        let ids = self.readers.read(move |database| database.values(due, params![until])).await?;
        Ok(ids.into_iter().map(|id| self.codes.code(id)).collect())
    }

    /// Some of those who have an unfinished game, or a challenge, with another person.
    pub async fn players_with_games_pending(&self) -> Result<Vec<String>, StoreError> {
        let pending = "SELECT DISTINCT alias FROM members AS one JOIN players ON id = one.player
                       WHERE alias_key NOT NULL AND NOT banned
                       AND EXISTS (SELECT 1 FROM members WHERE room = one.room AND player != one.player) LIMIT 100";
        self.readers.read(|database| database.values(pending, &[])).await
    }

    pub async fn rooms_that_run_alone(&self) -> Result<Vec<RoomCode>, StoreError> {
        let ids = self
            .readers
            .read(|database| database.values("SELECT id FROM rooms WHERE runs_alone", &[]))
            .await?;
        Ok(ids.into_iter().map(|id| self.codes.code(id)).collect())
    }
}
