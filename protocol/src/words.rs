//! What players read, in Spanish and English, from the message files in `words/`.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{borrow::Cow, collections::BTreeMap, fmt, str::FromStr, sync::LazyLock, time::Duration};

/// Builds a [`Phrase`] from a message's key and its arguments.
///
/// ```
/// use replicado_protocol::{phrase, words::Language};
///
/// let refusal = phrase!(prepare_blocked, board = 1, square = "B1");
/// assert_eq!(Language::English.say(&refusal), "B1 blocks the preparation.");
/// ```
///
/// It compiles only if there is such a message, and it is given just the arguments that it mentions.
///
/// ```compile_fail,E0063
/// replicado_protocol::phrase!(prepare_blocked);
/// ```
#[macro_export]
macro_rules! phrase {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::words::facts::$key { $($name: ()),* };
        $crate::words::Phrase::unchecked(
            $crate::words::Key::$key,
            &[$((stringify!($name), &&$value as &dyn ::std::fmt::Display)),*],
        )
    }};
}

/// The name of a message. There is a constant for each: `Key::game_over`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(&'static str);

/// A message that takes no arguments. There is a constant for each: `Word::game_over`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(Key);

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

impl Key {
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// Something to tell a player, not yet put in a language. Every refusal is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    key: Key,
    args: Args,
}

/// The facts that a message mentions, by name.
pub type Args = BTreeMap<Cow<'static, str>, Arg>;

/// Numbers stay numbers so that a message can choose its plural.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
}

impl Arg {
    fn of(value: &dyn fmt::Display) -> Self {
        let text = value.to_string();
        // An alias such as `007` must come out as it went in.
        let number = text.parse::<i32>().ok().filter(|number| number.to_string() == text);
        number.map_or(Self::Text(text), |number| Self::Number(number.into()))
    }
}

impl Phrase {
    /// For [`phrase!`], which has checked the arguments.
    #[doc(hidden)]
    pub fn unchecked(key: Key, args: &[(&'static str, &dyn fmt::Display)]) -> Self {
        Self { key, args: args.iter().map(|&(name, value)| (name.into(), Arg::of(value))).collect() }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub(crate) fn into_args(self) -> Args {
        self.args
    }
}

impl From<Word> for Phrase {
    fn from(Word(key): Word) -> Self {
        Self { key, args: Args::new() }
    }
}

/// A wait as people say it: in its largest unit, rounded up.
pub fn span(wait: Duration) -> (u64, &'static str) {
    let seconds = wait.as_millis().div_ceil(1000) as u64;
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|(length, _)| seconds > 2 * length);
    unit.map_or((seconds, "second"), |(length, name)| (seconds.div_ceil(length), name))
}

/// In English, for logs and for programs that do not have the message files.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(self))
    }
}

impl std::error::Error for Phrase {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Language {
    Spanish,
    #[default]
    English,
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language) -> Bundle {
    let locale = language.to_string().parse().expect("a language's code is a locale");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // The isolating marks would show as stray characters in a terminal.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(language.source().to_owned());
    bundle.add_resource_overriding(messages.expect("the embedded message files are valid"));
    bundle
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Spanish, Self::English];

    /// The text of all of this language's message files.
    pub fn source(self) -> &'static str {
        match self {
            Self::Spanish => include_str!(concat!(env!("OUT_DIR"), "/es.ftl")),
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Spanish));
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::English));
        match self {
            Self::Spanish => &SPANISH,
            Self::English => &ENGLISH,
        }
    }

    /// The message called `name`, if this version has it. For names that come from outside the code.
    pub fn look_up(self, name: &str, facts: &Args) -> Option<String> {
        let pattern = self.bundle().get_message(name)?.value()?;
        let mut args = FluentArgs::with_capacity(facts.len());
        for (name, value) in facts {
            match value {
                Arg::Number(number) => args.set(name.as_ref(), *number),
                Arg::Text(text) => args.set(name.as_ref(), text.as_str()),
            }
        }
        Some(self.bundle().format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// `phrase` in this language.
    pub fn say(self, phrase: &Phrase) -> String {
        self.look_up(phrase.key.0, &phrase.args).expect("the build made each key from a message")
    }

    pub fn word(self, word: Word) -> String {
        self.say(&word.into())
    }
}

/// Reads a language code or a whole locale, such as `es_UY.UTF-8`.
impl FromStr for Language {
    type Err = Phrase;

    fn from_str(locale: &str) -> Result<Self, Phrase> {
        let code = locale.trim().split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let named = Self::ALL.into_iter().find(|language| language.to_string().eq_ignore_ascii_case(code));
        named.ok_or_else(|| phrase!(unknown_language))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Spanish => "es",
            Self::English => "en",
        })
    }
}
