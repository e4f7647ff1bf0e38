//! Chooses moves for the computer players. Nothing here reads a socket or a file.

pub mod contest;
pub mod ladder;
mod mending;
pub mod replicado;
mod review;
pub mod sacaito;

pub use mending::good_moves;
pub use review::{explain, review};

use protocol::game::{AnyGame, AnyMove, Seat};
use protocol::{player::Bot, replicado::Replicado, review::Candidate};
use rand::{Rng, seq::IndexedRandom};
use replicado::{Effort, Searcher, for_red};
use std::{cell::RefCell, time::Duration};

/// A bot takes a draw when it is this far behind: about one chance in five. Just moving second is
/// worth nearly half of that.
const LOSING: i32 = -150;
const CLEARLY_AHEAD: i32 = 70;
/// With this few plies before the game stalls, a bot that is not clearly ahead stops trying.
const NEARLY_STALLED: u16 = 120;

thread_local! {
    /// Made on a thread's first search, and kept so that its table is allocated once.
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

/// What the engine makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: AnyMove,
    /// For seat 0, on the scale of [`replicado::expected_result`].
    pub score: i32,
}

/// The move that `bot` makes for the seat on turn within `time`, or `None` if the game is over.
pub fn choose(game: &AnyGame, bot: Bot, time: Duration, chance: &mut impl Rng) -> Option<AnyMove> {
    game.status().turn()?;
    match game {
        AnyGame::Replicado(game) => {
            let effort = Effort::for_move(bot, chance).within(time);
            let found = SEARCHER.with_borrow_mut(|searcher| searcher.play(game, effort, chance))?;
            Some(AnyMove::Replicado(found.best))
        }
        AnyGame::Sacaito(game) => Some(AnyMove::Sacaito(sacaito::choose(game))),
        AnyGame::Dados(_) => game.legal_moves().choose(chance).copied(),
    }
}

/// Whether a bot in `seat` takes a draw: when it is losing, or when a level game is going nowhere.
pub fn accepts_draw(game: &AnyGame, seat: Seat, time: Duration) -> bool {
    let (AnyGame::Replicado(replicado), Some(analysis)) = (game, analyse(game, time)) else { return false };
    let score = if seat == 0 { analysis.score } else { -analysis.score };
    let going_nowhere = replicado.ending() == protocol::replicado::Ending::NoPieces
        && replicado.plies_left() <= NEARLY_STALLED;
    score <= if going_nowhere { CLEARLY_AHEAD } else { LOSING }
}

/// The best move found within `time`, or `None` if the game is over or is not Replicado.
pub fn analyse(game: &AnyGame, time: Duration) -> Option<Analysis> {
    let AnyGame::Replicado(game) = game else { return None };
    let found = SEARCHER.with_borrow_mut(|searcher| searcher.analyse(game, Effort::FULL.within(time)))?;
    Some(Analysis { best: AnyMove::Replicado(found.best), score: for_red(game, found.score) })
}

/// The `count` best moves found within `time`, the best first.
pub fn best_moves(game: &Replicado, count: usize, time: Duration) -> Vec<Candidate> {
    let best =
        SEARCHER.with_borrow_mut(|searcher| searcher.shortlist(game, Effort::FULL.within(time), count));
    best.into_iter().map(|(mv, score)| Candidate { mv, chances: percentage(score) }).collect()
}

fn percentage(score: i32) -> u8 {
    (100.0 * replicado::expected_result(score.into())).round() as u8
}
