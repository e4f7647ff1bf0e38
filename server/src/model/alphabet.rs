//! The order of aliases in every list: that of a Spanish dictionary.

use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::locale;
use std::sync::LazyLock;

static SPANISH: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    Collator::try_new(locale!("es").into(), Default::default()).expect("the order of Spanish is built in")
});

/// Bytes that sort as `alias` does. No two aliases have the same.
pub fn sort_key(alias: &str) -> Box<[u8]> {
    let mut key = Vec::new();
    let Ok(()) = SPANISH.write_sort_key_to(alias, &mut key);
    key.push(0);
    key.extend(alias.bytes());
    key.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn accents_and_case_do_not_move_a_letter_but_ñ_follows_n() {
        let mut aliases = ["Zoe", "ñu", "Álvaro", "nube", "ana", "oso", "Íñigo", "alba"];
        aliases.sort_by_key(|alias| super::sort_key(alias));
        assert_eq!(aliases, ["alba", "Álvaro", "ana", "Íñigo", "nube", "ñu", "oso", "Zoe"]);
    }
}
