//! A position as one line of text, for links, records and commands.

use super::{Board, COLUMNS, Colour, Position, ROWS};
use crate::{phrase, text::excerpt, words::Phrase};
use std::{fmt, str::FromStr};

/// Board 1, board 2 and who moves. Each board lists its rows from A on, with `/` between them.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for board in Board::BOTH {
            write!(f, "{} ", self.cells(board).rows().collect::<Vec<_>>().join("/"))?;
        }
        write!(f, "{}", self.turn.letter())
    }
}

/// Reads a position as people paste it, and refuses one that no game could reach.
///
/// ```
/// use replicado_protocol::replicado::Position;
///
/// let text = "RRRRR/...../...../...../AAAAA RRRRR/...../...../...../AAAAA R";
/// assert_eq!(text.to_lowercase().parse::<Position>().unwrap().to_string(), text);
/// ```
impl FromStr for Position {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        Self::read_draft(text)?.possible()
    }
}

impl Position {
    /// Reads any pieces on two equal boards, as they may stand while someone sets them up.
    pub fn read_draft(text: &str) -> Result<Self, Phrase> {
        // Phones and word processors turn three dots into one character, and links turn a space into `+`.
        let text = text.replace('…', "...").replace(['+', '_', ',', '"', '“', '”', '`'], " ").to_uppercase();
        let text = text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
        let parts: Vec<_> = text.split_whitespace().take(4).collect();
        let [upper, lower, turn] = parts[..] else { return Err(phrase!(position_parts)) };
        let (upper, lower) = (read_rows(Board::Upper, upper)?, read_rows(Board::Lower, lower)?);
        let colour = Colour::BOTH.into_iter().find(|colour| turn.chars().eq([colour.letter()]));
        let turn = colour.ok_or_else(|| phrase!(position_turn, text = excerpt(turn)))?;
        Self::from_rows([&upper, &lower], turn)
            .ok_or_else(|| phrase!(position_unequal, upper = upper.len(), lower = lower.len()))
    }

    /// This position, or why no game could reach it. One whose game has just ended is possible.
    pub fn possible(self) -> Result<Self, Phrase> {
        for colour in Colour::BOTH {
            let counts = Board::BOTH.map(|board| (board, self.pieces(board, colour).len()));
            let letter = colour.letter();
            if let Some((board, count)) = counts.iter().find(|(_, count)| *count > u32::from(COLUMNS)) {
                return Err(phrase!(position_crowded, colour = letter, board = board, count = count));
            }
            // A move removes one piece at most, and never one of the player who makes it.
            let mut emptied = counts.iter().filter(|(_, count)| *count == 0);
            match (emptied.next(), emptied.next()) {
                (Some(_), Some(_)) => return Err(phrase!(position_no_pieces, colour = letter)),
                (Some((board, _)), None) if colour != self.turn => {
                    return Err(phrase!(position_emptied, colour = letter, board = board));
                }
                _ => {}
            }
        }
        Ok(self)
    }
}

fn read_rows(board: Board, text: &str) -> Result<Vec<&str>, Phrase> {
    let count = text.split('/').count();
    if !ROWS.range.contains(&(count as i64)) {
        return Err(phrase!(position_rows, board = board, count = count));
    }
    let is_row =
        |row: &str| row.len() == usize::from(COLUMNS) && row.chars().all(|cell| "RA.".contains(cell));
    let checked = |(row, text)| match is_row(text) {
        true => Ok(text),
        false => {
            Err(phrase!(position_row, board = board, row = super::row_letter(row), text = excerpt(text)))
        }
    };
    (0..).zip(text.split('/')).map(checked).collect()
}
