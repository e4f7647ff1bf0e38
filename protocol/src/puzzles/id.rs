//! How a puzzle is named, and how one is asked for.

use crate::text::{excerpt, is_one_of};
use crate::{phrase, room_code::RoomCode, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum PuzzleId {
    /// By its number, from 1: `212`.
    Shipped(u16),
    /// The move that followed `ply` moves in a room: `K7QFXM-14`.
    Mistake { room: RoomCode, ply: u32 },
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shipped(number) => write!(f, "{number}"),
            Self::Mistake { room, ply } => write!(f, "{room}-{ply}"),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let id = match text.trim().split_once('-') {
            Some((room, ply)) => {
                room.parse().ok().zip(ply.parse().ok()).map(|(room, ply)| Self::Mistake { room, ply })
            }
            None => text.trim().trim_prefix('#').parse().ok().map(Self::Shipped),
        };
        id.ok_or_else(|| no_such_puzzle(text))
    }
}

pub(super) fn no_such_puzzle(text: &str) -> Phrase {
    phrase!(no_such_puzzle, text = excerpt(text), last = super::all().len())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// One that fits the solver, or one of their mistakes.
    Next,
    Daily,
    /// Only one of their mistakes.
    Mistakes,
    This(PuzzleId),
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Next => f.write_str("next"),
            Self::Daily => f.write_str("daily"),
            Self::Mistakes => f.write_str("mistakes"),
            Self::This(id) => id.fmt(f),
        }
    }
}

/// Reads the words in either language.
impl FromStr for Wanted {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let spellings: [(Self, &[&str]); 3] = [
            (Self::Next, &["next", "siguiente"]),
            (Self::Daily, &["daily", "today", "diario", "hoy"]),
            (Self::Mistakes, &["mistakes", "errores"]),
        ];
        let named = spellings.into_iter().find(|(_, words)| is_one_of(text, words));
        named.map_or_else(|| text.parse().map(Self::This), |(wanted, _)| Ok(wanted))
    }
}
