//! The evaluation's weights, fitted with `examples/tune.rs`.

use super::evaluation::Weights;

pub const TUNED: Weights = [
    [0, -490, -307, -188, -61, 6, 0, 0, 0],  // WeakerBoard
    [0, -398, -269, -177, -90, 14, 0, 0, 0], // StrongerBoard
    [-16, -3, -2, -5, 18, 23, -5, 20, 26],   // Place
    [-23, -6, -4, -6, 19, 21, -5, 19, 15],   // LastPlace
    [0, 12, 8, 3, -8, 0, 0, 0, 0],           // Outnumbered
    [-3, 4, 8, 2, 0, 0, 0, 0, 0],            // Company
    [122, 116, 85, 53, 18, 2, 0, 0, 0],      // Column
    [22, 65, 73, 57, 21, -1, 0, 0, 0],       // SafeColumn
    [117, 65, 66, 55, 25, 1, 0, 0, 0],       // LastMove
    [0, -1, 12, 15, 18, 17, 25, 0, 0],       // Slides
    [0, 14, 12, 8, 0, 5, 3, 4, 0],           // Pushes
    [0, 27, 26, -13, 0, 14, 0, 0, 0],        // Threats
];
