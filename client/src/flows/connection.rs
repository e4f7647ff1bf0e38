//! Staying connected: what a link reports, and the links of those who share the keyboard.

use super::{following, returning, signing_in};
use crate::net::Local;
use crate::pages::analysis;
use crate::pages::table::{held, news};
use crate::session::{Effect, LinkEvent, LinkId, MAIN, Session, requests};
use protocol::wire::{ChatLine, Code, Envelope, Reply};
use protocol::{phrase, words::Phrase};

pub fn on_link(session: &mut Session, id: LinkId, event: LinkEvent) {
    if id != MAIN && session.links.companion(id).is_none() {
        return;
    }
    match event {
        LinkEvent::Up(local) => {
            session.links.set_up(id, true);
            sign_in_again(session, id);
            if id == MAIN && session.links.end_trouble() {
                recover(session, local);
            }
        }
        LinkEvent::Heard(Envelope { id: call, message }) => {
            if id == MAIN {
                hear(session, &message, call.is_some());
            }
            if let Some(then) = call.and_then(|call| session.calls.finish(call, &message, session.now)) {
                then(session, message);
            }
        }
        LinkEvent::Down(why) => {
            session.links.set_up(id, false);
            for then in session.calls.doubt(id) {
                then(session, Reply::Error(Code::Unavailable.because(phrase!(request_in_doubt))));
            }
            if id == MAIN {
                report_trouble(session, &why);
            }
        }
        LinkEvent::Broken(why) => session.emit(Effect::Quit(Err(why))),
    }
}

/// Takes in a message of the player's own link. `is_asked_for` if it is a direct reply.
fn hear(session: &mut Session, reply: &Reply, is_asked_for: bool) {
    match reply {
        Reply::Room(state) => news::hear_room(session, state, is_asked_for),
        Reply::Played(played) => news::hear_move(session, played),
        Reply::Chat { room, alias, text, spectator } => news::hear_chat(
            session,
            *room,
            &ChatLine { alias: alias.clone(), text: text.clone(), spectator: *spectator },
        ),
        Reply::ChatLog(log) => news::hear_chat_log(session, log),
        Reply::Reviewing { room, done, total } => {
            analysis::engine::hear_progress(session, *room, *done, *total)
        }
        Reply::News(news) => returning::hear_news(session, news),
        Reply::SignedOut { .. } => {
            // Asking again tells why. Another terminal here may be about to save a new token.
            session.calls.pause(session.now);
            sign_in_again(session, MAIN);
        }
        Reply::Closing => report_trouble(session, &phrase!(server_closed)),
        _ if is_asked_for => {}
        list => following::hear(session, list),
    }
}

fn sign_in_again(session: &mut Session, id: LinkId) {
    let account = if id == MAIN { session.identity.account.as_ref() } else { session.links.companion(id) };
    let Some(account) = account.cloned() else { return };
    session.calls.add_first(id, requests::resume(&account), move |session, reply| {
        if let Err(refusal) = reply {
            signing_in::lose_account(session, &account, &refusal);
        }
    });
}

fn report_trouble(session: &mut Session, why: &Phrase) {
    session.tables.forget_claims();
    if session.links.start_trouble(why, session.whereabouts.local().is_some()) {
        session.complain(&phrase!(reconnecting_because, cause = session.say(why)));
    }
}

fn recover(session: &mut Session, local: Option<Local>) {
    if local.is_none() {
        session.tell(&phrase!(reconnected));
    }
    if let Some(server) = &mut session.whereabouts.server {
        // It may be another process's server now, which is not open to others.
        (server.local, server.invitation) = (local, None);
    }
    held::refresh_all(session);
}

/// The link that acts for `alias`, who is at this keyboard. It is opened if need be.
pub fn link_for(session: &mut Session, alias: &str) -> LinkId {
    if session.identity.is(alias) {
        return MAIN;
    }
    session.links.companion_of(alias).unwrap_or_else(|| {
        let Some(account) = session.whereabouts.remembered(alias).cloned() else { return MAIN };
        let id = session.links.add_companion(account);
        session.emit(Effect::Open(id));
        id
    })
}

/// Keeps connected those who share the table on screen, and no others.
pub fn keep_companions(session: &mut Session) {
    let aliases = session.table().map_or_default(|table| table.keyboard.clone());
    let wanted: Vec<_> = aliases.iter().map(|alias| link_for(session, alias)).collect();
    for id in session.links.remove_companions(|id| !wanted.contains(&id) && !session.calls.any_on(id)) {
        session.emit(Effect::Close(id));
    }
}
