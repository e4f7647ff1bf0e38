//! A new room, while it is being decided.

use protocol::{game::GameKind, wire::Create};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    PickPlayers,
    OpenRoom,
    Anyone,
    Computer,
    WatchComputer,
}

#[derive(Clone)]
pub struct Plan {
    pub way: Way,
    pub room: Create,
    /// The players at this keyboard.
    pub keyboard: Vec<String>,
}

impl Plan {
    pub fn new(game: GameKind, way: Way) -> Self {
        Self { way, room: Create { game, ..Create::default() }, keyboard: Vec::new() }
    }

    pub fn seats(&self) -> &[Option<String>] {
        self.room.seats.as_deref().unwrap_or_default()
    }

    pub fn changed(&self, change: impl FnOnce(&mut Create)) -> Self {
        let mut plan = self.clone();
        change(&mut plan.room);
        plan
    }

    pub fn seating(&self, sitter: Option<String>) -> Self {
        self.changed(|room| room.seats.get_or_insert_default().push(sitter))
    }
}
