//! A session and an interface on a test terminal.

use crate::accounts::{Account, Accounts};
use crate::net::Destination;
use crate::screen::{interface::Interface, view};
use crate::session::{Effect, Input, LinkEvent, MAIN, Server, Session, Settings, Start};
use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use protocol::record::Record;
use protocol::wire::{Envelope, Request, Secret};
use protocol::{fingerprint::Fingerprint, words::Language};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

pub const REPLICADO: &str = "game: replicado\nrows: 7\nturns: 20\n1 A1 S 3 A3\n2 G3 N 2 G5\n1 A2 S 2 D3";
pub const BLUE_TO_PUSH: &str = "game: replicado\nrows: 7\nturns: 20\n1 A1 S 3 A3\n2 G3 N 2 G5";

/// The snapshot of room K7QFXM after the moves of a record, with `changes` laid over it.
pub fn room(record: &str, changes: Value) -> Value {
    let record: Record = record.parse().unwrap();
    let game = record.position(record.steps.len());
    let aliases = &["ana", "Íñigo", "bot:3", "bot:3"][..record.players.len()];
    let mut room = json!({
        "type": "room", "room": "K7QFXM", "game": game.kind(), "options": record.options, "status": "playing",
        "seats": aliases.iter().map(|alias| json!({"alias": alias, "online": true})).collect::<Vec<_>>(),
        "ply": record.steps.len(), "turn": game.status().turn(), "view": game.view(), "host": "ana",
        "moves": record.steps.iter().map(|step| step.mv.to_string()).collect::<Vec<_>>(),
        "opening": record.opening, "drawn": record.steps.iter().filter_map(|step| step.drawn).collect::<Vec<_>>(),
    });
    room.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    room
}

pub struct Rig {
    pub session: Session,
    pub interface: Interface,
    /// The requests that have had no reply.
    pub unanswered: Vec<Envelope<Request>>,
    pub size: (u16, u16),
    now: Instant,
}

impl Rig {
    /// Ana, signed in and at the menu.
    pub fn new(language: Language) -> Self {
        let token = || Secret("token".into());
        let settings = Settings {
            language,
            is_interactive: true,
            shows_lobby: false,
            remembers: true,
            alias: None,
            fresh_token: token,
        };
        let (session, _) = Session::start(settings, Start::Play(Destination::ThisMachine), Instant::now());
        let mut rig = Self {
            now: session.now,
            session,
            interface: Interface::new(true),
            unanswered: Vec::new(),
            size: (80, 24),
        };
        let accounts = Accounts {
            players: vec![Account { alias: "ana".into(), token: token() }],
            ..Accounts::default()
        };
        let (address, fingerprint) =
            ("192.168.1.20".parse().unwrap(), Some(Fingerprint::of_public_key(b"key")));
        rig.update(Input::Arrived(Ok(Box::new(Server {
            address,
            fingerprint,
            local: None,
            accounts,
            remembers: true,
            last_remote: None,
            invitation: None,
        }))));
        rig.update(Input::Link(MAIN, LinkEvent::Up(None)));
        rig.answers(
            json!({"type": "welcome", "alias": "ana", "token": "token", "rooms": [], "has_password": false}),
        );
        rig.answers(json!({"type": "pong"}));
        rig
    }

    pub fn at_table(language: Language, record: &str, changes: Value) -> Self {
        let mut rig = Self::new(language);
        rig.enters("join K7QFXM");
        rig.answers(room(record, changes));
        rig
    }

    pub fn update(&mut self, input: Input) {
        for effect in self.session.update(input, self.now) {
            match effect {
                Effect::Show(output) => self.interface.absorb(&[output]),
                Effect::Send(_, request) => self.unanswered.push(request),
                _ => {}
            }
        }
    }

    pub fn waits(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.update(Input::Tick);
    }

    pub fn hears(&mut self, message: Value) {
        self.update(Input::Link(MAIN, LinkEvent::Heard(serde_json::from_value(message).unwrap())));
    }

    /// Replies to the oldest request.
    pub fn answers(&mut self, mut reply: Value) {
        reply["id"] = self.unanswered.remove(0).id.into();
        self.hears(reply);
    }

    /// The moves and orders sent and not answered.
    pub fn sent(&self) -> Vec<&str> {
        self.unanswered
            .iter()
            .filter_map(|sent| if let Request::Play(play) = &sent.message { Some(&*play.text) } else { None })
            .collect()
    }

    pub fn gets(&mut self, event: Event) {
        self.frame();
        if let Some(input) = self.interface.handle(&event, &self.session) {
            self.update(input);
        }
    }

    pub fn presses(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.gets(Event::Key(key.into())));
    }

    pub fn types(&mut self, text: &str) {
        self.presses(&text.chars().map(KeyCode::Char).collect::<Vec<_>>());
    }

    pub fn enters(&mut self, line: &str) {
        self.types(line);
        self.presses(&[KeyCode::Enter]);
    }

    pub fn clicks(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.gets(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: crossterm::event::KeyModifiers::NONE,
        }));
    }

    pub fn clicks_on(&mut self, text: &str) {
        let screen = self.screen();
        let place = (0..).zip(screen.lines()).find_map(|(row, line)| Some((line.split_once(text)?.0, row)));
        let (before, row) = place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.clicks(before.chars().count() as u16, row);
    }

    pub fn terminal(&mut self) -> Terminal<TestBackend> {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal
            .draw(|frame| self.interface.drawn = view::draw(frame, &self.session, &self.interface))
            .unwrap();
        terminal
    }

    pub fn frame(&mut self) -> Buffer {
        self.terminal().backend().buffer().clone()
    }

    pub fn screen(&mut self) -> String {
        let frame = self.frame();
        let rows = frame
            .content
            .chunks(frame.area.width.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}
