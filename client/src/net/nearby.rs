//! The hosts that announce themselves on this network. An announcement proves nothing.

use super::Address;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use protocol::{NEARBY_KEY, NEARBY_SERVICE, fingerprint::Fingerprint, phrase, words::Phrase};
use std::{net::SocketAddr, time::Duration};
use tokio::time::{Instant, timeout_at};

/// Long enough to ask twice.
const SEARCH: Duration = Duration::from_secs(2);
const MOST_LISTED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Announced {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
}

impl Announced {
    fn read(service: &ResolvedService) -> Option<Self> {
        let ip = service.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))?;
        let fingerprint = service.get_property_val_str(NEARBY_KEY)?.parse().ok()?;
        Some(Self { address: (ip, service.port).into(), fingerprint })
    }

    /// It pins the key announced, so that the characters compared are those of the server reached.
    pub fn link(&self) -> String {
        format!("https://{}/#{}", self.address, self.fingerprint)
    }

    pub fn to_address(self) -> Address {
        self.link().parse().expect("an IP address and a fingerprint make a link")
    }

    pub fn describe(&self) -> Phrase {
        phrase!(nearby_host, address = self.address, key = self.fingerprint.short())
    }
}

pub(super) struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    ends: Instant,
}

impl Search {
    pub fn start() -> Result<Self, Phrase> {
        let start = || {
            let daemon = ServiceDaemon::new()?;
            daemon.disable_interface(IfKind::IPv6)?;
            Ok(Self { events: daemon.browse(NEARBY_SERVICE)?, daemon, ends: Instant::now() + SEARCH })
        };
        start().map_err(|error: mdns_sd::Error| phrase!(nearby_failed, cause = error))
    }

    /// The next announcement heard, until the search's time is up.
    pub async fn next(&mut self) -> Option<Announced> {
        loop {
            let event = timeout_at(self.ends, self.events.recv_async()).await.ok()?.ok()?;
            if let ServiceEvent::ServiceResolved(service) = event
                && let Some(host) = Announced::read(&service)
            {
                return Some(host);
            }
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // It fails only if the daemon's thread has ended already.
        let _ = self.daemon.shutdown();
    }
}

/// The hosts heard in a couple of seconds, by address.
pub async fn find() -> Result<Vec<Announced>, Phrase> {
    let (mut search, mut hosts) = (Search::start()?, Vec::new());
    while let Some(host) = search.next().await.filter(|_| hosts.len() < MOST_LISTED) {
        if !hosts.contains(&host) {
            hosts.push(host);
        }
    }
    // A host on this very machine answers on loopback too.
    let heard = hosts.clone();
    hosts.retain(|host| {
        let is_better =
            |other: &Announced| other.fingerprint == host.fingerprint && !other.address.ip().is_loopback();
        !host.address.ip().is_loopback() || !heard.iter().any(is_better)
    });
    hosts.sort_by_key(|host| host.address);
    Ok(hosts)
}
