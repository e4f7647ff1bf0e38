//! Reading how a player has got on: their ratings over time, and their games against the computer.

use super::{Store, StoreError};
use crate::model::PlayerId;
use engine::ladder::{self, Fate};
use protocol::player::Bot;
use protocol::wire::{LevelScore, RatingPoint};
use sqlx::types::Json;

const POINTS_IN_A_GRAPH: u32 = 200;

/// A player's games of Replicado against a bot, as `bot`, `score` and `game_id`. A game tells nothing of their
/// strength if they never moved, or if it did not begin at the start.
macro_rules! against_bots {
    ($select:literal) => {
        concat!(
            "WITH against_bots AS NOT MATERIALIZED (
                 SELECT coalesce(seats ->> '$[0].bot', seats ->> '$[1].bot') AS bot, score, game_id
                 FROM results CROSS JOIN games ON games.id = game_id
                 WHERE player = ?1 AND game = 'replicado' AND NOT counted AND rated AND bot IS NOT NULL
                   AND setup ->> 'position' IS NULL AND setup ->> 'origin' IS NOT 'retry'
             ) ",
            $select
        )
    };
}

impl Store {
    /// The bot that would make a close game for `player`.
    pub async fn fitted_bot(&self, player: PlayerId) -> Result<Bot, StoreError> {
        let latest = against_bots!(
            "SELECT json_group_array(json_array(bot, score) ORDER BY game_id)
             FROM (SELECT * FROM against_bots ORDER BY game_id DESC LIMIT ?2)"
        );
        let latest = sqlx::query_scalar(latest).bind(player).bind(ladder::GAMES_REMEMBERED as i64);
        let Json::<Vec<(Bot, String)>>(games) = latest.fetch_one(&self.readers).await?;
        let fate = |score: &str| match score {
            "win" => Fate::Won,
            "draw" => Fate::Drawn,
            _ => Fate::Lost,
        };
        Ok(ladder::fit(&games.iter().map(|(bot, score)| (*bot, fate(score))).collect::<Vec<_>>()))
    }

    /// A player's score against each level, and against the bot that follows them.
    pub async fn level_scores(&self, player: PlayerId) -> Result<Vec<LevelScore>, StoreError> {
        let by_bot = against_bots!(
            "SELECT json_quote(bot), count(*), sum(score = 'win'), sum(score = 'draw') FROM against_bots GROUP BY bot"
        );
        let rows: Vec<(Json<Bot>, u32, u32, u32)> =
            sqlx::query_as(by_bot).bind(player).fetch_all(&self.readers).await?;
        let score = |bot: Bot| {
            let mut score = LevelScore { bot, games: 0, wins: 0, draws: 0 };
            for (_, games, wins, draws) in rows.iter().filter(|(met, ..)| met.again() == bot) {
                (score.games, score.wins, score.draws) =
                    (score.games + games, score.wins + wins, score.draws + draws);
            }
            score
        };
        Ok(Bot::choices().map(score).collect())
    }

    /// A player's latest ratings in Replicado and in puzzles, the oldest first.
    pub async fn rating_graphs(&self, player: PlayerId) -> Result<[Vec<RatingPoint>; 2], StoreError> {
        let both = "SELECT
            (SELECT json_group_array(json_object('day', date(coalesce(rated_at, 0), 'unixepoch'), 'rating', CAST(round(rating) AS INT)) ORDER BY games)
             FROM (SELECT * FROM rating_history WHERE player = ?1 AND game = 'replicado' ORDER BY games DESC LIMIT ?2)),
            (SELECT json_group_array(json_object('day', date(tried, 'unixepoch'), 'rating', CAST(round(rating) AS INT)) ORDER BY number)
             FROM (SELECT * FROM puzzle_tries WHERE player = ?1 ORDER BY number DESC LIMIT ?2))";
        let both = sqlx::query_as(both).bind(player).bind(POINTS_IN_A_GRAPH);
        let (Json(games), Json(puzzles)) = both.fetch_one(&self.readers).await?;
        Ok([games, puzzles])
    }
}
