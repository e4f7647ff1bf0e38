//! Storing the standings, which are brought up to date in the transaction that ends a game.

use super::StoreError;
use crate::model::standing::{Results, Standing, Standings};
use sqlx::{SqliteConnection, types::Json};

/// Selects a JSON list of standings. As rows, each would cost a hop between threads.
macro_rules! select_standings {
    ($from:literal) => {
        concat!(
            "SELECT json_group_array(json_object(
                 'player', player, 'game', game, 'games', games, 'wins', wins, 'draws', draws,
                 'rating', rating, 'deviation', deviation, 'volatility', volatility, 'rated_at', rated_at
             )) FROM ",
            $from
        )
    };
}
pub(super) use select_standings;

/// Adds `results` to their players' standings, and returns those.
pub(super) async fn count(
    database: &mut SqliteConnection,
    results: &[&Results],
) -> Result<Vec<Standing>, StoreError> {
    if results.is_empty() {
        return Ok(Vec::new());
    }
    let keys: Vec<_> = results.iter().flat_map(|it| it.players().map(|player| (player, it.game))).collect();
    let wanted = select_standings!(
        "jsonb_each(?) CROSS JOIN standings ON player = value ->> 0 AND game = value ->> 1"
    );
    let Json::<Vec<Standing>>(stored) =
        sqlx::query_scalar(wanted).bind(Json(keys)).fetch_one(&mut *database).await?;
    let mut standings: Standings = stored.into_iter().collect();
    results.iter().for_each(|results| standings.add(results));
    let standings = standings.into_vec();
    save(database, &standings).await?;
    Ok(standings)
}

pub(super) async fn save(database: &mut SqliteConnection, standings: &[Standing]) -> Result<(), StoreError> {
    let replace = "REPLACE INTO standings
        SELECT value ->> 'player', value ->> 'game', value ->> 'games', value ->> 'wins', value ->> 'draws',
               value ->> 'rating', value ->> 'deviation', value ->> 'volatility', value ->> 'rated_at'
        FROM jsonb_each(?)";
    Ok(sqlx::query(replace).bind(Json(standings)).execute(database).await.map(drop)?)
}
