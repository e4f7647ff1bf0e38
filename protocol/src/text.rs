//! Small helpers for text that people type or read.

/// Whether a terminal or a log could take `c` as an instruction rather than as text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with every control character replaced, so that it is safe to print.
pub fn harmless(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// The start of `text`, short and safe enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => harmless(&text[..end]) + "…",
        None => harmless(text),
    }
}

/// Whether `text` is one of `words`, ignoring the space around it and ASCII letter case.
pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    let text = text.trim();
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// `text` without the quotes, brackets and punctuation that a sentence puts around a word.
pub fn undressed(text: &str) -> &str {
    // Square brackets may be those of an IPv6 address.
    let marks = if text.contains('[') { "" } else { "]" };
    text.trim_matches(|c: char| {
        c.is_whitespace() || ".,;!?¡¿…*`'\"‘’“”«»<>(){}".contains(c) || marks.contains(c)
    })
}

/// The first link in `text`, which may be a whole message.
pub fn link_in(text: &str) -> Option<&str> {
    let before_scheme = text[..text.find("://")?].trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let ends_link = |c: char| c.is_whitespace() || "\"”»<>)".contains(c);
    let link = text[before_scheme.len()..].split(ends_link).next()?;
    Some(undressed(link).trim_end_matches(':'))
}
