//! Keeping the reviews of finished games.

use super::{Mistake, Store, StoreError, mistakes};
use crate::model::room::RoomId;
use protocol::review::Review;
use sqlx::{Connection, types::Json};

impl Store {
    pub async fn review(&self, room: RoomId) -> Result<Option<Review>, StoreError> {
        let kept = sqlx::query_scalar("SELECT review FROM reviews WHERE room = ?").bind(room);
        Ok(kept.fetch_optional(&self.readers).await?.map(|Json(review)| review))
    }

    /// Also keeps the mistakes that it `found`, for their players to solve.
    pub async fn keep_review(
        &self,
        room: RoomId,
        review: Review,
        found: Vec<Mistake>,
    ) -> Result<(), StoreError> {
        let insert = sqlx::query("INSERT INTO reviews VALUES (?, ?)").bind(room).bind(Json(review));
        let keep = self.writer.lend(move |database| {
            Box::pin(async move {
                let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
                insert.execute(&mut *transaction).await?;
                mistakes::add(&mut transaction, &found).await?;
                Ok(transaction.commit().await?)
            })
        });
        keep.await
    }
}
