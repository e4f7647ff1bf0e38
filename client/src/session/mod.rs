//! All that the client knows and decides, for both of its faces.
//!
//! Input goes into [`Session::update`], and effects come out. The session itself only routes actions
//! and lends its services to the pages and the flows. A step that needs an answer, from the player or
//! from the server, leaves a closure to be run when it comes.

mod calls;
mod dialog;
mod effects;
mod identity;
mod links;
pub mod requests;
mod routing;
mod whereabouts;

pub use calls::Wait;
pub use dialog::{Choice, Dialog, Question, Typing, is_key, numbered};
pub use effects::{Effect, Input, Note, Output, Tone};
pub use identity::Identity;
pub use links::{LinkEvent, LinkId, MAIN};
pub use whereabouts::Server;

use crate::accounts::Change;
use crate::action::Action;
use crate::flows::{connection, following, returning, servers};
use crate::net::Destination;
use crate::pages::{Front, Home, Lobby, Page, Place, Replay, Sheet, Table, Tables, View, table};
use protocol::wire::{Refusal, Secret};
use protocol::words::{Language, Phrase};
use protocol::{phrase, record::Record, room_code::RoomCode};
use std::time::Instant;

/// What is decided before a session starts.
#[derive(Clone, Debug)]
pub struct Settings {
    pub language: Language,
    /// Whether a person is typing, rather than a script.
    pub is_interactive: bool,
    /// Whether the face shows who is online and the open rooms without being asked.
    pub shows_lobby: bool,
    pub remembers: bool,
    /// The player to be, instead of the one last used.
    pub alias: Option<String>,
    pub fresh_token: fn() -> Secret,
}

#[derive(Clone, Debug)]
pub enum Start {
    Play(Destination),
    /// Plays on this machine and invites others.
    Host,
    /// Only shows a game, with no server.
    Replay(Box<Record>),
}

pub struct Session {
    pub settings: Settings,
    pub now: Instant,
    pub whereabouts: whereabouts::Whereabouts,
    pub links: links::Links,
    pub calls: calls::Calls,
    pub identity: Identity,
    pub tables: Tables,
    pub lobby: Lobby,
    pub following: following::Following,
    pub returning: returning::Returning,
    pub place: Place,
    /// Shown over the page until the next action.
    pub sheet: Option<Sheet>,
    pub dialog: Option<Dialog>,
    effects: Vec<Effect>,
}

/// The loop.
impl Session {
    /// A session, with the effects that start it.
    pub fn start(settings: Settings, start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let mut session = Self {
            settings,
            now,
            whereabouts: Default::default(),
            links: Default::default(),
            calls: Default::default(),
            identity: Identity::default(),
            tables: Tables::default(),
            lobby: Lobby::default(),
            following: Default::default(),
            returning: Default::default(),
            place: Place::Home,
            sheet: None,
            dialog: None,
            effects: Vec::new(),
        };
        session.whereabouts.must_invite = matches!(start, Start::Host);
        match start {
            Start::Play(destination) => servers::connect(&mut session, destination),
            Start::Host => servers::connect(&mut session, Destination::ThisMachine),
            Start::Replay(record) => session.go(Place::Replay(Box::new(Replay::new(*record, None)))),
        }
        let effects = std::mem::take(&mut session.effects);
        (session, effects)
    }

    pub fn update(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.now = now;
        let dialog = self.dialog.as_ref();
        match input {
            Input::Line(line) => self.enter(&line),
            Input::Act(action) => self.act(action),
            Input::Back => self.act(Action::Back),
            Input::Interrupt if dialog.is_some_and(|dialog| dialog.guards_quitting) => self.end(),
            Input::Interrupt => servers::quit(self),
            Input::End if !self.settings.is_interactive && dialog.is_some_and(Dialog::is_secret) => {
                self.emit(Effect::Quit(Err(phrase!(password_never_came))));
            }
            Input::End => self.end(),
            Input::Arrived(server) => servers::arrive(self, server),
            Input::Nearby(hosts) => servers::offer_nearby(self, hosts),
            Input::Link(link, event) => connection::on_link(self, link, event),
            Input::Accounts(accounts) => self.whereabouts.replace_accounts(accounts),
            Input::OutOfPatience => {
                let server = self.server_name().unwrap_or_default();
                self.emit(Effect::Quit(Err(phrase!(server_never_returned, server = server))));
            }
            Input::Elsewhere(news) => returning::hear_elsewhere(self, news),
            Input::NotSaved(why) => self.complain(&why),
            Input::Woke => table::held::refresh_all(self),
            Input::Tick => {}
        }
        table::news::announce_claim(self);
        following::keep_up(self);
        returning::note_shown(self);
        connection::keep_companions(self);
        self.effects.extend(self.calls.send(&self.links, now));
        std::mem::take(&mut self.effects)
    }

