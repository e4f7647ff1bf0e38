//! The line that brings a friend to a server.

use crate::{fingerprint::Fingerprint, phrase, room_code::RoomCode, words::Phrase};
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Invitation {
    /// The site's root, ending in `/`.
    pub url: String,
    pub fingerprint: Option<Fingerprint>,
    pub reach: Reach,
    /// Whether the certificate is the server's own, which browsers warn about.
    pub self_made: bool,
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

    /// Says where a link works, unless that is everywhere.
    pub fn caveat(self) -> Option<Phrase> {
        match self {
            Self::Anywhere => None,
            Self::ThisNetwork => Some(phrase!(invitation_this_network)),
            Self::ThisMachine => Some(phrase!(invitation_this_machine)),
        }
    }
}

impl Invitation {
    /// The link that signs another device in with `pass`.
    pub fn pass_link(&self, pass: &super::Secret) -> String {
        Self { url: format!("{}pass/{}", self.url, pass.0), ..self.clone() }.link(None)
    }

    /// The one line to send a friend: to the server, or straight into `room`.
    pub fn link(&self, room: Option<RoomCode>) -> String {
        let path = room.map_or_default(|room| format!("r/{room}"));
        let fragment = self.fingerprint.map_or_default(|fingerprint| format!("#{fingerprint}"));
        format!("{}{path}{fragment}", self.url)
    }

    /// The same way in, leading on to a tournament.
    #[must_use]
    pub fn to_tournament(self, tournament: super::TournamentCode) -> Self {
        Self { url: format!("{}t/{tournament}", self.url), ..self }
    }

    /// What to tell the host: the line that a friend types, and where it works.
    pub fn narrate(&self, room: Option<RoomCode>) -> Vec<Phrase> {
        let browser = if self.self_made { phrase!(invitation_warning) } else { phrase!(invitation_browser) };
        [phrase!(invitation, link = self.link(room)), browser]
            .into_iter()
            .chain(self.reach.caveat())
            .collect()
    }
}
