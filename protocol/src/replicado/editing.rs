//! Setting pieces up by hand. What comes of it may not be [possible](Position::possible).

use super::{Board, Colour, Position, Square, Squares};

impl Position {
    /// These boards with no pieces.
    #[must_use]
    pub fn emptied(self) -> Self {
        Self { pieces: [[Squares::NONE; 2]; 2], ..self }
    }

    /// With `piece`, or nothing, on a square. One beyond the last row is left empty.
    #[must_use]
    pub fn with_piece(mut self, board: Board, square: Square, piece: Option<Colour>) -> Self {
        let square = Squares::from(square) & Squares::board(self.rows);
        for (colour, pieces) in Colour::BOTH.into_iter().zip(&mut self.pieces[board as usize]) {
            *pieces = if piece == Some(colour) { *pieces | square } else { *pieces & !square };
        }
        self
    }
}
