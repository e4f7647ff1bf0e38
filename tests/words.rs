//! The message files say the same things in both languages, and all that the code asks of them.
#![cfg(test)]

use protocol::words::Language;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

/// Each message's key, with the arguments that it mentions.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if !identifier(line).is_empty() {
            key = identifier(line);
            assert!(!messages.contains_key(key), "{key} is defined twice in {language}");
        }
        messages.entry(key).or_default().extend(line.split('$').skip(1).map(identifier));
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let [spanish, english] = Language::ALL.map(messages);
    for key in spanish.keys().chain(english.keys()) {
        assert_eq!(spanish.get(key), english.get(key), "{key}");
    }
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "protocol/src", "engine/src", "server/src", "server/templates", "client/src"];
    let code: String = folders.map(|folder| sources(&root.join(folder))).concat();
    let calls = ["phrase!(", ".word("].into_iter().flat_map(|call| code.split(call).skip(1));
    let keys: BTreeSet<_> =
        calls.filter_map(|call| call.trim_start().strip_prefix('"')).map(identifier).collect();
    assert!(keys.contains("game_over"));
    for language in Language::ALL {
        let missing: Vec<_> = keys.iter().filter(|key| language.word(key.to_string()) == **key).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
    }
}
