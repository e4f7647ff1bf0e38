//! Reading how a player has got on: their ratings over time, and their games against the computer.

use super::sql::{Sql, Text};
use super::{Store, StoreError};
use crate::model::PlayerId;
use engine::ladder::{self, Fate};
use protocol::player::Bot;
use protocol::wire::{LevelScore, RatingPoint};
use rusqlite::params;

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
        let latest = against_bots!("SELECT bot, score FROM against_bots ORDER BY game_id DESC LIMIT ?2");
        let games: Vec<(Text<Bot>, String)> = self
            .readers
            .read(move |database| database.all(latest, params![player, ladder::GAMES_REMEMBERED]))
            .await?;
        let fate = |score: &str| match score {
            "win" => Fate::Won,
            "draw" => Fate::Drawn,
            _ => Fate::Lost,
        };
        Ok(ladder::fit(&games.iter().rev().map(|(Text(bot), score)| (*bot, fate(score))).collect::<Vec<_>>()))
    }

    /// A player's score against each level, and against the bot that follows them.
    pub async fn level_scores(&self, player: PlayerId) -> Result<Vec<LevelScore>, StoreError> {
        let by_bot = against_bots!(
            "SELECT bot, count(*), sum(score = 'win'), sum(score = 'draw') FROM against_bots GROUP BY bot"
        );
        let rows: Vec<(Text<Bot>, u32, u32, u32)> =
            self.readers.read(move |database| database.all(by_bot, params![player])).await?;
        let score = |bot: Bot| {
            let mut score = LevelScore { bot, games: 0, wins: 0, draws: 0 };
            for (_, games, wins, draws) in rows.iter().filter(|(Text(met), ..)| met.again() == bot) {
                (score.games, score.wins, score.draws) =
                    (score.games + games, score.wins + wins, score.draws + draws);
            }
            score
        };
        Ok(Bot::choices().map(score).collect())
    }

    /// A player's latest ratings in Replicado and in puzzles, the oldest first.
    pub async fn rating_graphs(&self, player: PlayerId) -> Result<[Vec<RatingPoint>; 2], StoreError> {
        let games =
            "SELECT date(coalesce(rated_at, 0), 'unixepoch'), CAST(round(rating) AS INT) FROM rating_history
                     WHERE player = ? AND game = 'replicado' ORDER BY games DESC LIMIT ?";
        let puzzles = "SELECT date(tried, 'unixepoch'), CAST(round(rating) AS INT) FROM puzzle_tries
                       WHERE player = ? ORDER BY number DESC LIMIT ?";
        let graphs = self.readers.read(move |database| {
            let graph = |query| -> Result<Vec<RatingPoint>, StoreError> {
                let points = database.all(query, params![player, POINTS_IN_A_GRAPH])?;
                Ok(points.into_iter().rev().map(|(day, rating)| RatingPoint { day, rating }).collect())
            };
            Ok([graph(games)?, graph(puzzles)?])
        });
        graphs.await
    }
}
