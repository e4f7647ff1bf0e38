//! Games between two players, from seeded openings.

use protocol::game::{Game, Options};
use protocol::replicado::{Colour, Move, Replicado};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use replicado_engine::{contest::calm_opening, replicado::Searcher};
use std::time::Duration;

/// The processor time that this thread has used, which other programs cannot take from a player.
pub fn processor_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

pub fn searcher() -> Searcher {
    let mut searcher = Searcher::default();
    searcher.clock = processor_time;
    searcher
}

/// A game a few random moves in, and the chance to go on with. Seeds take the board sizes in turn,
/// and one in four is Por turnos.
pub fn opening(seed: u64) -> (Replicado, ChaCha8Rng) {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut options = Options::from([("rows".into(), Some(5 + seed as i64 % 3))]);
    if seed % 4 == 3 {
        options.insert("turns".into(), Some(8 + seed as i64 % 17));
    }
    let start = Replicado::new(&options);
    let moves = calm_opening(&start, &mut chance).into_iter().flatten();
    (moves.fold(start, Replicado::after), chance)
}

/// Plays to the end, and returns what `colour` scored: 1, a half or 0.
pub fn play_out(
    mut game: Replicado,
    colour: Colour,
    mut choose: impl FnMut(&Replicado) -> Option<Move>,
) -> f64 {
    loop {
        if let Some((winner, _)) = game.verdict() {
            return winner.map_or(0.5, |winner| f64::from(winner == colour));
        }
        game = game.after(choose(&game).expect("a game that is not over has a move"));
    }
}
