//! The rooms in memory, each behind a lock so that it handles one request at a time.

use super::card::{Card, Summary};
use super::{Play, Table};
use crate::accounts::Player;
use crate::model::room::{Room, millis};
use crate::store::Saving;
use foldhash::HashMap;
use futures_util::future::{BoxFuture, OptionFuture, join_all};
use parking_lot::Mutex;
use protocol::wire::{Code, Refusal};
use protocol::{phrase, room_code::RoomCode};
use std::ops::{Deref, DerefMut};
use std::{sync::Arc, time::Duration};
use tokio::sync::OwnedMutexGuard;

/// Both are empty until the room is loaded.
#[derive(Default)]
struct Slot {
    table: Arc<tokio::sync::Mutex<Option<Table>>>,
    card: Card,
}

#[derive(Default)]
pub struct Tables {
    slots: Mutex<HashMap<RoomCode, Slot>>,
}

impl Tables {
    /// `None` unless the room is in memory.
    pub fn summary(&self, code: RoomCode) -> Option<Summary> {
        let card = self.slots.lock().get(&code)?.card.clone();
        card.lock().clone()
    }

    /// The card of a slot that the caller has locked.
    fn card(&self, code: RoomCode) -> Card {
        self.slots.lock().get(&code).map_or_default(|slot| slot.card.clone())
    }
}

/// A locked slot. When it is let go, a room that nobody needs leaves memory.
struct SlotGuard {
    play: Arc<Play>,
    code: RoomCode,
    table: OwnedMutexGuard<Option<Table>>,
}

impl SlotGuard {
    fn unload(&mut self) {
        if let Some(table) = self.table.take() {
            table.unpublish();
        }
    }
}

impl Drop for SlotGuard {
    fn drop(&mut self) {
        // After a panic only the disk is trusted: the next request loads the room again.
        if std::thread::panicking() || self.table.as_ref().is_some_and(Table::is_spent) {
            self.unload();
        }
        if self.table.is_none() {
            let mut slots = self.play.tables.slots.lock();
            // The map holds one reference and this guard another; a third is someone in line.
            if Arc::strong_count(OwnedMutexGuard::mutex(&self.table)) == 2 {
                slots.remove(&self.code);
            }
        }
    }
}

/// A locked, loaded room.
pub struct TableGuard(SlotGuard);

impl Deref for TableGuard {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.0.table.as_ref().expect("a TableGuard is made only from a loaded slot")
    }
}

impl DerefMut for TableGuard {
    fn deref_mut(&mut self) -> &mut Table {
        self.0.table.as_mut().expect("a TableGuard is made only from a loaded slot")
    }
}

impl Play {
    async fn slot(self: &Arc<Self>, code: RoomCode) -> SlotGuard {
        let slot = self.tables.slots.lock().entry(code).or_default().table.clone();
        SlotGuard { play: self.clone(), code, table: slot.lock_owned().await }
    }

    /// Locks a room, loading it if need be.
    pub async fn table(self: &Arc<Self>, code: RoomCode) -> Result<TableGuard, Refusal> {
        let mut slot = self.slot(code).await;
        if slot.table.is_none() {
            *slot.table = Some(Box::pin(self.load(code)).await?);
        }
        Ok(TableGuard(slot))
    }

    /// Locks the room whose code a player typed.
    pub async fn table_named(self: &Arc<Self>, code: &str) -> Result<TableGuard, Refusal> {
        self.table(code.parse().map_err(|why| Code::NotFound.because(why))?).await
    }

    /// Locks a room only if it is in memory.
    pub async fn loaded_table(self: &Arc<Self>, code: RoomCode) -> Option<TableGuard> {
        let slot = self.slot(code).await;
        slot.table.is_some().then(|| TableGuard(slot))
    }

    async fn load(self: &Arc<Self>, code: RoomCode) -> Result<Table, Refusal> {
        let missing = || Code::NotFound.because(phrase!(no_such_room, room = code));
        let room = self.store.room(code).await?.ok_or_else(missing)?;
        let members = self.members_of(&room).await?;
        let mut table = Table::new(self.clone(), room, members, self.tables.card(code));
        table.take_up_time();
        Ok(table)
    }

    async fn members_of(&self, room: &Room) -> Result<Vec<Arc<Player>>, Refusal> {
        let mut members = Vec::new();
        for player in room.members() {
            members.push(self.players.by_id(player).await?);
        }
        Ok(members)
    }

    /// Stores a room from [`Store::new_room`](crate::store::Store::new_room), starts its game if nobody is
    /// missing, and returns it locked. It asks nobody's consent, checks no limit and tells nobody.
    pub async fn open_table(self: &Arc<Self>, mut room: Room) -> Result<TableGuard, Refusal> {
        let members = self.members_of(&room).await?;
        let mut slot = self.slot(room.code).await;
        room.setup.started = millis(self.store.uptime.now());
        room.start_if_full(room.setup.started, &mut rand::rng());
        self.store.save(&room, Saving { due: self.due(&room), ..Saving::default() }).await?;
        let table = Table::new(self.clone(), room, members, self.tables.card(slot.code));
        let table = slot.table.insert(table);
        // A rematch takes over the chat of the room before it.
        table.may_have_chat = table.room.setup.rematches > 0;
        Ok(TableGuard(slot))
    }

    pub(super) fn due(&self, room: &Room) -> Option<u64> {
        room.due(millis(self.config.limits.challenge_seconds.seconds()))
    }

    /// Loads the sleeping rooms whose deadline comes within `ahead`. Each then sets its own alarm.
    pub async fn wake_rooms(self: &Arc<Self>, ahead: Duration) {
        // A failure was logged, and the next sweep tries again.
        for code in self.store.rooms_due_within(ahead).await.unwrap_or_default() {
            let _ = self.table(code).await;
        }
    }

    /// Has every clock wait, as after a restart, if the server has been unable to take moves.
    pub async fn note_outages(self: &Arc<Self>) {
        self.each_table(|mut table| Box::pin(async move { table.note_outages() })).await;
    }

    /// Drops every room from memory.
    pub fn stop(&self) {
        self.tables.slots.lock().clear();
        self.end_listeners.write().clear();
    }

    /// Runs `visit` on every room in memory.
    async fn each_table(self: &Arc<Self>, visit: impl Fn(TableGuard) -> BoxFuture<'static, ()>) {
        let codes: Vec<RoomCode> = self.tables.slots.lock().keys().copied().collect();
        let visit = &visit;
        // Many at once, so that those which write share their commits.
        for codes in codes.chunks(256) {
            join_all(codes.iter().map(|&code| async move {
                OptionFuture::from(self.loaded_table(code).await.map(visit)).await
            }))
            .await;
        }
    }

    /// Expires the waiting rooms, and unloads the others, that have been deserted for `idle`.
    pub async fn sweep_tables(self: &Arc<Self>, idle: Duration) {
        self.each_table(|mut table| {
            Box::pin(async move {
                if table.expire_if_deserted(idle).await {
                    table.0.unload();
                }
            })
        })
        .await;
        self.tables.slots.lock().shrink_to_fit();
    }
}
