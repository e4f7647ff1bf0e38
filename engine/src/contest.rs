//! What makes a series of games a fair measure of two players.

use protocol::game::{AnyGame, AnyMove};
use protocol::player::Bot;
use rand::Rng;
use std::time::Duration;

const OPENING_PLIES: u16 = 4;
/// It varies much and gives away no piece, as nearly every pair of random moves would.
const OPENING_LEVEL: u8 = 2;

/// Moves to start from, so that two players who never vary still play different games. A game of
/// chance needs none, and a short one keeps a move for each player.
pub fn opening(start: &AnyGame, chance: &mut impl Rng) -> Vec<AnyMove> {
    let (AnyGame::Replicado(replicado), Some(level)) = (start, Bot::new(OPENING_LEVEL)) else {
        return Vec::new();
    };
    let (plies, mut game) = (OPENING_PLIES.min(replicado.plies_left().saturating_sub(2)), start.clone());
    let next = |_| {
        let mv = crate::choose(&game, level, Duration::MAX, chance)?;
        game.apply(game.judge(mv, chance).ok()?);
        Some(mv)
    };
    (0..plies).map_while(next).collect()
}

/// A player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// One for a win and a half for a draw.
    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The points for each game, from 0 to 1.
    pub fn share(self) -> f64 {
        self.points() / f64::from(self.games().max(1))
    }

    /// Wilson's 95% interval for the share. Draws make the true interval narrower.
    pub fn interval(self) -> [f64; 2] {
        if self.games() == 0 {
            return [0.0, 1.0];
        }
        let (share, z_squared) = (self.share(), 1.96 * 1.96 / f64::from(self.games()));
        let spread = (z_squared * (share * (1.0 - share) + z_squared / 4.0)).sqrt();
        [-spread, spread]
            .map(|spread| ((share + z_squared / 2.0 + spread) / (1.0 + z_squared)).clamp(0.0, 1.0))
    }

    /// The same games, as the opponent counts them.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    #[test]
    fn openings_seldom_repeat() {
        let start = protocol::game::GameKind::Replicado.start(&Default::default()).unwrap();
        let position = |seed| {
            let (mut game, mut chance) = (start.clone(), rand::rngs::ChaCha8Rng::seed_from_u64(seed));
            let moves = opening(&start, &mut chance);
            moves.into_iter().for_each(|mv| game.apply(game.judge(mv, &mut chance).unwrap()));
            format!("{game:?}")
        };
        assert!((0..200).map(position).collect::<std::collections::HashSet<_>>().len() > 190);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded =
            |wins, losses| Tally { wins, draws: 0, losses }.interval().map(|end| (1000.0 * end).round());
        assert_eq!(
            [rounded(50, 50), rounded(10, 0), rounded(0, 0)],
            [[404.0, 596.0], [722.0, 1000.0], [0.0, 1000.0]]
        );
    }
}
