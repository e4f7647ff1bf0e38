//! Arriving at a server, inviting others to it, and leaving.

use super::{returning, signing_in};
use crate::action::{Command, PlayerAction};
use crate::net::{Destination, nearby::Announced};
use crate::pages::{Place, Sheet, TournamentAction, View};
use crate::session::{Effect, MAIN, Question, Server, Session, Tone, Typing, Wait, numbered, requests};
use protocol::wire::{Invitation, Reach, RoomStatus};
use protocol::words::{Language, Phrase, Word};
use protocol::{phrase, player::alias_key};

pub fn read_destination(typed: &str) -> Result<Destination, Phrase> {
    let is_here =
        Language::ALL.iter().any(|language| language.word(Word::destination_here) == alias_key(typed));
    if is_here { Ok(Destination::ThisMachine) } else { typed.parse().map(Destination::Remote) }
}

/// Asks for an address at once, and meanwhile looks for hosts to choose from.
pub fn ask_where(session: &mut Session) {
    session.ask_argument(Command::Connect, phrase!(ask_address));
    if let Some(dialog) = &mut session.dialog {
        dialog.awaits_nearby = true;
    }
    session.emit(Effect::LookNearby);
}

pub fn offer_nearby(session: &mut Session, hosts: Result<Vec<Announced>, Phrase>) {
    if !session.dialog.as_ref().is_some_and(|dialog| dialog.awaits_nearby) {
        return;
    }
    match hosts {
        Ok(hosts) if hosts.is_empty() => session.tell(&phrase!(nobody_nearby)),
        Ok(hosts) => {
            let choice =
                |host: &Announced| (session.say(&host.describe()), Destination::Remote(host.to_address()));
            let question = Question::choice(phrase!(ask_nearby), numbered(hosts.iter().map(choice)));
            session.ask(question.or_typed(Typing::Text, read_destination), connect);
        }
        Err(why) => session.complain(&why),
    }
}

pub fn connect(session: &mut Session, destination: Destination) {
    if let Destination::Remote(address) = &destination {
        session.announce(Tone::Story, &phrase!(connecting_to, address = address));
        address.ticket.tunnel.iter().for_each(|tunnel| session.tell(&tunnel.through()));
    }
    session.whereabouts.connecting = Some(destination.clone());
    session.emit(Effect::Connect(destination));
}

pub fn arrive(session: &mut Session, server: Result<Box<Server>, Phrase>) {
    session.whereabouts.connecting = None;
    let server = match server {
        Ok(server) => *server,
        Err(why) if session.whereabouts.server.is_none() => return session.emit(Effect::Quit(Err(why))),
        Err(why) => return session.complain(&why),
    };
    let (room, tournament) = (server.address.room, server.address.tournament);
    session.settings.remembers = server.remembers;
    let pass = server.address.pass.clone();
    (session.links, session.calls, session.identity, session.tables, session.lobby) = Default::default();
    (session.following, session.returning) = Default::default();
    (session.whereabouts.server, session.place, session.dialog) = (Some(server), Place::Home, None);
    if std::mem::take(&mut session.whereabouts.must_invite) {
        open_to_others(session, false, |_, _| {});
    }
    returning::look_around(session);
    let go_in = move |session: &mut Session| match (room, tournament) {
        (Some(room), _) => session.act(PlayerAction::Join(Some(room.into())).into()),
        (None, Some(_)) => session.act(TournamentAction::Enter(tournament).into()),
        (None, None) => {
            session.go(Place::Home);
            if let Some(invitation) = session.whereabouts.invitation().filter(|it| it.ticket.tunnel.is_some())
            {
                Sheet::Invitation(invitation.clone(), None).open(session);
            }
        }
    };
    if let Some(pass) = pass {
        return signing_in::redeem(session, pass, Box::new(go_in));
    }
    let last_used = session.whereabouts.accounts().last().map(|account| account.alias.clone());
    match session.settings.alias.take().or(last_used) {
        Some(alias) => signing_in::become_player(session, alias, Box::new(go_in)),
        None => session.catch_up(Wait::Everyone, go_in),
    }
}

