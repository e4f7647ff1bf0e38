//! Getting to a room that exists: joining, watching, answering a challenge and switching games.

use super::connection::link_for;
use crate::accounts::Change;
use crate::action::RoomName;
use crate::pages::table::{self, held};
use crate::pages::{Entry, Place, Table, home::entries};
use crate::session::requests::{self, Ask, Cause};
use crate::session::{Session, Wait};
use protocol::wire::{Code, RoomRef, RoomStatus, Snapshot};
use protocol::{phrase, player::alias_key, text::excerpt, words::Phrase};

/// Opens a new room once those at this keyboard who have a seat in it have joined.
pub(super) fn seat_keyboard(session: &mut Session, state: Snapshot, keyboard: Vec<String>) {
    if keyboard.len() > 1 {
        session.remember(Change::Share(state.info.room, keyboard.clone()));
        if let Some(table) = session.tables.get_mut(state.info.room) {
            table.keyboard = keyboard.clone();
        }
    }
    seat_each(session, state, keyboard.into_iter().skip(1).collect());
}

fn seat_each(session: &mut Session, state: Snapshot, mut aliases: Vec<String>) {
    let Some(alias) = aliases.pop() else { return table::open(session, &state) };
    let (link, join) = (link_for(session, &alias), requests::join(RoomRef::code(state.info.room)));
    session.calls.add(link, Wait::Everyone, join, |session, joined| {
        if let Err(refusal) = joined {
            session.refused(&refusal);
        }
        session.catch_up(Wait::Everyone, |session| seat_each(session, state, aliases));
    });
}

/// Opens the room that `name` stands for: as a code if it can be one, and else as an alias.
fn find(session: &mut Session, name: RoomName, request: fn(RoomRef) -> Ask<Snapshot>) {
    let by_alias = || RoomRef { room: None, alias: Some(name.text.clone()) };
    let which = name.code.map_or_else(by_alias, RoomRef::code);
    session.try_call(request(which), move |session, reply| match reply {
        Ok(state) => table::open(session, &state),
        Err(refusal) if name.code.is_some() && refusal.code == Code::NotFound => {
            find(session, RoomName { code: None, ..name }, request);
        }
        Err(refusal) if Cause::of(&refusal) == Some(Cause::NoSuchPlayer) => {
            session.complain(&phrase!(no_room_or_player, text = excerpt(&name.text)));
        }
        Err(refusal) => session.refused(&refusal),
    });
}

pub fn join(session: &mut Session, name: RoomName) {
    find(session, name, requests::join);
}

pub fn watch(session: &mut Session, name: RoomName) {
    find(session, name, requests::watch);
}

/// The newest of the player's rooms that is `wanted` and, if it is named, has that code or host.
fn own_room<'a>(
    session: &'a Session,
    name: Option<&RoomName>,
    wanted: fn(&Table) -> bool,
) -> Option<&'a Table> {
    let is_named = |table: &Table| {
        name.is_none_or(|name| {
            name.code == Some(table.code()) || alias_key(&table.state.host) == alias_key(&name.text)
        })
    };
    session
        .table()
        .into_iter()
        .chain(session.tables.iter().rev())
        .find(|table| wanted(table) && is_named(table))
}

pub fn accept(session: &mut Session, name: Option<RoomName>) {
    let Some(table) = own_room(session, name.as_ref(), Table::is_challenge) else {
        return session.complain(&phrase!(no_challenge));
    };
    let is_asked_again = |alias: &&String| {
        !table.state.tally.is_empty()
            && table.state.info.seat_of(alias).is_some()
            && !session.identity.is(alias)
    };
    let others = session.tables.last_keyboard.iter().filter(is_asked_again);
    let keyboard = table.keyboard.iter().take(1).chain(others).cloned().collect();
    let request = requests::join(RoomRef::code(table.code()));
    session.call(request, |session, state| seat_keyboard(session, state, keyboard));
}

/// Turns down a challenge, or leaves a waiting room. If that has just started, the server refuses.
pub fn decline(session: &mut Session, name: Option<RoomName>) {
    let is_waiting = |table: &Table| table.state.info.status == RoomStatus::Waiting && table.seat().is_some();
    let challenge = own_room(session, name.as_ref(), Table::is_challenge);
    let Some(code) = challenge.or_else(|| own_room(session, name.as_ref(), is_waiting)).map(Table::code)
    else {
        return session.complain(&phrase!(no_challenge));
    };
    session.call(requests::decline(code), move |session, ()| {
        if session.is_showing(code) {
            session.tell(&phrase!(room_left));
            session.go(Place::Home);
        }
        held::drop_spent(session);
    });
}

/// Away from a table, it can only mean the rematch that someone has offered.
pub fn rematch(session: &mut Session) {
    let Some(table) = session.table() else { return accept(session, None) };
    let keyboard = table.keyboard.clone();
    session.call(requests::rematch(table.code()), |session, state| seat_keyboard(session, state, keyboard));
}

fn offer(session: &mut Session, wording: Phrase, entries: Vec<Entry>, if_none: &Phrase) {
    if entries.is_empty() {
        return session.tell(if_none);
    }
    session.offer(wording, entries.into_iter().map(|entry| (entry.label, entry.action)));
}

pub fn offer_own(session: &mut Session) {
    offer(session, phrase!(ask_own_game), entries::own_rooms(session), &phrase!(no_games));
}

pub fn offer_listed(session: &mut Session) {
    session.call(requests::rooms(), |session, rooms| {
        offer(session, phrase!(ask_listed_room), entries::rooms(session, &rooms), &phrase!(no_rooms));
    });
}

pub fn offer_rivals(session: &mut Session) {
    session.call(requests::online_players(), |session, players| {
        offer(session, phrase!(ask_whom), entries::players(session, &players), &phrase!(nobody_online));
    });
}
