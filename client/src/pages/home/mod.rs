//! The first page: the menu, beside the player's games, the open rooms and who is online.

pub mod entries;
pub mod lobby;

pub use entries::{Entry, Group};
pub use lobby::Lobby;

use super::{Arrow, Front, Key, Page};
use crate::action::{Action, Command, PlayerAction};
use crate::session::{Session, is_key};
use protocol::{phrase, player::alias_key, text::excerpt, words::Phrase};

pub struct Home;

/// What a line picks from the menu: one of its entries, or the server of a pasted invitation.
pub fn read_menu(line: &str, session: &Session) -> Option<Result<Action, Phrase>> {
    let is_meant = |entry: &Entry| is_key(line, &entry.key) || alias_key(&entry.label) == alias_key(line);
    let picked = entries::menu(session).into_iter().find(is_meant).map(|entry| Ok(entry.action));
    picked.or_else(|| line.contains("://").then(|| Command::Connect.action(line)))
}

/// What goes on with the most pressing of the player's games.
fn go_on(session: &Session) -> Option<Action> {
    entries::own_rooms(session)
        .into_iter()
        .find(|entry| entry.group == Group::Games)
        .map(|entry| entry.action)
}

impl Home {
    /// The menu, then what stands beside it.
    pub fn entries(&self, session: &Session) -> Vec<Entry> {
        let mut all = entries::menu(session);
        all.extend(entries::own_rooms(session));
        all.extend(entries::missed(session));
        all.extend(entries::elsewhere(session));
        all.extend(entries::rooms(session, &session.lobby.rooms));
        all.extend(entries::players(session, &session.lobby.online));
        all
    }

    /// The groups beside the menu, each with what to say if it is empty.
    pub fn side_groups(&self, session: &Session) -> [(Group, Option<Phrase>); 6] {
        let if_quiet = session.returning.elsewhere.as_ref().map(|(_, news)| {
            if news.is_some() { phrase!(nothing_elsewhere) } else { phrase!(looking_elsewhere) }
        });
        let if_alone =
            if session.alias().is_some() { phrase!(nobody_online) } else { phrase!(register_to_see) };
        [
            (Group::Challenges, None),
            (Group::Games, None),
            (Group::Missed, None),
            (Group::Elsewhere, if_quiet),
            (Group::Rooms, Some(phrase!(no_rooms))),
            (Group::Online, Some(if_alone)),
        ]
    }

    /// The first entry of the column that `arrow` points at.
    pub fn column_toward(&self, (_, right): Arrow, session: &Session) -> Option<Action> {
        let is_there = |entry: &Entry| entry.group.is_numbered() == (right < 0);
        self.entries(session).into_iter().find(is_there).map(|entry| entry.action)
    }

    /// What stands above the menu: the invitation of a host, and the offer to a newcomer.
    pub fn notices(&self, session: &Session) -> Vec<Phrase> {
        let Some(server) = &session.whereabouts.server else { return Vec::new() };
        let invitation = server.invitation.iter().flat_map(|invitation| match invitation.ticket.tunnel {
            // It is too long to stand above the menu.
            Some(_) => vec![phrase!(open_anywhere)],
            None => invitation.narrate(None),
        });
        let for_teachers = server.invitation.is_some().then(|| phrase!(offer_host_pages));
        let guests = &session.returning.guests;
        let are_shut_out = server.invitation.is_none() && !guests.is_empty();
        let pending = are_shut_out.then(|| {
            phrase!(guests_pending, players = guests.iter().take(5).cloned().collect::<Vec<_>>().join(", "))
        });
        invitation
            .chain(pending)
            .chain(for_teachers)
            .chain(server.accounts.players.is_empty().then(|| phrase!(offer_tutorial)))
            .collect()
    }

    pub fn prompt(&self, session: &Session) -> Phrase {
        if go_on(session).is_some() { phrase!(home_go_on) } else { phrase!(home_prompt) }
    }
}

impl Front for Home {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![
            (Key::Arrows, phrase!(key_choose)),
            (Key::Enter, phrase!(key_open)),
            (Key::CtrlC, phrase!(key_quit)),
        ]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        vec![Command::Help]
    }

    fn choices(&self, session: &Session) -> Vec<Action> {
        self.entries(session).into_iter().map(|entry| entry.action).collect()
    }

    fn usual(&self, session: &Session) -> Option<Action> {
        go_on(session).or(Some(PlayerAction::Play(None).into()))
    }
}

impl Page for Home {
    fn heading(&self, session: &Session) -> String {
        session.alias().map_or_else(|| "Replicado".to_owned(), |alias| format!("Replicado · {alias}"))
    }

    fn read(&self, line: &str, session: &Session) -> Result<Action, Phrase> {
        if line.is_empty() {
            return Ok(go_on(session).unwrap_or(Action::Board));
        }
        read_menu(line, session).unwrap_or_else(|| Err(phrase!(not_in_the_menu, text = excerpt(line))))
    }
}
