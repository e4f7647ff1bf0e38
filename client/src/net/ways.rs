//! The ways to a server: its address, its tunnel, or wherever its key is now announced. The first to
//! show the right key is taken.

use super::connection::{Duplex, Failure};
use super::trust::{self, Secured};
use super::{Address, Connection, Trust, nearby::Search, tunnel};
use futures_util::future::{Either, select, select_ok};
use protocol::fingerprint::{Fingerprint, OWN_KEY_NAME};
use protocol::words::{Language, Phrase};
use protocol::{phrase, ticket::Tunnel, wire::Reach};
use rustls::pki_types::ServerName;
use std::{io, time::Duration};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{sleep, timeout};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// A tunnel is preferred to the address, because it follows either end to another network.
const TUNNELS_HEAD_START: Duration = Duration::from_millis(1500);
/// A server that is where it was answers before the whole network is asked.
const ADDRESS_HEAD_START: Duration = Duration::from_millis(400);

type Opened = Result<Connection, Failure>;

/// What a connection is opened with.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub address: &'a Address,
    /// How this host was trusted before.
    pub known: Option<Trust>,
    /// The key to look for on this network, if the address fails.
    pub sought: Option<Fingerprint>,
    /// Asks for the server's own key rather than for its public certificate.
    pub is_local: bool,
    pub language: Language,
}

impl Call<'_> {
    pub async fn open(self) -> Opened {
        let usual = async {
            let Some(tunnel) = &self.address.ticket.tunnel else { return self.by_address().await };
            let by_address = async {
                sleep(TUNNELS_HEAD_START).await;
                self.by_address().await.ok()
            };
            or_else(self.in_time(self.through(tunnel)), by_address).await
        };
        or_else(usual, self.wherever_announced()).await
    }

    async fn in_time(self, opening: impl Future<Output = Opened>) -> Opened {
        let opened = timeout(TIME_TO_CONNECT, Box::pin(opening)).await;
        opened.map_err(|_| phrase!(connect_timed_out, address = self.address.endpoint()))?
    }

    async fn by_address(self) -> Opened {
        self.in_time(async {
            if self.address.is_encrypted() {
                return self.upgrade(self.secure().await?).await;
            }
            let stream = reach(&self.address.endpoint()).await?;
            let trust = Trust::plain(self.address, self.known).map_err(Failure::Untrusted)?;
            Connection::over(stream, trust, self.address, self.language).await
        })
        .await
    }

    async fn through(self, tunnel: &Tunnel) -> Opened {
        self.upgrade(self.handshake(OWN_KEY_NAME, tunnel::open(tunnel).await?).await?).await
    }

    async fn wherever_announced(self) -> Option<Connection> {
        let key = self.sought.filter(|_| self.address.reach() == Reach::ThisNetwork)?;
        sleep(ADDRESS_HEAD_START).await;
        let mut search = Search::start().ok()?;
        loop {
            let host = search.next().await?;
            let mut moved = Address { site: host.to_address().site, ..self.address.clone() };
            moved.ticket.fingerprint = Some(key);
            if host.fingerprint == key
                && let Ok(connection) = (Call { address: &moved, ..self }).by_address().await
            {
                return Some(connection);
            }
        }
    }

    /// TLS at the address. A server that has a real certificate by now still has the key that was pinned.
    async fn secure(self) -> Result<Secured, Phrase> {
        let endpoint = self.address.endpoint();
        let name = if self.is_local { OWN_KEY_NAME } else { self.address.host().trim_matches(['[', ']']) };
        let shown = self.handshake(name, reach(&endpoint).await?).await?;
        let pinned = self.address.ticket.fingerprint.or(self.known.and_then(Trust::fingerprint));
        if pinned.is_none_or(|pinned| shown.key == pinned) {
            return Ok(shown);
        }
        let own = async { self.handshake(OWN_KEY_NAME, reach(&endpoint).await?).await };
        Ok(own.await.ok().filter(|own| Some(own.key) == pinned).unwrap_or(shown))
    }

    async fn handshake(self, name: &str, stream: Box<dyn Duplex>) -> Result<Secured, Phrase> {
        let name = ServerName::try_from(name.to_owned()).map_err(|_| phrase!(bad_address, text = name))?;
        trust::handshake(name, stream)
            .await
            .ok_or_else(|| phrase!(not_replicado, address = self.address.endpoint()))
    }

    async fn upgrade(self, secured: Secured) -> Opened {
        let (stream, trust) = secured.judge(self.address, self.known).map_err(Failure::Untrusted)?;
        Connection::over(stream, trust, self.address, self.language).await
    }
}

/// Whichever connects first. If neither does, it is `usual` that says why.
async fn or_else(
    usual: impl Future<Output = Opened>,
    other: impl Future<Output = Option<Connection>>,
) -> Opened {
    match select(Box::pin(usual), Box::pin(other)).await {
        Either::Left((Ok(connection), _)) | Either::Right((Some(connection), _)) => Ok(connection),
        Either::Left((Err(failure), other)) => other.await.ok_or(failure),
        Either::Right((None, usual)) => usual.await,
    }
}

/// Tries all of a name's addresses at once, so that a dead IPv6 route costs nothing.
async fn reach(endpoint: &str) -> Result<Box<dyn Duplex>, Phrase> {
    let found = lookup_host(endpoint).await.into_iter().flatten();
    let attempts: Vec<_> = found.map(|address| Box::pin(TcpStream::connect(address))).collect();
    if attempts.is_empty() {
        return Err(phrase!(unknown_host, address = endpoint));
    }
    match select_ok(attempts).await.and_then(|(stream, _)| stream.set_nodelay(true).map(|()| stream)) {
        Ok(stream) => Ok(Box::new(stream)),
        Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
            Err(phrase!(nobody_listens, address = endpoint))
        }
        Err(_) => Err(phrase!(unreachable, address = endpoint)),
    }
}
