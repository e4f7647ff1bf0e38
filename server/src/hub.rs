//! Everything that connections share, and its upkeep.

use crate::link::Links;
use crate::net::Tls;
use crate::store::{Store, StoreError};
use crate::table::Tables;
use crate::{
    Config,
    guards::Guards,
    lobby::Lobby,
    players::Players,
    thinker::{Capacity, Thinker},
    token,
};
use parking_lot::Mutex;
use protocol::{wire::Secret, words::Phrase};
use std::{net::SocketAddr, sync::Arc, time::Duration};
use tokio::task::JoinHandle;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(60);

pub struct Hub {
    pub config: Config,
    pub store: Store,
    pub tls: Tls,
    pub cookie_key: cookie::Key,
    pub admin_key: Secret,
    /// The address that other machines can reach, once there is one.
    pub public_address: Mutex<Option<SocketAddr>>,
    pub guards: Guards,
    pub links: Links,
    pub players: Players,
    pub tables: Tables,
    pub lobby: Lobby,
    pub thinker: Thinker,
    pub connections: TaskTracker,
    pub stopping: CancellationToken,
}

impl Hub {
    pub async fn new(config: Config, store: Store) -> Result<Self, Phrase> {
        Ok(Self {
            tls: Tls::new(&config, &store).await?,
            cookie_key: cookie::Key::from(&store.random_secret::<64>("cookie_key").await?),
            admin_key: token::fresh(),
            public_address: Mutex::default(),
            guards: Guards::new(&config),
            links: Links::default(),
            players: Players::default(),
            tables: Tables::default(),
            lobby: Lobby::default(),
            thinker: Thinker::new(Capacity {
                searches: config.limits.queued_searches.count(),
                advice_each: config.limits.searches_per_player.count(),
            }),
            connections: TaskTracker::new(),
            stopping: CancellationToken::new(),
            config,
            store,
        })
    }

    /// Runs `task` in the background until it ends or the server stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) -> JoinHandle<Option<()>> {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(task))
    }

    /// Loads, in the background, the rooms that have a deadline, and starts sweeping.
    pub async fn take_up_rooms(self: &Arc<Self>) -> Result<(), StoreError> {
        let (hub, codes) = (self.clone(), self.store.rooms_that_run_alone().await?);
        self.spawn(async move {
            for code in codes {
                // A room that cannot be loaded has been logged, and the others must go on.
                let _ = hub.table(code).await;
            }
            hub.store.warm_up().await;
            hub.keep_sweeping().await;
        });
        let (hub, mut outages) = (self.clone(), self.store.uptime.outages());
        self.spawn(async move {
            while outages.changed().await.is_ok() {
                hub.each_table(|mut table| Box::pin(async move { table.note_outages() })).await;
            }
        });
        self.keep_scrubbing();
        Ok(())
    }

    /// Finishes an erasure in the background, however long the disk or a backup holds it up.
    pub fn keep_scrubbing(self: &Arc<Self>) -> JoinHandle<Option<()>> {
        let hub = self.clone();
        self.spawn(async move {
            let mut wait = Duration::from_millis(100);
            while hub.store.needs_scrubbing() && !hub.store.scrub().await {
                tokio::time::sleep(wait).await;
                wait = LONGEST_BETWEEN_SWEEPS.min(wait.mul_f32(1.2));
            }
        })
    }

    async fn keep_sweeping(self: &Arc<Self>) {
        let idle = self.config.limits.idle_room_seconds.seconds();
        loop {
            tokio::time::sleep(LONGEST_BETWEEN_SWEEPS.min(idle / 2)).await;
            // Stopping must not cut a sweep between a room's write and its change in memory.
            let hub = self.clone();
            let _ = tokio::spawn(async move { hub.sweep_tables(idle).await }).await;
            // A failure was logged, and the next sweep tries again.
            let _ = self.store.forget_called_off(self.config.limits.called_off_seconds.seconds()).await;
            self.players.sweep();
            self.guards.forget_old();
        }
    }
}
