//! Follows the lists that are on the full screen, and a tournament on either face.

use crate::pages::{Sheet, View, sheet, tournament};
use crate::session::{MAIN, Session, Wait, requests};
use protocol::wire::{Reply, Topic};

/// What the server has been asked to send, and by whom.
#[derive(Default)]
pub struct Following {
    topics: Vec<Topic>,
    alias: Option<String>,
}

fn wanted(session: &Session) -> Vec<Topic> {
    let tournament = if let View::Tournament(it) = session.view() { Some(it.code()) } else { None };
    let tournament = tournament.map(|tournament| Topic::Tournament { tournament });
    if !session.settings.shows_lobby {
        return tournament.into_iter().collect();
    }
    let is_home = matches!(session.view(), View::Home(_));
    let rooms = is_home.then_some(Topic::Rooms(requests::FIRST_ROWS));
    let online = (is_home && session.alias().is_some()).then_some(Topic::Online(requests::FIRST_ROWS));
    rooms
        .into_iter()
        .chain(online)
        .chain(tournament)
        .chain(session.sheet.as_ref().and_then(Sheet::topic))
        .collect()
}

pub fn keep_up(session: &mut Session) {
    if !session.links.is_up(MAIN) {
        // A new connection follows nothing.
        session.following.topics.clear();
        return;
    }
    let now = Following { topics: wanted(session), alias: session.alias().map(String::from) };
    let topics = now.topics.clone();
    let before = std::mem::replace(&mut session.following, now);
    // What one player was refused, another may be allowed.
    let is_another_player = before.alias != session.following.alias;
    if is_another_player {
        session.lobby.online.clear();
    }
    for &topic in before.topics.iter().filter(|old| !topics.iter().any(|new| new.is_of_a_kind_with(old))) {
        session.call_quietly(Wait::Nobody, requests::unsubscribe(topic), |_, _| {});
    }
    for topic in topics.into_iter().filter(|new| is_another_player || !before.topics.contains(new)) {
        session.call_quietly(Wait::Nobody, requests::subscribe(topic), |session, state| {
            state.inspect(|state| hear(session, state));
        });
    }
}

/// Takes in the new state of a list that is followed.
pub fn hear(session: &mut Session, state: &Reply) {
    match state {
        Reply::Rooms { rooms, .. } => session.lobby.rooms.clone_from(rooms),
        Reply::Players { players, .. } => session.lobby.online.clone_from(players),
        Reply::Ranking(page) => sheet::hear_ranking(session, page),
        Reply::Tournament(state) => tournament::news::hear(session, state),
        _ => {}
    }
}
