//! What a player registers with, and what may sit in a seat instead of one.

use crate::text::{excerpt, is_control};
use crate::{phrase, words::Phrase};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::RangeInclusive, str::FromStr};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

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
    unmentioned(alias).to_lowercase().nfc().collect()
}

/// The same without its accents, as some keyboards have to write it.
pub fn unaccented(alias: &str) -> String {
    alias_key(alias).nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// `ana`, from `@ana` as chats write it.
fn unmentioned(alias: &str) -> &str {
    alias.trim().trim_prefix('@')
}

/// An alias as it is shown. No alias has a bracket, so nobody can put the mark on or take it off.
pub fn marked(alias: &str, is_program: bool) -> String {
    if is_program { format!("{alias} [bot]") } else { alias.to_owned() }
}

/// What each of some seats is called, given those of them that programs hold.
pub(crate) fn marked_seats(aliases: &[String], programs: &[usize]) -> Vec<String> {
    aliases.iter().enumerate().map(|(seat, alias)| marked(alias, programs.contains(&seat))).collect()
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
        let alias =
            composed(unmentioned(text), &ALIAS_LENGTH).filter(|text| text.chars().all(is_alias_character));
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

/// A computer player: a level, `bot:1` to `bot:5`, or the one whose strength follows the player.
///
/// That one is asked for as `bot:auto`, and sits down with the strength that it was given, such as `bot:2.4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Bot(Strength);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Strength {
    Level(u8),
    /// In tenths of a level.
    Fitted(u8),
    Auto,
}

impl Bot {
    pub const LEVELS: RangeInclusive<u8> = 1..=5;
    /// The level that fills an empty seat or plays out a resigned one.
    pub const STAND_IN: Self = Self(Strength::Level(3));
    pub const AUTO: Self = Self(Strength::Auto);
    /// The strongest, in tenths of a level.
    pub const MOST_TENTHS: u8 = 10 * *Self::LEVELS.end();
    /// No alias has a colon, so nobody can pass for a bot.
    const PREFIX: &str = "bot:";

    pub fn new(level: u8) -> Option<Self> {
        Self::LEVELS.contains(&level).then_some(Self(Strength::Level(level)))
    }

    /// The following bot at so many tenths of a level. At 0 it moves almost at random.
    pub fn fitted(tenths: u8) -> Self {
        Self(Strength::Fitted(tenths.min(Self::MOST_TENTHS)))
    }

    /// Its strength in tenths of a level. With no player to follow, `bot:auto` is level 1.
    pub fn tenths(self) -> u8 {
        match self.0 {
            Strength::Level(level) => 10 * level,
            Strength::Fitted(tenths) => tenths,
            Strength::Auto => 10,
        }
    }

    /// Fails for `bot:auto`, which has a strength only against one person.
    pub fn fixed(self) -> Result<Self, Phrase> {
        if self == Self::AUTO { Err(phrase!(auto_needs_a_person)) } else { Ok(self) }
    }

    /// The nearest level.
    pub fn level(self) -> u8 {
        ((self.tenths() + 5) / 10).max(*Self::LEVELS.start())
    }

    /// What to ask for to meet it again: its level, or `bot:auto`.
    pub fn again(self) -> Self {
        if let Strength::Level(_) = self.0 { self } else { Self::AUTO }
    }

    /// Each level, then `bot:auto`.
    pub fn choices() -> impl Iterator<Item = Self> {
        Self::LEVELS.filter_map(Self::new).chain([Self::AUTO])
    }

    /// What follows `bot:`.
    pub fn strength(self) -> String {
        match self.0 {
            Strength::Level(level) => level.to_string(),
            Strength::Fitted(tenths) => format!("{}.{}", tenths / 10, tenths % 10),
            Strength::Auto => "auto".into(),
        }
    }

    fn of_strength(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [whole @ b'0'..=b'5', b'.' | b',', tenth @ b'0'..=b'9'] => {
                Some(10 * (whole - b'0') + (tenth - b'0'))
                    .filter(|&tenths| tenths <= Self::MOST_TENTHS)
                    .map(Self::fitted)
            }
            _ if text.eq_ignore_ascii_case("auto") => Some(Self::AUTO),
            _ => Self::new(text.parse().ok()?),
        }
    }

    /// Whether `text` is meant as a bot rather than as an alias.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim().get(..Self::PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(Self::PREFIX))
    }
}

impl FromStr for Bot {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let strength = text.split_once(':').filter(|_| Self::is_meant_by(text));
        let bot = strength.and_then(|(_, strength)| Self::of_strength(strength.trim()));
        let (min, max) = Self::LEVELS.into_inner();
        bot.ok_or_else(|| phrase!(bad_bot, text = excerpt(text), min = min, max = max))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.strength())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_is_one_whatever_its_case_or_composition() {
        assert_eq!(alias_key("ÍÑIGO"), alias_key(" I\u{301}n\u{303}igo"));
        assert_eq!(alias_key(" @Ana"), alias_key("ana"));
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
    fn a_bot_is_a_level_a_strength_between_or_auto() {
        for text in ["bot:1", "bot:5", "bot:0.0", "bot:2.4", "bot:5.0", "bot:auto"] {
            assert_eq!(text.parse::<Bot>().unwrap().to_string(), text);
        }
        assert_eq!("BOT: 2,4".parse(), Ok(Bot::fitted(24)));
        for bad in ["bot:0", "bot:6", "bot:5.1", "bot:2.45", "bot:", "ana:2"] {
            assert!(bad.parse::<Bot>().is_err(), "{bad}");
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
