//! Getting to a room that exists: joining, watching, answering a challenge and switching games.

use super::calls::Wait;
use super::dialog::numbered;
use super::home::FIRST_ROWS;
use super::links::MAIN;
use super::{Entry, Note, Output, Page, Session, Table};
use crate::accounts::Change;
use protocol::wire::{Code, Reply, Request, RoomRef, RoomStatus};
use protocol::{phrase, room_code::RoomCode, text::excerpt, words::Phrase};

/// How much of its log is told on coming to a table.
const RECAP_NOTES: usize = 4;

impl Session {
    /// Runs `then` on a command's argument, which is asked for if it was left out.
    pub(super) fn given_or_asked(
        &mut self,
        argument: &str,
        question: &Phrase,
        then: impl Fn(&mut Self, String) + 'static,
    ) {
        if argument.is_empty() {
            self.ask(question, |typed| Ok(typed.to_owned()), then)
        } else {
            then(self, argument.to_owned())
        }
    }

    /// Puts the room in `reply` on screen.
    pub(super) fn open_table(&mut self, reply: Reply) {
        let Reply::Room(state) = reply else { return };
        self.add_table(&state);
        let Some(table) = self.table_mut(state.info.room) else { return };
        let recap: Vec<Note> = table.log[table.log.len().saturating_sub(RECAP_NOTES)..].to_vec();
        if !self.is_showing(state.info.room) {
            recap.into_iter().for_each(|note| self.show(Output::Note(note)));
        }
        self.go(Page::Table(state.info.room));
    }

    /// Opens a new room once those at this keyboard who have a seat in it have joined.
    pub(super) fn seat_keyboard(&mut self, reply: Reply, keyboard: Vec<String>) {
        let Reply::Room(state) = &reply else { return };
        let code = state.info.room;
        if keyboard.len() > 1 {
            self.remember(Change::Share(code, keyboard.clone()));
            self.table_mut(code).into_iter().for_each(|table| table.keyboard = keyboard.clone());
        }
        self.seat_each(reply, keyboard.into_iter().skip(1).collect());
    }

    fn seat_each(&mut self, reply: Reply, mut aliases: Vec<String>) {
        let (Reply::Room(state), Some(alias)) = (&reply, aliases.pop()) else {
            return self.open_table(reply);
        };
        let (link, join) = (self.link_for(&alias), Request::Join(RoomRef::code(state.info.room)));
        self.try_call(link, Wait::Everyone, join, |session, joined| {
            if let Err(refusal) = joined {
                session.refused(&refusal);
            }
            session.catch_up(Wait::Everyone, |session| session.seat_each(reply, aliases));
        });
    }

    /// Asks for the room that `typed` names. Six letters can be a code or an alias, so both are tried.
    fn find_room(&mut self, typed: String, request: fn(RoomRef) -> Request) {
        let by_alias = request(RoomRef { room: None, alias: Some(typed.clone()) });
        let Ok(code) = typed.parse::<RoomCode>() else { return self.find_by_alias(by_alias, typed) };
        self.try_call(
            MAIN,
            Wait::Everyone,
            request(RoomRef::code(code)),
            move |session, reply| match reply {
                Ok(reply) => session.open_table(reply),
                Err(refusal) if refusal.code == Code::NotFound => session.find_by_alias(by_alias, typed),
                Err(refusal) => session.refused(&refusal),
            },
        );
    }

    fn find_by_alias(&mut self, request: Request, typed: String) {
        self.try_call(MAIN, Wait::Everyone, request, move |session, reply| match reply {
            Ok(reply) => session.open_table(reply),
            Err(refusal) if refusal.reason == "no_such_player" => {
                session.complain(&phrase!("no_room_or_player", text = excerpt(&typed)))
            }
            Err(refusal) => session.refused(&refusal),
        });
    }

    pub(super) fn join(&mut self, typed: &str) {
        self.given_or_asked(typed, &phrase!("ask_room"), |session, typed| {
            if typed.contains("://") {
                session.connect_typed(&typed)
            } else {
                session.find_room(typed, Request::Join)
            }
        });
    }

    pub(super) fn watch(&mut self, typed: &str) {
        self.given_or_asked(typed, &phrase!("ask_room"), |session, typed| {
            session.find_room(typed, Request::Watch)
        });
    }

    /// The newest of the player's rooms that is `wanted` and, if anything is typed, has that code or host.
    fn own_room(&self, typed: &str, wanted: impl Fn(&Table) -> bool) -> Option<RoomCode> {
        let is_named = |table: &Table| {
            typed.is_empty()
                || typed.parse() == Ok(table.code())
                || table.state.host.eq_ignore_ascii_case(typed)
        };
        self.table()
            .into_iter()
            .chain(self.tables.iter().rev())
            .find(|table| wanted(table) && is_named(table))
            .map(Table::code)
    }

    pub(super) fn accept(&mut self, typed: &str) {
        let code = self.own_room(typed, Table::is_challenge);
        let Some(table) = self.tables.iter().find(|table| Some(table.code()) == code) else {
            return self.complain(&phrase!("no_challenge"));
        };
        let is_asked_again =
            |alias: &&String| !table.state.tally.is_empty() && table.state.info.seat_of(alias).is_some();
        let others = self
            .last_keyboard
            .iter()
            .filter(is_asked_again)
            .filter(|alias| Some(alias.as_str()) != self.alias());
        let keyboard = table.keyboard.iter().take(1).chain(others).cloned().collect();
        self.call(Request::Join(RoomRef::code(table.code())), |session, reply| {
            session.seat_keyboard(reply, keyboard)
        });
    }

    /// Turns down a challenge, or leaves a waiting room. If that has just started, the server refuses.
    pub(super) fn decline(&mut self, typed: &str) {
        let is_waiting =
            |table: &Table| table.state.info.status == RoomStatus::Waiting && table.seat().is_some();
        let Some(code) =
            self.own_room(typed, Table::is_challenge).or_else(|| self.own_room(typed, is_waiting))
        else {
            return self.complain(&phrase!("no_challenge"));
        };
        self.call(Request::Decline { room: code.to_string() }, move |session, _| {
            if session.is_showing(code) {
                session.tell(&phrase!("room_left"));
                session.go(Page::Home);
            }
            session.drop_spent_tables();
        });
    }

    fn pick(&mut self, question: &Phrase, entries: Vec<Entry>, if_none: &Phrase) {
        if entries.is_empty() {
            return self.tell(if_none);
        }
        let choices = numbered(entries.into_iter().map(|entry| (entry.label, entry.line)));
        self.choose(question, choices, |session, line| session.read_line(&line));
    }

    pub(super) fn pick_game(&mut self) {
        self.pick(&phrase!("ask_own_game"), self.own_rooms(), &phrase!("no_games"));
    }

    pub(super) fn pick_room(&mut self) {
        self.call(Request::Rooms(FIRST_ROWS), |session, reply| {
            let Reply::Rooms { rooms, .. } = reply else { return };
            session.pick(&phrase!("ask_listed_room"), session.room_entries(&rooms), &phrase!("no_rooms"));
        });
    }

    pub(super) fn pick_online(&mut self) {
        self.call(Request::Players { online: true, page: FIRST_ROWS }, |session, reply| {
            let Reply::Players { players, .. } = reply else { return };
            session.pick(&phrase!("ask_whom"), session.player_entries(&players), &phrase!("nobody_online"));
        });
    }
}
