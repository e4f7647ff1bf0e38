//! The rooms that the client holds: the player's unfinished ones, and the one on screen.

use super::{Table, news::moves_since};
use crate::session::{Session, Tone, Wait, requests};
use protocol::room_code::RoomCode;
use protocol::wire::{RoomRef, Snapshot};

/// How many moves are told of a game that is opened midway.
const RECAP: usize = 1;

#[derive(Default)]
pub struct Tables {
    /// The oldest first.
    held: Vec<Table>,
    /// Who shared the keyboard in the last game that ended, and so shares it in a rematch.
    pub last_keyboard: Vec<String>,
}

impl Tables {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.held.iter()
    }

    pub fn get(&self, code: RoomCode) -> Option<&Table> {
        self.held.iter().find(|table| table.code() == code)
    }

    pub fn get_mut(&mut self, code: RoomCode) -> Option<&mut Table> {
        self.held.iter_mut().find(|table| table.code() == code)
    }

    pub fn remove(&mut self, code: RoomCode) {
        self.held.retain(|table| table.code() != code);
    }

    /// With no server there is nothing to claim: it may be the host who has gone, and time stands still.
    pub fn forget_claims(&mut self) {
        self.held.iter_mut().for_each(|table| (table.state.claim, table.state.claim_in) = (None, None));
    }

    pub fn clear(&mut self) {
        self.held.clear();
    }
}

/// The player, and those who last shared the keyboard with them in this room.
fn keyboard_at(session: &Session, code: RoomCode) -> Vec<String> {
    let here = &session.whereabouts;
    let shared = here.server.iter().filter_map(|server| server.accounts.shared.get(&code)).flatten();
    let others = shared.filter(|alias| !session.identity.is(alias) && here.remembered(alias).is_some());
    session.alias().map(String::from).into_iter().chain(others.cloned()).collect()
}

/// Holds a room from now on, unless it is held already. One that breaks the rules is complained of.
pub fn hold<'a>(session: &'a mut Session, state: &Snapshot) -> Option<&'a Table> {
    let code = state.info.room;
    if session.tables.get(code).is_none() {
        let table = Table::new(state.clone(), keyboard_at(session, code), session.now);
        let mut table = table.inspect_err(|why| session.complain(why)).ok()?;
        let seen = table.record.steps.len().saturating_sub(RECAP);
        table.log =
            moves_since(&table, seen, seen > 0).iter().map(|told| session.note(Tone::Story, told)).collect();
        session.tables.held.push(table);
    }
    session.tables.get(code)
}

pub(super) fn refresh(session: &mut Session, code: RoomCode) {
    session.call_quietly(Wait::Nobody, requests::watch(RoomRef::code(code)), |_, _| {});
}

/// Asks for every room afresh, which also finds those that ended meanwhile.
pub fn refresh_all(session: &mut Session) {
    for code in session.tables.iter().map(Table::code).collect::<Vec<_>>() {
        refresh(session, code);
    }
}

/// Lets go of the rooms off screen that have ended or were only being watched.
pub fn drop_spent(session: &mut Session) {
    let shown = session.table().map(Table::code);
    let is_spent = |table: &mut Table| {
        Some(table.code()) != shown && (table.state.result.is_some() || table.seat().is_none())
    };
    let spent: Vec<_> = session.tables.held.extract_if(.., is_spent).collect();
    for watched in spent.iter().filter(|table| table.seat().is_none()) {
        session.call_quietly(Wait::Nobody, requests::unwatch(watched.code()), |_, _| {});
    }
}
