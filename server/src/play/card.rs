//! What lists say of a room. It is kept beside the room, so that reading it never waits for a write.

use super::Play;
use crate::model::PlayerId;
use parking_lot::Mutex;
use protocol::wire::RoomInfo;
use std::{ops::Range, sync::Arc, time::Duration};
use tokio::sync::watch;

#[derive(Clone)]
pub struct Summary {
    pub info: RoomInfo,
    /// The alias of the player who opened it.
    pub host: String,
    /// The person who is to move.
    pub on_turn: Option<PlayerId>,
    /// The uptime at which their time runs out.
    pub due: Option<Duration>,
}

/// Its table writes it at each change.
pub type Card = Arc<Mutex<Option<Summary>>>;

impl Play {
    /// A page of the rooms open to join or watch, and how many there are.
    pub fn listed_rooms(&self, page: Range<usize>) -> (Vec<RoomInfo>, usize) {
        let (codes, total) = self.lobby.page(page);
        (codes.into_iter().filter_map(|code| Some(self.tables.summary(code)?.info)).collect(), total)
    }

    pub fn lobby_changes(&self) -> watch::Receiver<()> {
        self.lobby.changes.subscribe()
    }
}
