//! The players in memory: those connected, and those seated in a loaded room.

use crate::alphabet::sort_key;
use crate::link::{Frame, Link};
use crate::room::Role;
use crate::store::{Store, StoreError, StoredPlayer};
use indexset::BTreeMap;
use parking_lot::{Mutex, MutexGuard};
use protocol::{player::alias_key, room_code::RoomCode, wire::PlayerInfo};
use smallvec::SmallVec;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{ops::Range, sync::Arc};

pub type PlayerId = i64;

pub struct Player {
    pub id: PlayerId,
    /// Held while the player takes a seat, so that the limits on their rooms hold across devices.
    pub seating: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

pub struct State {
    pub alias: String,
    /// The player's unfinished rooms.
    pub rooms: Vec<(RoomCode, Role)>,
    pub muted: Vec<PlayerId>,
    /// Banned or erased.
    pub is_barred: bool,
    links: SmallVec<Arc<Link>, 1>,
    /// Set by a sweep that found the player unused, and cleared by any use.
    unused: bool,
}

impl Player {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn alias(&self) -> String {
        self.state().alias.clone()
    }

    pub fn is_online(&self) -> bool {
        !self.state().links.is_empty()
    }

    pub fn has_muted(&self, other: PlayerId) -> bool {
        self.state().muted.contains(&other)
    }

    pub fn links(&self) -> Vec<Arc<Link>> {
        self.state().links.to_vec()
    }

    /// Sends `frame` to each of the player's connections but `except`.
    pub fn tell(&self, frame: &Frame, except: Option<&Link>) {
        for link in &self.state().links {
            if except.is_none_or(|except| except.id != link.id) {
                link.send(frame.clone());
            }
        }
    }

    pub fn rooms_where(&self, wanted: impl Fn(Role) -> bool) -> Vec<RoomCode> {
        self.state().rooms.iter().filter(|(_, role)| wanted(*role)).map(|(code, _)| *code).collect()
    }

    pub fn set_role(&self, code: RoomCode, role: Option<Role>) {
        let rooms = &mut self.state().rooms;
        rooms.retain(|(other, _)| *other != code);
        rooms.extend(role.map(|role| (code, role)));
    }
}

/// The same for every spelling of an alias, and in the order of the alphabet.
fn listing_key(alias: &str) -> Box<[u8]> {
    sort_key(&alias_key(alias))
}

#[derive(Default)]
pub struct Players {
    loaded: Mutex<HashMap<PlayerId, Arc<Player>>>,
    /// By [`listing_key`].
    online: Mutex<BTreeMap<Box<[u8]>, Arc<Player>>>,
    revocations: AtomicU64,
}

impl Players {
    /// The one copy in memory of a player just read. An earlier copy is the more current.
    pub fn adopt(&self, stored: StoredPlayer) -> Arc<Player> {
        let StoredPlayer { id, alias, rooms, muted, banned, .. } = stored;
        let state = State { alias, rooms, muted, is_barred: banned, links: SmallVec::new(), unused: false };
        let player =
            || Arc::new(Player { id, seating: tokio::sync::Mutex::default(), state: Mutex::new(state) });
        let mut loaded = self.loaded.lock();
        let player = loaded.entry(id).or_insert_with(player);
        player.state().unused = false;
        player.clone()
    }

    pub async fn by_id(&self, store: &Store, id: PlayerId) -> Result<Arc<Player>, StoreError> {
        let loaded = self.loaded.lock().get(&id).cloned().inspect(|player| player.state().unused = false);
        match loaded {
            Some(player) => Ok(player),
            None => Ok(self.adopt(store.player_by_id(id).await?)),
        }
    }

    pub async fn by_alias(&self, store: &Store, alias: &str) -> Result<Option<Arc<Player>>, StoreError> {
        let online = self.online.lock().get(&listing_key(alias)).cloned();
        match online {
            Some(player) => Ok(Some(player)),
            None => Ok(store.player_by_alias(alias).await?.map(|stored| self.adopt(stored))),
        }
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
        is_first
    }

    /// Removes a connection. Returns whether the player has none left.
    pub fn detach(&self, player: &Player, link: &Link) -> bool {
        let (mut online, mut state) = (self.online.lock(), player.state());
        state.links.retain(|other| other.id != link.id);
        state.links.is_empty() && online.remove(&listing_key(&state.alias)).is_some()
    }

    pub fn is_online(&self, alias: &str) -> bool {
        self.online.lock().contains_key(&listing_key(alias))
    }

    /// A page of those connected, by alias, and how many they are.
    pub fn online(&self, page: Range<usize>) -> (Vec<PlayerInfo>, usize) {
        let online = self.online.lock();
        let players = page.map_while(|index| online.get_index(index));
        (
            players.map(|(_, player)| PlayerInfo { alias: player.alias(), online: true }).collect(),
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
