//! Tokens, which the server knows only by their hash.

use protocol::{phrase, wire::Secret, words::Phrase};
use sha2::{Digest, Sha256};
use uuid::{Builder, Uuid, Version};

/// A token holds 122 random bits, so a fast hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &Secret) -> Self {
        Self(Sha256::digest(token.0.trim().to_lowercase()).into())
    }
}

pub fn fresh() -> Secret {
    Secret(Uuid::new_v4().to_string())
}

/// A token that only those who know all of `parts` can make.
pub fn derived(parts: &[&[u8]]) -> Secret {
    let hash =
        parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(Sha256::digest(part))).finalize();
    Secret(Builder::from_random_bytes(std::array::from_fn(|index| hash[index])).into_uuid().to_string())
}

/// A token that a client made, if it is of the kind that [`fresh`] makes.
pub fn check(token: Secret) -> Result<Secret, Phrase> {
    let is_random = Uuid::try_parse(&token.0).is_ok_and(|uuid| uuid.get_version() == Some(Version::Random));
    if is_random { Ok(token) } else { Err(phrase!(bad_token)) }
}

/// Compares hashes, so that the time taken tells nothing of the secret.
pub fn matches(given: &Secret, expected: &Secret) -> bool {
    TokenHash::of(given) == TokenHash::of(expected)
}
