//! Coming back: what the player missed here, their games on the last other server, and guests who wait.

use crate::net::Address;
use crate::pages::{View, home::entries};
use crate::session::{Effect, Session, Wait, requests};
use protocol::wire::{Missed, News};
use protocol::{phrase, room_code::RoomCode};

#[derive(Default)]
pub struct Returning {
    pub missed: Vec<Missed>,
    /// Whether the server has yet to be told that those have been shown.
    is_unseen: bool,
    /// The last other server, and its news once that has come.
    pub elsewhere: Option<(Address, Option<News>)>,
    /// Players of other machines who have games here, while they cannot get in.
    pub guests: Vec<String>,
}

pub fn hear_news(session: &mut Session, news: &News) {
    (session.returning.missed, session.returning.is_unseen) = (news.missed.clone(), true);
}

/// Called at every step: what is on the home page counts as seen.
pub fn note_shown(session: &mut Session) {
    let is_shown = matches!(session.view(), View::Home(_)) && !session.calls.any_awaited_by(Wait::Everyone);
    if is_shown && session.alias().is_some() && std::mem::take(&mut session.returning.is_unseen) {
        let rooms: Vec<_> = session.returning.missed.iter().map(|missed| missed.info.room).collect();
        rooms.into_iter().for_each(|room| mark_seen(session, room));
    }
}

pub fn mark_seen(session: &mut Session, room: RoomCode) {
    session.call_quietly(Wait::Scripts, requests::seen(room), |_, _| {});
}

/// On arriving at this machine's own server.
pub fn look_around(session: &mut Session) {
    let Some(server) = &session.whereabouts.server else { return };
    let Some(request) = server.local.as_ref().map(requests::games_pending) else { return };
    if let Some(address) = server.last_remote.clone() {
        // The player chose that relay before, and is told again that it is used.
        address.ticket.tunnel.iter().for_each(|tunnel| session.tell(&tunnel.through()));
        session.returning.elsewhere = Some((address.clone(), None));
        session.emit(Effect::AskElsewhere(address));
    }
    session.call_quietly(Wait::Everyone, request, |session, pending| {
        let is_embedded = session.whereabouts.local().is_some_and(|local| local.is_embedded);
        let is_guest = |alias: &String| is_embedded && session.whereabouts.remembered(alias).is_none();
        session.returning.guests = pending.into_iter().flatten().filter(is_guest).collect();
    });
}

pub fn hear_elsewhere(session: &mut Session, news: News) {
    let Some((address, heard)) = &mut session.returning.elsewhere else { return };
    let address = address.to_string();
    *heard = Some(news);
    // The full screen has them beside the menu.
    if !session.settings.shows_lobby {
        for entry in entries::elsewhere(session) {
            session.tell(&phrase!(told_elsewhere, address = address, what = entry.label));
        }
    }
}
