//! Reading what a player has played.

use super::{Store, StoreError, standings::Standing};
use crate::players::PlayerId;
use crate::room::{RoomId, Setup};
use protocol::game::{GameKind, Outcome};
use protocol::wire::{GameSummary, Score};
use sqlx::types::Json;
use std::ops::Range;

fn score(standing: &Standing) -> Score {
    let &Standing { game, games, wins, draws, .. } = standing;
    Score { game, games, wins, draws, rating: standing.rounded_rating() }
}

impl Store {
    /// A page of a player's finished games, newest first, and how many there are. Unlisted games
    /// are shown only to those who played them.
    pub async fn history(
        &self,
        player: PlayerId,
        asker: Option<PlayerId>,
        page: Range<usize>,
    ) -> Result<(Vec<GameSummary>, usize), StoreError> {
        type Row = (RoomId, Setup, Vec<String>, Outcome, String);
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
                 strftime('%FT%TZ', ended, 'unixepoch')
             ) ORDER BY games.id DESC)
             FROM (SELECT game_id FROM visible ORDER BY game_id DESC LIMIT ?3 OFFSET ?4) CROSS JOIN games ON games.id = game_id",
        );
        let query = query.bind(player).bind(asker).bind(page.len() as i64).bind(page.start as i64);
        let (total, Json(rows)): (u32, Json<Vec<Row>>) = query.fetch_one(&self.readers).await?;
        let summary = |(room, Setup { game, options, .. }, seats, result, ended): Row| GameSummary {
            room: self.codes.code(room),
            game,
            options,
            seats,
            result,
            ended,
        };
        Ok((rows.into_iter().map(summary).collect(), total as usize))
    }

    /// A player's score in each game.
    pub async fn totals(&self, player: PlayerId) -> Result<Vec<Score>, StoreError> {
        let rows: Vec<Standing> = sqlx::query_as("SELECT * FROM standings WHERE player = ?")
            .bind(player)
            .fetch_all(&self.readers)
            .await?;
        let total = |&game| {
            rows.iter().find(|row| row.game == game).map_or(Score { game, ..Score::default() }, score)
        };
        Ok(GameKind::ALL.iter().map(total).collect())
    }

    /// `player`'s score in the games that `rival` also played.
    pub async fn head_to_head(&self, player: PlayerId, rival: PlayerId) -> Result<Vec<Score>, StoreError> {
        let query = sqlx::query_as(
            "SELECT own.player, own.game, count(*) AS games, sum(own.score = 'win') AS wins, sum(own.score = 'draw') AS draws,
                    NULL AS rating, NULL AS deviation, NULL AS volatility
             FROM results AS own JOIN results AS other USING (game_id)
             WHERE own.player = ? AND other.player = ? GROUP BY own.game",
        );
        Ok(query.bind(player).bind(rival).fetch_all(&self.readers).await?.iter().map(score).collect())
    }
}
