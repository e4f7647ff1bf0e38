//! A player's totals and rating in one game, and what a result does to them.
//!
//! Times are Unix seconds.

use crate::model::PlayerId;
use protocol::game::{GameKind, Outcome, Seat};
use protocol::wire::Score;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::collections::BTreeMap;

/// A rating with a larger deviation is provisional, as on lichess.
const SETTLED_DEVIATION: f64 = 110.0;
/// With this rating period, a regular's rating turns provisional after about a year away.
const PERIOD_SECONDS: f64 = 5.0 * 24.0 * 3600.0;
/// Rating points in one unit of Glicko-2's own scale, on which the volatility is.
const SCALE: f64 = 173.7178;

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub player: PlayerId,
    pub game: GameKind,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub rating: Option<f64>,
    pub deviation: Option<f64>,
    pub volatility: Option<f64>,
    pub rated_at: Option<i64>,
}

impl Standing {
    pub fn new(player: PlayerId, game: GameKind) -> Self {
        Self { player, game, ..Self::default() }
    }

    pub fn score(&self, now: i64) -> Score {
        let &Self { game, games, wins, draws, .. } = self;
        let rating = self.rating.map(|rating| rating.round() as i32);
        let provisional = rating.is_some() && self.settled_until().is_none_or(|until| until <= now);
        Score { game, games, wins, draws, rating, provisional }
    }

    /// When the rating turns provisional if no game is played, or `None` if it is already.
    pub fn settled_until(&self) -> Option<i64> {
        let margin = SETTLED_DEVIATION.powi(2) - self.deviation?.powi(2);
        let (seconds, rated_at) = (margin / self.growth()?, self.rated_at?);
        (margin > 0.0).then(|| rated_at.saturating_add(seconds as i64))
    }

    /// What each idle second adds to the square of the deviation.
    fn growth(&self) -> Option<f64> {
        Some((SCALE * self.volatility?).powi(2) / PERIOD_SECONDS)
    }

    fn glicko(&self, now: i64) -> Glicko2Rating {
        let newcomer = Glicko2Rating::new();
        let aged = || {
            let idle = (now - self.rated_at?).max(0) as f64;
            let deviation = (self.deviation?.powi(2) + idle * self.growth()?).sqrt().min(newcomer.deviation);
            Some(Glicko2Rating { rating: self.rating?, deviation, volatility: self.volatility? })
        };
        aged().unwrap_or(newcomer)
    }

    /// `rival` is given only if the game is rated.
    fn after(mut self, verdict: Verdict, rival: Option<&Self>, now: i64) -> Self {
        self.games += 1;
        self.wins += u32::from(verdict == Verdict::Win);
        self.draws += u32::from(verdict == Verdict::Draw);
        if let Some(rival) = rival {
            let outcome = match verdict {
                Verdict::Win => Outcomes::WIN,
                Verdict::Draw => Outcomes::DRAW,
                Verdict::Loss => Outcomes::LOSS,
            };
            let (new, _) = glicko2(&self.glicko(now), &rival.glicko(now), &outcome, &Glicko2Config::new());
            (self.rating, self.deviation) = (Some(new.rating), Some(new.deviation));
            (self.volatility, self.rated_at) = (Some(new.volatility), Some(now));
        }
        self
    }
}

/// How a finished game went for the people in it.
#[derive(Debug)]
pub struct Results {
    pub game: GameKind,
    pub verdicts: Vec<(PlayerId, Verdict)>,
    /// Whether everyone moved.
    pub rated: bool,
    pub ended: i64,
}

impl Results {
    /// Only games between two or more people count.
    pub fn count(&self) -> bool {
        self.verdicts.len() >= 2
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.verdicts.iter().map(|(player, _)| *player)
    }
}

/// Some standings, to which results are added in the order that their games ended.
#[derive(Default)]
pub struct Standings(BTreeMap<(PlayerId, GameKind), Standing>);

impl Standings {
    pub fn get(&self, player: PlayerId, game: GameKind) -> Standing {
        self.0.get(&(player, game)).copied().unwrap_or(Standing::new(player, game))
    }

    pub fn add(&mut self, results: &Results) {
        let before: Vec<_> = results.players().map(|player| self.get(player, results.game)).collect();
        let is_rated = results.rated && results.game.traits().rated;
        for (own, (player, verdict)) in before.iter().zip(&results.verdicts) {
            let rival = before.iter().find(|other| is_rated && other.player != *player);
            self.0.insert((*player, results.game), own.after(*verdict, rival, results.ended));
        }
    }

    pub fn into_vec(self) -> Vec<Standing> {
        self.0.into_values().collect()
    }
}

impl FromIterator<Standing> for Standings {
    fn from_iter<I: IntoIterator<Item = Standing>>(standings: I) -> Self {
        Self(standings.into_iter().map(|standing| ((standing.player, standing.game), standing)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: i64 = 365 * 24 * 3600;
    const GAME: GameKind = GameKind::Replicado;

    fn beats(standings: &mut Standings, winner: PlayerId, loser: PlayerId, ended: i64) {
        let verdicts = vec![(winner, Verdict::Win), (loser, Verdict::Loss)];
        standings.add(&Results { game: GAME, verdicts, rated: true, ended });
    }

    /// Players 1 and 2 after winning twenty games each.
    fn regulars() -> Standings {
        let mut standings = Standings::default();
        (0..40).for_each(|game| beats(&mut standings, 1 + game % 2, 2 - game % 2, 0));
        standings
    }

    #[test]
    fn a_rating_settles_with_games_and_turns_provisional_again_without_them() {
        let mut standings = regulars();
        beats(&mut standings, 3, 4, 0);
        let is_provisional = |player, now| standings.get(player, GAME).score(now).provisional;
        assert!(is_provisional(3, 0));
        assert_eq!([0, YEAR / 2, 2 * YEAR].map(|now| is_provisional(1, now)), [false, false, true]);
    }

    #[test]
    fn a_game_after_years_away_moves_a_rating_further() {
        let [at_once, later] = [0, 3 * YEAR].map(|ended| {
            let mut standings = regulars();
            beats(&mut standings, 1, 2, ended);
            standings.get(1, GAME).score(ended).rating.unwrap()
        });
        assert!(later > at_once + 20, "{at_once} {later}");
    }
}
