//! A player in memory: their connections, and what is needed of them at every request.

use crate::live::link::{Frame, Link};
use crate::model::{PlayerId, room::Role};
use crate::store::StoredPlayer;
use parking_lot::{Mutex, MutexGuard};
use protocol::room_code::RoomCode;
use smallvec::SmallVec;
use std::sync::Arc;

/// In this order, here and in `State`, so that announcing a move touches one cache line.
#[repr(C)]
pub struct Player {
    pub id: PlayerId,
    state: Mutex<State>,
    pub is_program: bool,
    /// Held while the player takes a seat or changes their account, so that two devices take turns.
    pub turn: tokio::sync::Mutex<()>,
}

#[repr(C)]
pub struct State {
    pub(super) links: SmallVec<Arc<Link>, 1>,
    pub alias: String,
    /// The player's unfinished rooms.
    pub rooms: Vec<(RoomCode, Role)>,
    pub muted: Vec<PlayerId>,
    /// Banned or erased.
    pub is_barred: bool,
    /// Set by a sweep that found the player unused, and cleared by any use.
    pub(super) unused: bool,
}

impl Player {
    pub(super) fn new(
        StoredPlayer { id, alias, rooms, muted, banned, is_program, .. }: StoredPlayer,
    ) -> Self {
        let state = State { alias, rooms, muted, is_barred: banned, links: SmallVec::new(), unused: false };
        Self { id, is_program, turn: tokio::sync::Mutex::default(), state: Mutex::new(state) }
    }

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
