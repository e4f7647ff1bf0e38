//! Any frames, from three connections to a real server on loopback: nothing panics, each frame is
//! answered once, and every room that is shown obeys the rules.
//!
//! An input is a frame a line, after one byte that picks the connection. `$0` to `$2` stand for the
//! aliases that the connections start with, `$T` for the last token, `$R` for the last room and `$K`
//! for the host's key.
#![no_main]

mod mutator;
#[path = "../../../src/schema.rs"]
mod schema;

use protocol::wire::{Envelope, Reply, Request};
use serde_json::json;
use server::{Config, Contact, Folder, Listen, Server};
use std::{cell::RefCell, io::ErrorKind, net::TcpStream};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tungstenite::{Error, WebSocket};

/// Players and rooms pile up, so the server is replaced after this many inputs.
const INPUTS_PER_SERVER: u32 = 2000;
/// The `id` of each well-formed request, and of the ping that follows each frame.
const REQUEST: i64 = -7_375_000_001;
const MARK: i64 = -7_375_000_002;

thread_local!(static RIG: RefCell<Option<Rig>> = const { RefCell::new(None) });

libfuzzer_sys::fuzz_target!(|input: &str| RIG.with_borrow_mut(|rig| {
    // That would call a public relay, and ask this machine's router for a port.
    if input.contains("anywhere") {
        return;
    }
    if let Some(old) = rig.take_if(|rig| rig.inputs == INPUTS_PER_SERVER) {
        old.runtime.block_on(old.server.stop());
    }
    rig.get_or_insert_with(Rig::start).run(input);
}));

struct Rig {
    runtime: Runtime,
    server: Server,
    sockets: [WebSocket<TcpStream>; 3],
    inputs: u32,
    key: String,
    token: String,
    room: String,
    _folder: TempDir,
}

impl Rig {
    fn start() -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        // An address that was chosen stays, even if an input asks for an invitation.
        let listen = Listen::At(([127, 0, 0, 1], 0).into());
        let mut config = Config { listen, no_rate_limit: true, ..Config::default() };
        let folder = TempDir::new().unwrap();
        for limit in ["silence_seconds=100000", "message_bytes=1000000", "idle_room_seconds=1"] {
            config.limits.set(limit).unwrap();
        }
        let locked = Folder::lock(folder.path()).unwrap().unwrap();
        let server = runtime.block_on(Server::start(locked, config, schema::SCHEMA)).unwrap();
        let sockets = [(); 3].map(|()| {
            let stream = TcpStream::connect(server.address()).unwrap();
            stream.set_nodelay(true).unwrap();
            tungstenite::client(format!("ws://{}/ws", server.address()), stream).unwrap().0
        });
        let (key, token, room) =
            (Contact::read(folder.path()).unwrap().admin_key.0, String::new(), String::new());
        Self { runtime, server, sockets, inputs: 0, key, token, room, _folder: folder }
    }

    fn run(&mut self, input: &str) {
        self.inputs += 1;
        let mut input = input.replace("$K", &self.key);
        for index in 0..self.sockets.len() {
            let alias = format!("p{}.{index}", self.inputs);
            self.send(index, json!({"type": "register", "alias": alias, "name": "P", "age": 9}).to_string());
            input = input.replace(&format!("${index}"), &alias);
        }
        for (picker, frame) in input.lines().filter_map(|line| line.split_at_checked(1)) {
            let index = usize::from(picker.as_bytes()[0]) % self.sockets.len();
            self.send(index, frame.replace("$R", &self.room).replace("$T", &self.token));
        }
    }

    fn send(&mut self, index: usize, frame: String) {
        let request = serde_json::from_str(&frame).ok().map(|Envelope { message, .. }| message);
        let is_answered_later =
            matches!(request, Some(Request::Hint { .. } | Request::Review { .. } | Request::Puzzle { .. }));
        let is_malformed = request.is_none();
        let id = (!is_answered_later).then_some(REQUEST);
        let frame = request.map_or(frame, |message| json!(Envelope { id, message }).to_string());
        self.sockets[index].write(frame.into()).unwrap();
        self.sockets[index].send(json!({"type": "ping", "id": MARK}).to_string().into()).unwrap();

        let mut replies = 0;
        while let Envelope { id, message } = self.receive(index)
            && id != Some(MARK)
        {
            let says_malformed = matches!(&message, Reply::Error(error) if error.reason == "malformed");
            replies += u32::from(if is_malformed { says_malformed } else { id == Some(REQUEST) });
            self.check(message);
        }
        assert_eq!(replies, u32::from(!is_answered_later));
    }

    fn receive(&mut self, index: usize) -> Envelope<Reply> {
        loop {
            match self.sockets[index].read() {
                // libFuzzer watches for a hang with a timer signal.
                Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                frame => {
                    let text = frame.expect("the connection stays open").into_text().unwrap();
                    return serde_json::from_str(&text).expect("a reply is well formed");
                }
            }
        }
    }

    fn check(&mut self, reply: Reply) {
        match reply {
            Reply::Welcome(welcome) => self.token = welcome.token.unwrap().0,
            Reply::Room(room) => {
                assert_eq!(room.replay().expect("a room obeys the rules").1.len(), room.ply as usize);
                self.room = room.info.room.to_string();
            }
            Reply::Error(error) => {
                assert!(!["server_fault", "storage_failed"].contains(&error.reason.as_str()), "{error:?}");
                assert_ne!(error.message, error.reason, "a refusal has words");
            }
            _ => {}
        }
    }
}
