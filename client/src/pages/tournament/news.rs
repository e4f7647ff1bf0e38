//! What the server tells of tournaments unasked, and what of it the player is told.

use super::actions::show;
use crate::pages::{Place, Table, table};
use crate::session::{Output, Session, Tone};
use protocol::phrase;
use protocol::wire::{RoomStatus, TournamentState};

fn is_own_game(table: &Table) -> bool {
    table.state.tournament.is_some() && table.seat().is_some() && table.state.result.is_none()
}

/// Whether the player is at a tournament game of their own that is under way.
pub(super) fn is_playing(session: &Session) -> bool {
    session.table().is_some_and(is_own_game)
}

/// Takes the player to a tournament game of theirs, if they have one and are not at another.
pub fn take_to_game(session: &mut Session) {
    let game = session.tables.iter().find(|table| is_own_game(table)).map(|table| table.state.clone());
    let Some(game) = game.filter(|_| !is_playing(session)) else { return };
    session.dialog = None;
    session.alert(&phrase!(tournament_game_begins));
    table::open(session, &game);
}

pub fn hear(session: &mut Session, state: &TournamentState) {
    let code = state.info.tournament;
    let is_at_its_game = session.table().is_some_and(|table| table.state.tournament == Some(code));
    let alias = session.alias().map_or_default(String::from);
    if let Place::Tournament(page) = &mut session.place
        && page.code() == code
    {
        let gist =
            |state: &TournamentState| (state.headline(), state.next_in.is_some(), state.advice(&alias));
        let is_news = gist(&page.state) != gist(state);
        (page.state, page.heard) = (state.clone(), session.now);
        if is_news && state.info.status == RoomStatus::Waiting {
            // Line mode would otherwise print the whole list for each who enters.
            session.announce(Tone::Story, &state.headline());
        } else if is_news && state.game_of(&alias).is_none() {
            session.show(Output::Page);
        }
    } else if state.game_of(&alias).is_none()
        && let Some(advice) = state.advice(&alias)
    {
        if is_at_its_game && !is_playing(session) && session.dialog.is_none() {
            show(session, state.clone());
        } else {
            session.tell(&phrase!(tournament_news, name = state.info.name, news = session.say(&advice)));
        }
    }
}
