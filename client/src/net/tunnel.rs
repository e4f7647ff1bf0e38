//! A stream to a server on another network, through iroh: direct if the routers allow, or else relayed.

use super::connection::Duplex;
use iroh::endpoint::{QuicTransportConfig, RecvStream, VarInt, presets::Minimal};
use iroh::{Endpoint, EndpointAddr, RelayMode, RelayUrl, TransportAddr, Watcher};
use iroh::{dns::DnsResolver, tls::CaTlsConfig};
use protocol::{phrase, ticket::Tunnel, words::Phrase};
use std::task::{Context, Poll};
use std::{io, pin::Pin, sync::LazyLock, time::Duration};
use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

const TIME_TO_ANSWER: Duration = Duration::from_secs(8);
/// iroh pings every five seconds, so this much silence means that the host has gone.
const SILENCE_MILLIS: u32 = 12_000;
const TIME_TO_HANG_UP: Duration = Duration::from_secs(1);

/// The endpoints that are still to be closed.
static OPEN: LazyLock<TaskTracker> = LazyLock::new(TaskTracker::new);

/// Tells the hosts of the tunnels that were dropped. The system does so only for TCP.
pub async fn hang_up() {
    OPEN.close();
    let _ = timeout(TIME_TO_HANG_UP, OPEN.wait()).await;
}

/// The half of a stream that keeps its endpoint open.
struct Receiving {
    stream: RecvStream,
    _in_use: DropGuard,
}

impl AsyncRead for Receiving {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        AsyncRead::poll_read(Pin::new(&mut self.stream), context, into)
    }
}

async fn bind(relays: RelayMode) -> Result<(Endpoint, DropGuard), Phrase> {
    let transport =
        QuicTransportConfig::builder().max_idle_timeout(Some(VarInt::from_u32(SILENCE_MILLIS).into()));
    let builder = Endpoint::builder(Minimal)
        .relay_mode(relays)
        .transport_config(transport.build())
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .ca_tls_config(
            CaTlsConfig::embedded().with_extra_roots(rustls_native_certs::load_native_certs().certs),
        );
    let endpoint = builder.bind().await.map_err(|error| phrase!(tunnel_failed, cause = error))?;
    let (closing, unused) = (endpoint.clone(), CancellationToken::new());
    let in_use = unused.clone().drop_guard();
    OPEN.spawn(async move {
        unused.cancelled().await;
        closing.close().await;
    });
    Ok((endpoint, in_use))
}

pub(super) async fn open(tunnel: &Tunnel) -> Result<Box<dyn Duplex>, Phrase> {
    let peer = tunnel.peer.parse().map_err(|_| phrase!(damaged_invitation))?;
    let named: Result<Vec<RelayUrl>, _> = tunnel.relays.iter().map(|relay| relay.parse()).collect();
    let named = named.map_err(|_| phrase!(damaged_invitation))?;
    let relays = if named.is_empty() { RelayMode::Default } else { RelayMode::custom(named) };
    // The host waits at whichever is nearest to it today, so all are asked.
    let places = relays.relay_map().urls::<Vec<_>>().into_iter().map(TransportAddr::Relay);
    let (endpoint, in_use) = bind(relays).await?;
    let connect = async {
        let connection = endpoint.connect(EndpointAddr::from_parts(peer, places), Tunnel::ALPN).await.ok()?;
        connection.open_bi().await.ok()
    };
    let Ok(Some((sending, stream))) = timeout(TIME_TO_ANSWER, connect).await else {
        let has_relay = endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
        return Err(if has_relay { phrase!(host_asleep) } else { phrase!(relay_unreachable) });
    };
    Ok(Box::new(tokio::io::join(Receiving { stream, _in_use: in_use }, sending)))
}
