//! The part of an invitation after the `#`, which a browser never sends: whom to trust, and how to get in.
//!
//! Its parts are joined by `+`, which neither shells nor chats take as their own:
//! `FINGERPRINT+join=CODE+relay=URL+peer=KEY`.

use crate::{fingerprint::Fingerprint, phrase, wire::Secret, words::Phrase};
use data_encoding::BASE32_NOPAD;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const ESCAPED_IN_URLS: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'/').remove(b'.').remove(b'-');

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Ticket {
    pub fingerprint: Option<Fingerprint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub join_code: Option<Secret>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tunnel: Option<Box<Tunnel>>,
}

/// A way to the server through iroh. Its one stream carries what a TLS connection to the port would.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tunnel {
    /// The server's iroh key, in base 32.
    pub peer: String,
    /// None stands for iroh's public ones.
    pub relays: Vec<String>,
}

impl Tunnel {
    pub const ALPN: &[u8] = b"replicado/1";

    pub fn new(peer: &[u8; 32], relays: Vec<String>) -> Self {
        Self { peer: BASE32_NOPAD.encode(peer).to_ascii_lowercase(), relays }
    }

    /// Says who relays.
    pub fn through(&self) -> Phrase {
        match self.relays.as_slice() {
            [] => phrase!(through_public_relays),
            relays => phrase!(through_relays, relays = relays.join(", ")),
        }
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<_> = self.fingerprint.iter().map(ToString::to_string).collect();
        if let Some(Secret(code)) = &self.join_code {
            parts.push(format!("join={}", utf8_percent_encode(code, NON_ALPHANUMERIC)));
        }
        if let Some(tunnel) = &self.tunnel {
            let relays = tunnel.relays.iter().map(|relay| utf8_percent_encode(relay, ESCAPED_IN_URLS));
            parts.extend(relays.map(|relay| format!("relay={relay}")));
            // Last, because its length shows whether the line was cut short.
            parts.push(format!("peer={}", tunnel.peer));
        }
        if parts.is_empty() { Ok(()) } else { write!(f, "#{}", parts.join("+")) }
    }
}

impl FromStr for Ticket {
    type Err = Phrase;

    /// Reads what follows the `#`. Named parts that a later version may add are passed over.
    fn from_str(text: &str) -> Result<Self, Phrase> {
        let damaged = || phrase!(damaged_invitation);
        let (mut ticket, mut relays, mut peer) = (Self::default(), Vec::new(), None);
        for part in text.split('+') {
            let part = percent_decode_str(part).decode_utf8().map_err(|_| damaged())?;
            match part.split_once('=') {
                None if ticket.fingerprint.is_none() => ticket.fingerprint = Some(part.parse()?),
                None => return Err(damaged()),
                Some(("join", code)) => ticket.join_code = Some(Secret(code.to_owned())),
                Some(("relay", relay)) => relays.push(relay.to_owned()),
                Some(("peer", key)) => peer = Some(key.to_ascii_uppercase()),
                Some(_) => {}
            }
        }
        if peer.is_some() || !relays.is_empty() {
            let key = peer.and_then(|key| BASE32_NOPAD.decode(key.as_bytes()).ok()?.try_into().ok());
            ticket.tunnel = Some(Box::new(Tunnel::new(&key.ok_or_else(damaged)?, relays)));
        }
        // Or a fingerprint that ran into the next part would be taken for one of those.
        if ticket.fingerprint.is_none() { Err(phrase!(bad_fingerprint)) } else { Ok(ticket) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole() -> Ticket {
        Ticket {
            fingerprint: Some(Fingerprint::of_public_key(b"key")),
            join_code: Some(Secret("5º B+ñ=1.".into())),
            tunnel: Some(Box::new(Tunnel::new(&[7; 32], vec!["https://[2001:db8::1]:8443/".into()]))),
        }
    }

    #[test]
    fn a_ticket_needs_no_quotes_in_a_shell_and_reads_back() {
        let text = whole().to_string();
        assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "#+=%:/.-".contains(c)), "{text}");
        assert_eq!(text[1..].parse(), Ok(whole()));
        assert_eq!(format!("{}+later=1", &text[1..]).parse(), Ok(whole()));
    }

    #[test]
    fn a_ticket_that_lost_a_piece_is_refused() {
        let text = whole().to_string();
        let without_peer = text[1..].rsplit_once('+').unwrap().0;
        for cut in [&text[2..], &text[1..text.len() - 1], without_peer, &text[1..].replacen('+', "", 1), ""] {
            assert!(cut.parse::<Ticket>().is_err(), "{cut}");
        }
    }
}
