//! Keeping the reviews of finished games.

use super::sql::{Json, Sql};
use super::{Mistake, Store, StoreError, mistakes};
use crate::model::room::RoomId;
use protocol::review::Review;
use rusqlite::params;

impl Store {
    pub async fn review(&self, room: RoomId) -> Result<Option<Review>, StoreError> {
        let query = "SELECT review FROM reviews WHERE room = ?";
        let kept = self.readers.read(move |database| database.optional(query, params![room])).await?;
        Ok(kept.map(|(Json(review),)| review))
    }

    /// Also keeps the mistakes that it `found`, for their players to solve.
    pub async fn keep_review(
        &self,
        room: RoomId,
        review: Review,
        found: Vec<Mistake>,
    ) -> Result<(), StoreError> {
        let keep = self.writer.lend(move |database| {
            database.atomically(|| {
                database.run("INSERT INTO reviews VALUES (?, ?)", params![room, Json(review)])?;
                found.iter().try_for_each(|mistake| mistakes::add(database, mistake))
            })
        });
        keep.await
    }
}
