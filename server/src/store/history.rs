//! Reading what a player has played.

use super::{Store, StoreError, standings::select_standings, unix_now};
use crate::model::PlayerId;
use crate::model::room::{RoomId, Setup};
use crate::model::standing::{Standing, Standings};
use protocol::game::{GameKind, Outcome, Seat};
use protocol::wire::{GameSummary, Score};
use sqlx::types::Json;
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
        let query = sqlx::query_as(
            "WITH visible AS NOT MATERIALIZED (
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
             FROM (SELECT game_id FROM visible ORDER BY game_id DESC LIMIT ?3 OFFSET ?4) CROSS JOIN games ON games.id = game_id",
        );
        let query = query.bind(player).bind(asker).bind(page.len() as i64).bind(page.start as i64);
        let (total, Json(rows)): (u32, Json<Vec<Row>>) = query.fetch_one(&self.readers).await?;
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
        Ok((rows.into_iter().map(summary).collect(), total as usize))
    }

    /// A player's score in each game.
    pub async fn totals(&self, player: PlayerId) -> Result<Vec<Score>, StoreError> {
        let query = sqlx::query_scalar(select_standings!("standings WHERE player = ?")).bind(player);
        let Json::<Vec<Standing>>(stored) = query.fetch_one(&self.readers).await?;
        let standings: Standings = stored.into_iter().collect();
        Ok(GameKind::ALL.iter().map(|&game| standings.get(player, game).score(unix_now())).collect())
    }

    /// `player`'s score in the games that `rival` also played.
    pub async fn head_to_head(&self, player: PlayerId, rival: PlayerId) -> Result<Vec<Score>, StoreError> {
        let query = sqlx::query_as(
            "SELECT json_quote(own.game), count(*), sum(own.score = 'win'), sum(own.score = 'draw')
             FROM results AS own JOIN results AS other USING (game_id)
             WHERE own.player = ? AND other.player = ? AND own.counted GROUP BY own.game",
        );
        let rows = query.bind(player).bind(rival).fetch_all(&self.readers).await?;
        let score = |(Json(game), games, wins, draws)| Score { game, games, wins, draws, ..Score::default() };
        Ok(rows.into_iter().map(score).collect())
    }
}
