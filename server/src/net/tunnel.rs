//! Takes guests from other networks through iroh. Each brings one stream, served like a TLS connection.

use super::{Net, Stream, gate::Gate};
use futures_util::StreamExt;
use iroh::endpoint::{Incoming, QuicTransportConfig, SendStream, presets::Minimal};
use iroh::{Endpoint, RelayMode, SecretKey, Watcher, dns::DnsResolver, tls::CaTlsConfig};
use protocol::wire::{Obstacle, Reach};
use protocol::{phrase, ticket::Tunnel, words::Phrase};
use std::net::{IpAddr, Ipv4Addr};
use std::task::{Context, Poll};
use std::{io, pin::Pin, sync::Arc, time::Duration};
use tokio::io::{AsyncWrite, join};
use tokio::{sync::oneshot, time::timeout};

/// A relay hides where a guest is, and new keys are free, so they all share one address's limits.
const EVERY_GUEST: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
/// What a guest may have sent that the server has not read.
const WINDOW_BYTES: u32 = 64 << 10;
const TIME_FOR_LAST_WORDS: Duration = Duration::from_secs(2);

/// The endpoint, under a key that outlasts restarts, and how an invitation names it.
pub async fn bind(net: &Net) -> Result<(Endpoint, Tunnel), Phrase> {
    let (key, named) = (net.store.random_secret("iroh_key").await?, &net.hub.config.relays);
    let relays = if named.is_empty() {
        RelayMode::Default
    } else {
        RelayMode::custom(named.iter().cloned().map(Into::into))
    };
    let transport = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(WINDOW_BYTES.into())
        .receive_window(WINDOW_BYTES.into())
        .send_window(WINDOW_BYTES.into());
    let builder = Endpoint::builder(Minimal)
        .secret_key(SecretKey::from_bytes(&key))
        .alpns(vec![Tunnel::ALPN.into()])
        .relay_mode(relays)
        .transport_config(transport.build())
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .ca_tls_config(
            CaTlsConfig::embedded().with_extra_roots(rustls_native_certs::load_native_certs().certs),
        );
    let endpoint = builder.bind().await.map_err(|error| phrase!(tunnel_failed, cause = error))?;
    let tunnel = Tunnel::new(endpoint.id().as_bytes(), named.iter().map(ToString::to_string).collect());
    Ok((endpoint, tunnel))
}

/// Reports what keeps guests from a direct link, or from any, each time that may have changed.
pub async fn keep_watch(endpoint: Endpoint, patience: Duration, report: impl Fn(Option<Obstacle>)) {
    let _ = timeout(patience, endpoint.online()).await;
    let mut changes = endpoint.home_relay_status().or(endpoint.watch_addr()).stream();
    while let Some((relays, own)) = changes.next().await {
        // It is by UDP that a relay tells an endpoint its outside address.
        let knows_outside = own.ip_addrs().any(|address| Reach::of(address.ip()) == Reach::Anywhere);
        let has_relay = relays.iter().any(|relay| relay.is_connected());
        report(if has_relay {
            (!knows_outside).then_some(Obstacle::UdpBlocked)
        } else {
            Some(Obstacle::NoRelay)
        });
    }
}

pub async fn accept(net: Arc<Net>, endpoint: Endpoint) {
    let gate = Gate::new(&net, false);
    while let Some(incoming) = endpoint.accept().await {
        let Some(guest) = gate.admit(EVERY_GUEST) else {
            incoming.refuse();
            continue;
        };
        let opening = open(net.clone(), incoming);
        net.hub
            .tasks
            .spawn(guest.serve(async move { opening.await.map(|stream| Stream::Right(Box::new(stream))) }));
    }
}

async fn open(net: Arc<Net>, incoming: Incoming) -> io::Result<impl super::Duplex> {
    let connection = incoming.await.map_err(io::Error::other)?;
    let (stream, receiving) = connection.accept_bi().await?;
    let (in_use, unused) = oneshot::channel();
    // Closing a connection drops what it has not delivered, such as why it is closed.
    net.connections.spawn(async move {
        let _ = unused.await;
        let _ = timeout(TIME_FOR_LAST_WORDS, connection.closed()).await;
    });
    Ok(join(receiving, Sending { stream, _in_use: in_use }))
}

/// The half of a stream that keeps its connection open.
struct Sending {
    stream: SendStream,
    _in_use: oneshot::Sender<()>,
}

impl AsyncWrite for Sending {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        AsyncWrite::poll_write(Pin::new(&mut self.stream), context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
