//! What the engine makes of a finished game.

use crate::game::Seat;
use serde::{Deserialize, Serialize};

/// Chances are percentages: 100 is a sure win, 0 a sure loss and 50 a level game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Review {
    /// Seat 0's chances at the start and after each move.
    pub chances: Vec<u8>,
    /// The few moves that cost the most, in the order played.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TurningPoint {
    /// How many moves came before it, so it leads from `chances[ply]` to `chances[ply + 1]`.
    pub ply: usize,
    pub seat: Seat,
    pub played: String,
    pub better: String,
    /// The chances of `seat` with the better move.
    pub before: u8,
    /// Its chances after the move played.
    pub after: u8,
}
