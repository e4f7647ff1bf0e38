//! The players in memory: those connected, and those seated in a loaded room.

use super::player::{Player, State};
use crate::live::link::Link;
use crate::model::{PlayerId, alphabet::sort_key};
use crate::store::{Store, StoreError, StoredPlayer};
use indexset::BTreeMap;
use parking_lot::Mutex;
use protocol::wire::{Code, PlayerInfo, Refusal};
use protocol::{
    phrase,
    player::{alias_key, is_erased},
    text::excerpt,
};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{ops::Range, sync::Arc};
use tokio::sync::watch;

/// The same for every spelling of an alias, and in the order of the alphabet.
fn listing_key(alias: &str) -> Box<[u8]> {
    sort_key(&alias_key(alias))
}

pub struct Players {
    store: Arc<Store>,
    loaded: Mutex<HashMap<PlayerId, Arc<Player>>>,
    /// By [`listing_key`].
    online: Mutex<BTreeMap<Box<[u8]>, Arc<Player>>>,
    online_changes: watch::Sender<()>,
    revocations: AtomicU64,
}

impl Players {
    pub fn new(store: Arc<Store>) -> Self {
        let (loaded, online, online_changes, revocations) = Default::default();
        Self { store, loaded, online, online_changes, revocations }
    }

    /// The one copy in memory of a player just read. An earlier copy is the more current.
    pub fn adopt(&self, stored: StoredPlayer) -> Arc<Player> {
        let mut loaded = self.loaded.lock();
        let player = loaded.entry(stored.id).or_insert_with(|| Arc::new(Player::new(stored)));
        player.state().unused = false;
        player.clone()
    }

    /// Everyone who is connected is loaded.
    pub fn if_loaded(&self, id: PlayerId) -> Option<Arc<Player>> {
        self.loaded.lock().get(&id).cloned().inspect(|player| player.state().unused = false)
    }

    /// Who `link` is signed in as.
    pub fn at(&self, link: &Link) -> Option<Arc<Player>> {
        self.if_loaded(link.player_id()?)
    }

    pub async fn by_id(&self, id: PlayerId) -> Result<Arc<Player>, StoreError> {
        match self.if_loaded(id) {
            Some(player) => Ok(player),
            None => Ok(self.adopt(self.store.player_by_id(id).await?)),
        }
    }

    /// For what the host does to a player, where an accent that is missing or left over must find nobody.
    pub async fn named_exactly(&self, alias: &str) -> Result<Arc<Player>, Refusal> {
        Ok(self.adopt(self.store.player_by_alias(alias).await?.ok_or_else(|| missing(alias))?))
    }

    /// The player whose alias someone typed.
    pub async fn named(&self, alias: &str) -> Result<Arc<Player>, Refusal> {
        let online = self.online.lock().get(&listing_key(alias)).cloned();
        if let Some(player) = online {
            return Ok(player);
        }
        Ok(self.adopt(self.store.player_like(alias).await?.ok_or_else(|| missing(alias))?))
    }

    /// Adds a connection, calling `greet` before anything else can be sent to it. Returns whether
    /// it is the player's first.
    pub fn attach(&self, player: &Arc<Player>, link: &Arc<Link>, greet: impl FnOnce(&State)) -> bool {
        let (mut online, mut state) = (self.online.lock(), player.state());
        greet(&state);
        let is_first = state.links.is_empty();
        state.links.retain(|other| other.id != link.id);
        state.links.push(link.clone());
        online.insert(listing_key(&state.alias), player.clone());
        self.online_changes.send_if_modified(|()| is_first);
        is_first
    }

    /// Removes a connection. Returns whether the player has none left.
    pub fn detach(&self, player: &Player, link: &Link) -> bool {
        let (mut online, mut state) = (self.online.lock(), player.state());
        state.links.retain(|other| other.id != link.id);
        let was_last = state.links.is_empty() && online.remove(&listing_key(&state.alias)).is_some();
        self.online_changes.send_if_modified(|()| was_last)
    }

    pub fn online_changes(&self) -> watch::Receiver<()> {
        self.online_changes.subscribe()
    }

    pub fn is_online(&self, alias: &str) -> bool {
        self.online.lock().contains_key(&listing_key(alias))
    }

    /// A page of those connected, by alias, and how many they are.
    pub fn online(&self, page: Range<usize>) -> (Vec<PlayerInfo>, usize) {
        let online = self.online.lock();
        let players = page.map_while(|index| online.get_index(index));
        (
            players
                .map(|(_, player)| PlayerInfo {
                    alias: player.alias(),
                    online: true,
                    program: player.is_program,
                })
                .collect(),
            online.len(),
        )
    }

    pub fn count_online(&self, wanted: impl Fn(&Player) -> bool) -> usize {
        self.online.lock().values().filter(|player| wanted(player)).count()
    }

    /// Grows whenever a token stops being valid, so that a sign-in can tell if it raced with that.
    pub fn revocations(&self) -> u64 {
        self.revocations.load(Ordering::SeqCst)
    }

    pub fn note_revocation(&self) {
        self.revocations.fetch_add(1, Ordering::SeqCst);
    }

    /// Forgets those unused for a whole period between sweeps. Waiting that long means that no
    /// read begun before their last change can still be under way.
    pub fn sweep(&self) {
        let mut loaded = self.loaded.lock();
        loaded.retain(|_, player| {
            let unused = Arc::strong_count(player) == 1;
            !(std::mem::replace(&mut player.state().unused, unused) && unused)
        });
        loaded.shrink_to_fit();
    }
}

fn missing(alias: &str) -> Refusal {
    let alias = excerpt(alias.trim());
    Code::NotFound.because(if is_erased(&alias) {
        phrase!(player_erased, alias = alias)
    } else {
        phrase!(no_such_player, alias = alias)
    })
}
