//! How a friend reaches this server.

use super::Net;
use protocol::wire::{Invitation, Reach};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The invitation, or `None` until the host asks for one.
pub fn invitation(net: &Net) -> Option<Invitation> {
    let config = &net.hub.config;
    let self_made = config.certificate.is_none();
    if let Some(url) = &config.public_url {
        // Only behind a trusted proxy does something else end the TLS.
        let is_direct = url.scheme() == "https" && config.trusted_proxy.is_none();
        let self_made = self_made && is_direct;
        let fingerprint = self_made.then_some(net.tls.public_fingerprint);
        return Some(Invitation { url: url.to_string(), fingerprint, reach: Reach::Anywhere, self_made });
    }
    let bound = (*net.public_address.lock())?;
    let ip = if bound.ip().is_unspecified() { best_address(bound.is_ipv6()) } else { bound.ip() };
    let is_encrypted = !config.allow_plain;
    Some(Invitation {
        url: format!(
            "{}://{}/",
            if is_encrypted { "https" } else { "http" },
            SocketAddr::new(ip, bound.port())
        ),
        fingerprint: is_encrypted.then_some(net.tls.public_fingerprint),
        reach: Reach::of(ip),
        self_made: self_made && is_encrypted,
    })
}

/// The address of this machine that a friend most likely reaches, found without sending anything.
fn best_address(may_be_v6: bool) -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces
        .iter()
        .filter(|it| !it.is_loopback() && !it.is_link_local() && (may_be_v6 || it.ip().is_ipv4()));
    let is_virtual = |name: &str| {
        ["docker", "br-", "virbr", "vmnet", "vbox"].iter().any(|prefix| name.starts_with(prefix))
    };
    let best = usable
        .min_by_key(|it| (!it.is_oper_up(), is_virtual(&it.name), it.ip().is_ipv6(), Reach::of(it.ip())));
    best.map_or(Ipv4Addr::LOCALHOST.into(), if_addrs::Interface::ip)
}
