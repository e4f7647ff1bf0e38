//! All that the client knows and decides, for both of its faces.
//!
//! Typed lines and server messages go into [`Session::update`], and effects come out. A step that
//! needs an answer, from the player or from the server, leaves a closure to be run when it comes.

mod calls;
mod coaching;
mod command;
mod dialog;
mod home;
mod links;
mod new_game;
mod news;
mod plan;
mod playing;
mod registering;
mod replay;
mod rooms;
mod servers;
mod sheet;
mod signing_in;
mod sitters;
mod table;
mod tutorial;
mod typed;

pub use command::Command;
pub use dialog::{Dialog, Typing};
pub use home::{Entry, Group};
pub use links::{LinkEvent, LinkId, MAIN};
pub use replay::Replay;
pub use servers::Server;
pub use sheet::Sheet;
pub use table::{Table, clock_text};
pub use tutorial::Tutorial;

use crate::accounts::{Accounts, Change};
use crate::net::Destination;
use protocol::wire::{Envelope, Request, Secret};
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

#[derive(Debug)]
pub enum Input {
    Line(String),
    /// Closes the question, sheet or page in front.
    Back,
    /// Ctrl-C.
    Interrupt,
    /// The end of input, or a signal.
    End,
    /// The outcome of [`Effect::Connect`].
    Arrived(Result<Box<Server>, Phrase>),
    Link(LinkId, LinkEvent),
    /// The accounts as they are on disk, where another terminal may have changed them.
    Accounts(Accounts),
    NotSaved(Phrase),
    /// A script has ended, and its server has not come back.
    OutOfPatience,
    /// The program was suspended, so what it has heard since may be old.
    Woke,
    Tick,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Show(Output),
    /// Connects to a server. If that works, it takes the place of the present one and all its links.
    Connect(Destination),
    StopConnecting,
    Open(LinkId),
    Close(LinkId),
    Send(LinkId, Envelope<Request>),
    Save(Change),
    Quit(Result<(), Phrase>),
}

/// What there is to show. All but a note are read from the session.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Note(Note),
    Page,
    Sheet,
    Dialog,
    Bell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Problem,
    /// Something that waits for the player.
    Urgent,
    /// What happened at a table. It is in the table's log too, as is chat.
    Story,
    Chat,
}

pub enum Page {
    Home,
    Table(RoomCode),
    Replay(Box<Replay>),
    Tutorial(Tutorial),
}

pub struct Session {
    pub settings: Settings,
    pub now: Instant,
    /// `None` until the first connection.
    pub server: Option<Server>,
    pub page: Page,
    /// Shown over the page until the next line that is not meant for it.
    pub sheet: Option<Sheet>,
    pub dialog: Option<Dialog>,
    /// The player's unfinished rooms, and the room on screen.
    pub tables: Vec<Table>,
    lobby: home::Lobby,
    links: links::Links,
    calls: calls::Calls,
    /// Where a first connection is being made to.
    pub connecting: Option<Destination>,
    /// Whether this machine's server is to be opened to others on arrival.
    must_invite: bool,
    /// Whether a server that others can reach stops with this process.
    is_hosting: bool,
    /// Who shared the keyboard in the last game that ended, and so shares it in a rematch.
    last_keyboard: Vec<String>,
    /// What the player was about to do when asked who they are.
    errand: Option<signing_in::Then>,
    has_password: bool,
    /// The rooms that the player already had on signing in, which are no news when they arrive.
    rooms_at_welcome: Vec<RoomCode>,
    effects: Vec<Effect>,
}

impl Session {
    /// A session, with the effects that start it.
    pub fn start(settings: Settings, start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let mut session = Self {
            settings,
            now,
            server: None,
            page: Page::Home,
            sheet: None,
            dialog: None,
            tables: Vec::new(),
            lobby: home::Lobby::default(),
            links: links::Links::default(),
            calls: calls::Calls::default(),
            connecting: None,
            must_invite: matches!(start, Start::Host),
            is_hosting: false,
            last_keyboard: Vec::new(),
            errand: None,
            has_password: false,
            rooms_at_welcome: Vec::new(),
            effects: Vec::new(),
        };
        match start {
            Start::Play(destination) => session.connect(destination),
            Start::Host => session.connect(Destination::ThisMachine),
            Start::Replay(record) => session.go(Page::Replay(Box::new(Replay::new(*record, None)))),
        }
        let effects = std::mem::take(&mut session.effects);
        (session, effects)
    }

