//! What happens in a turn: what the player asked for, and what chance gave.

use super::{AnyMove, GameKind};
use crate::text::{excerpt, is_one_of};
use crate::{dados::Die, phrase, sacaito::Card, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// Something that the server drew. It is stored, so a game replays without a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Chance {
    Card(Card),
    Die(Die),
}

impl FromStr for Chance {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let text = text.trim();
        let drawn = Die::read(text).map(Self::Die).or_else(|| Card::read(text).map(Self::Card));
        drawn.ok_or_else(|| phrase!(bad_chance, text = excerpt(text)))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Die(die) => die.fmt(f),
        }
    }
}

/// A move with what it drew, written `1 A1 SE 2 A3` or `tirar = 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub mv: AnyMove,
    pub drawn: Option<Chance>,
}

impl Step {
    /// Reads a step of `game`, with any spacing. Whether it is legal is another question.
    pub fn read(game: GameKind, text: &str) -> Result<Self, Phrase> {
        let (mv, drawn) = text.split_once('=').map_or((text, None), |(mv, drawn)| (mv, Some(drawn)));
        Ok(Self { mv: game.read_move(mv)?, drawn: drawn.map(str::parse).transpose()? })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mv.fmt(f)?;
        self.drawn.map_or(Ok(()), |drawn| write!(f, " = {drawn}"))
    }
}

/// Anything that a player may type at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Move(AnyMove),
    /// `X`
    Resign,
    /// `E`: offers a draw, or confirms the one offered.
    Draw,
    /// `undo`: asks to go back to before one's last move, or agrees to the other player's asking.
    Undo,
    /// `yes`: accepts what is offered, and never offers anything.
    AcceptDraw,
    /// `no`
    DeclineDraw,
}

impl Order {
    /// The ways of saying yes, in both languages.
    pub const YES: &[&str] = &["yes", "y", "si", "sí", "SÍ", "s"];
    /// The ways of saying no.
    pub const NO: &[&str] = &["no", "n"];

    /// Reads what was typed at a table of `game`. The error names the part that is wrong.
    pub fn read(game: GameKind, text: &str) -> Result<Self, Phrase> {
        let words = [
            (&["X"][..], Self::Resign),
            (&["E"], Self::Draw),
            (&["undo", "deshacer"], Self::Undo),
            (Self::YES, Self::AcceptDraw),
            (Self::NO, Self::DeclineDraw),
        ];
        let word = words.into_iter().find(|(spellings, _)| is_one_of(text, spellings));
        word.map_or_else(|| game.read_move(text).map(Self::Move), |(_, order)| Ok(order))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Resign => f.write_str("X"),
            Self::Draw => f.write_str("E"),
            Self::Undo => f.write_str("undo"),
            Self::AcceptDraw => f.write_str("yes"),
            Self::DeclineDraw => f.write_str("no"),
        }
    }
}
