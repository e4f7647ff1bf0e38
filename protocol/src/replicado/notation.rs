//! A move as text: printed one way, read as people type it.

use super::{Board, Direction, Square};
use crate::{phrase, text::excerpt, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt::{self, Write};
use std::{num::NonZeroU8, str::FromStr};

/// A move as typed, such as `1 A1 SE 2 A3`.
///
/// The replica has no board, direction or count of its own, so it cannot disagree with the
/// preparation.
///
/// ```
/// use replicado_protocol::replicado::Move;
///
/// let mv: Move = "1, a1, sureste, 2, 13".parse().unwrap();
/// assert_eq!(mv.to_string(), "1 A1 SE 2 A3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Move {
    pub board: Board,
    pub preparation: Square,
    pub direction: Direction,
    pub count: NonZeroU8,
    pub replica: Square,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)?;
        for part in [&self.preparation as &dyn fmt::Display, &self.direction, &self.count, &self.replica] {
            f.write_char(' ')?;
            part.fmt(f)?;
        }
        Ok(())
    }
}

impl FromStr for Move {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        PartialMove::default().read(text)
    }
}

/// Reads a board and one of its squares from the start of `text`, as in `1 A3`. Returns them and the rest.
pub fn read_place(text: &str) -> Option<(Board, Square, &str)> {
    let mut reader = Reader(text);
    reader.rest();
    Some((reader.board()?, reader.square()?, reader.rest()))
}

/// The parts of a move that can be read so far, for previews while it is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartialMove {
    pub board: Option<Board>,
    pub preparation: Option<Square>,
    pub direction: Option<Direction>,
    pub count: Option<NonZeroU8>,
    pub replica: Option<Square>,
}

impl PartialMove {
    pub fn of(text: &str) -> Self {
        let mut parts = Self::default();
        // An unfinished move is expected here; what was read before the error is the answer.
        let _ = parts.read(text);
        parts
    }

    fn read(&mut self, text: &str) -> Result<Move, Phrase> {
        let mut reader = Reader(text);
        let mv = Move {
            board: *self.board.insert(reader.part(Part::Board, Reader::board)?),
            preparation: *self.preparation.insert(reader.part(Part::Preparation, Reader::square)?),
            direction: *self.direction.insert(reader.part(Part::Direction, Reader::direction)?),
            count: *self.count.insert(reader.part(Part::Count, Reader::count)?),
            replica: *self.replica.insert(reader.part(Part::Replica, Reader::square)?),
        };
        match reader.rest() {
            "" => Ok(mv),
            extra => Err(phrase!(extra_part, text = excerpt(extra))),
        }
    }
}

#[derive(Clone, Copy)]
enum Part {
    Board,
    Preparation,
    Direction,
    Count,
    Replica,
}

impl Part {
    /// What to say when `word` stands where this part should.
    fn is_not(self, word: &str) -> Phrase {
        let text = excerpt(word);
        match (self, word) {
            (Self::Board, "") => phrase!(missing_board),
            (Self::Board, _) => phrase!(unreadable_board, text = text),
            (Self::Preparation, "") => phrase!(missing_preparation),
            (Self::Preparation, _) => phrase!(unreadable_preparation, text = text),
            (Self::Direction, "") => phrase!(missing_direction),
            (Self::Direction, _) => phrase!(unreadable_direction, text = text),
            (Self::Count, "") => phrase!(missing_count),
            (Self::Count, _) => phrase!(unreadable_count, text = text),
            (Self::Replica, "") => phrase!(missing_replica),
            (Self::Replica, _) => phrase!(unreadable_replica, text = text),
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// The text that is still to be read.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn rest(&mut self) -> &'a str {
        // This is asked many times for each move, nearly always with nothing to skip.
        if !self.0.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
            self.0 = self.0.trim_start_matches(is_separator);
        }
        self.0
    }

    fn part<T>(&mut self, part: Part, read: fn(&mut Self) -> Option<T>) -> Result<T, Phrase> {
        let from = self.rest();
        read(self).ok_or_else(|| part.is_not(from.split(is_separator).next().unwrap_or_default()))
    }

    fn peek_run(&mut self, belongs: fn(&u8) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.bytes().take_while(belongs).count()]
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let (taken, rest) = self.rest().split_at_checked(length)?;
        self.0 = rest;
        Some(taken)
    }

    fn byte(&mut self) -> Option<u8> {
        self.take(1)?.bytes().next()
    }

    fn board(&mut self) -> Option<Board> {
        // Three digits are the board with a numeric square, as in `111SE213`.
        match (self.peek_run(u8::is_ascii_digit).len(), self.byte()?) {
            (1 | 3, b'1') => Some(Board::Upper),
            (1 | 3, b'2') => Some(Board::Lower),
            _ => None,
        }
    }

    fn square(&mut self) -> Option<Square> {
        let row = match self.byte()?.to_ascii_uppercase() {
            letter @ b'A'..=b'Z' => letter - b'A',
            digit => digit.checked_sub(b'1')?,
        };
        let column = self.byte()?.checked_sub(b'1')?;
        Square::new(row, column).filter(|_| !self.0.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn word(&mut self) -> Option<&'a str> {
        let length = self.peek_run(u8::is_ascii_alphabetic).len();
        self.take(length).filter(|word| !word.is_empty())
    }

    fn direction(&mut self) -> Option<Direction> {
        let spelled = |word: &str| {
            let spells = |spelling: &&str| spelling.eq_ignore_ascii_case(word);
            Direction::ALL.into_iter().find(|direction| direction.spellings().iter().any(spells))
        };
        let first = self.word()?;
        // `south east` and `sur-este` are one direction.
        let mut ahead = Reader(self.0.trim_start_matches('-'));
        if let Some(joined) = ahead.word().and_then(|second| spelled(&format!("{first}{second}"))) {
            *self = ahead;
            return Some(joined);
        }
        spelled(first)
    }

    fn count(&mut self) -> Option<NonZeroU8> {
        let digits = self.peek_run(u8::is_ascii_digit).len();
        let ends_with_numeric_square = digits == 3 && Reader(&self.0[digits..]).rest().is_empty();
        let digits = self.take(if ends_with_numeric_square { 1 } else { digits })?;
        // Any count too large to hold leaves the board all the same.
        NonZeroU8::new(
            digits.bytes().fold(0, |count: u8, digit| count.saturating_mul(10).saturating_add(digit - b'0')),
        )
    }
}
