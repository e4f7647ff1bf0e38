//! Where a server is, read as people type or paste it.

use protocol::text::{excerpt, link_in, undressed};
use protocol::wire::{Invitation, Reach, Secret};
use protocol::words::{Language, Phrase};
use protocol::{DEFAULT_PORT, fingerprint::Fingerprint, phrase, room_code::RoomCode, ticket::Ticket};
use std::net::{IpAddr, Ipv6Addr};
use std::{fmt, str::FromStr};
use url::{Host, Position, Url};

/// A host, `host:port`, an invitation or a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The site's root: `http` or `https`, with a path that ends in `/`.
    pub site: Url,
    pub ticket: Ticket,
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

    pub fn reach(&self) -> Reach {
        let by_name = if self.host() == "localhost" { Reach::ThisMachine } else { Reach::Anywhere };
        self.ip().map_or(by_name, Reach::of)
    }

    /// What a guest passes on, or returns by, to a server known by `fingerprint` if by any.
    pub fn invitation(&self, fingerprint: Option<Fingerprint>) -> Invitation {
        Invitation::new(self.site.to_string(), Ticket { fingerprint, ..self.ticket.clone() }, self.reach())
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
            link_in(text).unwrap_or_else(|| undressed(undressed(text).trim_prefix("replicado connect")));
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
        let ticket: Ticket = url.fragment().map(str::parse).transpose()?.unwrap_or_default();
        // Only TLS can check a fingerprint, and ignoring one would be a silent downgrade.
        if ticket.fingerprint.is_some() && scheme == "http" {
            return Err(unreadable());
        }
        Ok(Self { site: site.parse().map_err(|_| unreadable())?, ticket, room, tournament, pass })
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
            ("(192.168.1.20).", "wss://192.168.1.20:7375/ws"),
            ("See https://[::1].", "wss://[::1]/ws"),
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
        let link = format!("https://10.0.0.2:7375/juego/r/k7qfxm#{fingerprint}");
        for pasted in [
            "replicado connect _",
            "_.",
            "(_)",
            "[_],",
            "<_>",
            "¿Jugamos? Escribe «replicado connect _», y listo.",
            "[10:02] Ana: entra aquí:_ (es mi casa)",
            "[my game](_)!",
        ] {
            let address: Address = pasted.replace('_', &link).parse().unwrap();
            assert_eq!(address.site.as_str(), "https://10.0.0.2:7375/juego/", "{pasted}");
            assert_eq!(
                (address.room, address.ticket.fingerprint),
                ("K7QFXM".parse().ok(), Some(fingerprint))
            );
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        let plain = format!("http://a#{}", Fingerprint::of_public_key(b"key"));
        for typed in ["", "two words", "ftp://a", "a:99999", "https://a#abc", "(https://a#abc).", &plain] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
