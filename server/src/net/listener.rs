//! Accepts connections, plain or TLS on the same port, and serves HTTP on them.

use super::{Net, Stream, site, upgrade::Admission};
use crate::settings::Listen;
use crate::web;
use axum::Router;
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use protocol::fingerprint::OWN_KEY_NAME;
use protocol::{DEFAULT_PORT, phrase, words::Phrase};
use socket2::{Domain, Socket, Type};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::{io, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Enough for everyone to come back at once after a restart. The system may allow fewer.
const BACKLOG: i32 = 65_535;
const TLS_HANDSHAKE_RECORD: u8 = 0x16;
/// hyper takes no smaller limit on the head of a request.
const SMALLEST_HEAD_BYTES: usize = 8192;

/// Who is at the other end of a TCP connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub ip: IpAddr,
    pub is_encrypted: bool,
    /// Anything but a terminal on the server's own data folder. It grants nothing.
    pub is_guest: bool,
}

/// Starts accepting connections and returns the address bound.
pub fn listen(net: &Arc<Net>, listen: Listen) -> Result<SocketAddr, Phrase> {
    let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
    let (wanted, bound) = match listen {
        Listen::At(address) => (address, bind(address)),
        Listen::ThisMachine => ((Ipv4Addr::LOCALHOST, 0).into(), bind((Ipv4Addr::LOCALHOST, 0).into())),
        Listen::Everywhere => match bind((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()) {
            // A machine without IPv6 cannot bind the address that takes both.
            Err(error) if error.kind() != io::ErrorKind::AddrInUse => (everywhere, bind(everywhere)),
            bound => (everywhere, bound),
        },
    };
    let (listener, address) = bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => phrase!(port_busy, port = wanted.port()),
        _ => phrase!(cannot_listen, address = wanted, cause = error),
    })?;
    let is_own = matches!(listen, Listen::ThisMachine);
    if !is_own {
        *net.public_address.lock() = Some(address);
    }
    net.hub.tasks.spawn(accept(net.clone(), listener, is_own));
    Ok(address)
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let another program take over the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    let listener = TcpListener::from_std(socket.into())?;
    listener.local_addr().map(|address| (listener, address))
}

async fn accept(net: Arc<Net>, listener: TcpListener, is_own: bool) {
    let pages = web::pages(net.hub.clone());
    let refusing = Arc::new(Semaphore::new(net.hub.config.limits.refused_connections.count()));
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                let ip = from.ip().to_canonical();
                let admission = Admission::new(&net.hub, ip, is_own);
                // Too many at once to tell why they are refused are just closed.
                let Ok(turn) = admission.refusal().map(|_| refusing.clone().try_acquire_owned()).transpose()
                else {
                    continue;
                };
                let serving = serve(net.clone(), pages.clone(), stream, ip, admission);
                net.hub.tasks.spawn(serving.map(|()| drop(turn)));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Most likely out of files, which only time can mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn serve(net: Arc<Net>, pages: Router, stream: TcpStream, ip: IpAddr, admission: Admission) {
    let patience = net.hub.config.limits.handshake_seconds.seconds();
    let Ok(Ok((stream, peer))) = timeout(patience, Box::pin(secure(&net, stream, ip))).await else { return };

    let service = service_fn(|request| site::respond(&net, &pages, peer, &admission, request));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).keep_alive(admission.refusal().is_none());
    http.max_buf_size(net.hub.config.limits.header_bytes.count().max(SMALLEST_HEAD_BYTES));
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if timeout(net.hub.config.limits.http_seconds.seconds(), &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(patience, connection).await;
    }
}

/// Answers a TLS handshake, if that is what the client begins with.
async fn secure(net: &Net, stream: TcpStream, ip: IpAddr) -> io::Result<(Stream, Peer)> {
    stream.set_nodelay(true)?;
    let mut first = [0];
    stream.peek(&mut first).await?;
    if first != [TLS_HANDSHAKE_RECORD] {
        return Ok((Stream::Left(stream), Peer { ip, is_encrypted: false, is_guest: true }));
    }
    let stream = net.tls.acceptor.accept(stream).await?;
    let is_guest = stream.get_ref().1.server_name() != Some(OWN_KEY_NAME);
    Ok((Stream::Right(Box::new(stream)), Peer { ip, is_encrypted: true, is_guest }))
}
