//! A player's own mistakes, which are set as puzzles until they are solved.

use super::sql::{Json, Sql, Text};
use super::{Store, StoreError, unix_now};
use crate::model::{PlayerId, room::RoomId};
use protocol::puzzles::PuzzleId;
use protocol::replicado::{Ending, Move, Position, Replicado};
use protocol::{review::TurningPoint, room_code::RoomCode};
use rusqlite::{Connection, ToSql, params};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub player: PlayerId,
    pub room: RoomId,
    pub ply: u32,
    pub position: Position,
    pub plies_left: Option<u16>,
    pub played: Move,
    pub better: Move,
    /// All the moves that solve it, once they are known.
    pub good: Option<Vec<Move>>,
    /// When it may be set again, or `None` once it is solved.
    pub due: Option<i64>,
}

impl Mistake {
    /// The turning point that `player` made in `game`.
    pub fn new(player: PlayerId, room: RoomId, game: &Replicado, point: &TurningPoint) -> Self {
        let &TurningPoint { ply, played, better, .. } = point;
        let plies_left = (game.ending() == Ending::Turns).then(|| game.plies_left());
        let (ply, position) = (ply as u32, *game.position());
        Self { player, room, ply, position, plies_left, played, better, good: None, due: Some(0) }
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= unix_now())
    }
}

pub(super) fn add(database: &Connection, mistake: &Mistake) -> Result<(), StoreError> {
    let Mistake { player, room, ply, position, plies_left, played, better, .. } = mistake;
    let insert = "INSERT OR IGNORE INTO mistakes (player, room, ply, position, plies_left, played, better)
                  VALUES (?, ?, ?, ?, ?, ?, ?)";
    database
        .run(insert, params![player, room, ply, Text(position), plies_left, Text(played), Text(better)])
        .map(drop)
}

impl Store {
    pub async fn mistake(
        &self,
        player: PlayerId,
        room: RoomCode,
        ply: u32,
    ) -> Result<Option<Mistake>, StoreError> {
        let one = "SELECT position, plies_left, played, better, coalesce(good, 'null'), due
                   FROM mistakes WHERE player = ? AND room = ? AND ply = ?";
        let room = self.codes.id(room);
        let row =
            self.readers.read(move |database| database.optional(one, params![player, room, ply])).await?;
        Ok(row.map(|(Text(position), plies_left, Text(played), Text(better), Json(good), due)| Mistake {
            player,
            room,
            ply,
            position,
            plies_left,
            played,
            better,
            good,
            due,
        }))
    }

    /// A mistake that is due: the latest game's first, or the one that follows `after` in that order.
    pub async fn due_mistake(
        &self,
        player: PlayerId,
        after: Option<PuzzleId>,
    ) -> Result<Option<PuzzleId>, StoreError> {
        let (room, ply) = match after {
            Some(PuzzleId::Mistake { room, ply }) => (Some(self.codes.id(room)), Some(ply)),
            _ => (None, None),
        };
        let first = "SELECT room, ply FROM mistakes WHERE player = ? AND due <= unixepoch()
                     ORDER BY (-room, ply) <= (-?, ?), room DESC, ply LIMIT 1";
        let found =
            self.readers.read(move |database| database.optional(first, params![player, room, ply])).await?;
        Ok(found.map(|(room, ply)| PuzzleId::Mistake { room: self.codes.code(room), ply }))
    }

    pub async fn keep_good_moves(&self, mistake: &Mistake, good: Vec<Move>) -> Result<(), StoreError> {
        let update = "UPDATE mistakes SET good = ?4 WHERE player = ?1 AND room = ?2 AND ply = ?3";
        self.update_mistake(update, mistake, Json(good)).await
    }

    /// Has it set again after `wait`, or with `None` never again.
    pub async fn put_off_mistake(&self, mistake: &Mistake, wait: Option<Duration>) -> Result<(), StoreError> {
        let update =
            "UPDATE mistakes SET due = unixepoch() + ?4 WHERE player = ?1 AND room = ?2 AND ply = ?3";
        self.update_mistake(update, mistake, wait.map(|wait| wait.as_secs())).await
    }

    async fn update_mistake(
        &self,
        update: &'static str,
        mistake: &Mistake,
        value: impl ToSql + Send + 'static,
    ) -> Result<(), StoreError> {
        let &Mistake { player, room, ply, .. } = mistake;
        self.writer
            .lend(move |database| database.run(update, params![player, room, ply, value]))
            .await
            .map(drop)
    }
}
