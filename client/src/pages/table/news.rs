//! What the server tells of its rooms, and what of it the player is told.
//!
//! A move is turned into the snapshot that follows it, so there is one way to catch up.

use super::{Table, describe_game, describe_room, held};
use crate::session::{Output, Session, Tone};
use crate::{
    accounts::Change,
    flows::{returning, rooms},
};
use protocol::game::Seat;
use protocol::table::{Action, Headline, Notice, move_number};
use protocol::wire::{ChatLine, ChatLog, Played, RoomStatus, Snapshot};
use protocol::{phrase, room_code::RoomCode, words::Phrase};

/// The opening and the moves after the first `seen`.
pub(super) fn moves_since(table: &Table, seen: usize, had_started: bool) -> Vec<Phrase> {
    let record = &table.record;
    let mut story = if had_started || table.state.info.status == RoomStatus::Waiting {
        Vec::new()
    } else {
        record.narrate(0)
    };
    let mut game = record.position(seen);
    for &step in record.steps.iter().skip(seen) {
        story.extend(game.narrate(step, &record.players));
        game.apply(step);
    }
    story
}

/// How many of the moves that were known still stand.
fn shared_moves(old: &Snapshot, new: &Snapshot) -> usize {
    old.moves.iter().zip(&new.moves).take_while(|(old, new)| old == new).count()
}

/// Who came, went or gave up, whether the game went back, and what became of the chat.
fn changes_since(table: &Table, old: &Snapshot) -> Vec<Phrase> {
    let (state, view) = (&table.state, table.view());
    let seat_change = |seat: Seat| {
        let (before, after) = (old.info.seats.get(seat)?.as_ref(), view.sitter(seat));
        let player = view.name(seat);
        match (before, after) {
            _ if state.result.is_some() || view.is_ours(seat) => None,
            (Some(before), None) => Some(phrase!(left_the_room, player = before.label())),
            (_, Some(after)) if !after.invited && before.is_none_or(|before| before.invited) => {
                Some(phrase!(joined, player = player))
            }
            (Some(before), Some(after)) if after.out && !before.out => Some(phrase!(is_out, player = player)),
            (Some(before), Some(after)) if after.stand_in && !before.stand_in => {
                Some(phrase!(is_stood_in, player = player))
            }
            (Some(before), Some(after)) if after.online && !before.online => {
                Some(phrase!(is_back, player = player))
            }
            _ => None,
        }
    };
    let gone_back = (state.takebacks != old.takebacks)
        .then(|| phrase!(gone_back, number = move_number(shared_moves(old, state))));
    let chat = (old.chat_off != state.chat_off)
        .then(|| if state.chat_off { phrase!(chat_is_off) } else { phrase!(chat_is_on) });
    view.seats().filter_map(seat_change).chain(gone_back).chain(chat).collect()
}

pub fn hear_move(session: &mut Session, played: &Played) {
    let Some(table) = session.tables.get(played.room) else { return };
    if played.ply == table.state.ply + 1 {
        let mut state = table.state.clone();
        state.advance(played);
        hear_room(session, &state, false);
    } else if played.ply > table.state.ply {
        held::refresh(session, played.room);
    }
}

pub fn hear_room(session: &mut Session, state: &Snapshot, is_asked_for: bool) {
    let (code, now) = (state.info.room, session.now);
    let is_own =
        state.result.is_none() && session.alias().is_some_and(|alias| state.info.seat_of(alias).is_some());
    match session.tables.get_mut(code).map(|table| table.replace(state.clone(), now)) {
        Some(Ok(old)) => tell_changes(session, code, &old),
        Some(Err(why)) => session.complain(&why),
        None if is_own => {
            held::hold(session, state);
            if !is_asked_for && !session.identity.rooms_at_welcome.contains(&code) {
                crate::pages::tournament::news::take_to_game(session);
                alert_to_challenge(session, code);
            }
        }
        None => {}
    }
}

/// Takes the lines that a room has kept, and tells the ones that are new.
pub fn hear_chat_log(session: &mut Session, ChatLog { room, lines }: &ChatLog) {
    let notes: Vec<_> = lines.iter().map(|line| session.note(Tone::Chat, &line.narrate())).collect();
    let is_showing = session.is_showing(*room);
    let Some(table) = session.tables.get_mut(*room) else { return };
    let known = table.log.iter().rfind(|note| note.tone == Tone::Chat);
    let first_new =
        known.and_then(|known| notes.iter().rposition(|note| note == known)).map_or(0, |last| last + 1);
    notes[first_new..].iter().for_each(|note| table.add_to_log(note.clone()));
    if is_showing {
        notes.into_iter().skip(first_new).for_each(|note| session.show(Output::Note(note)));
    }
}

