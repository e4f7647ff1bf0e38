//! The chat lines that a room keeps for its players.

use super::{Store, StoreError, Write};
use crate::model::{PlayerId, room::RoomId};
use protocol::{room_code::RoomCode, wire::ChatLine};
use serde::Serialize;
use sqlx::{SqliteConnection, types::Json};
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

#[derive(Serialize)]
pub struct LineRow {
    room: RoomId,
    player: PlayerId,
    text: String,
    spectator: bool,
    absent: Vec<PlayerId>,
    kept: usize,
}

pub(super) async fn save(database: &mut SqliteConnection, lines: &[LineRow]) -> Result<(), StoreError> {
    // A writer who has just been erased leaves no line behind.
    let save = "
        INSERT INTO chat (room, player, text, spectator)
        SELECT ?1 ->> 'room', id, ?1 ->> 'text', ?1 ->> 'spectator' FROM players
        WHERE id = ?1 ->> 'player' AND alias_key NOT NULL;

        INSERT INTO missed (player, room, first_line)
        SELECT value, ?1 ->> 'room', (SELECT max(id) FROM chat) FROM json_each(?1, '$.absent') WHERE true
        ON CONFLICT DO UPDATE SET first_line = coalesce(first_line, excluded.first_line), noted = excluded.noted;

        DELETE FROM chat WHERE id IN (
            SELECT id FROM chat WHERE room = ?1 ->> 'room' ORDER BY id DESC LIMIT -1 OFFSET ?1 ->> 'kept'
        )";
    for line in lines {
        sqlx::query(save).bind(Json(line)).execute(&mut *database).await?;
    }
    Ok(())
}

impl Store {
    pub async fn keep_line(&self, room: RoomCode, line: NewLine) -> Result<(), StoreError> {
        let NewLine { player, text, spectator, absent, kept } = line;
        let row = LineRow { room: self.codes.id(room), player, text, spectator, absent, kept };
        self.writer.write(Write::Line(Box::new(row))).await.map(drop)
    }

    /// Gives a rematch the lines of the room before it.
    pub async fn carry_chat(&self, from: RoomCode, to: RoomCode) -> Result<(), StoreError> {
        let copy = "INSERT INTO chat (room, player, text, spectator)
                    SELECT ?2, player, text, spectator FROM chat WHERE room = ?1 ORDER BY id";
        self.execute(sqlx::query(copy).bind(self.codes.id(from)).bind(self.codes.id(to))).await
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
        let lines = sqlx::query_as(lines).bind(self.codes.id(room)).bind(reader).bind(first_line);
        let line = |(alias, text, spectator)| ChatLine { alias, text, spectator };
        Ok(lines.fetch_all(&self.readers).await?.into_iter().map(line).collect())
    }

    /// Deletes the chat of the rooms that ended longer ago than `kept`.
    pub async fn forget_old_chat(&self, kept: Duration) -> Result<(), StoreError> {
        let old = "SELECT DISTINCT room FROM chat WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = chat.room)
                   AND NOT EXISTS (SELECT 1 FROM games WHERE room = chat.room AND ended > unixepoch() - ?) LIMIT 200";
        let old: Vec<RoomId> =
            sqlx::query_scalar(old).bind(kept.as_secs().cast_signed()).fetch_all(&self.readers).await?;
        if old.is_empty() {
            return Ok(());
        }
        self.execute(
            sqlx::query("DELETE FROM chat WHERE room IN (SELECT value FROM json_each(?))").bind(Json(old)),
        )
        .await
    }
}
