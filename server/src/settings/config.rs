//! What the host chooses when starting a server.

use crate::settings::Limits;
use protocol::wire::Secret;
use std::net::{IpAddr, SocketAddr};
use std::{path::PathBuf, sync::OnceLock};
use url::{Host, Url};

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub listen: Listen,
    /// Whether to take guests from other networks, through a relay and a port of the router.
    pub anywhere: bool,
    /// The relays to use in place of iroh's public ones.
    pub relays: Vec<Url>,
    /// Keeps the server from announcing itself on its network.
    pub no_nearby: bool,
    pub acme: Option<Acme>,
    /// The PEM files of a real certificate chain and of its key.
    pub certificate: Option<(PathBuf, PathBuf)>,
    /// Where players find the site. Its path ends in `/`.
    pub public_url: Option<Url>,
    /// The only sender that is believed to end TLS, and whose `X-Forwarded-For` is believed.
    pub trusted_proxy: Option<IpAddr>,
    /// Whether other machines may connect without TLS.
    pub allow_plain: bool,
    /// What a new player must give to register. With one, strangers are shown nothing of the players.
    /// A server that has none gets one when it is opened to other networks.
    pub join_code: OnceLock<Secret>,
    pub no_chat: bool,
    /// Lifts the rate and per-address limits.
    pub no_rate_limit: bool,
    pub limits: Limits,
    /// Whether the process is only a server, which a client should wait for rather than replace.
    pub is_dedicated: bool,
}

impl Config {
    /// Whether only those with an account may read the players, their games and the ranking.
    pub(crate) fn is_closed(&self) -> bool {
        self.join_code.get().is_some()
    }
}

/// The certificate to ask for, and of whom. The host has accepted the authority's terms.
#[derive(Clone, Debug)]
pub struct Acme {
    pub host: Host,
    /// Let's Encrypt's, if none.
    pub directory: Option<Url>,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Listen {
    /// A free port on loopback.
    #[default]
    ThisMachine,
    /// The default port of every address, IPv4 and IPv6.
    Everywhere,
    At(SocketAddr),
}
