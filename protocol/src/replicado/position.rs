//! The pieces on the two boards, and what one move does to them.

use super::{COLUMNS, Direction, Move, Square, Squares};
use crate::{game::Seat, phrase, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{cmp::Ordering, fmt, ops::Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Blue,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn seat(self) -> Seat {
        self as Seat
    }

    /// `R` for *Rojo* and `A` for *Azul*, in every language.
    pub fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Blue => 'A',
        }
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Board 1 is the upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    Upper,
    Lower,
}

impl Board {
    pub const BOTH: [Self; 2] = [Self::Upper, Self::Lower];

    #[inline]
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["1", "2"][*self as usize])
    }
}

/// Where the pieces stand and who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Position {
    /// By board, then by colour.
    pub(super) pieces: [[Squares; 2]; 2],
    pub(super) rows: u8,
    pub(super) turn: Colour,
}

/// An enemy piece that a replica pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Square,
    /// `None` when it leaves the board.
    pub to: Option<Square>,
}

/// Where a legal move's pieces end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub preparation_to: Square,
    pub replica_to: Square,
    pub push: Option<Push>,
}

impl Position {
    /// The usual start. `rows` must be 5 to 7.
    pub fn start(rows: u8) -> Self {
        Self { pieces: [[Squares::row(0), Squares::row(rows - 1)]; 2], rows, turn: Colour::Red }
    }

    #[inline]
    pub fn rows(&self) -> u8 {
        self.rows
    }

    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The same pieces with `turn` to move.
    #[inline]
    #[must_use]
    pub fn with_turn(self, turn: Colour) -> Self {
        Self { turn, ..self }
    }

    #[inline]
    pub fn pieces(&self, board: Board, colour: Colour) -> Squares {
        self.pieces[board as usize][colour as usize]
    }

    /// How many pieces `colour` has on the two boards.
    pub fn count(&self, colour: Colour) -> u32 {
        Board::BOTH.into_iter().map(|board| self.pieces(board, colour).len()).sum()
    }

    pub fn piece_at(&self, board: Board, square: Square) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.pieces(board, colour).contains(square))
    }

    /// Whether `colour` has no piece left on one of the boards.
    #[inline]
    pub fn is_wiped_out(&self, colour: Colour) -> bool {
        self.pieces(Board::Upper, colour).is_empty() || self.pieces(Board::Lower, colour).is_empty()
    }

    /// Who holds each column, reading the two boards as one.
    pub fn column_holders(&self) -> [Option<Colour>; COLUMNS as usize] {
        std::array::from_fn(|column| {
            let column = Squares::column(column as u8);
            let [red, blue] = Colour::BOTH.map(|colour| {
                Board::BOTH.map(|board| (self.pieces(board, colour) & column).len()).iter().sum::<u32>()
            });
            leader(red, blue)
        })
    }

    /// How many columns each colour holds.
    pub fn columns_held(&self) -> [usize; 2] {
        let holders = self.column_holders();
        Colour::BOTH.map(|colour| holders.iter().filter(|&&held| held == Some(colour)).count())
    }

    /// The square `count` steps away, if it is on these boards.
    fn toward(&self, from: Square, direction: Direction, count: u8) -> Option<Square> {
        from.toward(direction, count).filter(|square| square.row() < self.rows)
    }

    /// What `mv` would do, or the first rule that it breaks.
    pub fn check(&self, mv: Move) -> Result<Effect, Phrase> {
        let Move { board, preparation, direction, count, replica } = mv;
        let count = count.get();
        let path = |from: Square| (1..=count).filter_map(move |steps| from.toward(direction, steps));

        if self.piece_at(board, preparation) != Some(self.turn) {
            return Err(phrase!(prepare_not_own, board = board, square = preparation));
        }
        let Some(preparation_to) = self.toward(preparation, direction, count) else {
            return Err(phrase!(prepare_off_board, board = board, square = preparation));
        };
        if let Some(blocker) = path(preparation).find(|&square| self.piece_at(board, square).is_some()) {
            return Err(phrase!(prepare_blocked, board = board, square = blocker));
        }

        let board = board.other();
        let holds = |colour| move |square: &Square| self.pieces(board, colour).contains(*square);
        if !holds(self.turn)(&replica) {
            return Err(phrase!(replica_not_own, board = board, square = replica));
        }
        let Some(replica_to) = self.toward(replica, direction, count) else {
            return Err(phrase!(replica_off_board, board = board, square = replica));
        };
        if let Some(blocker) = path(replica).find(holds(self.turn)) {
            return Err(phrase!(replica_own_in_path, board = board, square = blocker));
        }
        let mut enemies = path(replica).filter(holds(!self.turn));
        let push = enemies.next().map(|from| Push { from, to: self.toward(replica_to, direction, 1) });
        let occupied_beyond = push.and_then(|push| push.to).filter(|&to| self.piece_at(board, to).is_some());
        match enemies.next().or(occupied_beyond) {
            Some(second) => Err(phrase!(replica_pushes_two, board = board, square = second)),
            None => Ok(Effect { preparation_to, replica_to, push }),
        }
    }

    /// The position after `mv`, which must be legal.
    #[inline]
    #[must_use]
    pub fn after(mut self, mv: Move) -> Self {
        self.slide(mv.board, mv.preparation, mv);
        self.slide(mv.board.other(), mv.replica, mv);
        self.with_turn(!self.turn)
    }

    /// Moves one piece, and pushes the enemy on its path if there is one.
    #[inline(always)]
    fn slide(&mut self, board: Board, from: Square, mv: Move) {
        let (mut landing, mut path) = (Squares::from(from), Squares::NONE);
        for _ in 0..mv.count.get() {
            landing = landing.shifted(mv.direction);
            path = path | landing;
        }
        let pieces = &mut self.pieces[board as usize];
        let (own, enemy) = (self.turn as usize, !self.turn as usize);
        pieces[own] = pieces[own] ^ from.into() ^ landing;
        if !(pieces[enemy] & path).is_empty() {
            pieces[enemy] = pieces[enemy] & !path | landing.shifted(mv.direction) & Squares::board(self.rows);
        }
    }
}

/// The colour with the higher count, if they differ.
pub(super) fn leader<T: Ord>(red: T, blue: T) -> Option<Colour> {
    match red.cmp(&blue) {
        Ordering::Greater => Some(Colour::Red),
        Ordering::Less => Some(Colour::Blue),
        Ordering::Equal => None,
    }
}
