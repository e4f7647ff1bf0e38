//! The ratings of the shipped puzzles, and each player's first try at them.

use super::{Store, StoreError, sql::Sql};
use crate::model::{PlayerId, solving::Rating};
use protocol::wire::Solver;
use rusqlite::{Connection, params};
use std::collections::{HashMap, HashSet};

/// A player's rating, and how many puzzles they have tried.
fn latest(database: &Connection, player: PlayerId) -> Result<(Rating, u32), StoreError> {
    let last =
        "SELECT rating, deviation, number FROM puzzle_tries WHERE player = ? ORDER BY number DESC LIMIT 1";
    let row = database.optional(last, params![player])?;
    Ok(row.map_or((Rating::NEWCOMER, 0), |(value, deviation, tried)| (Rating { value, deviation }, tried)))
}

fn puzzle_rating(database: &Connection, puzzle: u16) -> Result<Option<Rating>, StoreError> {
    let stored = database
        .optional("SELECT rating, deviation FROM puzzle_ratings WHERE puzzle = ?", params![puzzle])?;
    Ok(stored.map(|(value, deviation)| Rating { value, deviation }))
}

fn has_tried(database: &Connection, player: PlayerId, puzzle: u16) -> Result<bool, StoreError> {
    let tried = "SELECT EXISTS (SELECT 1 FROM puzzle_tries WHERE player = ? AND puzzle = ?)";
    database.value(tried, params![player, puzzle])
}

impl Store {
    /// How a player does at puzzles, with their mistakes left to solve.
    pub async fn solver(&self, player: PlayerId) -> Result<Solver, StoreError> {
        let counts = "SELECT (SELECT count(*) FROM puzzle_tries WHERE player = ?1 AND solved),
                             (SELECT count(due) FROM mistakes WHERE player = ?1)";
        let both = self
            .readers
            .read(move |database| Ok((latest(database, player)?, database.one(counts, params![player])?)));
        let ((rating, tried), (solved, mistakes)) = both.await?;
        Ok(Solver { rating: rating.rounded(), provisional: rating.is_provisional(), tried, solved, mistakes })
    }

    /// `None` until someone has tried it here.
    pub async fn puzzle_rating(&self, puzzle: u16) -> Result<Option<Rating>, StoreError> {
        self.readers.read(move |database| puzzle_rating(database, puzzle)).await
    }

    /// The rating of each puzzle that someone has tried here, and those that `player` has tried.
    pub async fn tried_puzzles(
        &self,
        player: Option<PlayerId>,
    ) -> Result<(HashMap<u16, f64>, HashSet<u16>), StoreError> {
        let both = self.readers.read(move |database| {
            let ratings = database.all::<(u16, f64)>("SELECT puzzle, rating FROM puzzle_ratings", &[])?;
            let tried = database
                .values::<u16>("SELECT puzzle FROM puzzle_tries WHERE player = ?", params![player])?;
            Ok((ratings.into_iter().collect(), tried.into_iter().collect()))
        });
        both.await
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
        if self.readers.read(move |database| has_tried(database, player, puzzle)).await? {
            return Ok(None);
        }
        self.writer
            .lend(move |database| {
                database.atomically(|| rate(database, player, puzzle, as_shipped, is_solved))
            })
            .await
    }
}

fn rate(
    database: &Connection,
    player: PlayerId,
    puzzle: u16,
    as_shipped: Rating,
    is_solved: bool,
) -> Result<Option<i32>, StoreError> {
    if has_tried(database, player, puzzle)? {
        return Ok(None);
    }
    let (before, tried) = latest(database, player)?;
    let [own, other] = before.after(puzzle_rating(database, puzzle)?.unwrap_or(as_shipped), is_solved);
    let save = "INSERT INTO puzzle_tries (player, number, puzzle, solved, rating, deviation) VALUES (?1, ?2, ?3, ?4, ?5, ?6);
                REPLACE INTO puzzle_ratings VALUES (?3, ?7, ?8)";
    database.run(
        save,
        params![player, tried + 1, puzzle, is_solved, own.value, own.deviation, other.value, other.deviation],
    )?;
    Ok(Some(own.rounded() - before.rounded()))
}
