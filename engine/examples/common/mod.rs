//! Games between two players, from seeded openings.

use protocol::game::{Game, Options};
use protocol::replicado::{Colour, Move, Replicado};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use replicado_engine::replicado::Searcher;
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
    let mut options = Options::from_iter([("rows".into(), Some(5 + seed as i64 % 3))]);
    if seed % 4 == 3 {
        options.insert("turns".into(), Some(8 + seed as i64 % 17));
    }
    let start = Replicado::new(&options);
    loop {
        let mut random_move = |game: Replicado, _| Some(game.after(*game.legal_moves().choose(&mut chance)?));
        // An opening that hands over a piece would decide the game in place of the players.
        if let Some(game) = (0..2).try_fold(start, &mut random_move).filter(is_calm) {
            return (game, chance);
        }
    }
}

/// Whether the player on turn cannot push a piece off.
pub fn is_calm(game: &Replicado) -> bool {
    let position = game.position();
    let removes =
        |mv| position.check(mv).is_ok_and(|effect| effect.push.is_some_and(|push| push.to.is_none()));
    !position.legal_moves().into_iter().any(removes)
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
