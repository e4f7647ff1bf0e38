//! The short name of a server's public key, as an invitation carries it.

use crate::{phrase, words::Phrase};
use data_encoding::BASE32_NOPAD;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};
use std::{fmt, str::FromStr};

/// A client that asks TLS for this name gets the server's own key even where a real certificate is
/// installed, so accounts on the host's machine outlive the certificate's renewals.
pub const OWN_KEY_NAME: &str = "replicado.invalid";

/// The header in which a server's own key signs for its `--public-url`: the key's
/// `SubjectPublicKeyInfo`, a full stop, and its signature of [`endorsement`], both in base 64.
pub const ENDORSEMENT_HEADER: &str = "replicado-key";

/// What a key signs to say that the accounts filed under it belong to `site` too.
pub fn endorsement(site: &str) -> Vec<u8> {
    format!("replicado site {site}").into()
}

/// The first 120 bits of the SHA-256 of a key's `SubjectPublicKeyInfo`, written in base 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Fingerprint([u8; 15]);

impl Fingerprint {
    pub fn of_public_key(der: &[u8]) -> Self {
        let digest = Sha256::digest(der);
        Self(std::array::from_fn(|index| digest[index]))
    }

    /// Enough of it for two people to compare aloud: `ABCD-EFGH`.
    pub fn short(self) -> String {
        let whole = BASE32_NOPAD.encode(&self.0);
        format!("{}-{}", &whole[..4], &whole[4..8])
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE32_NOPAD.encode(&self.0).to_ascii_lowercase())
    }
}

impl FromStr for Fingerprint {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let bytes = BASE32_NOPAD.decode(text.to_ascii_uppercase().as_bytes()).ok();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or_else(|| phrase!(bad_fingerprint))
    }
}
