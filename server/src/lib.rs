//! The authoritative server: connections, lobby, rooms, store, bots and web pages.
//!
//! A room decides, the store commits, the room applies, and only then is anyone told.
//!
//! The modules are listed from the top down, and each imports only from the groups below its own.

mod net;

mod web;
mod wire;

mod hub;

mod host;

mod lists;
mod sessions;
mod study;

mod tournaments;

mod play;

mod accounts;

mod live;
mod store;

mod model;
mod settings;

pub use model::class::{LARGEST_LIST_BYTES, Spreadsheet, list_too_large, read_list};
pub use settings::folder::{Contact, Folder, database_in, open_private};
pub use settings::{Acme, Config, Limits, Listen};
pub use store::Schema;
pub use store::backup::{back_up, move_database, restore};

use hub::Hub;
use net::{Net, Tls};
use protocol::{wire::Invitation, words::Phrase};
use std::{net::SocketAddr, sync::Arc, time::Duration};

/// How long a stopping server waits for its last messages to leave.
const FAREWELL: Duration = Duration::from_millis(700);

/// A running server. It owns its data folder until it is stopped.
pub struct Server {
    net: Arc<Net>,
    folder: Folder,
    address: SocketAddr,
}

impl Server {
    /// Opens the database in `folder`, takes up its unfinished games and starts listening.
    ///
    /// Fails on a damaged or newer database, an unreadable certificate or a busy port.
    pub async fn start(folder: Folder, config: Config, schema: Schema) -> Result<Self, Phrase> {
        settings::monitor::start_at_zero();
        let store = Arc::new(store::Store::open(&folder.database(), schema).await?);
        let tls = Tls::new(&config, &store).await?;
        let hub = Arc::new(Hub::new(config, store.clone()).await?);
        let net = Net::new(hub.clone(), tls, store);
        let address = net::open(&net, folder.path()).await?;
        // The folder's own programs get a port that no tunnel leads to, and so no crowd can fill.
        let own_address = match hub.config.listen {
            Listen::ThisMachine => address,
            _ => net::listen(&net, Listen::ThisMachine).unwrap_or(address),
        };
        hub.start_upkeep().await.map_err(|error| error.explain(&folder.database()))?;
        folder.publish(&Contact {
            address: own_address,
            fingerprint: net.tls.own_fingerprint,
            admin_key: hub.host.key.clone(),
            is_dedicated: hub.config.is_dedicated,
        })?;
        folder.keep_spare_space();
        tracing::info!(%address, "server started");
        Ok(Self { net, folder, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Tells how other machines reach this server, and again whenever that changes. It never ends.
    pub async fn follow_invitation(&self, mut tell: impl FnMut(Invitation)) {
        self.net.ways.settle().await;
        let mut changes = self.net.ways.changes();
        changes.mark_changed();
        while changes.changed().await.is_ok() {
            self.net.hub.host.invitation().into_iter().for_each(&mut tell);
        }
    }

    /// Tells everyone connected, lets the last writes finish and frees the data folder.
    pub async fn stop(self) {
        self.folder.withdraw();
        let Net { hub, connections, ways, .. } = &*self.net;
        hub.tasks.stop();
        hub.links.close_all();
        connections.close();
        let _ = tokio::time::timeout(FAREWELL, connections.wait()).await;
        tokio::join!(hub.close(), ways.close());
        tracing::info!("server stopped");
    }
}
