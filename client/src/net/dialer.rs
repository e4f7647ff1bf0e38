//! Opening connections to one server: this machine's, or another's.

use super::{Address, Connection, Trust, connection::Failure, ways::Call};
use futures_util::future::BoxFuture;
use protocol::words::{Language, Phrase};
use protocol::{fingerprint::Fingerprint, phrase, wire::Secret};
use std::{net::SocketAddr, sync::Arc};

/// Finds the server of this machine's data folder, starting one if there is none.
pub trait Host: Send + Sync {
    fn find(&self) -> BoxFuture<'_, Result<Local, Phrase>>;

    /// Stops the server if it runs in this process, and starts none after that.
    fn stop(&self) -> BoxFuture<'_, ()>;
}

/// The server of this machine's data folder.
#[derive(Clone, Debug)]
pub struct Local {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    pub admin_key: Secret,
    /// Whether it runs in this process, and so stops with it.
    pub is_embedded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    ThisMachine,
    Remote(Address),
}

#[derive(Clone)]
pub struct Dialer {
    pub host: Arc<dyn Host>,
    pub destination: Destination,
    pub language: Language,
    /// Whether a server that has left its address may be looked for on this network.
    pub looks_nearby: bool,
}

impl Dialer {
    /// Connects, given how the host was trusted before, and its key if that is known apart from the address.
    pub(crate) async fn dial(
        &self,
        known: Option<Trust>,
        key: Option<Fingerprint>,
    ) -> Result<(Connection, Option<Local>), Failure> {
        let (address, local) = match &self.destination {
            Destination::Remote(address) => (address.clone(), None),
            Destination::ThisMachine => {
                let local = self.host.find().await?;
                (format!("{}#{}", local.address, local.fingerprint).parse()?, Some(local))
            }
        };
        let sought = key.or(address.ticket.fingerprint).filter(|_| self.looks_nearby);
        let call =
            Call { address: &address, known, sought, is_local: local.is_some(), language: self.language };
        match call.open().await {
            // The port of a server that died may be another program's by now, and the next try finds out.
            Err(Failure::Untrusted(why)) if local.is_some() => Err(why.into()),
            connection => Ok((connection?, local)),
        }
    }

    /// Connects again, to the server that was trusted as `trust` and to no other.
    pub(super) async fn redial(&self, trust: Trust) -> Result<(Connection, Option<Local>), Failure> {
        let (connection, local) = self.dial(Some(trust), trust.fingerprint()).await?;
        if connection.trust != trust {
            return Err(Failure::Untrusted(phrase!(key_changed, address = connection.address.endpoint())));
        }
        Ok((connection, local))
    }
}