    /// When something next changes by itself, and so an [`Input::Tick`] is due.
    pub fn wakes_at(&self) -> Option<Instant> {
        let tables = self.tables.iter().filter_map(|table| table.changes_at(self.now));
        let countdown = if let View::Tournament(it) = self.view() { it.changes_at(self.now) } else { None };
        tables.chain(countdown).chain(self.calls.retry_at()).min()
    }
}

/// What is on screen.
impl Session {
    pub fn view(&self) -> View<'_> {
        match &self.place {
            Place::Home => View::Home(&Home),
            Place::Table(code) => self.tables.get(*code).map_or(View::Home(&Home), View::Table),
            Place::Replay(replay) => View::Replay(replay),
            Place::Tournament(tournament) => View::Tournament(tournament),
            Place::Analysis(bench) => View::Analysis(bench),
            Place::Setup(setup) => View::Setup(setup),
            Place::Tutorial(tutorial) => View::Tutorial(tutorial),
            Place::Puzzle(solving) => View::Puzzle(solving),
        }
    }

    pub fn page(&self) -> &dyn Page {
        self.view().page()
    }

    /// What the keys act on: the question, or else the sheet, or else the page.
    pub fn front(&self) -> &dyn Front {
        match (&self.dialog, &self.sheet) {
            (Some(dialog), _) => dialog,
            (None, Some(sheet)) => sheet,
            (None, None) => self.page(),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let View::Table(table) = self.view() { Some(table) } else { None }
    }

    pub fn is_showing(&self, code: RoomCode) -> bool {
        self.table().is_some_and(|table| table.code() == code)
    }

    /// The player's alias, once signed in.
    pub fn alias(&self) -> Option<&str> {
        self.identity.alias()
    }

    pub fn server_name(&self) -> Option<String> {
        self.whereabouts.name(self.settings.language)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.settings.language.say(phrase)
    }

    pub fn note(&self, tone: Tone, phrase: &Phrase) -> Note {
        Note { tone, text: self.say(phrase) }
    }
}

/// What a step can bring about, besides a question or a request.
impl Session {
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn show(&mut self, output: Output) {
        self.emit(Effect::Show(output));
    }

    pub fn announce(&mut self, tone: Tone, phrase: &Phrase) {
        self.show(Output::Note(self.note(tone, phrase)));
    }

    pub fn tell(&mut self, phrase: &Phrase) {
        self.announce(Tone::Plain, phrase);
    }

    pub fn complain(&mut self, phrase: &Phrase) {
        self.announce(Tone::Problem, phrase);
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.show(Output::Note(Note { tone: Tone::Problem, text: refusal.say(self.settings.language) }));
    }

    /// Tells of something that waits for the player, without taking them away from what they are doing.
    pub fn alert(&mut self, phrase: &Phrase) {
        self.announce(Tone::Urgent, phrase);
        self.show(Output::Bell);
    }

    pub fn go(&mut self, place: Place) {
        (self.place, self.sheet, self.identity.errand) = (place, None, None);
        table::held::drop_spent(self);
        self.show(Output::Page);
    }

    pub fn remember(&mut self, change: Change) {
        if let Some(server) = &mut self.whereabouts.server {
            server.accounts.apply(change.clone());
            self.emit(Effect::Save(change));
        }
    }

    pub fn end(&mut self) {
        self.emit(Effect::Quit(Ok(())));
    }
}
