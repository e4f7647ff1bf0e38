//! A player's own mistakes, which are set as puzzles until they are solved.

use super::{Store, StoreError, unix_now};
use crate::model::{PlayerId, room::RoomId};
use protocol::puzzles::PuzzleId;
use protocol::replicado::{Ending, Move, Position, Replicado};
use protocol::{review::TurningPoint, room_code::RoomCode};
use serde::{Deserialize, Serialize};
use sqlx::{SqliteConnection, types::Json};
use std::time::Duration;

#[derive(Clone, Debug, Serialize, Deserialize)]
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

pub(super) async fn add(database: &mut SqliteConnection, mistakes: &[Mistake]) -> Result<(), StoreError> {
    let insert = "INSERT OR IGNORE INTO mistakes (player, room, ply, position, plies_left, played, better)
        SELECT value ->> 'player', value ->> 'room', value ->> 'ply', value ->> 'position', value ->> 'plies_left',
               value ->> 'played', value ->> 'better'
        FROM jsonb_each(?)";
    Ok(sqlx::query(insert).bind(Json(mistakes)).execute(database).await.map(drop)?)
}

impl Store {
    pub async fn mistake(
        &self,
        player: PlayerId,
        room: RoomCode,
        ply: u32,
    ) -> Result<Option<Mistake>, StoreError> {
        let one = "SELECT json_object(
                'player', player, 'room', room, 'ply', ply, 'position', position, 'plies_left', plies_left,
                'played', played, 'better', better, 'good', json(good), 'due', due
            ) FROM mistakes WHERE player = ? AND room = ? AND ply = ?";
        let one = sqlx::query_scalar(one).bind(player).bind(self.codes.id(room)).bind(ply);
        Ok(one.fetch_optional(&self.readers).await?.map(|Json(mistake)| mistake))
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
            sqlx::query_as(first).bind(player).bind(room).bind(ply).fetch_optional(&self.readers).await?;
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
        self.update_mistake(update, mistake, wait.map(|wait| wait.as_secs().cast_signed())).await
    }

    async fn update_mistake(
        &self,
        update: &'static str,
        mistake: &Mistake,
        value: impl for<'a> sqlx::Encode<'a, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>,
    ) -> Result<(), StoreError> {
        let update =
            sqlx::query(update).bind(mistake.player).bind(mistake.room).bind(mistake.ply).bind(value);
        self.writer
            .lend(move |database| Box::pin(async move { Ok(update.execute(database).await.map(drop)?) }))
            .await
    }
}
