//! When a Sacaito bot uses a power.

use protocol::game::Game;
use protocol::sacaito::{HANDS, Move, Sacaito};

/// The least loot worth a power, by how many later turns there are for each power held.
///
/// Three top cards are worth about 21 points, give or take 7. Each entry is roughly what the best
/// use of that many more chances is expected to bring.
const WORTH_TAKING: [u32; 8] = [0, 20, 23, 25, 26, 27, 28, 29];

/// Draws, or steals when the loot is better than what waiting is likely to bring.
pub fn choose(game: &Sacaito) -> Move {
    let Some(seat) = game.status().turn().filter(|_| game.is_asking()) else { return Move::Draw };
    let chances = (HANDS - game.hand()) / usize::from(game.players()[seat].powers);
    let loot: u32 = game.loot().iter().map(|(_, card)| card.value()).sum();
    if loot >= WORTH_TAKING[chances.min(WORTH_TAKING.len() - 1)] { Move::Steal } else { Move::Keep }
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::game::{Options, Status};
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    /// The share of wins that go to two bots, seated opposite, against two who steal at once.
    fn share_of_wins(games: u64) -> f64 {
        let mut wins = [0.0, 0.0];
        for seed in 0..games {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut game = Sacaito::new(&Options::new());
            game.open(&Sacaito::draw_opening(&mut rng)).unwrap();
            while let Status::ToMove(seat) = game.status() {
                let mv = if seat % 2 == 1 && game.is_asking() { Move::Steal } else { choose(&game) };
                game.apply(mv, game.chances(mv).choose(&mut rng).copied());
            }
            let Status::Over(outcome) = game.status() else { unreachable!() };
            outcome.winners.iter().for_each(|seat| wins[seat % 2] += 1.0);
        }
        wins[0] / (wins[0] + wins[1])
    }

    #[test]
    fn choosing_the_moment_beats_stealing_at_once() {
        let share = share_of_wins(10_000);
        println!("share of wins: {:.1}%", 100.0 * share);
        assert!(share > 0.55);
    }
}
