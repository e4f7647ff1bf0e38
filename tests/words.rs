//! The compiler finds a message that is missing. This finds one that nothing uses any more.
#![cfg(test)]

use protocol::words::Language;
use std::collections::BTreeSet;
use std::{fs, path::Path};

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "protocol/src", "engine/src", "server/src", "server/templates", "client/src"];
    let (code, messages) =
        (folders.map(|folder| sources(&root.join(folder))).concat(), Language::English.source());
    let marks = [(&*code, "phrase!("), (&code, "Word::"), (messages, "{")];
    let uses = marks.into_iter().flat_map(|(text, mark)| text.split(mark).skip(1));
    let used: BTreeSet<_> = uses.filter_map(|rest| identifiers(rest.trim_start()).next()).collect();

    let keys = messages.lines().filter_map(|line| identifiers(line).next()).filter(|key| !key.is_empty());
    let is_help = |key: &str| key.starts_with("command_") || key.starts_with("option_");
    let unused: Vec<_> = keys.filter(|key| !used.contains(key) && !is_help(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
