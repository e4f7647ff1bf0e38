//! From a TCP connection to a request: listening, TLS, who may ask what, and the WebSocket.

mod acme;
mod arrival;
mod certificate;
mod gate;
mod invitation;
mod listener;
mod nearby;
mod poll;
mod router;
mod site;
mod socket;
mod tls;
mod tunnel;
mod upgrade;
mod ways;
mod websocket;

pub use listener::listen;
pub use tls::Tls;
pub use ways::open;

use crate::{host::Door, hub::Hub, store::Store};
use futures_util::future::BoxFuture;
use protocol::{wire::Invitation, words::Phrase};
use std::sync::Arc;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::task::TaskTracker;

/// The ways in to a hub.
pub struct Net {
    pub hub: Arc<Hub>,
    pub tls: Tls,
    pub ways: ways::Ways,
    /// For the keys of the ways in.
    store: Arc<Store>,
    pub connections: TaskTracker,
    polls: poll::Polls,
}

impl Net {
    pub fn new(hub: Arc<Hub>, tls: Tls, store: Arc<Store>) -> Arc<Self> {
        let net = Arc::new(Self {
            hub,
            tls,
            ways: Default::default(),
            store,
            polls: Default::default(),
            connections: TaskTracker::new(),
        });
        net.hub.host.door.get_or_init(|| Arc::<Self>::downgrade(&net) as _);
        net
    }
}

impl Door for Net {
    fn invitation(&self) -> Option<Invitation> {
        invitation::invitation(self)
    }

    fn open(self: Arc<Self>, anywhere: bool) -> BoxFuture<'static, Result<Invitation, Phrase>> {
        Box::pin(async move { ways::invite(&self, anywhere).await })
    }
}

trait Duplex: AsyncRead + AsyncWrite + Unpin + Send + Sync {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send + Sync> Duplex for T {}

/// Boxed, so that a plain connection does not carry the size of a TLS one.
type Stream = tokio_util::either::Either<tokio::net::TcpStream, Box<dyn Duplex>>;
