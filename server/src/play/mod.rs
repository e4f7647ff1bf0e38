//! Playing: the rooms in use, getting a seat in one, moving, watching and talking.
//!
//! An operation takes who is asking, and an [`Asker`](crate::live::link::Asker) if they wait on a
//! connection. That one's copy of what the room announces is their reply, so it comes in order.

mod allowances;
mod card;
mod chat;
mod fairness;
mod leaving;
mod lobby;
mod moves;
mod news;
mod opening;
mod registry;
mod seating;
mod table;
mod watching;

use card::Summary;
pub use registry::TableGuard;
pub use table::{Painter, Table, Viewer};

use crate::accounts::{Player, Players};
use crate::live::{guards::Guards, thinker::Thinker};
use crate::model::room::Room;
use crate::settings::Config;
use crate::store::Store;
use lobby::Lobby;
use parking_lot::RwLock;
use protocol::phrase;
use protocol::wire::{Code, Refusal};
use registry::Tables;
use std::sync::Arc;

type EndListener = Box<dyn Fn(&Room) + Send + Sync>;

pub struct Play {
    config: Arc<Config>,
    store: Arc<Store>,
    guards: Arc<Guards>,
    players: Arc<Players>,
    thinker: Arc<Thinker>,
    tables: Tables,
    lobby: Lobby,
    end_listeners: RwLock<Vec<EndListener>>,
}

pub fn not_seated() -> Refusal {
    Code::NotSeated.because(phrase!(not_seated))
}

impl Play {
    pub fn new(
        config: Arc<Config>,
        store: Arc<Store>,
        guards: Arc<Guards>,
        players: Arc<Players>,
        thinker: Arc<Thinker>,
    ) -> Self {
        let (tables, lobby, end_listeners) = Default::default();
        Self { config, store, guards, players, thinker, tables, lobby, end_listeners }
    }

    /// Has `listener` told of each room that ends, once that is on disk. The room is locked
    /// meanwhile, so it must not wait. After a crash, ask [`Play::table`] how a room stands.
    pub fn on_end(&self, listener: impl Fn(&Room) + Send + Sync + 'static) {
        self.end_listeners.write().push(Box::new(listener));
    }

    /// Shows a change in `player`'s presence or alias to the others in their rooms.
    pub async fn tell_rooms_of(self: &Arc<Self>, player: &Player) {
        for code in player.rooms_where(|_| true) {
            if let Some(mut table) = self.loaded_table(code).await {
                table.note_presence(player);
            }
        }
    }
}
