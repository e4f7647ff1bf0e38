//! The authoritative server: connections, lobby, rooms, store, bots and web pages.
//!
//! A room decides, the store commits, the room applies, and only then is anyone told.

mod alphabet;
mod config;
mod folder;
mod guards;
mod hub;
mod leaderboard;
mod limits;
mod link;
mod lobby;
mod monitor;
mod net;
mod passwords;
mod players;
mod requests;
mod room;
mod standing;
mod store;
mod table;
mod thinker;
mod token;
mod uptime;
mod web;

pub use config::{Config, Listen};
pub use folder::{Contact, Folder, database_in, open_private};
pub use limits::Limits;
pub use store::backup::{back_up, move_database, restore};

use hub::Hub;
use protocol::{wire::Invitation, words::Phrase};
use sqlx::migrate::Migrator;
use std::{net::SocketAddr, sync::Arc, time::Duration};

/// How long a stopping server waits for its last messages to leave.
const FAREWELL: Duration = Duration::from_millis(700);

/// A running server. It owns its data folder until it is stopped.
pub struct Server {
    hub: Arc<Hub>,
    folder: Folder,
    address: SocketAddr,
}

impl Server {
    /// Opens the database in `folder`, takes up its unfinished games and starts listening.
    ///
    /// Fails on a damaged or newer database, an unreadable certificate or a busy port.
    pub async fn start(folder: Folder, config: Config, schema: &Migrator) -> Result<Self, Phrase> {
        monitor::start_at_zero();
        let store = store::Store::open(&folder.database(), schema).await?;
        let hub = Hub::new(config, store).await.map(Arc::new)?;
        let address = net::listen(&hub, hub.config.listen)?;
        // The folder's own programs get a port that no tunnel leads to, and so no crowd can fill.
        let own_address = match hub.config.listen {
            Listen::ThisMachine => address,
            _ => net::listen(&hub, Listen::ThisMachine).unwrap_or(address),
        };
        hub.take_up_rooms().await.map_err(|error| error.explain(&folder.database()))?;
        folder.publish(&Contact {
            address: own_address,
            fingerprint: hub.tls.own_fingerprint,
            admin_key: hub.admin_key.clone(),
            is_dedicated: hub.config.is_dedicated,
        })?;
        folder.keep_spare_space();
        tracing::info!(%address, "server started");
        Ok(Self { hub, folder, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How other machines reach this server, if they can.
    pub fn invitation(&self) -> Option<Invitation> {
        net::invitation(&self.hub)
    }

    /// Tells everyone connected, lets the last writes finish and frees the data folder.
    pub async fn stop(self) {
        self.folder.withdraw();
        self.hub.stopping.cancel();
        self.hub.links.close_all();
        self.hub.connections.close();
        let _ = tokio::time::timeout(FAREWELL, self.hub.connections.wait()).await;
        self.hub.store.close().await;
        self.hub.tables.clear();
        tracing::info!("server stopped");
    }
}