pub fn hear_chat(session: &mut Session, code: RoomCode, said: &ChatLine) {
    let (line, is_own) = (said.narrate(), session.identity.is(&said.alias));
    log(session, code, Tone::Chat, &line);
    match session.tables.get(code) {
        Some(table) if is_own && said.spectator && table.state.turn.is_some() => {
            session.tell(&phrase!(only_spectators_hear))
        }
        Some(table) if !is_own && table.is_slow() => returning::mark_seen(session, code),
        _ => {}
    }
    if !session.is_showing(code) {
        session.tell(&phrase!(chat_elsewhere, room = code, line = session.say(&line)));
    }
}

fn alert_to_challenge(session: &mut Session, code: RoomCode) {
    let Some(table) = session.tables.get(code).filter(|table| table.is_challenge()) else { return };
    let (player, game) = (table.state.host_label(), describe_game(session, &table.state.info));
    let challenge = if table.state.tally.is_empty() {
        phrase!(challenged, player = player, game = game)
    } else {
        phrase!(rematch_offered, player = player, game = game)
    };
    session.alert(&challenge);
}

fn log(session: &mut Session, code: RoomCode, tone: Tone, told: &Phrase) {
    let note = session.note(tone, told);
    if session.is_showing(code) {
        session.show(Output::Note(note.clone()));
    }
    if let Some(table) = session.tables.get_mut(code) {
        table.add_to_log(note);
    }
}

fn tell_changes(session: &mut Session, code: RoomCode, old: &Snapshot) {
    let Some(table) = session.tables.get(code) else { return };
    let (state, view) = (&table.state, table.view());
    let story = [
        changes_since(table, old),
        moves_since(table, shared_moves(old, state), old.info.status != RoomStatus::Waiting),
    ]
    .concat();
    let has_moved_on =
        (old.ply, old.takebacks) != (state.ply, state.takebacks) || old.info.status != state.info.status;
    let is_new_turn = has_moved_on && table.is_our_turn() && !old.turn.is_some_and(|seat| view.is_ours(seat));
    let follows_a_bot = old.turn.is_some_and(|seat| view.is_bot(seat));
    let has_gone = |seat: Seat| {
        old.info.seats.get(seat).is_some_and(|it| it.as_ref().is_some_and(|it| it.online))
            && view.sitter(seat).is_some_and(|it| !it.online)
    };
    let tell = |notice| table.tell(&notice, session.settings.language);
    let absence = view.absence().filter(|_| view.seats().any(has_gone)).map(tell);
    let offer = view
        .offer()
        .filter(|_| (old.draw_offer, old.undo_offer) != (state.draw_offer, state.undo_offer))
        .map(tell);
    let declined = state.declined.filter(|_| old.declined != state.declined).map(Notice::Declined).map(tell);
    let ending = match view.headline() {
        Headline::Ended(how) if old.result.is_none() => Some(how),
        _ => None,
    };
    let rematch = state.rematch.filter(|_| old.rematch != state.rematch && table.seat().is_none());
    let (room, is_shared) = (describe_room(session, &state.info), table.keyboard.len() > 1);
    let is_offered = offer.is_some() && view.offered_seat().is_some();

    let is_noted_as_missed = ending.is_some()
        && table.seat().is_some()
        && (old.info.status == RoomStatus::Waiting || table.is_slow());

    if is_noted_as_missed {
        returning::mark_seen(session, code);
    }
    story.iter().for_each(|told| log(session, code, Tone::Story, told));
    if ending.is_some() && is_shared {
        session.remember(Change::Unshare(code));
        session.tables.last_keyboard =
            session.tables.get(code).map_or_default(|table| table.keyboard.clone());
    }
    if session.is_showing(code) {
        if has_moved_on {
            session.show(Output::Page);
        } else {
            offer
                .into_iter()
                .chain(declined)
                .chain(absence)
                .for_each(|(_, told)| session.announce(Tone::Story, &told));
        }
        if is_new_turn && !follows_a_bot || is_offered && !is_shared {
            session.show(Output::Bell);
        }
        rematch.into_iter().for_each(|next| rooms::watch(session, next.into()));
    } else if let Some(ending) = ending {
        session.tell(&phrase!(ended_elsewhere, room = room, outcome = session.say(&ending)));
        held::drop_spent(session);
    } else if (is_new_turn || is_offered) && !is_shared {
        session.alert(&phrase!(wanted_elsewhere, room = room, code = code));
    } else if let Some((_, told)) = declined.filter(|_| !is_shared) {
        session.tell(&phrase!(ended_elsewhere, room = room, outcome = session.say(&told)));
    }
}

/// Says, once, that the game on screen can now be claimed.
pub fn announce_claim(session: &mut Session) {
    let (now, code) = (session.now, session.table().map(Table::code));
    let table = code.and_then(|code| session.tables.get_mut(code));
    let is_due = |table: &&mut Table| table.view_at(now).allows(Action::Claim) && !table.is_claim_announced;
    if let Some(table) = table.filter(is_due) {
        table.is_claim_announced = true;
        if let Some(absence) = table.view_at(now).absence() {
            let (_, told) = table.tell(&absence, session.settings.language);
            session.announce(Tone::Story, &told);
        }
    }
}
