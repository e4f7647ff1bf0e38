//! Turns the message files in `words/` into names that the compiler checks.
//!
//! The build fails if a language lacks a message, or mentions other facts in it than the other does.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, error::Error, fs, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;
/// For each message, the names of its arguments.
type Facts<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=words");
    let (spanish, english) = (source("es")?, source("en")?);
    let (in_spanish, in_english) = (facts(&spanish)?, facts(&english)?);
    let differs = |key: &&&str| in_spanish.get(**key) != in_english.get(**key);
    let differing: BTreeSet<_> = in_spanish.keys().chain(in_english.keys()).filter(differs).collect();
    if !differing.is_empty() {
        return Err(format!("missing from a language, or with other arguments there: {differing:?}").into());
    }
    let out = env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?;
    for (name, text) in [("es.ftl", &spanish), ("en.ftl", &english), ("keys.rs", &code(&in_english)?)] {
        fs::write(Path::new(&out).join(name), text)?;
    }
    Ok(())
}

/// All of a language's files as one text.
fn source(language: &str) -> Result<String> {
    let mut paths = BTreeSet::new();
    for file in fs::read_dir(Path::new("words").join(language))? {
        paths.extend(Some(file?.path()).filter(|path| path.extension() == Some("ftl".as_ref())));
    }
    paths.iter().map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

fn facts(source: &str) -> Result<Facts<'_>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let quote = |error: &fluent_syntax::parser::ParserError| source.get(error.slice.clone()?);
        format!("cannot read {:?}", errors.iter().filter_map(quote).collect::<Vec<_>>())
    })?;
    let (mut patterns, mut comments) = (Patterns::new(), BTreeMap::new());
    for entry in resource.body {
        let Entry::Message(Message { id, value: Some(pattern), comment, .. }) = entry else { continue };
        if patterns.insert(id.name, pattern).is_some() {
            return Err(format!("{} is defined twice", id.name).into());
        }
        comments.insert(id.name, comment.map_or_default(|comment| comment.content));
    }
    let of_message = |(key, pattern)| {
        // A comment may name an argument that the sentence leaves out, such as `$board`.
        let noted = comments[key].iter().flat_map(|line| line.split('$').skip(1));
        let mut facts = in_pattern(pattern, &patterns)?;
        facts.extend(noted.filter_map(|rest| rest.split([' ', ',', '.']).next()));
        Ok((key, facts))
    };
    patterns.iter().map(|(key, pattern)| (*key, pattern)).map(of_message).collect()
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, all: &Patterns<'a>) -> Result<BTreeSet<&'a str>> {
    let mut facts = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                facts.extend(in_inline(inline, all)?);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                facts.extend(in_inline(selector, all)?);
                for variant in variants {
                    facts.extend(in_pattern(&variant.value, all)?);
                }
            }
        }
    }
    Ok(facts)
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, all: &Patterns<'a>) -> Result<BTreeSet<&'a str>> {
    match inline {
        InlineExpression::VariableReference { id } => Ok([id.name].into()),
        InlineExpression::MessageReference { id, .. } => {
            in_pattern(all.get(id.name).ok_or_else(|| format!("no message is called {}", id.name))?, all)
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Ok([].into()),
        other => Err(format!("the messages use no terms or functions: {other:?}").into()),
    }
}

fn code(messages: &Facts<'_>) -> Result<String> {
    let (mut keys, mut words, mut structs) = (String::new(), String::new(), String::new());
    for (key, facts) in messages {
        writeln!(keys, "pub const {key}: Self = Self({key:?});")?;
        if facts.is_empty() {
            writeln!(words, "pub const {key}: Self = Self(Key::{key});")?;
        }
        let fields: Vec<_> = facts.iter().map(|fact| format!("pub {fact}: ()")).collect();
        writeln!(structs, "pub struct {key} {{ {} }}", fields.join(", "))?;
    }
    Ok(format!(
        "#[doc(hidden)] #[allow(non_upper_case_globals)] impl Key {{ {keys} }}
         #[doc(hidden)] #[allow(non_upper_case_globals)] impl Word {{ {words} }}
         #[doc(hidden)] #[allow(non_camel_case_types)] pub mod facts {{ {structs} }}"
    ))
}
