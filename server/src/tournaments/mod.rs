//! The tournaments in use: each value joined to the store, to its rooms and to those who follow it.
//!
//! Like a room, a tournament takes one change at a time: decide, store, apply, announce.

mod operations;
mod rooms;
mod running;
mod showing;

pub use operations::Actor;
pub use showing::Window;

use crate::accounts::Players;
use crate::live::{Tasks, guards::Guards};
use crate::model::room::Room;
use crate::play::Play;
use crate::settings::Config;
use crate::store::{Store, StoreError};
use parking_lot::Mutex;
use protocol::phrase;
use protocol::wire::{Code, Refusal, TournamentCode, read_tournament_code};
use running::Running;
use std::{collections::HashMap, sync::Arc};
use tokio::sync::watch;

pub struct Tournaments {
    config: Arc<Config>,
    store: Arc<Store>,
    guards: Arc<Guards>,
    players: Arc<Players>,
    play: Arc<Play>,
    tasks: Tasks,
    /// All that are not over, and those that were looked at lately.
    loaded: Mutex<HashMap<TournamentCode, Arc<Running>>>,
    /// Held while one is read from the store, so that there is never a second copy.
    loading: tokio::sync::Mutex<()>,
    list_changes: watch::Sender<()>,
}

impl Tournaments {
    pub fn new(
        config: Arc<Config>,
        store: Arc<Store>,
        guards: Arc<Guards>,
        players: Arc<Players>,
        play: Arc<Play>,
        tasks: Tasks,
    ) -> Arc<Self> {
        let (loaded, loading, list_changes) = Default::default();
        let all =
            Arc::new(Self { config, store, guards, players, play, tasks, loaded, loading, list_changes });
        let listener = all.clone();
        all.play.on_end(move |room| listener.hear_end(room));
        all
    }

    /// One that is not loaded yet looks at its rooms when it is.
    fn hear_end(&self, room: &Room) {
        if let Some(running) = room.setup.origin.tournament().and_then(|code| self.if_loaded(code)) {
            running.note_end(room);
        }
    }

    /// Sets going again those that were not over when the server stopped.
    pub async fn take_up(self: &Arc<Self>) -> Result<(), StoreError> {
        for code in self.store.tournament_codes(false, u32::MAX).await? {
            // One that cannot be loaded has been logged, and the others must go on.
            let _ = self.get(code).await;
        }
        Ok(())
    }

    fn if_loaded(&self, code: TournamentCode) -> Option<Arc<Running>> {
        self.loaded.lock().get(&code).cloned()
    }

    async fn get(self: &Arc<Self>, code: TournamentCode) -> Result<Arc<Running>, Refusal> {
        if let Some(running) = self.if_loaded(code) {
            return Ok(running);
        }
        let _loading = self.loading.lock().await;
        if let Some(running) = self.if_loaded(code) {
            return Ok(running);
        }
        let missing = || Code::NotFound.because(phrase!(no_such_tournament, tournament = code));
        let stored = self.store.tournament(code).await?.ok_or_else(missing)?;
        let running = Arc::new(Running::new(self.show(stored).await?));
        self.loaded.lock().insert(code, running.clone());
        self.tasks.spawn(self.clone().drive(running.clone()));
        Ok(running)
    }

    async fn named(self: &Arc<Self>, code: &str) -> Result<Arc<Running>, Refusal> {
        self.get(read_tournament_code(code).map_err(|why| Code::NotFound.because(why))?).await
    }

    /// Drops from memory those that are over and that nobody uses.
    pub fn sweep(&self) {
        self.loaded.lock().retain(|_, running| Arc::strong_count(running) > 1 || running.is_followed());
    }

    /// Has every tournament look again at its players, one of whom may have been banned or erased.
    pub fn review_players(&self) {
        self.loaded.lock().values().for_each(|running| running.refresh());
    }

    pub fn list_changes(&self) -> watch::Receiver<()> {
        self.list_changes.subscribe()
    }

    /// Has a tournament's followers sent its state afresh, since a countdown in it grows stale.
    pub async fn refresh(self: &Arc<Self>, code: TournamentCode) -> Result<(), Refusal> {
        self.get(code).await.map(|running| running.refresh())
    }

    /// For one that has just been [refreshed](Self::refresh), and so is loaded.
    pub fn changes(&self, code: TournamentCode) -> watch::Receiver<()> {
        self.if_loaded(code).map_or_else(|| self.list_changes(), |running| running.changes())
    }
}
