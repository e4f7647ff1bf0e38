//! The chat lines that a room keeps for its players.

use super::sql::{Json, Sql};
use super::{Store, StoreError, Write};
use crate::model::{PlayerId, room::RoomId};
use protocol::{room_code::RoomCode, wire::ChatLine};
use rusqlite::{Connection, params};
use std::time::Duration;

pub struct NewLine {
    pub player: PlayerId,
    pub text: String,
    pub spectator: bool,
    /// The players who will not hear it as it is said.
    pub absent: Vec<PlayerId>,
    /// How many lines the room keeps.
    pub kept: usize,
}

pub struct LineRow {
    room: RoomId,
    line: NewLine,
}

pub(super) fn save(database: &Connection, LineRow { room, line }: &LineRow) -> Result<(), StoreError> {
    // A writer who has just been erased leaves no line behind.
    let save = "
        INSERT INTO chat (room, player, text, spectator)
        SELECT ?1, id, ?3, ?4 FROM players WHERE id = ?2 AND alias_key NOT NULL;

        INSERT INTO missed (player, room, first_line)
        SELECT value, ?1, (SELECT max(id) FROM chat) FROM json_each(?5) WHERE true
        ON CONFLICT DO UPDATE SET first_line = coalesce(first_line, excluded.first_line), noted = excluded.noted;

        DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE room = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?6)";
    let NewLine { player, text, spectator, absent, kept } = line;
    database.run(save, params![room, player, text, spectator, Json(absent), kept]).map(drop)
}

impl Store {
    pub async fn keep_line(&self, room: RoomCode, line: NewLine) -> Result<(), StoreError> {
        let row = LineRow { room: self.codes.id(room), line };
        self.writer.write(Write::Line(Box::new(row))).await.map(drop)
    }

    /// Gives a rematch the lines of the room before it.
    pub async fn carry_chat(&self, from: RoomCode, to: RoomCode) -> Result<(), StoreError> {
        let copy = "INSERT INTO chat (room, player, text, spectator)
                    SELECT ?2, player, text, spectator FROM chat WHERE room = ?1 ORDER BY id";
        let (from, to) = (self.codes.id(from), self.codes.id(to));
        self.writer.lend(move |database| database.run(copy, params![from, to])).await.map(drop)
    }

    /// A room's lines from `first_line` on, but for those by players whom `reader` has muted.
    pub async fn chat(
        &self,
        room: RoomCode,
        reader: PlayerId,
        first_line: i64,
    ) -> Result<Vec<ChatLine>, StoreError> {
        let lines = "SELECT alias, text, spectator FROM chat JOIN players ON players.id = player
                     WHERE room = ?1 AND chat.id >= ?3
                     AND player NOT IN (SELECT value FROM json_each((SELECT muted FROM players WHERE id = ?2)))
                     ORDER BY chat.id";
        let room = self.codes.id(room);
        let rows = self.readers.read(move |database| database.all(lines, params![room, reader, first_line]));
        let line = |(alias, text, spectator)| ChatLine { alias, text, spectator };
        Ok(rows.await?.into_iter().map(line).collect())
    }

    /// Deletes the chat of the rooms that ended longer ago than `kept`.
    pub async fn forget_old_chat(&self, kept: Duration) -> Result<(), StoreError> {
        let old = "SELECT DISTINCT room FROM chat WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = chat.room)
                   AND NOT EXISTS (SELECT 1 FROM games WHERE room = chat.room AND ended > unixepoch() - ?) LIMIT 200";
        let old: Vec<RoomId> =
            self.readers.read(move |database| database.values(old, params![kept.as_secs()])).await?;
        if old.is_empty() {
            return Ok(());
        }
        let forget = "DELETE FROM chat WHERE room IN (SELECT value FROM json_each(?))";
        self.writer.lend(|database| database.run(forget, params![Json(old)])).await.map(drop)
    }
}
