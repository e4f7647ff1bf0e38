//! What the server tells of its rooms, and what of it the player is told.
//!
//! A move is turned into the snapshot that follows it, so there is one way to catch up.

use super::calls::Wait;
use super::links::MAIN;
use super::{Note, Output, Session, Table, Tone};
use crate::accounts::Change;
use protocol::game::Seat;
use protocol::wire::{Played, Reply, Request, RoomRef, RoomStatus, Snapshot};
use protocol::{phrase, room_code::RoomCode, words::Phrase};

/// How many moves are told of a game that is opened midway.
const RECAP: usize = 1;

/// The opening and the moves after the first `seen`.
fn moves_since(table: &Table, seen: usize, had_started: bool) -> Vec<Phrase> {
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

/// Who came, went or gave up, and what became of a draw offer and the chat.
fn changes_since(table: &Table, old: &Snapshot) -> Vec<Phrase> {
    let state = &table.state;
    let seat_change = |seat: Seat| {
        let (before, after) = (old.info.seats.get(seat)?.as_ref(), table.sitter(seat));
        let change = match (before, after) {
            _ if state.result.is_some() || table.is_ours(seat) => None,
            (Some(before), None) => return Some(phrase!("left_the_room", player = before.alias)),
            (_, Some(after)) if !after.invited && before.is_none_or(|before| before.invited) => {
                Some(phrase!("joined"))
            }
            (Some(before), Some(after)) if after.out && !before.out => Some(phrase!("is_out")),
            (Some(before), Some(after)) if after.online && !before.online => Some(phrase!("is_back")),
            _ => None,
        };
        change.map(|change| change.with("player", table.name(seat)))
    };
    let is_declined = old.draw_offer.is_some() && state.draw_offer.is_none() && state.result.is_none();
    let chat = (old.chat_off != state.chat_off)
        .then(|| if state.chat_off { phrase!("chat_is_off") } else { phrase!("chat_is_on") });
    table
        .seats()
        .filter_map(seat_change)
        .chain(is_declined.then(|| phrase!("draw_declined")))
        .chain(chat)
        .collect()
}

impl Session {
    /// Takes in a message of the player's own link. `is_asked_for` if it is a direct reply.
    pub(super) fn hear(&mut self, reply: &Reply, is_asked_for: bool) {
        match reply {
            Reply::Room(state) => self.hear_room(state, is_asked_for),
            Reply::Played(played) => self.hear_move(played),
            Reply::Chat { room, alias, text, spectator } => {
                let line = if *spectator { phrase!("chat_from_spectator") } else { phrase!("chat_line") };
                self.log(*room, self.note(Tone::Chat, &line.with("player", alias).with("text", text)));
            }
            Reply::Reviewing { room, done, total } => self.note_review_progress(*room, *done, *total),
            Reply::SignedOut => {
                // Asking again tells why. Another terminal here may be about to save a new token.
                self.calls.pause(self.now);
                let account = self.account().cloned();
                self.sign_in_again(MAIN, account);
            }
            Reply::Closing => self.report_trouble(phrase!("server_closed")),
            _ => {}
        }
    }

    fn hear_move(&mut self, played: &Played) {
        let now = self.now;
        match self.table_mut(played.room) {
            Some(table) if played.ply == table.state.ply + 1 => {
                let state = table.after(played, now);
                self.hear_room(&state, false);
            }
            Some(table) if played.ply > table.state.ply => self.refresh(played.room),
            _ => {}
        }
    }

    fn hear_room(&mut self, state: &Snapshot, is_asked_for: bool) {
        let (code, now) = (state.info.room, self.now);
        let is_own =
            state.result.is_none() && self.alias().is_some_and(|alias| state.info.seat_of(alias).is_some());
        match self.table_mut(code).map(|table| table.replace(state.clone(), now)) {
            Some(Ok(old)) => self.tell_changes(code, &old),
            Some(Err(why)) => self.complain(&why),
            None if is_own => {
                self.add_table(state);
                if !is_asked_for && !self.rooms_at_welcome.contains(&code) {
                    self.alert_to_challenge(code);
                }
            }
            None => {}
        }
    }

    /// Holds a room from now on, unless it is held already.
    pub(super) fn add_table(&mut self, state: &Snapshot) {
        let code = state.info.room;
        if self.table_mut(code).is_some() {
            return;
        }
        let shared = self.server.iter().filter_map(|server| server.accounts.shared.get(&code)).flatten();
        let mut keyboard: Vec<_> = self.alias().into_iter().map(str::to_owned).collect();
        keyboard.extend(
            shared
                .filter(|alias| Some(alias.as_str()) != self.alias() && self.remembered(alias).is_some())
                .cloned(),
        );
        match Table::new(state.clone(), keyboard, self.now) {
            Ok(mut table) => {
                let seen = table.record.steps.len().saturating_sub(RECAP);
                table.log = moves_since(&table, seen, seen > 0)
                    .iter()
                    .map(|told| self.note(Tone::Story, told))
                    .collect();
                self.tables.push(table);
            }
            Err(why) => self.complain(&why),
        }
    }

    fn alert_to_challenge(&mut self, code: RoomCode) {
        let Some(table) = self.tables.iter().find(|table| table.code() == code && table.is_challenge())
        else {
            return;
        };
        let challenge =
            if table.state.tally.is_empty() { phrase!("challenged") } else { phrase!("rematch_offered") };
        self.alert(
            &challenge.with("player", &table.state.host).with("game", &self.describe_game(&table.state.info)),
        );
    }

    fn log(&mut self, code: RoomCode, note: Note) {
        self.table_mut(code).into_iter().for_each(|table| table.add_to_log(note.clone()));
        if self.is_showing(code) {
            self.show(Output::Note(note));
        } else if note.tone == Tone::Chat {
            self.tell(&phrase!("chat_elsewhere", room = code, line = note.text));
        }
    }

    fn tell_changes(&mut self, code: RoomCode, old: &Snapshot) {
        let Some(table) = self.tables.iter().find(|table| table.code() == code) else { return };
        let state = &table.state;
        let story = [
            changes_since(table, old),
            moves_since(table, old.moves.len(), old.info.status != RoomStatus::Waiting),
        ]
        .concat();
        let has_moved_on = old.ply != state.ply || old.info.status != state.info.status;
        let is_new_turn =
            has_moved_on && table.is_our_turn() && !old.turn.is_some_and(|seat| table.is_ours(seat));
        let follows_a_bot = old.turn.is_some_and(|seat| table.is_bot(seat));
        let has_gone = |seat: Seat| {
            old.info.seats.get(seat).is_some_and(|it| it.as_ref().is_some_and(|it| it.online))
                && table.sitter(seat).is_some_and(|it| !it.online)
        };
        let absence = table.absence(self.now).filter(|_| table.seats().any(has_gone));
        let offer = table.offer().filter(|_| old.draw_offer != state.draw_offer);
        let ending = table.ending().filter(|_| old.result.is_none());
        let rematch = state.rematch.filter(|_| old.rematch != state.rematch && table.seat().is_none());
        let (room, is_shared) = (self.describe_room(&state.info), table.keyboard.len() > 1);
        let is_offered = offer.is_some() && table.offered_seat().is_some();

        story.iter().for_each(|told| self.log(code, self.note(Tone::Story, told)));
        if ending.is_some() && is_shared {
            self.remember(Change::Unshare(code));
            self.last_keyboard = self.table_mut(code).map_or_default(|table| table.keyboard.clone());
        }
        if self.is_showing(code) {
            if has_moved_on {
                self.show(Output::Page);
            } else {
                offer
                    .into_iter()
                    .chain(absence)
                    .for_each(|(_, told)| self.show(Output::Note(self.note(Tone::Story, &told))));
            }
            if is_new_turn && !follows_a_bot || is_offered && !is_shared {
                self.show(Output::Bell);
            }
            rematch.into_iter().for_each(|next| self.watch(&next.to_string()));
        } else if let Some(ending) = ending {
            self.tell(&phrase!("ended_elsewhere", room = room, outcome = self.say(&ending)));
            self.drop_spent_tables();
        } else if (is_new_turn || is_offered) && !is_shared {
            self.alert(&phrase!("wanted_elsewhere", room = room, code = code));
        }
    }

    pub(super) fn announce_claims(&mut self) {
        let (now, code) = (self.now, self.table().map(Table::code));
        let table = code.and_then(|code| self.table_mut(code));
        if let Some(table) = table.filter(|table| table.may_claim(now) && !table.is_claim_announced) {
            table.is_claim_announced = true;
            if let Some((_, told)) = table.absence(now) {
                self.show(Output::Note(self.note(Tone::Story, &told)));
            }
        }
    }

    fn refresh(&mut self, code: RoomCode) {
        self.try_call(MAIN, Wait::Nobody, Request::Watch(RoomRef::code(code)), |_, _| {});
    }

    /// Asks for every room afresh, which also finds those that ended meanwhile.
    pub(super) fn refresh_tables(&mut self) {
        self.tables
            .iter()
            .map(Table::code)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|code| self.refresh(code));
    }

    /// Lets go of the rooms off screen that have ended or were only being watched.
    pub(super) fn drop_spent_tables(&mut self) {
        let shown = self.table().map(Table::code);
        let is_spent = |table: &mut Table| {
            Some(table.code()) != shown && (table.state.result.is_some() || table.seat().is_none())
        };
        for table in self
            .tables
            .extract_if(.., is_spent)
            .collect::<Vec<_>>()
            .iter()
            .filter(|table| table.seat().is_none())
        {
            self.try_call(MAIN, Wait::Nobody, Request::Unwatch { room: table.code().to_string() }, |_, _| {});
        }
    }
}
