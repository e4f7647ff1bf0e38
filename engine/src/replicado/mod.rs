//! The Replicado engine: an alpha-beta search on the move generator of `protocol`.

mod effort;
pub mod evaluation;
mod ordering;
mod root;
mod search;
mod shortlist;
mod table;
mod weights;

pub use effort::Effort;
pub use root::Found;
pub use search::{Feature, Searcher};

use protocol::replicado::{Colour, Replicado};

/// The score of a game that is won now. Each ply that a win is away costs one point.
const WIN: i32 = 30_000;
/// No line is searched further.
const MAX_PLY: usize = 96;

/// Whether `score` is a win or a loss that the search saw to its end.
pub fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - MAX_PLY as i32
}

/// How many plies away that win or loss is.
pub fn plies_to_end(score: i32) -> Option<i32> {
    is_decided(score).then(|| WIN - score.abs())
}

/// What `score` is worth from 0, a loss, to 1, a win. A score is a hundred times the log of the odds.
pub fn expected_result(score: f64) -> f64 {
    1.0 / (1.0 + (-score / 100.0).exp())
}

/// Turns a score for the player on turn into one for Red.
pub fn for_red(game: &Replicado, score: i32) -> i32 {
    if game.position().turn() == Colour::Red { score } else { -score }
}
