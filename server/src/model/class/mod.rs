//! Classes as values: reading a list, telling who in it is new, and writing results as a spreadsheet.

mod aliases;
pub mod card;
mod enrolment;
mod grid;
mod list;
mod spreadsheet;

pub use enrolment::{Enrolment, Member, enrol};
pub use list::{LARGEST_LIST_BYTES, list_too_large, read_list};
pub use spreadsheet::Spreadsheet;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The words of `text` without case, accents or punctuation.
fn folded(text: &str) -> String {
    let letters: String =
        text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    letters
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Whether two spellings name one group: `5º B` and `5º b`.
pub fn is_same_group(one: &str, other: &str) -> bool {
    one.trim().to_lowercase().nfc().eq(other.trim().to_lowercase().nfc())
}
