//! Each player's totals and rating in each game, brought up to date as games end.

use super::{StoreError, ranking::Update, rooms::RoomRow};
use crate::players::PlayerId;
use protocol::game::{GameKind, Outcome, Seat};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{FromRow, SqliteConnection, types::Json};
use std::collections::BTreeMap;

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub fn of(seat: Seat, result: &Outcome) -> Self {
        match result.winners.as_slice() {
            [] => Self::Draw,
            winners if winners.contains(&seat) => Self::Win,
            _ => Self::Loss,
        }
    }
}

/// A row of `standings`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, FromRow)]
pub struct Standing {
    pub player: PlayerId,
    #[sqlx(try_from = "String")]
    pub game: GameKind,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    rating: Option<f64>,
    deviation: Option<f64>,
    volatility: Option<f64>,
}

impl Standing {
    pub fn rounded_rating(&self) -> Option<i32> {
        self.rating.map(|rating| rating.round() as i32)
    }

    fn glicko(&self) -> Glicko2Rating {
        match (self.rating, self.deviation, self.volatility) {
            (Some(rating), Some(deviation), Some(volatility)) => {
                Glicko2Rating { rating, deviation, volatility }
            }
            _ => Glicko2Rating::new(),
        }
    }

    fn after(mut self, verdict: Verdict, opponent: Option<&Self>) -> Self {
        self.games += 1;
        self.wins += u32::from(verdict == Verdict::Win);
        self.draws += u32::from(verdict == Verdict::Draw);
        if let Some(opponent) = opponent.filter(|_| self.game.traits().rated) {
            let outcome = match verdict {
                Verdict::Win => Outcomes::WIN,
                Verdict::Draw => Outcomes::DRAW,
                Verdict::Loss => Outcomes::LOSS,
            };
            let (new, _) = glicko2(&self.glicko(), &opponent.glicko(), &outcome, &Glicko2Config::new());
            (self.rating, self.deviation, self.volatility) =
                (Some(new.rating), Some(new.deviation), Some(new.volatility));
        }
        self
    }
}

/// Adds the counted games that end in `rooms` to their players' standings, and returns those.
pub(super) async fn count(
    database: &mut SqliteConnection,
    rooms: &[RoomRow],
) -> Result<Vec<Update>, StoreError> {
    let ended = rooms
        .iter()
        .filter_map(|room| Some((room.setup.game, &room.end.as_ref().filter(|end| end.counted)?.verdicts)));
    let keys: Vec<_> = ended
        .clone()
        .flat_map(|(game, verdicts)| verdicts.iter().map(move |(player, _)| (*player, game)))
        .collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let wanted = "SELECT standings.* FROM jsonb_each(?) CROSS JOIN standings ON player = value ->> 0 AND game = value ->> 1";
    let stored: Vec<Standing> = sqlx::query_as(wanted).bind(Json(keys)).fetch_all(&mut *database).await?;
    let mut standings: BTreeMap<_, _> =
        stored.into_iter().map(|standing| ((standing.player, standing.game), standing)).collect();

    for (game, verdicts) in ended {
        let standing = |player| {
            standings.get(&(player, game)).copied().unwrap_or(Standing {
                player,
                game,
                ..Standing::default()
            })
        };
        let before: Vec<Standing> = verdicts.iter().map(|(player, _)| standing(*player)).collect();
        for (own, (player, verdict)) in before.iter().zip(verdicts) {
            let opponent = before.iter().find(|other| other.player != *player);
            standings.insert((*player, game), own.after(*verdict, opponent));
        }
    }

    let standings: Vec<Standing> = standings.into_values().collect();
    sqlx::query(
        "REPLACE INTO standings
         SELECT value ->> 'player', value ->> 'game', value ->> 'games', value ->> 'wins', value ->> 'draws',
                value ->> 'rating', value ->> 'deviation', value ->> 'volatility'
         FROM jsonb_each(?)",
    )
    .bind(Json(&standings))
    .execute(database)
    .await?;
    Ok(standings.into_iter().map(Update::Standing).collect())
}
