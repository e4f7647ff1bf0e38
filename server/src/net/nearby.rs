//! Announces the server to its own network by mDNS: an address and a key, and no name.

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use protocol::{NEARBY_KEY, NEARBY_SERVICE, fingerprint::Fingerprint};
use std::net::SocketAddr;

pub struct Announcement(ServiceDaemon);

impl Announcement {
    /// It follows the machine's addresses as they change.
    pub fn start(bound: SocketAddr, key: Fingerprint) -> mdns_sd::Result<Self> {
        let (daemon, name) = (ServiceDaemon::new()?, key.to_string());
        daemon.disable_interface(IfKind::IPv6)?;
        if !bound.ip().is_unspecified() {
            daemon.disable_interface(IfKind::All)?;
            daemon.enable_interface(IfKind::Addr(bound.ip()))?;
        }
        let host = format!("{name}.local.");
        let service =
            ServiceInfo::new(NEARBY_SERVICE, &name, &host, (), bound.port(), &[(NEARBY_KEY, &name)][..]);
        let mut service = service?.enable_addr_auto();
        // Nobody else has this name.
        service.set_requires_probe(false);
        daemon.register(service)?;
        Ok(Self(daemon))
    }

    pub async fn withdraw(self) {
        if let Ok(stopped) = self.0.shutdown() {
            let _ = stopped.recv_async().await;
        }
    }
}
