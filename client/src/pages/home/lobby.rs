//! Who is online and the open rooms, kept current while the menu is on screen.

use crate::pages::View;
use crate::session::{MAIN, Session, Wait, requests};
use protocol::wire::{PlayerInfo, RoomInfo};
use std::time::{Duration, Instant};

/// The lobby is read again after this long, and after twice as long each time that nothing changed.
const QUICKEST_POLL: Duration = Duration::from_secs(1);
const SLOWEST_POLL: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Lobby {
    pub online: Vec<PlayerInfo>,
    pub rooms: Vec<RoomInfo>,
    asked: Option<Instant>,
    is_waiting: bool,
    unchanged_polls: u32,
}

impl Lobby {
    pub fn hurry(&mut self) {
        (self.asked, self.unchanged_polls) = (None, 0);
    }
}

pub fn due(session: &Session) -> Option<Instant> {
    let Session { lobby, settings, links, .. } = session;
    let is_shown = settings.shows_lobby && matches!(session.view(), View::Home(_)) && links.is_up(MAIN);
    let period = SLOWEST_POLL.min(QUICKEST_POLL * 2_u32.pow(lobby.unchanged_polls.min(8)));
    (is_shown && !lobby.is_waiting).then(|| lobby.asked.map_or(session.now, |asked| asked + period))
}

pub fn poll(session: &mut Session) {
    if due(session).is_none_or(|due| due > session.now) {
        return;
    }
    (session.lobby.asked, session.lobby.is_waiting) = (Some(session.now), true);
    session.lobby.unchanged_polls += 1;
    session.call_quietly(Wait::Nobody, requests::online_players(), |Session { lobby, .. }, players| {
        // Only a player may see who is online.
        if std::mem::replace(&mut lobby.online, players.unwrap_or_default()) != lobby.online {
            lobby.unchanged_polls = 0;
        }
    });
    session.call_quietly(Wait::Nobody, requests::rooms(), |Session { lobby, .. }, rooms| {
        lobby.is_waiting = false;
        if rooms.is_some_and(|rooms| std::mem::replace(&mut lobby.rooms, rooms) != lobby.rooms) {
            lobby.unchanged_polls = 0;
        }
    });
}
