//! The rooms that anyone may find: open ones first, then games to watch, newest first.

use crate::model::room::{Origin, Room, RoomId, Setup};
use indexset::BTreeMap;
use parking_lot::Mutex;
use protocol::game::{GameKind, Options};
use protocol::room_code::RoomCode;
use protocol::wire::{Clock, RoomStatus};
use std::collections::HashMap;
use std::{cmp::Reverse, ops::Range};
use tokio::sync::watch;

#[derive(Default)]
pub struct Lobby {
    listed: Mutex<BTreeMap<(Shelf, Reverse<RoomId>), RoomCode>>,
    seeking: Mutex<HashMap<Wish, Vec<RoomCode>>>,
    /// Held from looking for a seeker until becoming one, so that two at once find each other.
    pub pairing: tokio::sync::Mutex<()>,
    pub changes: watch::Sender<()>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    Open,
    Playing,
}

/// What two seekers must both want.
#[derive(PartialEq, Eq, Hash)]
struct Wish(GameKind, Options, Option<Clock>);

impl Wish {
    fn of(setup: &Setup) -> Self {
        Self(setup.game, setup.options.clone(), setup.clock)
    }
}

impl Lobby {
    /// Lists `room` as it now is, or not at all. Only in a slow game is a seat offered beside an absent host.
    pub fn update(&self, room: &Room, is_host_here: bool) {
        self.remove(room);
        let shelf = match room.status() {
            RoomStatus::Waiting
                if room.has_open_seat() && !room.setup.by_link && (is_host_here || room.setup.is_slow()) =>
            {
                Shelf::Open
            }
            RoomStatus::Playing => Shelf::Playing,
            RoomStatus::Waiting | RoomStatus::Over => return,
        };
        if !room.setup.unlisted {
            self.listed.lock().insert((shelf, Reverse(room.id)), room.code);
            self.changes.send_replace(());
        }
        if room.setup.origin == Origin::Seek && shelf == Shelf::Open {
            self.seeking.lock().entry(Wish::of(&room.setup)).or_default().push(room.code);
        }
    }

    pub fn remove(&self, room: &Room) {
        for shelf in [Shelf::Open, Shelf::Playing] {
            let was_listed = self.listed.lock().remove(&(shelf, Reverse(room.id))).is_some();
            self.changes.send_if_modified(|()| was_listed);
        }
        if room.setup.origin == Origin::Seek {
            let (mut seeking, wish) = (self.seeking.lock(), Wish::of(&room.setup));
            if let Some(mut codes) = seeking.remove(&wish) {
                codes.retain(|&code| code != room.code);
                seeking.extend((!codes.is_empty()).then_some((wish, codes)));
            }
        }
    }

    pub fn offers(&self, room: RoomId) -> bool {
        self.listed.lock().contains_key(&(Shelf::Open, Reverse(room)))
    }

    /// A page of the listed rooms, and how many there are.
    pub fn page(&self, page: Range<usize>) -> (Vec<RoomCode>, usize) {
        let listed = self.listed.lock();
        (page.map_while(|index| Some(*listed.get_index(index)?.1)).collect(), listed.len())
    }

    /// The rooms of those who want a game set up like this.
    pub fn seekers(&self, setup: &Setup) -> Vec<RoomCode> {
        self.seeking.lock().get(&Wish::of(setup)).cloned().unwrap_or_default()
    }
}
