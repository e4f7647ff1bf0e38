//! The line that brings a friend to a server.

use crate::{phrase, room_code::RoomCode, ticket::Ticket, words::Phrase};
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Invitation {
    /// The site's root, ending in `/`.
    pub url: String,
    #[serde(flatten)]
    pub ticket: Ticket,
    /// From where `url` works. A tunnel works from anywhere.
    pub reach: Reach,
    /// Whether the certificate is the server's own, which browsers warn about.
    pub self_made: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nearby: Option<Box<Nearby>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<Obstacle>,
}

/// How a server is listed on its own network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Nearby {
    pub address: String,
    /// The start of its fingerprint.
    pub key: String,
}

/// What the host asked for and does not have. The server goes on trying.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Obstacle {
    NoRelay,
    UdpBlocked,
    /// The router opens no port.
    NoPort,
    /// The router is itself behind another.
    SharedAddress,
    NoCertificate {
        cause: String,
    },
}

impl Obstacle {
    pub fn explain(&self) -> Phrase {
        match self {
            Self::NoRelay => phrase!(obstacle_no_relay),
            Self::UdpBlocked => phrase!(obstacle_udp_blocked),
            Self::NoPort => phrase!(obstacle_no_port),
            Self::SharedAddress => phrase!(obstacle_shared_address),
            Self::NoCertificate { cause } => phrase!(obstacle_no_certificate, cause = cause),
        }
    }
}

/// From where an address works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Anywhere,
    ThisNetwork,
    ThisMachine,
}

impl Reach {
    pub fn of(ip: IpAddr) -> Self {
        let is_private = match ip {
            IpAddr::V4(ip) => {
                let is_carrier_grade = matches!(ip.octets(), [100, 64..=127, ..]);
                ip.is_private() || ip.is_link_local() || is_carrier_grade
            }
            IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
        };
        match (ip.is_loopback(), is_private) {
            (true, _) => Self::ThisMachine,
            (false, true) => Self::ThisNetwork,
            (false, false) => Self::Anywhere,
        }
    }
}

impl Invitation {
    /// One that has nothing but an address and a ticket.
    pub fn new(url: String, ticket: Ticket, reach: Reach) -> Self {
        let self_made = ticket.fingerprint.is_some();
        Self { url, ticket, reach, self_made, nearby: None, obstacles: Vec::new() }
    }

    /// The link that signs another device in with `pass`.
    pub fn pass_link(&self, pass: &super::Secret) -> String {
        Self { url: format!("{}pass/{}", self.url, pass.0), ..self.clone() }.link(None)
    }

    /// What few hosts need, and so has no place above the menu.
    pub fn advice(&self) -> Option<Phrase> {
        self.self_made.then(|| phrase!(invitation_no_warning))
    }

    /// The same way in, leading on to a tournament.
    #[must_use]
    pub fn to_tournament(self, tournament: super::TournamentCode) -> Self {
        Self { url: format!("{}t/{tournament}", self.url), ..self }
    }

    /// The one line to send a friend: to the server, or straight into `room`.
    pub fn link(&self, room: Option<RoomCode>) -> String {
        format!("{}{}{}", self.url, room.map_or_default(|room| format!("r/{room}")), self.ticket)
    }

    /// The same without what only a terminal can use, so that its QR code fits a screen.
    pub fn browser_link(&self, room: Option<RoomCode>) -> String {
        Self { ticket: Ticket { tunnel: None, ..self.ticket.clone() }, ..self.clone() }.link(room)
    }

    /// Says where the link works, unless that is everywhere.
    pub fn caveat(&self) -> Option<Phrase> {
        match (self.reach, &self.ticket.tunnel) {
            (Reach::Anywhere, _) => None,
            (_, Some(_)) => Some(phrase!(invitation_terminal_only)),
            (Reach::ThisNetwork, None) => Some(phrase!(invitation_this_network)),
            (Reach::ThisMachine, None) => Some(phrase!(invitation_this_machine)),
        }
    }

    /// What to tell the host: the line that a friend types, where it works, and what stands in the way.
    pub fn narrate(&self, room: Option<RoomCode>) -> Vec<Phrase> {
        let Ticket { join_code, tunnel, .. } = &self.ticket;
        let mut told = vec![phrase!(invitation, link = self.link(room))];
        told.extend(self.obstacles.iter().map(Obstacle::explain));
        told.extend(tunnel.as_ref().map(|tunnel| tunnel.through()));
        told.extend(join_code.as_ref().map(|code| phrase!(invitation_join_code, code = code.0)));
        let browser = if self.self_made { phrase!(invitation_warning) } else { phrase!(invitation_browser) };
        let caveat = self.caveat();
        told.extend((tunnel.is_none() || caveat.is_none()).then_some(browser));
        let is_explained =
            self.obstacles.iter().any(|it| matches!(it, Obstacle::NoPort | Obstacle::SharedAddress));
        told.extend(caveat.filter(|_| !is_explained));
        told.extend(
            self.nearby.as_ref().map(|it| phrase!(invitation_nearby, address = it.address, key = it.key)),
        );
        told
    }
}
