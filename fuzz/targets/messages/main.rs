//! Any frames, from three connections to a real server on loopback: nothing panics, each frame is
//! answered, and every room that is shown obeys the rules.
//!
//! An input is a frame a line, after one byte that picks the connection. `$0` to `$2` stand for the
//! aliases that the connections start with, `$T` for the last token, `$R` for the last room and `$K`
//! for the host's key.
#![no_main]

use protocol::wire::{Envelope, Reply};
use serde_json::json;
use server::{Config, Contact, Folder, Listen, Server};
use std::{cell::RefCell, net::TcpStream};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tungstenite::WebSocket;

/// Players and rooms pile up, so the server is replaced after this many inputs.
const INPUTS_PER_SERVER: u32 = 2000;
/// The `id` of the ping that follows each frame.
const MARK: i64 = -7_375_000_001;

thread_local!(static RIG: RefCell<Option<Rig>> = const { RefCell::new(None) });

libfuzzer_sys::fuzz_target!(|input: &str| RIG.with_borrow_mut(|rig| {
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
        let (locked, schema) =
            (Folder::lock(folder.path()).unwrap().unwrap(), sqlx::migrate!("../migrations"));
        let server = runtime.block_on(Server::start(locked, config, &schema)).unwrap();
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
        let socket = &mut self.sockets[index];
        socket.write(frame.into()).unwrap();
        socket.send(json!({"type": "ping", "id": MARK}).to_string().into()).unwrap();
        for heard in 0.. {
            let frame = socket.read().expect("the connection stays open").into_text().unwrap();
            let Envelope { id, message } = serde_json::from_str(&frame).expect("a reply is well formed");
            match message {
                _ if id == Some(MARK) => return assert!(heard > 0, "a request got no reply"),
                Reply::Welcome(welcome) => self.token = welcome.token.unwrap().0,
                Reply::Room(room) => {
                    assert_eq!(room.replay().expect("a room obeys the rules").1.len(), room.ply as usize);
                    self.room = room.info.room.to_string();
                }
                Reply::Error(error) => {
                    assert!(!["server_fault", "storage_failed"].contains(&error.reason.as_str()), "{frame}");
                    assert_ne!(error.message, error.reason, "a refusal has words");
                }
                _ => {}
            }
        }
    }
}
