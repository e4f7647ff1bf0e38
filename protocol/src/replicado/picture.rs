//! A position as rows of `R`, `A` and `.`: the form on the wire, in lessons and in tests.

use super::{Board, COLUMNS, Colour, MAX_ROWS, Position, ROWS, Square, Squares};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

const WIDTH: usize = COLUMNS as usize;

impl Position {
    /// Reads the rows of the upper and lower boards, or `None` if they are not two equal boards.
    pub fn from_rows<R: AsRef<str>>(boards: [&[R]; 2], turn: Colour) -> Option<Self> {
        let rows = boards[0].len();
        ROWS.check(rows.try_into().ok()?).ok().filter(|_| boards[1].len() == rows)?;
        let mut pieces = [[Squares::NONE; 2]; 2];
        for (pieces, board) in pieces.iter_mut().zip(boards) {
            for (row, cells) in (0..).zip(board) {
                let cells: [u8; WIDTH] = cells.as_ref().as_bytes().try_into().ok()?;
                for (column, cell) in (0..).zip(cells).filter(|(_, cell)| *cell != b'.') {
                    let colour =
                        Colour::BOTH.into_iter().position(|colour| colour.letter() == char::from(cell))?;
                    pieces[colour] = pieces[colour] | Square::new(row, column)?.into();
                }
            }
        }
        Some(Self { pieces, rows: rows as u8, turn })
    }

    /// Reads the boards side by side, one line a row: `"R....  R...."`.
    pub fn from_picture<R: AsRef<str>>(lines: &[R], turn: Colour) -> Option<Self> {
        let halves = lines.iter().map(|line| line.as_ref().split_once("  "));
        let (upper, lower): (Vec<_>, Vec<_>) = halves.collect::<Option<_>>()?;
        Self::from_rows([&upper, &lower], turn)
    }

    /// The boards side by side, as [`Position::from_picture`] reads them.
    pub fn picture(&self) -> Vec<String> {
        let [upper, lower] = Board::BOTH.map(|board| self.cells(board));
        upper.rows().zip(lower.rows()).map(|(upper, lower)| format!("{upper}  {lower}")).collect()
    }

    pub(super) fn cells(&self, board: Board) -> Cells {
        let mut letters = [b'.'; WIDTH * MAX_ROWS as usize];
        for colour in Colour::BOTH {
            for square in self.pieces(board, colour) {
                letters[usize::from(square.row()) * WIDTH + usize::from(square.column())] =
                    colour.letter() as u8;
            }
        }
        Cells { letters, rows: self.rows.into() }
    }
}

/// One board, a letter a square.
pub(super) struct Cells {
    letters: [u8; WIDTH * MAX_ROWS as usize],
    rows: usize,
}

impl Cells {
    pub(super) fn rows(&self) -> impl Iterator<Item = &str> {
        let letters = str::from_utf8(&self.letters).expect("the letters are ASCII");
        (0..self.rows).map(move |row| &letters[row * WIDTH..][..WIDTH])
    }
}

/// The pieces of a position, without its turn. On the wire, two lists of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boards(Position);

impl From<Position> for Boards {
    fn from(position: Position) -> Self {
        Self(position.with_turn(Colour::Red))
    }
}

impl Boards {
    pub fn with_turn(self, turn: Colour) -> Position {
        self.0.with_turn(turn)
    }
}

struct Rows<'a>(&'a Position, Board);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.0.cells(self.1);
        serializer.collect_seq(cells.rows())
    }
}

impl Serialize for Boards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Board::BOTH.map(|board| Rows(&self.0, board)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Boards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [upper, lower] = <[Vec<String>; 2]>::deserialize(deserializer)?;
        Position::from_rows([&upper, &lower], Colour::Red)
            .map(Self)
            .ok_or_else(|| D::Error::custom("not two boards"))
    }
}
