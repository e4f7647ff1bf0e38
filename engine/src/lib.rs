//! Chooses moves for the computer players. Nothing here reads a socket or a file.

pub mod sacaito;

use protocol::game::{AnyGame, AnyMove};
use protocol::player::Bot;
use rand::{Rng, seq::IndexedRandom};

/// The move that `bot` makes for the seat on turn, or `None` if the game is over.
pub fn choose(game: &AnyGame, _bot: Bot, chance: &mut impl Rng) -> Option<AnyMove> {
    game.status().turn()?;
    match game {
        AnyGame::Sacaito(game) => Some(AnyMove::Sacaito(sacaito::choose(game))),
        AnyGame::Replicado(_) | AnyGame::Dados(_) => game.legal_moves().choose(chance).copied(),
    }
}
