//! A new room, while it is being decided.

use protocol::game::{GameKind, OptionSpec, Seat};
use protocol::wire::Create;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    PickPlayers,
    Keyboard,
    OpenRoom,
    Anyone,
    Computer,
    WatchComputer,
    /// Not a room, but every game of a tournament.
    Tournament,
}

pub struct Plan {
    pub way: Way,
    pub room: Create,
    /// The players at this keyboard.
    pub keyboard: Vec<String>,
    /// Where the player sits, unless they pick each seat.
    pub own_seat: Seat,
}

impl Plan {
    pub fn new(game: GameKind, way: Way) -> Self {
        Self { way, room: Create { game, ..Create::default() }, keyboard: Vec::new(), own_seat: 0 }
    }

    pub fn seats(&self) -> &[Option<String>] {
        self.room.seats.as_deref().unwrap_or_default()
    }

    /// Gives the next seat to an alias, a bot or, with `None`, anyone.
    pub fn seating(mut self, sitter: Option<String>) -> Self {
        self.room.seats.get_or_insert_default().push(sitter);
        self
    }

    /// Gives the seats from the player's own on to `sitters`, and the others to `rest`.
    pub fn filled(mut self, sitters: impl IntoIterator<Item = String>, rest: Option<String>) -> Self {
        let seats = sitters.into_iter().map(Some).chain(std::iter::repeat(rest));
        let mut seats: Vec<_> = seats.take(self.room.game.traits().seats).collect();
        seats.rotate_right(self.own_seat);
        self.room.seats = Some(seats);
        self
    }

    pub fn chosen(&self, option: &OptionSpec) -> Option<i64> {
        self.room.options.as_ref()?.get(option.name)
    }

    pub fn setting(mut self, option: &OptionSpec, value: Option<i64>) -> Self {
        self.room.options.get_or_insert_default().insert(option.name.into(), value);
        self
    }
}
