//! Admits a connection, whichever way it came, and serves HTTP on it, plain or over TLS.

use super::{Net, Stream, site, upgrade::Admission};
use crate::web;
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use protocol::fingerprint::OWN_KEY_NAME;
use std::{io, net::IpAddr, sync::Arc};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

const TLS_HANDSHAKE_RECORD: u8 = 0x16;
/// hyper takes no smaller limit on the head of a request.
const SMALLEST_HEAD_BYTES: usize = 8192;

/// Who is at the other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub ip: IpAddr,
    pub is_encrypted: bool,
    /// Anything but a terminal on the server's own data folder. It grants nothing.
    pub is_guest: bool,
}

pub struct Gate {
    net: Arc<Net>,
    pages: Router,
    refusing: Arc<Semaphore>,
    is_own: bool,
}

/// A connection that is to be served, if only with why it is refused.
pub struct Entrant {
    net: Arc<Net>,
    pages: Router,
    ip: IpAddr,
    admission: Admission,
    _turn_to_be_refused: Option<OwnedSemaphorePermit>,
}

impl Gate {
    /// `is_own` if only the data folder's own programs know of it.
    pub fn new(net: &Arc<Net>, is_own: bool) -> Self {
        let refusing = Arc::new(Semaphore::new(net.hub.config.limits.refused_connections.count()));
        Self { net: net.clone(), pages: web::pages(net.hub.clone()), refusing, is_own }
    }

    /// `None` if there are too many at once to tell why they are refused.
    pub fn admit(&self, ip: IpAddr) -> Option<Entrant> {
        let admission = Admission::new(&self.net.hub, ip, self.is_own);
        let turn = admission.refusal().map(|_| self.refusing.clone().try_acquire_owned()).transpose().ok()?;
        Some(Entrant {
            net: self.net.clone(),
            pages: self.pages.clone(),
            ip,
            admission,
            _turn_to_be_refused: turn,
        })
    }
}

impl Entrant {
    pub async fn serve(self, opening: impl Future<Output = io::Result<Stream>>) {
        let Self { net, pages, admission, .. } = &self;
        let patience = net.hub.config.limits.handshake_seconds.seconds();
        let secured = Box::pin(async { self.secure(opening.await?).await });
        let Ok(Ok((stream, peer))) = timeout(patience, secured).await else { return };

        let service = service_fn(|request| site::respond(net, pages, peer, admission, request));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(patience).keep_alive(admission.refusal().is_none());
        http.max_buf_size(net.hub.config.limits.header_bytes.count().max(SMALLEST_HEAD_BYTES));
        let mut connection =
            std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        if timeout(net.hub.config.limits.http_seconds.seconds(), &mut connection).await.is_err() {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(patience, connection).await;
        }
    }

    /// Answers a TLS handshake. Only TCP may begin with anything else.
    async fn secure(&self, stream: Stream) -> io::Result<(Stream, Peer)> {
        let ip = self.ip;
        if let Stream::Left(tcp) = &stream {
            let mut first = [0];
            tcp.peek(&mut first).await?;
            if first != [TLS_HANDSHAKE_RECORD] {
                return Ok((stream, Peer { ip, is_encrypted: false, is_guest: true }));
            }
        }
        let stream = self.net.tls.acceptor.accept(stream).await?;
        let is_guest = !ip.is_loopback() || stream.get_ref().1.server_name() != Some(OWN_KEY_NAME);
        Ok((Stream::Right(Box::new(stream)), Peer { ip, is_encrypted: true, is_guest }))
    }
}
