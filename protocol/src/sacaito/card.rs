//! The 52 cards.

use serde::{Deserialize, Serialize};
use std::fmt;

const NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Hearts,
    Diamonds,
    Clubs,
    Spades,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Hearts, Self::Diamonds, Self::Clubs, Self::Spades];

    fn letter(self) -> char {
        ['H', 'D', 'C', 'S'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♥', '♦', '♣', '♠'][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// A card, written as its name and its suit's initial: `KH`, `10S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// An index into `NAMES`.
    rank: u8,
    pub suit: Suit,
}

impl Card {
    pub fn deck() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| (0..NAMES.len() as u8).map(move |rank| Self { rank, suit }))
    }

    /// Reads the written form, or the form with a suit symbol, in any letter case.
    pub fn read(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let mark = letters.next_back()?.to_ascii_uppercase();
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == mark || suit.symbol() == mark)?;
        let rank = NAMES.iter().position(|name| name.eq_ignore_ascii_case(letters.as_str().trim()))?;
        Some(Self { rank: rank as u8, suit })
    }

    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.rank)]
    }

    pub fn is_ace(self) -> bool {
        self.rank == 0
    }

    pub fn value(self) -> u32 {
        if self.is_ace() { 0 } else { u32::from(self.rank) + 1 }
    }

    /// The card as players see it: `K♥`.
    pub fn face(self) -> String {
        format!("{}{}", self.name(), self.suit.symbol())
    }

    /// A distinct bit for each card.
    pub(super) fn bit(self) -> u64 {
        1 << (self.suit as usize * NAMES.len() + usize::from(self.rank))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name(), self.suit.letter())
    }
}
