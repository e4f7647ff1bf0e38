//! Taking a result back. A rating depends on every game before it, so they are all counted again.

use super::{Store, StoreError, standings};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Occupant, verdicts};
use crate::model::standing::{Results, Standings};
use protocol::game::{GameKind, Outcome};
use protocol::room_code::RoomCode;
use sqlx::{Connection, SqliteConnection, types::Json};
use std::collections::BTreeSet;

const GAMES_A_READ: usize = 2000;

/// The standings of one game as they would be without one of its results.
struct Recount {
    game: GameKind,
    void: i64,
    /// The last game counted.
    last: i64,
    standings: Standings,
    /// The void game's players, and whoever has since met one who was affected.
    affected: BTreeSet<PlayerId>,
}

impl Recount {
    /// Counts the next games. Returns whether there may be more.
    async fn advance(&mut self, database: &mut SqliteConnection) -> Result<bool, StoreError> {
        type Row = (i64, Vec<Occupant>, Outcome, u8, i64);
        let next =
            "SELECT json_group_array(json_array(id, json(seats), json(result), rated, ended) ORDER BY id)
            FROM (SELECT id, seats, result, rated, ended FROM games
                  WHERE id > ? AND setup ->> 'game' = ? AND NOT void AND result ->> 'reason' != 'abandoned'
                  AND setup -> 'position' IS NULL AND setup -> 'mixed' IS NULL
                  ORDER BY id LIMIT ?)";
        let query = sqlx::query_scalar(next).bind(self.last).bind(self.game.to_string());
        let Json::<Vec<Row>>(rows) = query.bind(GAMES_A_READ as i64).fetch_one(database).await?;
        for (id, seats, result, rated, ended) in &rows {
            let results = Results {
                game: self.game,
                verdicts: verdicts(seats, result),
                rated: *rated != 0,
                ended: *ended,
            };
            if *id == self.void || results.players().any(|player| self.affected.contains(&player)) {
                self.affected.extend(results.players());
            }
            if *id != self.void && results.count() {
                self.standings.add(&results);
            }
            self.last = *id;
        }
        Ok(rows.len() == GAMES_A_READ)
    }
}

impl Store {
    /// Takes the game in a room out of the standings for good. Returns `false` if it never counted.
    pub async fn void(&self, code: RoomCode) -> Result<bool, StoreError> {
        let _one_at_a_time = self.voiding.lock().await;
        type Row = (i64, Json<GameKind>, Json<Vec<Occupant>>, Json<Outcome>);
        let wanted = sqlx::query_as(
            "SELECT id, setup -> 'game', seats, result FROM games
             WHERE room = ? AND setup -> 'position' IS NULL AND setup -> 'mixed' IS NULL",
        );
        let found: Option<Row> = wanted.bind(self.codes.id(code)).fetch_optional(&self.readers).await?;
        let Some((void, Json(game), seats, result)) = found else { return Ok(false) };
        let results = Results { game, verdicts: verdicts(&seats, &result), rated: false, ended: 0 };
        if !results.count() {
            return Ok(false);
        }

        // Nearly all of it is read beside the writer, which only adds the games that end meanwhile.
        let mut recount =
            Recount { game, void, last: 0, standings: Standings::default(), affected: BTreeSet::new() };
        while recount.advance(&mut *self.readers.acquire().await?).await? {}
        let ranking = self.ranking.clone();
        let finish = self.writer.lend(move |database| Box::pin(async move {
            let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
            while recount.advance(&mut transaction).await? {}
            let mark = "UPDATE games SET void = true WHERE id = ?1;
                UPDATE results SET counted = false WHERE game_id = ?1 AND player IN (SELECT value FROM json_each(?2))";
            let players: Vec<_> = results.players().collect();
            sqlx::query(mark).bind(void).bind(Json(players)).execute(&mut *transaction).await?;
            let changed: Vec<_> = recount.affected.iter().map(|&player| recount.standings.get(player, game)).collect();
            standings::save(&mut transaction, &changed).await?;
            transaction.commit().await?;
            ranking.update(changed.into_iter().map(Update::Standing));
            Ok(true)
}));
        finish.await
    }
}
