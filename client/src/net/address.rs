//! Where a server is, read as people type or paste it.

use protocol::wire::{Invitation, Reach, Secret};
use protocol::words::{Language, Phrase};
use protocol::{DEFAULT_PORT, fingerprint::Fingerprint, phrase, room_code::RoomCode, text::excerpt};
use std::net::{IpAddr, Ipv6Addr};
use std::{fmt, str::FromStr};
use url::{Host, Position, Url};

/// A host, `host:port`, an invitation or a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The site's root: `http` or `https`, with a path that ends in `/`.
    pub site: Url,
    pub fingerprint: Option<Fingerprint>,
    /// The room that an invitation leads to.
    pub room: Option<RoomCode>,
    /// Or the tournament.
    pub tournament: Option<protocol::wire::TournamentCode>,
    /// What signs in, in a link from another of the player's devices.
    pub pass: Option<Secret>,
}

impl Address {
    pub fn is_encrypted(&self) -> bool {
        self.site.scheme() == "https"
    }

    pub fn ip(&self) -> Option<IpAddr> {
        match self.site.host()? {
            Host::Domain(_) => None,
            Host::Ipv4(ip) => Some(ip.into()),
            Host::Ipv6(ip) => Some(ip.into()),
        }
    }

    pub fn host(&self) -> &str {
        self.site.host_str().unwrap_or_default()
    }

    /// `host:port`, which is what a key is pinned to.
    pub fn endpoint(&self) -> String {
        format!("{}:{}", self.host(), self.site.port_or_known_default().unwrap_or_default())
    }

    pub fn socket_url(&self, language: Language) -> String {
        let scheme = if self.is_encrypted() { "wss" } else { "ws" };
        format!("{scheme}://{}ws?lang={language}", &self.site[Position::BeforeHost..])
    }

    /// What a guest passes on, to a server known by `fingerprint` if by any.
    pub fn invitation(&self, fingerprint: Option<Fingerprint>) -> Invitation {
        let by_name = if self.host() == "localhost" { Reach::ThisMachine } else { Reach::Anywhere };
        let reach = self.ip().map_or(by_name, Reach::of);
        Invitation { url: self.site.to_string(), fingerprint, reach, self_made: fingerprint.is_some() }
    }
}

fn read_url(text: &str) -> Option<Url> {
    if text.contains("://") {
        return text.parse().ok();
    }
    let bracketed = text.parse::<Ipv6Addr>().map(|ip| format!("[{ip}]"));
    // A scheme with no default port, so that an explicit 443 is kept.
    let mut url = Url::parse(&format!("bare://{}", bracketed.as_deref().unwrap_or(text))).ok()?;
    url.set_port(url.port().or(Some(DEFAULT_PORT))).ok()?;
    Some(url)
}

impl FromStr for Address {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let unreadable = || phrase!(bad_address, text = excerpt(text.trim()));
        let link =
            text.trim().trim_start_matches("replicado connect").trim_matches([' ', '"', '\'', '<', '>']);
        let url = read_url(link).ok_or_else(unreadable)?;
        let scheme = match url.scheme() {
            "ws" | "http" => "http",
            "wss" | "https" | "bare" => "https",
            _ => return Err(unreadable()),
        };
        let path = url.path().trim_end_matches('/');
        let (path, tournament) = match path.rsplit_once("/t/") {
            Some((root, code)) => (root, Some(protocol::wire::read_tournament_code(code)?)),
            None => (path, None),
        };
        let (path, pass) =
            path.rsplit_once("/pass/").map_or((path, None), |(root, pass)| (root, Some(Secret(pass.into()))));
        let (root, room) = match path.rsplit_once("/r/") {
            Some((root, code)) => (root, Some(code.parse()?)),
            None => (path.trim_suffix("/ws"), None),
        };
        let site = format!("{scheme}://{}{root}/", &url[Position::BeforeHost..Position::AfterPort]);
        let fingerprint = url.fragment().map(str::parse).transpose()?;
        // Only TLS can check a fingerprint, and ignoring one would be a silent downgrade.
        if fingerprint.is_some() && scheme == "http" {
            return Err(unreadable());
        }
        Ok(Self { site: site.parse().map_err(|_| unreadable())?, fingerprint, room, tournament, pass })
    }
}

/// Short enough for a title.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.site[Position::BeforeHost..].trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_leads_to_its_socket() {
        for (typed, socket) in [
            ("192.168.1.20", "wss://192.168.1.20:7375/ws"),
            (" Casa.local:9000 ", "wss://casa.local:9000/ws"),
            ("example.org:443", "wss://example.org/ws"),
            ("::1", "wss://[::1]:7375/ws"),
            ("[::1]:9000", "wss://[::1]:9000/ws"),
            ("ws://localhost:7375/ws", "ws://localhost:7375/ws"),
            ("HTTPS://example.org/juego", "wss://example.org/juego/ws"),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!(address.socket_url(Language::Spanish), format!("{socket}?lang=es"));
        }
    }

    #[test]
    fn a_pasted_invitation_keeps_its_room_and_fingerprint() {
        let fingerprint = Fingerprint::of_public_key(b"key");
        let line = format!("replicado connect https://10.0.0.2:7375/juego/r/k7qfxm#{fingerprint}");
        let address: Address = line.parse().unwrap();
        assert_eq!(address.site.as_str(), "https://10.0.0.2:7375/juego/");
        assert_eq!((address.room, address.fingerprint), ("K7QFXM".parse().ok(), Some(fingerprint)));
    }

    #[test]
    fn what_is_no_address_is_refused() {
        let plain = format!("http://a#{}", Fingerprint::of_public_key(b"key"));
        for typed in ["", "two words", "ftp://a", "a:99999", "https://a#abc", &plain] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
