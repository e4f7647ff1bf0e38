//! Taking a result back. A rating depends on every game before it, so they are all counted again.

use super::sql::{Json, Sql, Text};
use super::{Store, StoreError, standings};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Occupant, verdicts};
use crate::model::standing::{Results, Standing, Standings};
use protocol::game::{GameKind, Outcome};
use protocol::room_code::RoomCode;
use rusqlite::{Connection, params};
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
    fn advance(&mut self, database: &Connection) -> Result<bool, StoreError> {
        type Row = (i64, Json<Vec<Occupant>>, Json<Outcome>, bool, i64);
        let next = "SELECT id, seats, result, rated, ended FROM games
                    WHERE id > ? AND setup ->> 'game' = ? AND NOT void AND result ->> 'reason' != 'abandoned'
                    AND setup -> 'position' IS NULL AND setup -> 'mixed' IS NULL
                    ORDER BY id LIMIT ?";
        let rows: Vec<Row> = database.all(next, params![self.last, Text(self.game), GAMES_A_READ])?;
        for (id, Json(seats), Json(result), rated, ended) in &rows {
            let results =
                Results { game: self.game, verdicts: verdicts(seats, result), rated: *rated, ended: *ended };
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

    /// Counts the last games, and stores the game of `players` as void. Returns the standings that changed.
    fn finish(mut self, database: &Connection, players: Vec<PlayerId>) -> Result<Vec<Standing>, StoreError> {
        while self.advance(database)? {}
        let mark = "UPDATE games SET void = true WHERE id = ?1;
            UPDATE results SET counted = false WHERE game_id = ?1 AND player IN (SELECT value FROM json_each(?2))";
        database.run(mark, params![self.void, Json(players)])?;
        let changed: Vec<_> =
            self.affected.iter().map(|&player| self.standings.get(player, self.game)).collect();
        standings::save(database, &changed)?;
        Ok(changed)
    }
}

impl Store {
    /// Takes the game in a room out of the standings for good. Returns `false` if it never counted.
    pub async fn void(&self, code: RoomCode) -> Result<bool, StoreError> {
        let _one_at_a_time = self.voiding.lock().await;
        type Row = (i64, Json<GameKind>, Json<Vec<Occupant>>, Json<Outcome>);
        let wanted = "SELECT id, setup -> 'game', seats, result FROM games
                      WHERE room = ? AND setup -> 'position' IS NULL AND setup -> 'mixed' IS NULL";
        let room = self.codes.id(code);
        let found: Option<Row> =
            self.readers.read(move |database| database.optional(wanted, params![room])).await?;
        let Some((void, Json(game), Json(seats), Json(result))) = found else { return Ok(false) };
        let results = Results { game, verdicts: verdicts(&seats, &result), rated: false, ended: 0 };
        if !results.count() {
            return Ok(false);
        }

        // Nearly all of it is read beside the writer, which only adds the games that end meanwhile.
        let mut recount =
            Recount { game, void, last: 0, standings: Standings::default(), affected: BTreeSet::new() };
        let mut has_more = true;
        while has_more {
            // A part at a time, so that no read keeps the log from being emptied for long.
            (has_more, recount) =
                self.readers.read(move |database| Ok((recount.advance(database)?, recount))).await?;
        }
        let (ranking, players) = (self.ranking.clone(), results.players().collect());
        let finish = self.writer.lend(move |database| {
            let changed = database.atomically(|| recount.finish(database, players))?;
            ranking.update(changed.into_iter().map(Update::Standing));
            Ok(true)
        });
        finish.await
    }
}
