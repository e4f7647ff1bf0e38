//! The ratings of the shipped puzzles, and each player's first try at them.

use super::{Store, StoreError};
use crate::model::{PlayerId, solving::Rating};
use protocol::wire::Solver;
use sqlx::{Connection, SqliteConnection, types::Json};
use std::collections::{HashMap, HashSet};

/// A player's rating, and how many puzzles they have tried.
async fn latest(database: &mut SqliteConnection, player: PlayerId) -> Result<(Rating, u32), StoreError> {
    let last =
        "SELECT rating, deviation, number FROM puzzle_tries WHERE player = ? ORDER BY number DESC LIMIT 1";
    let row = sqlx::query_as(last).bind(player).fetch_optional(database).await?;
    Ok(row.map_or((Rating::NEWCOMER, 0), |(value, deviation, tried)| (Rating { value, deviation }, tried)))
}

async fn puzzle_rating(database: &mut SqliteConnection, puzzle: u16) -> Result<Option<Rating>, StoreError> {
    let stored = sqlx::query_as("SELECT rating, deviation FROM puzzle_ratings WHERE puzzle = ?").bind(puzzle);
    Ok(stored.fetch_optional(database).await?.map(|(value, deviation)| Rating { value, deviation }))
}

async fn has_tried(
    database: &mut SqliteConnection,
    player: PlayerId,
    puzzle: u16,
) -> Result<bool, StoreError> {
    let tried =
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM puzzle_tries WHERE player = ? AND puzzle = ?)");
    Ok(tried.bind(player).bind(puzzle).fetch_one(database).await?)
}

impl Store {
    /// How a player does at puzzles, with their mistakes left to solve.
    pub async fn solver(&self, player: PlayerId) -> Result<Solver, StoreError> {
        let mut database = self.readers.acquire().await?;
        let (rating, tried) = latest(&mut database, player).await?;
        let counts = "SELECT (SELECT count(*) FROM puzzle_tries WHERE player = ?1 AND solved),
                             (SELECT count(due) FROM mistakes WHERE player = ?1)";
        let (solved, mistakes) = sqlx::query_as(counts).bind(player).fetch_one(&mut *database).await?;
        Ok(Solver { rating: rating.rounded(), provisional: rating.is_provisional(), tried, solved, mistakes })
    }

    /// `None` until someone has tried it here.
    pub async fn puzzle_rating(&self, puzzle: u16) -> Result<Option<Rating>, StoreError> {
        puzzle_rating(&mut *self.readers.acquire().await?, puzzle).await
    }

    /// The rating of each puzzle that someone has tried here, and those that `player` has tried.
    pub async fn tried_puzzles(
        &self,
        player: Option<PlayerId>,
    ) -> Result<(HashMap<u16, f64>, HashSet<u16>), StoreError> {
        let both = "SELECT (SELECT json_group_object(CAST(puzzle AS TEXT), rating) FROM puzzle_ratings),
                           (SELECT json_group_array(puzzle) FROM puzzle_tries WHERE player = ?)";
        let (Json(ratings), Json(tried)) = sqlx::query_as(both).bind(player).fetch_one(&self.readers).await?;
        Ok((ratings, tried))
    }

    /// Rates a first try, and returns what it did to the player's rating. A later try changes nothing.
    pub async fn rate_try(
        &self,
        player: PlayerId,
        puzzle: u16,
        as_shipped: Rating,
        is_solved: bool,
    ) -> Result<Option<i32>, StoreError> {
        // Asked beside the writer first, so that trying again and again holds up no game.
        if has_tried(&mut *self.readers.acquire().await?, player, puzzle).await? {
            return Ok(None);
        }
        self.writer
            .lend(move |database| Box::pin(rate(database, player, puzzle, as_shipped, is_solved)))
            .await
    }
}

async fn rate(
    database: &mut SqliteConnection,
    player: PlayerId,
    puzzle: u16,
    as_shipped: Rating,
    is_solved: bool,
) -> Result<Option<i32>, StoreError> {
    let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
    if has_tried(&mut transaction, player, puzzle).await? {
        return Ok(None);
    }
    let (before, tried) = latest(&mut transaction, player).await?;
    let [own, other] =
        before.after(puzzle_rating(&mut transaction, puzzle).await?.unwrap_or(as_shipped), is_solved);
    let save = "INSERT INTO puzzle_tries (player, number, puzzle, solved, rating, deviation) VALUES (?1, ?2, ?3, ?4, ?5, ?6);
                REPLACE INTO puzzle_ratings VALUES (?3, ?7, ?8)";
    let save = sqlx::query(save).bind(player).bind(tried + 1).bind(puzzle).bind(is_solved);
    let save = save.bind(own.value).bind(own.deviation).bind(other.value).bind(other.deviation);
    save.execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(Some(own.rounded() - before.rounded()))
}
