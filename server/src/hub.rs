//! The subjects put together, each with what it uses, and their upkeep. Only the adapters see it.

use crate::accounts::{Accounts, Players};
use crate::host::Host;
use crate::lists::Lists;
use crate::live::thinker::{Capacity, Thinker};
use crate::live::{Tasks, guards::Guards, link::Links};
use crate::model::room::Room;
use crate::play::Play;
use crate::sessions::Sessions;
use crate::settings::{Config, monitor};
use crate::store::{Store, StoreError};
use crate::study::{Study, puzzles::Puzzles};
use crate::tournaments::Tournaments;
use protocol::words::Phrase;
use std::{sync::Arc, time::Duration};

const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(60);

pub struct Hub {
    pub config: Arc<Config>,
    pub cookie_key: cookie::Key,
    pub guards: Arc<Guards>,
    pub links: Links,
    pub tasks: Tasks,

    pub players: Arc<Players>,
    pub accounts: Arc<Accounts>,
    pub play: Arc<Play>,
    pub tournaments: Arc<Tournaments>,
    pub sessions: Arc<Sessions>,
    pub lists: Arc<Lists>,
    pub study: Arc<Study>,
    pub puzzles: Puzzles,
    pub host: Host,

    /// The adapters read and write only through the subjects.
    store: Arc<Store>,
}

impl Hub {
    pub async fn new(config: Config, store: Arc<Store>) -> Result<Self, Phrase> {
        let (config, tasks) = (Arc::new(config), Tasks::default());
        let guards = Arc::new(Guards::new(&config));
        let thinker = Arc::new(Thinker::new(Capacity {
            searches: config.limits.queued_searches.count(),
            advice_each: config.limits.searches_per_player.count(),
        }));
        let players = Arc::new(Players::new(store.clone()));
        let accounts =
            Arc::new(Accounts::new(config.clone(), store.clone(), guards.clone(), players.clone()));
        let play = Arc::new(Play::new(
            config.clone(),
            store.clone(),
            guards.clone(),
            players.clone(),
            thinker.clone(),
        ));
        let sessions =
            Arc::new(Sessions::new(store.clone(), players.clone(), accounts.clone(), play.clone()));
        let tournaments = Tournaments::new(
            config.clone(),
            store.clone(),
            guards.clone(),
            players.clone(),
            play.clone(),
            tasks.clone(),
        );
        play.on_end(count_game);
        Ok(Self {
            cookie_key: cookie::Key::from(&store.random_secret::<64>("cookie_key").await?),
            links: Links::default(),
            puzzles: Puzzles::new(config.clone(), store.clone(), thinker.clone()),
            lists: Arc::new(Lists::new(
                config.clone(),
                store.clone(),
                players.clone(),
                play.clone(),
                tournaments.clone(),
                tasks.clone(),
            )),
            study: Arc::new(Study::new(store.clone(), play.clone(), thinker, tasks.clone())),
            host: Host::new(
                config.clone(),
                store.clone(),
                players.clone(),
                sessions.clone(),
                play.clone(),
                tournaments.clone(),
                tasks.clone(),
            ),
            config,
            guards,
            tasks,
            players,
            accounts,
            play,
            tournaments,
            sessions,
            store,
        })
    }

    /// Loads, in the background, the rooms that have a deadline, and starts sweeping.
    pub async fn start_upkeep(self: &Arc<Self>) -> Result<(), StoreError> {
        let (hub, codes) = (self.clone(), self.store.rooms_that_run_alone().await?);
        self.tasks.spawn(async move {
            for code in codes {
                // A room that cannot be loaded has been logged, and the others must go on.
                let _ = hub.play.table(code).await;
            }
            hub.store.warm_up().await;
            hub.keep_sweeping().await;
        });
        let (play, mut outages) = (self.play.clone(), self.store.uptime.outages());
        self.tasks.spawn(async move {
            while outages.changed().await.is_ok() {
                play.note_outages().await;
            }
        });
        self.host.keep_scrubbing();
        self.tournaments.take_up().await
    }

    async fn keep_sweeping(&self) {
        let idle = self.config.limits.idle_room_seconds.seconds();
        let period = LONGEST_BETWEEN_SWEEPS.min(idle / 2);
        loop {
            self.play.wake_rooms(2 * period).await;
            tokio::time::sleep(period).await;
            // Stopping must not cut a sweep between a room's write and its change in memory.
            let play = self.play.clone();
            let _ = tokio::spawn(async move { play.sweep_tables(idle).await }).await;
            // A failure was logged, and the next sweep tries again.
            let _ = self.store.forget_called_off(self.config.limits.called_off_seconds.seconds()).await;
            self.tournaments.sweep();
            let _ = self.store.forget_old_chat(self.config.limits.kept_chat_seconds.seconds()).await;
            self.players.sweep();
            self.guards.forget_old();
        }
    }

    /// Lets the last writes finish, and drops the rooms.
    pub async fn close(&self) {
        self.store.close().await;
        self.play.stop();
    }
}

fn count_game(room: &Room) {
    metrics::counter!(monitor::GAMES, "game" => room.setup.game.traits().name).increment(1);
    tracing::debug!(room = %room.code, result = ?room.progress.result, "game over");
}
