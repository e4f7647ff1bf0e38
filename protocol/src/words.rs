//! What players read, in Spanish and English, from the message files in `words/`.

use crate::text::serde_as_text;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, fmt, str::FromStr, sync::LazyLock, time::Duration};
use unic_langid::{LanguageIdentifier, langid};

/// Builds a [`Phrase`] from a message's key and its arguments.
///
/// ```
/// use replicado_protocol::{phrase, words::Language};
///
/// let refusal = phrase!("prepare_blocked", square = "B1");
/// assert_eq!(Language::English.say(&refusal), "B1 blocks the preparation.");
/// ```
#[macro_export]
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::new($key)$(.with(stringify!($name), &$value))*
    };
}

/// Something to tell a player, not yet put in a language. Every refusal is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub args: Args,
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

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Args::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: &(impl fmt::Display + ?Sized)) -> Self {
        let text = value.to_string();
        // An alias such as `007` must come out as it went in.
        let number = text.parse::<i32>().ok().filter(|number| number.to_string() == text);
        self.args.insert(name.into(), number.map_or(Arg::Text(text), |number| Arg::Number(number.into())));
        self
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    Spanish,
    #[default]
    English,
}

macro_rules! message_files {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../words/", $language, "/games.ftl")),
            include_str!(concat!("../words/", $language, "/refusals.ftl")),
            include_str!(concat!("../words/", $language, "/lessons.ftl")),
            include_str!(concat!("../words/", $language, "/command_line.ftl")),
            include_str!(concat!("../words/", $language, "/client.ftl")),
            include_str!(concat!("../words/", $language, "/web.ftl")),
        )
    };
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language, locale: LanguageIdentifier) -> Bundle {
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
            Self::Spanish => message_files!("es"),
            Self::English => message_files!("en"),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Spanish, langid!("es")));
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::English, langid!("en")));
        match self {
            Self::Spanish => &SPANISH,
            Self::English => &ENGLISH,
        }
    }

    /// `phrase` in this language, or `None` if this version has no such message.
    pub fn try_say(self, phrase: &Phrase) -> Option<String> {
        let pattern = self.bundle().get_message(&phrase.key)?.value()?;
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, value) in &phrase.args {
            match value {
                Arg::Number(number) => args.set(name.as_ref(), *number),
                Arg::Text(text) => args.set(name.as_ref(), text.as_str()),
            }
        }
        Some(self.bundle().format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// `phrase` in this language.
    pub fn say(self, phrase: &Phrase) -> String {
        self.try_say(phrase).unwrap_or_else(|| phrase.key.to_string())
    }

    /// A message that takes no arguments.
    pub fn word(self, key: impl Into<Cow<'static, str>>) -> String {
        self.say(&Phrase::new(key))
    }
}

/// Reads a language code or a whole locale, such as `es_UY.UTF-8`.
impl FromStr for Language {
    type Err = Phrase;

    fn from_str(locale: &str) -> Result<Self, Phrase> {
        let code = locale.trim().split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let named = Self::ALL.into_iter().find(|language| language.to_string().eq_ignore_ascii_case(code));
        named.ok_or_else(|| phrase!("unknown_language"))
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

serde_as_text!(Language);
