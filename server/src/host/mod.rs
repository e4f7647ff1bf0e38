//! What only the host may do.

mod access;
mod classes;
mod players;
mod results;

use crate::accounts::{Player, Players};
use crate::live::Tasks;
use crate::model::{room::Role, token};
use crate::play::Play;
use crate::sessions::Sessions;
use crate::settings::Config;
use crate::store::Store;
use crate::tournaments::Tournaments;
use futures_util::future::BoxFuture;
use protocol::wire::{Code, Invitation, Refusal, Secret};
use protocol::{phrase, words::Phrase};
use std::sync::{Arc, OnceLock, Weak};

/// How other machines reach this server. `net` stands above this module, and provides it.
pub trait Door: Send + Sync {
    /// `None` while no other machine can.
    fn invitation(&self) -> Option<Invitation>;

    /// Lets in the machines of this network, or those of any, if they are not yet.
    fn open(self: Arc<Self>, anywhere: bool) -> BoxFuture<'static, Result<Invitation, Phrase>>;
}

pub struct Host {
    config: Arc<Config>,
    store: Arc<Store>,
    players: Arc<Players>,
    sessions: Arc<Sessions>,
    play: Arc<Play>,
    tournaments: Arc<Tournaments>,
    tasks: Tasks,
    links: parking_lot::Mutex<Vec<access::Link>>,
    /// It is left in the data folder, and changes at every start.
    pub key: Secret,
    pub door: OnceLock<Weak<dyn Door>>,
}

/// The operations of someone who has proved to be the host.
pub struct Powers<'a>(&'a Host);

impl Host {
    pub fn new(
        config: Arc<Config>,
        store: Arc<Store>,
        players: Arc<Players>,
        sessions: Arc<Sessions>,
        play: Arc<Play>,
        tournaments: Arc<Tournaments>,
        tasks: Tasks,
    ) -> Self {
        let links = Default::default();
        Self {
            config,
            store,
            players,
            sessions,
            play,
            tournaments,
            tasks,
            links,
            key: token::fresh(),
            door: OnceLock::new(),
        }
    }

    pub fn unlock(&self, key: &Secret) -> Result<Powers<'_>, Refusal> {
        let refusal = || Code::Unauthorized.because(phrase!(not_the_host));
        token::matches(key, &self.key).then_some(Powers(self)).ok_or_else(refusal)
    }

    /// How other machines reach this server, if they can.
    pub fn invitation(&self) -> Option<Invitation> {
        self.door.get()?.upgrade()?.invitation()
    }
}

impl Powers<'_> {
    /// Opens the server to other machines, if it is not yet.
    pub async fn invite(&self, anywhere: bool) -> Result<Invitation, Refusal> {
        let unavailable = |why| Code::Unavailable.because(why);
        let door =
            self.0.door.get().and_then(Weak::upgrade).ok_or_else(|| unavailable(phrase!(server_fault)))?;
        door.open(anywhere).await.map_err(unavailable)
    }

    /// How many players on other machines are in an unfinished game.
    pub fn guests_playing(&self) -> usize {
        let is_playing = |player: &Player| !player.rooms_where(|role| role == Role::Playing).is_empty();
        let is_guest = |player: &Player| player.links().iter().any(|link| link.is_guest);
        self.0.players.count_online(|player| is_playing(player) && is_guest(player))
    }

    /// Some of the players whom someone is waiting for, or who are waiting for someone.
    pub async fn games_pending(&self) -> Result<Vec<String>, Refusal> {
        Ok(self.0.store.players_with_games_pending().await?)
    }

    /// Takes a finished game out of all totals and ratings.
    pub async fn void(&self, room: &str) -> Result<(), Refusal> {
        let code = self.0.play.table_named(room).await?.room.code;
        self.0.store.void(code).await?.ok_or_else(|| phrase!(nothing_to_void, room = code))?;
        tracing::info!(room = %code, "the host voids a game");
        Ok(())
    }
}
