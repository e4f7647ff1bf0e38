//! This machine's server: the one that another process is running, or else one started in this.

use crate::schema::SCHEMA;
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
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    server: Option<Server>,
    /// For the first start only. A later one takes over from a server whose join code and other
    /// settings it does not know, so it opens to nobody.
    config: Config,
    /// Whether `config` has options that another process's server would not honour.
    must_serve: bool,
    /// Set once `replicado serve` is found. Taking its folder would keep it from restarting.
    defers: bool,
}

impl Embedded {
    pub fn new(folder: PathBuf, config: Config, must_serve: bool) -> Self {
        Self { folder, state: Mutex::new(State { config, must_serve, ..State::default() }) }
    }

    async fn find_or_start(&self) -> Result<Local, Phrase> {
        let (mut state, path) = (self.state.lock().await, self.folder.display());
        for _ in 0..TRIES {
            if state.server.is_none()
                && !state.defers
                && let Some(folder) = Folder::lock(&self.folder)?
            {
                state.server = Some(Server::start(folder, state.config.clone(), SCHEMA).await?);
            }
            match Contact::read(&self.folder) {
                Some(_) if state.must_serve && state.server.is_none() => {
                    return Err(phrase!(options_need_the_folder, path = path));
                }
                Some(Contact { address, fingerprint, admin_key, is_dedicated }) => {
                    let closed = Config { no_nearby: state.config.no_nearby, ..Config::default() };
                    (state.config, state.defers) = (closed, is_dedicated);
                    return Ok(Local {
                        address,
                        fingerprint,
                        admin_key,
                        is_embedded: state.server.is_some(),
                    });
                }
                None if state.defers => return Err(phrase!(dedicated_server_stopped)),
                None => tokio::time::sleep(BETWEEN_TRIES).await,
            }
        }
        Err(phrase!(folder_in_use, path = path))
    }
}

impl Host for Embedded {
    fn find(&self) -> BoxFuture<'_, Result<Local, Phrase>> {
        Box::pin(self.find_or_start())
    }

    fn stop(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            let mut state = self.state.lock().await;
            state.defers = true;
            if let Some(server) = state.server.take() {
                server.stop().await;
            }
        })
    }
}
