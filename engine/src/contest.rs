//! What makes a series of games a fair measure of two players.

use protocol::game::{AnyGame, AnyMove, Game};
use protocol::replicado::{Move, Replicado};
use rand::{Rng, seq::IndexedRandom};

const TRIES: usize = 100;

/// Random moves to start from, so that two players who never vary still play different games.
/// A game of chance needs none.
pub fn opening(game: &AnyGame, chance: &mut impl Rng) -> Vec<AnyMove> {
    let AnyGame::Replicado(game) = game else { return Vec::new() };
    calm_opening(game, chance).into_iter().flatten().map(AnyMove::Replicado).collect()
}

/// A move for each player, or `None` if the game is too short to spare them.
pub fn calm_opening(start: &Replicado, chance: &mut impl Rng) -> Option<[Move; 2]> {
    (0..TRIES).find_map(|_| {
        let first = *start.legal_moves().choose(chance)?;
        let reply = *start.after(first).legal_moves().choose(chance)?;
        let game = start.after(first).after(reply);
        // An opening that hands over a piece would decide the game in place of the players.
        (game.verdict().is_none() && is_calm(&game)).then_some([first, reply])
    })
}

/// Whether the player on turn cannot push a piece off.
pub fn is_calm(game: &Replicado) -> bool {
    let position = game.position();
    let removes =
        |mv| position.check(mv).is_ok_and(|effect| effect.push.is_some_and(|push| push.to.is_none()));
    !position.legal_moves().into_iter().any(removes)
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
