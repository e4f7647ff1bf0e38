//! Telling when two positions are the same in disguise.

use super::{Position, Squares};

/// What a position has in common with its reflections, with its boards swapped and with its colours swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    /// By board: the pieces of the player on turn, then the other's.
    pieces: [[u64; 2]; 2],
}

impl Position {
    pub fn shape(&self) -> Shape {
        let unused_rows = 8 * (8 - u32::from(self.rows));
        let upside_down = |bits: u64| bits.swap_bytes() >> unused_rows;
        let half_turn = |bits: u64| bits.reverse_bits() >> (unused_rows + 3);
        let images = |Squares(bits)| [bits, upside_down(bits), half_turn(bits), upside_down(half_turn(bits))];
        let images =
            self.pieces.map(|board| [self.turn, !self.turn].map(|colour| images(board[colour as usize])));
        let image = |which: usize| {
            let mut boards = images.map(|board| board.map(|images| images[which]));
            boards.sort_unstable();
            boards
        };
        Shape { rows: self.rows, pieces: (1..4).map(image).fold(image(0), Ord::min) }
    }
}
