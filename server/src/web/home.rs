//! The front page: a way in for a stranger, and the lobby for a player.

use super::{account::Fields, visitor::Visitor};
use askama::Template;
use axum::response::Response;
use protocol::game::GameKind;
use protocol::replicado::{ROWS, TURNS};
use protocol::table::CLOCK_PRESETS;
use protocol::wire::{Page, PlayerInfo, RoomInfo, RoomStatus, Topic};
use protocol::words::Word;
use protocol::{phrase, player::Bot};

const MOST_LISTED: usize = 40;

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    v: &'a Visitor,
    /// Those of other players.
    rooms: Vec<RoomInfo>,
    online: Vec<PlayerInfo>,
    online_total: usize,
    /// The player whom the form is set to challenge.
    rival: String,
    /// The level that the form is set to play against.
    bot: Option<u8>,
}

impl Home<'_> {
    fn topics(&self) -> String {
        let page = Page { offset: None, limit: Some(MOST_LISTED as i64) };
        self.v.following(&[Topic::Rooms(page), Topic::Online(page)])
    }
}

pub async fn show(v: Visitor) -> Response {
    let Ok(reader) = v.reader() else {
        let (rooms, online, online_total, rival, bot) = Default::default();
        return v.show(Ok(Home { v: &v, rooms, online, online_total, rival, bot }));
    };
    let (online, online_total) = v.hub.players.online(0..MOST_LISTED);
    let page = v.hub.lists.rooms(reader, Page::default()).map(|(mut rooms, _)| {
        rooms.retain(|room| v.rooms.iter().all(|own| own.info.room != room.room));
        rooms.truncate(MOST_LISTED);
        let (rival, bot) = (v.parameter("rival").unwrap_or_default(), v.parameter("bot"));
        Home { v: &v, rooms, online, online_total, rival, bot }
    });
    v.show(page)
}
