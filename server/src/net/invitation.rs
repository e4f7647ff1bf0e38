//! How a friend reaches this server.

use super::{Net, ways::Errand};
use protocol::ticket::Ticket;
use protocol::wire::{Invitation, Nearby, Reach};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Addresses kept for examples, to which only the default route leads.
const FAR_AWAY: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1))];

/// The invitation, or `None` until the host asks for one.
pub fn invitation(net: &Net) -> Option<Invitation> {
    let (config, state) = (&net.hub.config, net.ways.state.borrow().clone());
    let (own, key) = (own_address(state.bound?), net.tls.own_fingerprint);
    let has_real_certificate = net.tls.certificates.real.lock().is_some();
    let (url, reach, is_pinned) = if let Some(url) = &config.public_url {
        // Only behind a trusted proxy does something else end the TLS.
        let is_direct = url.scheme() == "https" && config.trusted_proxy.is_none();
        (url.to_string(), Reach::Anywhere, is_direct && !has_real_certificate)
    } else {
        let (address, is_encrypted) =
            (state.outside.unwrap_or(own), !config.allow_plain || state.tunnel.is_some());
        let scheme = if is_encrypted { "https" } else { "http" };
        (format!("{scheme}://{address}/"), Reach::of(address.ip()), is_encrypted)
    };
    let obstacle = |errand| if let Errand::Failed(obstacle) = errand { Some(obstacle) } else { None };
    Some(Invitation {
        url,
        ticket: Ticket {
            fingerprint: is_pinned.then_some(key),
            join_code: state.tunnel.as_ref().and(config.join_code.get()).cloned(),
            tunnel: state.tunnel.map(Box::new),
        },
        reach,
        self_made: is_pinned && !has_real_certificate,
        nearby: state.is_announced.then(|| Nearby { address: own.to_string(), key: key.short() }.into()),
        obstacles: state.errands.into_iter().filter_map(obstacle).collect(),
    })
}

/// Where other machines find what is `bound`: for every address, at the one that this machine sends from.
pub(super) fn own_address(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let mut far_away = FAR_AWAY.into_iter().filter(|ip| ip.is_ipv4() || bound.is_ipv6());
    // A classroom's switch may lead nowhere, and so have no default route.
    let any = || {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback()).map(|it| it.ip()).find(IpAddr::is_ipv4)
    };
    let ip = far_away.find_map(source_toward).or_else(any);
    (ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()).into()
}

/// Connecting a UDP socket picks a route and sends nothing.
fn source_toward(far: IpAddr) -> Option<IpAddr> {
    let any: IpAddr = if far.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((far, 9)).and_then(|()| socket.local_addr()).ok().map(|address| address.ip())
}
