//! What the engine makes of a position, and of a finished game.
//!
//! Chances are percentages: 100 is a sure win, 0 a sure loss and 50 a level game.

mod facts;

pub use facts::Fact;

use crate::game::Seat;
use crate::replicado::Move;
use serde::{Deserialize, Serialize};

/// One of the best moves in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Candidate {
    #[serde(rename = "move")]
    pub mv: Move,
    /// The chances of the player who makes it.
    pub chances: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Review {
    /// Seat 0's chances at the start and after each move.
    pub chances: Vec<u8>,
    /// The few moves that cost each player the most, in the order played.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TurningPoint {
    /// How many moves came before it, so it leads from `chances[ply]` to `chances[ply + 1]`.
    pub ply: usize,
    pub seat: Seat,
    pub played: Move,
    pub better: Move,
    /// The chances of `seat` with the better move.
    pub before: u8,
    /// Its chances after the move played.
    pub after: u8,
    /// The engine's best play after the move played, from the opponent's answer on.
    #[serde(default)]
    pub refutation: Vec<Move>,
    #[serde(default)]
    pub facts: Vec<Fact>,
}
