//! Login cards. A card stands where a password's hash would, as a random seed. Its secret is made from
//! that and a key of the server's, so that it can be printed again.

use crate::model::token;
use protocol::wire::Secret;
use sha2::{Digest, Sha256};

const MARK: &str = "card:";
/// No vowels, so that it spells nothing, and nothing that looks like something else.
const LETTERS: &[u8] = b"23456789bcdfhjkmnprstvwxz";
/// About 37 bits, against a few thousand guesses a day.
const LENGTH: usize = 8;

pub fn fresh() -> String {
    format!("{MARK}{}", token::fresh().0)
}

/// `None` if what is `stored` is the hash of a password.
pub fn secret(key: &[u8], stored: &str) -> Option<Secret> {
    let hash = Sha256::new_with_prefix(key).chain_update(stored.strip_prefix(MARK)?).finalize();
    let letter =
        |bytes: &[u8; 2]| char::from(LETTERS[usize::from(u16::from_le_bytes(*bytes)) % LETTERS.len()]);
    Some(Secret(hash.as_chunks().0.iter().take(LENGTH).map(letter).collect()))
}
