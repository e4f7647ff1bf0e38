//! Storing the standings, which are brought up to date in the transaction that ends a game.

use super::StoreError;
use super::sql::{Params, Sql, Text};
use crate::model::standing::{Results, Standing, Standings};
use rusqlite::{Connection, params};

/// The standings that meet an SQL condition.
pub(super) fn select(
    database: &Connection,
    condition: &'static str,
    params: Params,
) -> Result<Vec<Standing>, StoreError> {
    let query = format!(
        "SELECT player, game, games, wins, draws, rating, deviation, volatility, rated_at FROM standings WHERE {condition}"
    );
    let standing = |(player, Text(game), games, wins, draws, rating, deviation, volatility, rated_at)| {
        Standing { player, game, games, wins, draws, rating, deviation, volatility, rated_at }
    };
    Ok(database.all(&query, params)?.into_iter().map(standing).collect())
}

/// Adds `results` to their players' standings, and returns those.
pub(super) fn count(database: &Connection, results: &Results) -> Result<Vec<Standing>, StoreError> {
    let mut stored = Vec::new();
    for player in results.players() {
        stored.extend(select(database, "player = ? AND game = ?", params![player, Text(results.game)])?);
    }
    let mut standings: Standings = stored.into_iter().collect();
    standings.add(results);
    let standings = standings.into_vec();
    save(database, &standings)?;
    Ok(standings)
}

pub(super) fn save(database: &Connection, standings: &[Standing]) -> Result<(), StoreError> {
    for Standing { player, game, games, wins, draws, rating, deviation, volatility, rated_at } in standings {
        database.run(
            "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![player, Text(game), games, wins, draws, rating, deviation, volatility, rated_at],
        )?;
    }
    Ok(())
}
