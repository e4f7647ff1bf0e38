//! The six characters that name a room.

use crate::text::{excerpt, link_in, undressed};
use crate::{phrase, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// No `0`, `1`, `I` or `O`: codes are read aloud and copied from blackboards.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: u32 = 6;

/// A room's code, such as `K7QFXM`. It is read in any letter case, in groups, or from a link to the room.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct RoomCode(u32);

impl RoomCode {
    pub const BITS: u32 = 5 * LENGTH;

    /// The code that spells the lowest [`Self::BITS`] of `bits`.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    fn spelled(letters: &str) -> Option<Self> {
        let digit = |byte: u8| ALPHABET.iter().position(|&letter| letter == byte.to_ascii_uppercase());
        let append = |bits: u32, byte| Some(bits << 5 | digit(byte)? as u32);
        (letters.len() == LENGTH as usize).then(|| letters.bytes().try_fold(0, append))?.map(Self)
    }
}

impl FromStr for RoomCode {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        // Every move names its room, and programs send the code as it is.
        if let Some(code) = Self::spelled(text) {
            return Ok(code);
        }
        let in_link = link_in(text).and_then(|link| link.rsplit_once("/r/")?.1.split(['/', '?', '#']).next());
        let text = in_link.unwrap_or(text).trim();
        let letters = undressed(text).replace(['-', '–', ' '], "");
        Self::spelled(&letters).ok_or_else(|| phrase!(no_such_room, room = excerpt(text)))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index| ALPHABET[(self.0 >> (5 * (LENGTH as usize - 1 - index))) as usize % 32];
        let letters: [u8; LENGTH as usize] = std::array::from_fn(letter);
        f.write_str(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_write_it() {
        let link = "¡Ven! (https://10.0.0.2:7375/juego/r/k7qfxm?ply=3#abc).";
        for typed in ["k7qfxm", "K7Q-FXM", " k7q fxm ", "«K7QFXM».", link] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "K7QFXM", "{typed}");
        }
        for typed in ["K7Q-FX", "K7QFXM2", "K7QFX0", "https://10.0.0.2/", "ñññ"] {
            assert!(typed.parse::<RoomCode>().is_err(), "{typed}");
        }
    }
}
