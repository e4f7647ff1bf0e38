//! The geometry of a board: squares, sets of squares and directions.

use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, BitXor, Not};

pub const COLUMNS: u8 = 5;
pub const MAX_ROWS: u8 = 7;
/// Rows are 8 bits apart, so one step off a side lands on an unused bit, not on the next row.
const STRIDE: u8 = 8;

/// A square of the tallest board, `A1` to `G5`. A position may have fewer rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// Rows and columns count from 0.
    #[inline]
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < MAX_ROWS && column < COLUMNS).then(|| Self(row * STRIDE + column))
    }

    #[inline]
    pub fn row(self) -> u8 {
        self.0 / STRIDE
    }

    #[inline]
    pub fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The square's bit in a [`Squares`], below 56.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The square `count` steps away, if the tallest board has one.
    #[inline]
    pub fn toward(self, direction: Direction, count: u8) -> Option<Self> {
        let (down, right) = direction.delta();
        let along = |from: u8, step: i32| u8::try_from(i32::from(from) + step * i32::from(count)).ok();
        Self::new(along(self.row(), down)?, along(self.column(), right)?)
    }
}

/// The letter of a row, counted from 0.
pub fn row_letter(row: u8) -> char {
    char::from(b'A' + row)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(row_letter(self.row()))?;
        f.write_char(char::from(b'1' + self.column()))
    }
}

/// A set of squares of one board, a bit each. It iterates from `A1` on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn row(row: u8) -> Self {
        Self(0b11111 << (row * STRIDE))
    }

    #[inline]
    pub const fn column(column: u8) -> Self {
        Self(0x0001_0101_0101_0101 << column)
    }

    /// Every square of a board with that many rows.
    #[inline]
    pub const fn board(rows: u8) -> Self {
        Self(0x001f_1f1f_1f1f_1f1f >> ((MAX_ROWS - rows) * STRIDE))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    /// Each square moved one step. Mask the result with the board before shifting it again.
    #[inline]
    #[must_use]
    pub fn shifted(self, direction: Direction) -> Self {
        self.shifted_by(direction, 1)
    }

    /// Each square moved `count` steps, which must not take any off the board.
    #[inline]
    #[must_use]
    pub(super) fn shifted_by(self, direction: Direction, count: u8) -> Self {
        let (down, right) = direction.delta();
        Self(self.0.rotate_left(((down * i32::from(STRIDE) + right) * i32::from(count)).cast_unsigned()))
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let first = Square(self.0.lowest_one()? as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

macro_rules! set_operators {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}

set_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// North is toward row A for both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Rows down and columns right.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The printed form, then the others that people type.
    pub(super) fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::North => &["N", "norte", "north"],
            Self::NorthEast => &["NE", "noreste", "nordeste", "norteeste", "northeast"],
            Self::East => &["E", "este", "east"],
            Self::SouthEast => &["SE", "sureste", "sudeste", "southeast"],
            Self::South => &["S", "sur", "south"],
            Self::SouthWest => &["SO", "SW", "suroeste", "sudoeste", "southwest"],
            Self::West => &["O", "W", "oeste", "west"],
            Self::NorthWest => &["NO", "NW", "noroeste", "norteoeste", "northwest"],
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[0])
    }
}
