//! A folder of `tests/fixtures/`, and the checks that suit any of them.

use crate::fixture::{Browser, TestServer, Wire, assert_like, text};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Chat and called-off rooms are deleted by the calendar, and a fixture only gets older.
const LIMITS: &str = "kept_chat_seconds=4000000000,called_off_seconds=4000000000,bot_pace_millis=1";

pub struct Stored(pub &'static str);

impl Stored {
    pub fn file(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(self.0).join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    /// Gives a stopped server this fixture for its data folder.
    pub fn copy_to(&self, server: &mut TestServer) {
        fs::remove_dir_all(server.folder()).unwrap();
        fs::create_dir(server.folder()).unwrap();
        for file in fs::read_dir(self.file("")).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name.starts_with("replicado.db") || name.starts_with("certificate-") {
                fs::write(server.folder().join(name), fs::read(file.path()).unwrap()).unwrap();
            }
        }
        // Another test may take its port while it is stopped.
        server.address.set_port(0);
    }

    /// A server that has yet to open this fixture.
    pub async fn stopped_server(&self) -> TestServer {
        let mut server = TestServer::start_with(&["--no-rate-limit", "--limit", LIMITS]).await;
        server.kill().await;
        self.copy_to(&mut server);
        server
    }

    pub async fn server(&self) -> TestServer {
        let mut server = self.stopped_server().await;
        server.restart().await;
        server
    }

    /// Requests, each with the reply of the program that wrote the fixture.
    fn exchanges(&self) -> Vec<(Value, Value)> {
        let exchange = |line: &str| {
            let mut line: Value = serde_json::from_str(line).unwrap();
            (line["request"].take(), line["reply"].take())
        };
        self.read("replies.jsonl").lines().map(exchange).collect()
    }

    /// Checks that the server says all that the fixture's own program said. It may say more.
    pub async fn assert_same_replies(&self, server: &TestServer) {
        let mut asker = server.connect().await;
        for (mut request, reply) in self.exchanges() {
            if request["type"] == "admin" {
                request["key"] = server.contact()["admin_key"].take();
            }
            assert_like(&asker.asks(request).await, reply);
        }
    }

    /// A browser that has kept the fixture's cookie.
    pub fn browser<'a>(&self, server: &'a TestServer) -> Browser<'a> {
        let (mut browser, cookie) = (Browser::new(server), self.read("cookie.txt"));
        let (name, value) = cookie.trim().split_once('=').unwrap();
        browser.cookies.insert(name.into(), (value.into(), true));
        browser
    }

    /// Signs in everyone whose token the fixture has, and returns them by alias.
    pub async fn players(&self, server: &TestServer) -> BTreeMap<String, Wire> {
        let mut players = BTreeMap::new();
        for (request, reply) in self.exchanges() {
            if request["type"] == "resume" && reply["type"] == "welcome" {
                let mut player = server.connect().await;
                player.does(request).await;
                players.insert(text(&reply["alias"]), player);
            }
        }
        players
    }

    /// Plays on in every game that is under way, and checks that old and new moves outlast a crash.
    pub async fn assert_games_go_on(&self, server: &mut TestServer) {
        let mut players = self.players(server).await;
        let mut games = Vec::new();
        for (request, table) in self.exchanges() {
            if request["type"] == "watch" && table["status"] == "playing" {
                games.push((text(&table["room"]), play_a_round(server, &mut players, &table).await));
            }
        }
        assert!(!games.is_empty());

        server.kill_and_restart().await;
        let mut watcher = server.connect().await;
        for (room, moves) in games {
            let table = watcher.watches(&room).await;
            // A bot may have moved since.
            assert!(table["moves"].as_array().unwrap().starts_with(&moves), "{table}");
        }
    }
}

/// Has as many moves made as `table` has seats, and returns all the moves of its game.
async fn play_a_round(
    server: &TestServer,
    players: &mut BTreeMap<String, Wire>,
    table: &Value,
) -> Vec<Value> {
    let (room, seats) = (text(&table["room"]), table["seats"].as_array().unwrap());
    let mut moves = table["moves"].as_array().unwrap().clone();
    let mut watcher = server.connect().await;
    let mut latest = watcher.watches(&room).await;
    for _ in seats {
        let Some(turn) = latest["turn"].as_u64() else { break };
        let seat = &seats[turn as usize];
        if let Some(person) = players.get_mut(&text(&seat["alias"])).filter(|_| seat["out"] != true) {
            let legal = person.does(json!({"type": "legal", "room": room})).await;
            person
                .does(json!({"type": "play", "room": room, "move": legal["moves"][0], "ply": moves.len()}))
                .await;
        }
        latest = watcher.sees(json!({"type": "played", "ply": moves.len() + 1})).await;
        moves.push(latest["move"].clone());
    }
    moves
}
