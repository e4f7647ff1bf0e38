//! Keeping the reviews of finished games.

use super::{Store, StoreError};
use crate::model::room::RoomId;
use protocol::review::Review;
use sqlx::types::Json;

impl Store {
    pub async fn review(&self, room: RoomId) -> Result<Option<Review>, StoreError> {
        let kept = sqlx::query_scalar("SELECT review FROM reviews WHERE room = ?").bind(room);
        Ok(kept.fetch_optional(&self.readers).await?.map(|Json(review)| review))
    }

    pub async fn keep_review(&self, room: RoomId, review: Review) -> Result<(), StoreError> {
        let insert = sqlx::query("INSERT INTO reviews VALUES (?, ?)").bind(room).bind(Json(review));
        self.writer
            .lend(move |database| Box::pin(async move { Ok(insert.execute(database).await.map(drop)?) }))
            .await
    }
}
