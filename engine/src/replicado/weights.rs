//! The evaluation's weights, as printed by `examples/tune.rs`.

use super::evaluation::Weights;

pub const TUNED: Weights = [
    [0, -500, -300, -170, -70, 0, 0, 0, 0],    // WeakerBoard
    [0, -400, -270, -170, -80, 0, 0, 0, 0],    // StrongerBoard
    [-15, -5, -5, -5, 15, 18, -5, 18, 25],     // Place
    [-30, -10, -10, -10, 20, 25, -10, 25, 40], // LastPlace
    [-50, -40, -30, -24, -18, -12, -8, -4, 0], // OpenDirections
    [0, 0, 5, 10, 0, 0, 0, 0, 0],              // Company
    [60, 40, 20, 10, 0, 0, 0, 0, 0],           // Column
    [10, 10, 0, 0, 0, 0, 0, 0, 0],             // SafeColumn
    [100, 60, 40, 30, 20, 10, 0, 0, 0],        // LastMove
];
