//! Who plays in a match: a built-in level, or a program.

use super::arguments::Match;
use client::programs::{Launch, Log};
use protocol::words::{Language, Phrase};
use protocol::{phrase, player::Bot, text::harmless};
use std::{ffi::OsString, path::Path, sync::Arc};

pub struct Player {
    /// As it was given, and numbered if it was given twice.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Level(Bot),
    Program(Arc<Launch>),
}

/// Fails on a level that does not exist, or a command that is empty or leaves a quote open.
pub fn read(arguments: &Match, log: &Log, language: Language) -> Result<Vec<Player>, Phrase> {
    let Match { players, interpreter, time, startup, .. } = arguments;
    let player = |(index, text): (usize, &String)| {
        let is_repeated = players.iter().filter(|other| *other == text).count() > 1;
        let name = harmless(&if is_repeated { format!("{text} ({})", index + 1) } else { text.clone() });
        if Bot::is_meant_by(text) {
            return Ok(Player { name, kind: Kind::Level(text.parse::<Bot>()?.fixed()?) });
        }
        let (command, arguments) = command(text, interpreter.as_deref())?;
        let launch = Launch {
            name: name.clone(),
            command,
            arguments,
            time: *time,
            startup: *startup,
            log: log.clone(),
            language,
        };
        Ok(Player { name, kind: Kind::Program(Arc::new(launch)) })
    };
    players.iter().enumerate().map(player).collect()
}

/// The program that `text` stands for, and its arguments. A file's name is taken whole, because those
/// of a folder of submissions have spaces and quotes.
pub fn command(text: &str, interpreter: Option<&str>) -> Result<(OsString, Vec<OsString>), Phrase> {
    let words = if Path::new(text).is_file() {
        [split(interpreter.unwrap_or_default())?, vec![Path::new(".").join(text).into()]].concat()
    } else {
        split(text)?
    };
    let (program, arguments) = words.split_first().ok_or_else(|| phrase!(bad_command, text = text))?;
    Ok((program.clone(), arguments.to_vec()))
}

fn split(text: &str) -> Result<Vec<OsString>, Phrase> {
    // There a backslash parts the folders of a path.
    let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
    let words = shell_words::split(&escaped).map_err(|_| phrase!(bad_command, text = text))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
