//! Storing and loading rooms.

use super::{Store, StoreError, Write, unix_now};
use crate::model::PlayerId;
use crate::model::room::{Entry, Occupant, Role, Room, RoomId, Setup, verdicts};
use crate::model::standing::Results;
use protocol::game::Outcome;
use protocol::{room_code::RoomCode, words::Phrase};
use serde::Serialize;
use sqlx::{Connection, SqliteConnection, types::Json};
use std::fmt::Write as _;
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
#[derive(Serialize)]
pub struct RoomRow {
    pub id: RoomId,
    pub setup: Setup,
    seats: Vec<Occupant>,
    runs_alone: bool,
    due: Option<u64>,
    untold: Vec<PlayerId>,
    members: Vec<(PlayerId, Role)>,
    /// For the journal, if the room goes on.
    #[serde(skip)]
    pub new_entries: Vec<Entry>,
    pub end: Option<End>,
}

#[derive(Serialize)]
pub struct End {
    result: Outcome,
    log: String,
    /// With no verdicts unless the room ends with this write.
    #[serde(flatten)]
    results: Results,
    counted: bool,
}

impl RoomRow {
    fn new(room: &Room, Saving { stored_entries, due, untold }: Saving) -> Self {
        let new_entries = &room.log[stored_entries..];
        let end = room.progress.result.as_ref().map(|result| {
            let mut log = String::new();
            room.log.iter().for_each(|entry| write!(log, "{entry}").expect("a String takes any write"));
            let verdicts = if new_entries.is_empty() { Vec::new() } else { verdicts(&room.seats, result) };
            let results =
                Results { game: room.setup.game, verdicts, rated: room.have_all_moved(), ended: unix_now() };
            let counted = results.count() && room.setup.position.is_none() && !room.setup.mixed;
            End { result: result.clone(), log, counted, results }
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

const SAVE_UNFINISHED: &str = "
    INSERT INTO rooms (id, setup, seats, runs_alone, due)
    SELECT value ->> 'id', value -> 'setup', value -> 'seats', value ->> 'runs_alone', value ->> 'due'
    FROM jsonb_each(?1) WHERE true
    ON CONFLICT DO UPDATE SET setup = excluded.setup, seats = excluded.seats, runs_alone = excluded.runs_alone,
                              due = excluded.due;

    DELETE FROM members WHERE room IN (SELECT value ->> 'id' FROM jsonb_each(?1));

    INSERT INTO members (room, player, role)
    SELECT room.value ->> 'id', member.value ->> 0, member.value ->> 1
    FROM jsonb_each(?1) AS room, jsonb_each(room.value, '$.members') AS member";

/// A room that had already ended can change only in its setup, when a rematch follows it.
const SAVE_FINISHED: &str = "
    INSERT INTO games (room, setup, seats, result, log, rated, ended, created)
    SELECT value ->> 'id', value -> 'setup', value -> 'seats', value -> '$.end.result', value ->> '$.end.log',
           value ->> '$.end.rated', value ->> '$.end.ended',
           coalesce((SELECT created FROM rooms WHERE rooms.id = value ->> 'id'), 0)
    FROM jsonb_each(?1) WHERE true
    ON CONFLICT DO UPDATE SET setup = excluded.setup;

    INSERT INTO results (player, game_id, game, score, counted, unlisted)
    SELECT verdict.value ->> 0, (SELECT games.id FROM games WHERE games.room = room.value ->> 'id'),
           room.value ->> '$.setup.game', verdict.value ->> 1, room.value ->> '$.end.counted',
           coalesce(room.value ->> '$.setup.unlisted', 0)
    FROM jsonb_each(?1) AS room, jsonb_each(room.value, '$.end.verdicts') AS verdict;

    INSERT INTO missed (player, room, ending)
    SELECT untold.value, room.value ->> 'id', true FROM jsonb_each(?1) AS room, jsonb_each(room.value, '$.untold') AS untold
    WHERE true ON CONFLICT DO UPDATE SET ending = true, noted = excluded.noted;

    DELETE FROM rooms WHERE id IN (SELECT value ->> 'id' FROM jsonb_each(?1))";

pub(super) async fn save(database: &mut SqliteConnection, rows: &[RoomRow]) -> Result<(), StoreError> {
    let (finished, unfinished): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.end.is_some());
    for (statements, rows) in [(SAVE_UNFINISHED, unfinished), (SAVE_FINISHED, finished)] {
        if !rows.is_empty() {
            sqlx::query(statements).bind(Json(rows)).execute(&mut *database).await?;
        }
    }
    Ok(())
}

async fn forget_called_off(database: &mut SqliteConnection, kept: Duration) -> Result<(), StoreError> {
    let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
    // A few thousand at a time, so that moves do not wait.
    let old = "DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE result ->> 'reason' = 'abandoned' AND ended <= unixepoch() - ?
          AND setup ->> '$.origin.tournament' IS NULL LIMIT 5000
    ) RETURNING room";
    let deleted = sqlx::query_scalar::<_, RoomId>(old).bind(kept.as_secs().cast_signed());
    if let Some(last) = deleted.fetch_all(&mut *transaction).await?.into_iter().max() {
        let note = "UPDATE counters SET value = max(value, ?) WHERE name = 'last_room'";
        sqlx::query(note).bind(last).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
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
        let row = sqlx::query_as::<_, Row>(either).bind(id).bind(tail).fetch_optional(&self.readers).await?;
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
        self.writer.lend(move |database| Box::pin(forget_called_off(database, kept))).await
    }

    /// The sleeping rooms whose deadline comes within `ahead`, the earliest first.
    pub async fn rooms_due_within(&self, ahead: Duration) -> Result<Vec<RoomCode>, StoreError> {
        let due = sqlx::query_scalar("SELECT id FROM rooms WHERE due <= ? ORDER BY due");
        let ids = due.bind((self.uptime.now() + ahead).as_millis() as i64).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(|id| self.codes.code(id)).collect())
    }

    /// Some of those who have an unfinished game, or a challenge, with another person.
    pub async fn players_with_games_pending(&self) -> Result<Vec<String>, StoreError> {
        let pending = "SELECT DISTINCT alias FROM members AS one JOIN players ON id = one.player
                       WHERE alias_key NOT NULL AND NOT banned
                       AND EXISTS (SELECT 1 FROM members WHERE room = one.room AND player != one.player) LIMIT 100";
        Ok(sqlx::query_scalar(pending).fetch_all(&self.readers).await?)
    }

    pub async fn rooms_that_run_alone(&self) -> Result<Vec<RoomCode>, StoreError> {
        let ids =
            sqlx::query_scalar("SELECT id FROM rooms WHERE runs_alone").fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(|id| self.codes.code(id)).collect())
    }
}
