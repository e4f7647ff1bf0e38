//! The front page: a way in for a stranger, and the lobby for a player.

use super::{account::Fields, visitor::Visitor};
use crate::study::read_game;
use askama::Template;
use axum::response::Response;
use protocol::game::GameKind;
use protocol::replicado::{ROWS, Replicado, TURNS};
use protocol::table::CLOCK_PRESETS;
use protocol::wire::{Clock, Missed, Page, PlayerInfo, RoomInfo, RoomStatus, Topic};
use protocol::words::Word;
use protocol::{phrase, player::Bot};

const MOST_LISTED: usize = 40;
const MOST_TOURNAMENTS: usize = 5;

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    v: &'a Visitor,
    missed: Vec<Missed>,
    /// The newest that are not over.
    tournaments: Vec<protocol::wire::TournamentInfo>,
    /// Those of other players.
    rooms: Vec<RoomInfo>,
    online: Vec<PlayerInfo>,
    online_total: usize,
    /// The player whom the form is set to challenge.
    rival: String,
    /// The level that the form is set to play against.
    bot: Option<String>,
}

impl Home<'_> {
    fn as_json(&self, clock: &Clock) -> String {
        serde_json::to_string(clock).expect("a clock is plain data")
    }

    /// The position that the form is set to start from.
    fn starting_point(&self) -> Option<Replicado> {
        read_game(&self.v.parameter::<String>("position")?, self.v.parameter("plies_left")).ok()
    }

    fn topics(&self) -> String {
        let page = Page { offset: None, limit: Some(MOST_LISTED as i64) };
        self.v.following(&[Topic::Rooms(page), Topic::Online(page), Topic::Tournaments])
    }
}

pub async fn show(v: Visitor) -> Response {
    let Ok(reader) = v.reader() else {
        let (missed, tournaments, rooms, online, online_total, rival, bot) = Default::default();
        return v.show(Ok(Home { v: &v, missed, tournaments, rooms, online, online_total, rival, bot }));
    };
    let (online, online_total) = v.hub.players.online(0..MOST_LISTED);
    let page = async {
        let (mut rooms, _) = v.hub.lists.rooms(reader, Page::default())?;
        rooms.retain(|room| v.rooms.iter().all(|own| own.info.room != room.room));
        rooms.truncate(MOST_LISTED);
        let missed = match v.player_id() {
            Some(player) => v.hub.play.missed_by(player).await?,
            None => Vec::new(),
        };
        let mut tournaments = v.hub.lists.tournaments(reader).await?;
        tournaments.retain(|info| info.status != RoomStatus::Over);
        tournaments.truncate(MOST_TOURNAMENTS);
        let (rival, bot) = (v.parameter("rival").unwrap_or_default(), v.parameter("bot"));
        Ok(Home { v: &v, missed, tournaments, rooms, online, online_total, rival, bot })
    };
    v.show(page.await)
}

pub async fn mark_seen(v: Visitor) -> Response {
    if let Some(player) = v.player_id()
        && let Err(refusal) = v.hub.play.mark_seen(player, None).await
    {
        return super::problem::explain(&v, &refusal);
    }
    v.redirect("")
}
