//! The rooms in which a player has missed something: their end, or chat.

use super::{Store, StoreError};
use crate::model::{PlayerId, room::RoomId};
use protocol::room_code::RoomCode;

/// More than anyone reads on coming back.
const MOST_TOLD: u32 = 50;

pub struct MissedRoom {
    pub room: RoomCode,
    pub ending: bool,
    pub first_line: Option<i64>,
}

impl Store {
    /// Newest first.
    pub async fn missed(&self, player: PlayerId) -> Result<Vec<MissedRoom>, StoreError> {
        let missed = "SELECT room, ending, first_line FROM missed WHERE player = ? ORDER BY noted DESC, room DESC LIMIT ?";
        let rows: Vec<(RoomId, _, _)> =
            sqlx::query_as(missed).bind(player).bind(MOST_TOLD).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, ending, first_line)| MissedRoom { room: self.codes.code(id), ending, first_line })
            .collect())
    }

    /// Forgets what `player` missed in `room`, or everywhere.
    pub async fn mark_seen(&self, player: PlayerId, room: Option<RoomCode>) -> Result<(), StoreError> {
        let room = room.map(|code| self.codes.id(code));
        // Most of the time there is nothing, and the writer need not be troubled.
        let any = "SELECT EXISTS (SELECT 1 FROM missed WHERE player = ?1 AND coalesce(room = ?2, true))";
        if !sqlx::query_scalar(any).bind(player).bind(room).fetch_one(&self.readers).await? {
            return Ok(());
        }
        let forget = "DELETE FROM missed WHERE player = ?1 AND coalesce(room = ?2, true)";
        self.execute(sqlx::query(forget).bind(player).bind(room)).await
    }
}
