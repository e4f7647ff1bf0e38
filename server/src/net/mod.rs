//! From a TCP connection to a request: listening, TLS, who may ask what, and the WebSocket.

mod arrival;
mod invitation;
mod listener;
mod poll;
mod site;
mod socket;
mod tls;
mod upgrade;

pub use listener::listen;
pub use tls::Tls;

use crate::{host::Door, hub::Hub, settings::Listen};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use protocol::{phrase, wire::Invitation, words::Phrase};
use std::{net::SocketAddr, sync::Arc};
use tokio_util::task::TaskTracker;

/// The ways in to a hub.
pub struct Net {
    pub hub: Arc<Hub>,
    pub tls: Tls,
    /// The address that other machines can reach, once there is one.
    public_address: Mutex<Option<SocketAddr>>,
    pub connections: TaskTracker,
    polls: poll::Polls,
}

impl Net {
    pub fn new(hub: Arc<Hub>, tls: Tls) -> Arc<Self> {
        let net = Arc::new(Self {
            hub,
            tls,
            public_address: Mutex::default(),
            connections: TaskTracker::new(),
            polls: Default::default(),
        });
        net.hub.host.door.get_or_init(|| Arc::<Self>::downgrade(&net) as _);
        net
    }
}

impl Door for Net {
    fn invitation(&self) -> Option<Invitation> {
        invitation::invitation(self)
    }

    fn open(self: Arc<Self>) -> BoxFuture<'static, Result<Invitation, Phrase>> {
        Box::pin(async move {
            if self.invitation().is_none() {
                listen(&self, Listen::Everywhere)?;
            }
            self.invitation().ok_or_else(|| phrase!(server_fault))
        })
    }
}

/// Boxed, so that a plain connection does not carry the size of a TLS one.
type Stream = tokio_util::either::Either<
    tokio::net::TcpStream,
    Box<tokio_rustls::server::TlsStream<tokio::net::TcpStream>>,
>;
