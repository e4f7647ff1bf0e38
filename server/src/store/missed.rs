//! The rooms in which a player has missed something: their end, or chat.

use super::{Store, StoreError, sql::Sql};
use crate::model::{PlayerId, room::RoomId};
use protocol::room_code::RoomCode;
use rusqlite::params;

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
            self.readers.read(move |database| database.all(missed, params![player, MOST_TOLD])).await?;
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
        if !self.readers.read(move |database| database.value::<bool>(any, params![player, room])).await? {
            return Ok(());
        }
        let forget = "DELETE FROM missed WHERE player = ?1 AND coalesce(room = ?2, true)";
        self.writer.lend(move |database| database.run(forget, params![player, room])).await.map(drop)
    }
}
