//! What a player registers with, and what may sit in a seat instead of one.

use crate::text::{excerpt, is_control};
use crate::{phrase, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::RangeInclusive, str::FromStr};
use unicode_normalization::UnicodeNormalization;

const ALIAS_LENGTH: RangeInclusive<usize> = 1..=20;
const NAME_LENGTH: RangeInclusive<usize> = 1..=80;
const PASSWORD_LENGTH: RangeInclusive<usize> = 6..=200;
const AGES: RangeInclusive<i64> = 1..=120;

/// `text` composed, or `None` if its length in characters is outside `length`.
fn composed(text: &str, length: &RangeInclusive<usize>) -> Option<String> {
    let text: String = text.nfc().take(length.end() + 1).collect();
    length.contains(&text.chars().count()).then_some(text)
}

/// The public name of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alias(String);

impl Alias {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What two spellings of one alias have in common, whatever their case or composition.
pub fn alias_key(alias: &str) -> String {
    alias.trim().to_lowercase().nfc().collect()
}

/// An alias as it is shown. No alias has a bracket, so nobody can put the mark on or take it off.
pub fn marked(alias: &str, is_program: bool) -> String {
    if is_program { format!("{alias} [bot]") } else { alias.to_owned() }
}

/// Gives a `label` to each message that has an `alias` and a `program`.
macro_rules! marked_aliases {
    ($($type:ty),+) => {$(
        impl $type {
            /// The alias as it is shown, with the mark of a program.
            pub fn label(&self) -> String {
                $crate::player::marked(&self.alias, self.program)
            }
        }
    )+};
}
pub(crate) use marked_aliases;

/// What an erased player's games show in place of their alias. No alias has a tilde.
pub fn erased_alias(number: i64) -> String {
    format!("~{number}")
}

pub fn is_erased(alias: &str) -> bool {
    alias.starts_with('~')
}

fn is_alias_character(c: char) -> bool {
    // Clicks look like `l` and `!`, and digraphs like two letters.
    let is_lookalike = matches!(c, 'ǀ'..='ǌ' | 'Ǳ'..='ǳ' | 'Ĳ' | 'ĳ' | 'ſ');
    let is_accented = matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỹ') && c.is_alphabetic() && !is_lookalike;
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.') || is_accented
}

impl FromStr for Alias {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let alias = composed(text.trim(), &ALIAS_LENGTH).filter(|text| text.chars().all(is_alias_character));
        alias
            .map(Self)
            .ok_or_else(|| phrase!(bad_alias, min = ALIAS_LENGTH.start(), max = ALIAS_LENGTH.end()))
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A line of text as it is stored, unless it is empty, too long or not safe to print.
pub(crate) fn check_label(text: &str, longest: usize) -> Option<String> {
    composed(text.trim(), &(1..=longest)).filter(|label| !label.contains(is_control))
}

/// The name of a class or a club as it is stored, or why it is refused.
pub fn check_group(text: &str) -> Result<String, Phrase> {
    const LONGEST: usize = 40;
    check_label(text, LONGEST).ok_or_else(|| phrase!(bad_group, max = LONGEST))
}

/// A player's real name as it is stored, or why it is refused.
pub fn check_name(text: &str) -> Result<String, Phrase> {
    let name = check_label(text, *NAME_LENGTH.end());
    name.ok_or_else(|| phrase!(bad_name, min = NAME_LENGTH.start(), max = NAME_LENGTH.end()))
}

/// A player's age, or why it is refused.
pub fn check_age(age: i64) -> Result<u8, Phrase> {
    u8::try_from(age)
        .ok()
        .filter(|_| AGES.contains(&age))
        .ok_or_else(|| phrase!(bad_age, min = AGES.start(), max = AGES.end()))
}

/// A password composed the same way on every keyboard, or why it is refused.
pub fn check_password(text: &str) -> Result<String, Phrase> {
    composed(text, &PASSWORD_LENGTH)
        .ok_or_else(|| phrase!(bad_password, min = PASSWORD_LENGTH.start(), max = PASSWORD_LENGTH.end()))
}

/// A computer player, written `bot:1` to `bot:5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Bot(u8);

impl Bot {
    pub const LEVELS: RangeInclusive<u8> = 1..=5;
    /// The level that fills an empty seat or plays out a resigned one.
    pub const STAND_IN: Self = Self(3);
    /// No alias has a colon, so nobody can pass for a bot.
    const PREFIX: &str = "bot:";

    pub fn new(level: u8) -> Option<Self> {
        Self::LEVELS.contains(&level).then_some(Self(level))
    }

    pub fn level(self) -> u8 {
        self.0
    }

    /// Whether `text` is meant as a bot rather than as an alias.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim().get(..Self::PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(Self::PREFIX))
    }
}

impl FromStr for Bot {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let level = text.split_once(':').and_then(|(_, level)| level.trim().parse().ok());
        let bot = level.filter(|_| Self::is_meant_by(text)).and_then(Self::new);
        let (min, max) = Self::LEVELS.into_inner();
        bot.ok_or_else(|| phrase!(bad_bot, text = excerpt(text), min = min, max = max))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_is_one_whatever_its_case_or_composition() {
        assert_eq!(alias_key("ÍÑIGO"), alias_key(" I\u{301}n\u{303}igo"));
        assert_ne!(alias_key("peña"), alias_key("pena"));
        assert_eq!("I\u{301}n\u{303}igo".parse::<Alias>().unwrap().as_str(), "Íñigo");
    }

    #[test]
    fn an_alias_is_short_and_latin() {
        for good in ["a", "Ana_2.b-c", "Nguyễn", &"ñ".repeat(20)] {
            assert!(good.parse::<Alias>().is_ok(), "{good}");
        }
        for bad in ["", "a b", "bot:1", "аna", "ａna", "a×b", "a\u{1b}", "a\u{200b}", &"a".repeat(21)] {
            assert!(bad.parse::<Alias>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_name_takes_any_script_but_no_controls() {
        assert_eq!(check_name(" 李 Muñoz "), Ok("李 Muñoz".into()));
        for bad in ["  ", "a\nb", "a\u{202e}b", &"a".repeat(81)] {
            assert!(check_name(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn an_age_is_from_1_to_120() {
        assert_eq!(
            [0, 1, 120, 121, 257].map(|age| check_age(age).ok()),
            [None, Some(1), Some(120), None, None]
        );
    }
}
