//! Who is online and the open rooms, as the server last sent them.

use protocol::wire::{PlayerInfo, RoomInfo};

#[derive(Default)]
pub struct Lobby {
    pub online: Vec<PlayerInfo>,
    pub rooms: Vec<RoomInfo>,
}
