//! This machine's server: the one that another process is running, or else one started in this.

use crate::SCHEMA;
use client::{Host, Local};
use futures_util::future::BoxFuture;
use protocol::{phrase, words::Phrase};
use server::{Config, Contact, Folder, Server};
use std::{path::PathBuf, time::Duration};
use tokio::sync::Mutex;

/// A process that holds the lock and has left no address is starting or stopping.
const TRIES: u32 = 500;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

pub struct Embedded {
    folder: PathBuf,
    config: Config,
    server: Mutex<Option<Server>>,
}

impl Embedded {
    pub fn new(folder: PathBuf, config: Config) -> Self {
        Self { folder, config, server: Mutex::default() }
    }

    async fn find_or_start(&self) -> Result<Local, Phrase> {
        let mut server = self.server.lock().await;
        for _ in 0..TRIES {
            if server.is_none()
                && let Some(folder) = Folder::lock(&self.folder)?
            {
                *server = Some(Server::start(folder, self.config.clone(), &SCHEMA).await?);
            }
            if let Some(Contact { address, fingerprint, admin_key }) = Contact::read(&self.folder) {
                return Ok(Local { address, fingerprint, admin_key, is_embedded: server.is_some() });
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Err(phrase!("folder_in_use", path = self.folder.display()))
    }

    pub async fn stop(&self) {
        if let Some(server) = self.server.lock().await.take() {
            server.stop().await;
        }
    }
}

impl Host for Embedded {
    fn find(&self) -> BoxFuture<'_, Result<Local, Phrase>> {
        Box::pin(self.find_or_start())
    }
}
