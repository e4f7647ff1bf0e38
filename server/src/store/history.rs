//! Reading what a player has played.

use super::sql::{Json, Sql, Text};
use super::{Store, StoreError, standings, unix_now};
use crate::model::PlayerId;
use crate::model::room::{RoomId, Setup};
use crate::model::standing::Standings;
use protocol::game::{GameKind, Outcome, Seat};
use protocol::wire::{GameSummary, Score};
use rusqlite::params;
use std::ops::Range;

impl Store {
    /// A page of a player's finished games, newest first, and how many there are. Unlisted games
    /// are shown only to those who played them.
    pub async fn history(
        &self,
        player: PlayerId,
        asker: Option<PlayerId>,
        page: Range<usize>,
    ) -> Result<(Vec<GameSummary>, usize), StoreError> {
        type Row = (RoomId, Setup, Vec<String>, Outcome, String, u8, Vec<Seat>);
        let query = "WITH visible AS NOT MATERIALIZED (
                 SELECT game_id FROM results AS own WHERE player = ?1
                 AND (NOT unlisted OR EXISTS (SELECT 1 FROM results WHERE player = ?2 AND game_id = own.game_id))
             )
             SELECT (SELECT count(*) FROM visible), json_group_array(json_array(
                 room,
                 json(setup),
                 json((SELECT json_group_array(coalesce(value ->> 'bot', (SELECT alias FROM players WHERE players.id = value ->> 'player')))
                       FROM json_each(seats))),
                 json(result),
                 strftime('%FT%TZ', ended, 'unixepoch'),
                 void,
                 json((SELECT json_group_array(key) FROM json_each(seats)
                       WHERE (SELECT is_program FROM players WHERE players.id = value ->> 'player')))
             ) ORDER BY games.id DESC)
             FROM (SELECT game_id FROM visible ORDER BY game_id DESC LIMIT ?3 OFFSET ?4) CROSS JOIN games ON games.id = game_id";
        let found = self
            .readers
            .read(move |database| database.one(query, params![player, asker, page.len(), page.start]));
        let (total, Json(rows)): (usize, Json<Vec<Row>>) = found.await?;
        let summary =
            |(room, Setup { game, options, position, .. }, seats, result, ended, void, programs): Row| {
                GameSummary {
                    room: self.codes.code(room),
                    game,
                    options,
                    position,
                    seats,
                    result,
                    ended,
                    void: void != 0,
                    programs,
                }
            };
        Ok((rows.into_iter().map(summary).collect(), total))
    }

    /// A player's score in each game.
    pub async fn totals(&self, player: PlayerId) -> Result<Vec<Score>, StoreError> {
        let stored =
            self.readers.read(move |database| standings::select(database, "player = ?", params![player]));
        let standings: Standings = stored.await?.into_iter().collect();
        Ok(GameKind::ALL.iter().map(|&game| standings.get(player, game).score(unix_now())).collect())
    }

    /// `player`'s score in the games that `rival` also played.
    pub async fn head_to_head(&self, player: PlayerId, rival: PlayerId) -> Result<Vec<Score>, StoreError> {
        let query = "SELECT own.game, count(*), sum(own.score = 'win'), sum(own.score = 'draw')
             FROM results AS own JOIN results AS other USING (game_id)
             WHERE own.player = ? AND other.player = ? AND own.counted GROUP BY own.game";
        let rows = self.readers.read(move |database| database.all(query, params![player, rival])).await?;
        let score = |(Text(game), games, wins, draws)| Score { game, games, wins, draws, ..Score::default() };
        Ok(rows.into_iter().map(score).collect())
    }
}
