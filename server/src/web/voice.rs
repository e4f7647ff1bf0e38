//! How to word a page and write its links: all that a template needs which is not about the visitor.

use protocol::words::{Language, Phrase, Word};
use protocol::{
    phrase,
    player::{Bot, is_erased},
};

pub struct Voice {
    pub language: Language,
    /// The path of the site's root, ending in `/`.
    pub root: String,
}

impl Voice {
    pub fn root(&self) -> &str {
        &self.root
    }

    pub fn profile(&self, alias: &str) -> String {
        // Browsers take `.` and `..` for folders. An alias is read without the space after it.
        format!("{}u/{alias}{}", self.root, if matches!(alias, "." | "..") { "%20" } else { "" })
    }

    pub fn word(&self, word: Word) -> String {
        self.language.word(word)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.language.say(phrase)
    }

    pub fn paragraphs(&self, phrase: &Phrase) -> Vec<String> {
        self.say(phrase).split("\n\n").map(str::to_owned).collect()
    }

    /// A seat's name for reading: `bot:3` becomes `Bot 3`.
    pub fn name(&self, name: &str) -> String {
        match name.split_once(':').filter(|_| Bot::is_meant_by(name)) {
            Some((_, level)) => self.say(&phrase!(web_bot, level = level)),
            None if is_erased(name) => self.word(Word::erased_player),
            None => name.to_owned(),
        }
    }

    pub fn names(&self, names: &[String]) -> Vec<String> {
        names.iter().map(|name| self.name(name)).collect()
    }
}