    pub fn update(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Line(line) => self.read_line(&line),
            Input::Back => self.back(),
            Input::Interrupt if self.dialog.as_ref().is_some_and(|dialog| dialog.guards_quitting) => {
                self.end()
            }
            Input::Interrupt => self.quit(),
            Input::End
                if !self.settings.is_interactive
                    && self.dialog.as_ref().is_some_and(|dialog| dialog.typing == Typing::Secret) =>
            {
                self.effects.push(Effect::Quit(Err(phrase!("password_never_came"))));
            }
            Input::End => self.end(),
            Input::Arrived(server) => self.arrive(server),
            Input::Link(link, event) => self.on_link(link, event),
            Input::Accounts(accounts) => {
                self.server.iter_mut().for_each(|server| server.accounts = accounts.clone())
            }
            Input::OutOfPatience => self.effects.push(Effect::Quit(Err(phrase!(
                "server_never_returned",
                server = self.server_name().unwrap_or_default()
            )))),
            Input::NotSaved(why) => self.complain(&why),
            Input::Woke => self.refresh_tables(),
            Input::Tick => {}
        }
        self.announce_claims();
        self.poll_lobby();
        self.tidy_links();
        self.send_calls();
        std::mem::take(&mut self.effects)
    }

    /// When something next changes by itself, and so an [`Input::Tick`] is due.
    pub fn wakes_at(&self) -> Option<Instant> {
        let tables = self.tables.iter().filter_map(|table| table.changes_at(self.now));
        tables.chain(self.calls.retry_at()).chain(self.lobby_due()).min()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.settings.language.say(phrase)
    }

    pub fn word(&self, key: &'static str) -> String {
        self.settings.language.word(key)
    }

    pub fn note(&self, tone: Tone, phrase: &Phrase) -> Note {
        Note { tone, text: self.say(phrase) }
    }

    /// The table on screen.
    pub fn table(&self) -> Option<&Table> {
        let Page::Table(code) = self.page else { return None };
        self.tables.iter().find(|table| table.code() == code)
    }

    fn table_mut(&mut self, code: RoomCode) -> Option<&mut Table> {
        self.tables.iter_mut().find(|table| table.code() == code)
    }

    fn is_showing(&self, code: RoomCode) -> bool {
        matches!(self.page, Page::Table(shown) if shown == code)
    }

    fn show(&mut self, output: Output) {
        self.effects.push(Effect::Show(output));
    }

    fn tell(&mut self, phrase: &Phrase) {
        self.show(Output::Note(self.note(Tone::Plain, phrase)));
    }

    fn complain(&mut self, phrase: &Phrase) {
        self.show(Output::Note(self.note(Tone::Problem, phrase)));
    }

    /// Tells of something that waits for the player, without taking them away from what they are doing.
    fn alert(&mut self, phrase: &Phrase) {
        self.show(Output::Note(self.note(Tone::Urgent, phrase)));
        self.show(Output::Bell);
    }

    fn go(&mut self, page: Page) {
        (self.page, self.sheet, self.errand) = (page, None, None);
        self.drop_spent_tables();
        self.lobby.hurry();
        self.show(Output::Page);
    }

    fn back(&mut self) {
        if self.dialog.take().is_some() || self.sheet.take().is_some() {
            self.show(Output::Page);
        } else if self.server.is_none() {
            self.end();
        } else if self.connecting.take().is_some() {
            self.effects.push(Effect::StopConnecting);
            self.show(Output::Page);
        } else {
            self.go(Page::Home);
        }
    }

    fn end(&mut self) {
        self.effects.push(Effect::Quit(Ok(())));
    }
}