fn open_to_others(
    session: &mut Session,
    anywhere: bool,
    then: impl FnOnce(&mut Session, Invitation) + 'static,
) {
    let Some(request) = session.whereabouts.local().map(|local| requests::invite(local, anywhere)) else {
        return;
    };
    session.call(request, |session, invitation| {
        let here = &mut session.whereabouts;
        here.is_hosting = here.local().is_some_and(|local| local.is_embedded);
        if let Some(server) = &mut here.server {
            server.invitation = Some(invitation.clone());
        }
        then(session, invitation);
    });
}

/// Shows the line that a friend types, which leads into the room on screen if that is waiting.
pub fn invite(session: &mut Session) {
    let waiting = session.table().filter(|table| table.state.info.status == RoomStatus::Waiting);
    let room = waiting.map(|table| table.code());
    let tournament = if let View::Tournament(it) = session.view() { Some(it.code()) } else { None };
    let show = move |session: &mut Session, invitation: Invitation| {
        let invitation = tournament.into_iter().fold(invitation, Invitation::to_tournament);
        Sheet::Invitation(invitation, room).open(session);
    };
    if let Some(server) = session.whereabouts.server.as_ref().filter(|server| server.local.is_none()) {
        return show(session, server.address.invitation(server.fingerprint));
    }
    // The host has chosen already, here or on the command line.
    if session
        .whereabouts
        .invitation()
        .is_some_and(|it| it.ticket.tunnel.is_some() || it.reach != Reach::ThisNetwork)
    {
        return open_to_others(session, false, show);
    }
    let places =
        [(session.say(&phrase!(friend_here)), false), (session.say(&phrase!(friend_elsewhere)), true)];
    session.ask(Question::choice(phrase!(ask_whereabouts), numbered(places)), move |session, anywhere| {
        if anywhere {
            session.tell(&phrase!(opening_anywhere));
        }
        open_to_others(session, anywhere, show);
    });
}

/// Pupils must reach the server too, so it is opened to others first.
pub fn show_host_link(session: &mut Session) {
    let Some(request) = session.whereabouts.local().map(requests::host_link) else {
        return session.complain(&phrase!(not_the_host));
    };
    open_to_others(session, false, |session, _| {
        session
            .call(request, |session, (url, minutes)| Sheet::HostLink { url: url.0, minutes }.open(session));
    });
}

/// Shows a one-time link with which another device signs in as the player.
pub fn add_device(session: &mut Session) {
    let show = |session: &mut Session, invitation: Invitation| {
        session.call(requests::pass(), move |session, (pass, seconds)| {
            Sheet::Pass { link: invitation.pass_link(&pass), minutes: seconds.div_ceil(60) }.open(session);
        });
    };
    match session.whereabouts.server.as_ref().filter(|server| server.local.is_none()) {
        Some(server) => show(session, server.address.invitation(server.fingerprint)),
        None => open_to_others(session, false, show),
    }
}

/// Leaves without resigning, asking first if that would stop the games of guests.
pub fn quit(session: &mut Session) {
    if !session.whereabouts.is_hosting || !session.settings.is_interactive {
        return session.end();
    }
    let Some(local) = session.whereabouts.local().filter(|_| session.links.is_up(MAIN)) else {
        return confirm_quit(session, phrase!(confirm_quit_hosting));
    };
    session.call_quietly(Wait::Everyone, requests::guests_playing(local), |session, guests| match guests {
        Some(count @ 1..) => confirm_quit(session, phrase!(confirm_quit, count = count)),
        Some(0) | None => session.end(),
    });
}

fn confirm_quit(session: &mut Session, wording: Phrase) {
    session.confirm(wording, Session::end);
    if let Some(dialog) = &mut session.dialog {
        dialog.guards_quitting = true;
    }
}
