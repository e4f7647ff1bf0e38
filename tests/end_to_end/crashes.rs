//! The promise under load: kills at any instant, and the order of fsync and announcement.

use crate::fixture::{TestServer, Wire, eventually, setting, text};
use futures_util::future::join_all;
use protocol::game::{GameKind, Options};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use std::{cell::Cell, net::SocketAddr, time::Duration};

/// The games played at a time.
const TABLES: u64 = 16;

/// What the server has told of one game and its two new players.
#[derive(Default)]
struct Told {
    /// Alias and token.
    players: Vec<(String, String)>,
    room: Option<String>,
    moves: Vec<Value>,
    drawn: Vec<Value>,
    result: Value,
}

impl Told {
    /// Registers two players, who play a short game at random. `None` if the server goes away.
    async fn play(&mut self, address: SocketAddr, number: u64) -> Option<()> {
        let mut chance = ChaCha8Rng::seed_from_u64(number);
        let mut players = Vec::new();
        for alias in [format!("red{number}"), format!("blue{number}")] {
            let player = players.push_mut(Wire::try_connect(address).await?);
            let welcome =
                player.tries(json!({"type": "register", "alias": alias, "name": "P", "age": 9})).await?;
            self.players.push((alias, text(&welcome["token"])));
        }
        let kind = *[GameKind::Replicado, GameKind::Dados].choose(&mut chance)?;
        let room = text(&players[0].tries(json!({"type": "create", "game": kind})).await?["room"]);
        self.room = Some(room.clone());
        players[1].tries(json!({"type": "join", "room": room})).await?;

        let mut game = kind.start(&Options::new()).unwrap();
        while let Some(seat) = game.status().turn().filter(|_| self.result.is_null()) {
            let mv = game.legal_moves().choose(&mut chance)?.to_string();
            let mv = if chance.random_ratio(1, 30) { "X" } else { &mv };
            let reply = players[seat].tries(json!({"type": "play", "room": room, "move": mv})).await?;
            assert_ne!(reply["type"], "error", "{reply}");
            self.result = reply["result"].clone();
            if reply["type"] == "played" {
                let drawn = reply["drawn"].as_str();
                game.apply(game.read_step(mv, &mut drawn.iter().map(|it| it.parse().unwrap())).unwrap());
                self.moves.push(reply["move"].clone());
                self.drawn.extend(drawn.map(Value::from));
            }
        }
        Some(())
    }

    /// Checks that the server still knows all that it told, and has counted the result once.
    async fn check(&self, auditor: &mut Wire) {
        let mut result = Value::Null;
        if let Some(room) = &self.room {
            let stored = auditor.watches(room).await;
            let starts_with =
                |field: &str, told| stored[field].as_array().map_or(&[][..], Vec::as_slice).starts_with(told);
            assert!(starts_with("moves", &self.moves) && starts_with("drawn", &self.drawn), "{stored}");
            assert!(self.result.is_null() || self.result == stored["result"], "{stored}");
            result = stored["result"].clone();
        }
        for (seat, (alias, token)) in self.players.iter().enumerate() {
            assert_eq!(auditor.does(json!({"type": "resume", "token": token})).await["alias"], **alias);
            let profile = auditor.does(json!({"type": "profile", "alias": alias})).await;
            let sum = |field| {
                profile["totals"].as_array().unwrap().iter().map(|it| it[field].as_u64().unwrap()).sum()
            };
            let expected = [!result.is_null(), result["winners"][0] == seat].map(u64::from);
            assert_eq!([sum("games"), sum("wins")] as [u64; 2], expected, "{profile}");
        }
        auditor.heard().await;
    }
}

/// Plays games, numbered on from `games`, until the server goes away.
async fn load(address: SocketAddr, games: &Cell<u64>) -> Vec<Told> {
    let table = async |_| {
        let mut all = Vec::new();
        while all.push_mut(Told::default()).play(address, games.replace(games.get() + 1)).await.is_some() {}
        all
    };
    join_all((0..TABLES).map(table)).await.into_iter().flatten().collect()
}

async fn check_all(server: &TestServer, all: &[Told]) {
    let audit = async |share: &[Told]| {
        let mut auditor = server.connect().await;
        for told in share {
            told.check(&mut auditor).await;
        }
    };
    join_all(all.chunks(all.len() / 8 + 1).map(audit)).await;
}

/// Ends the server `times` times in the middle of play, and checks it after each restart.
async fn interrupt(times: u64, end: impl AsyncFn(&mut TestServer)) {
    let mut server = TestServer::start_with(&["--no-rate-limit"]).await;
    let (games, mut all, mut chance) = (Cell::new(0), Vec::new(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..times {
        let (address, checked, begun) = (server.address, all.len(), games.get());
        let interruption = async {
            eventually("a game to end", async || games.get() > begun + TABLES).await;
            tokio::time::sleep(Duration::from_micros(chance.random_range(0..300_000))).await;
            end(&mut server).await;
        };
        all.extend(tokio::join!(load(address, &games), interruption).0);
        server.restart().await;
        check_all(&server, &all[checked..]).await;
    }
    check_all(&server, &all).await;

    assert_eq!(server.stored::<String>("PRAGMA integrity_check"), "ok");
    let count = |of: fn(&Told) -> usize| all.iter().map(of).sum::<usize>();
    let (moves, players) = (count(|told| told.moves.len()), count(|told| told.players.len()));
    let results = count(|told| usize::from(!told.result.is_null()));
    println!("{times} restarts lost none of {moves} moves, {players} registrations and {results} results");
}

#[tokio::test]
async fn nothing_announced_is_lost_to_kills_under_load() {
    interrupt(setting("KILLS", 4), TestServer::kill).await;
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_announced_is_lost_to_stops_under_load() {
    let stop = async |server: &mut TestServer| {
        let start = std::time::Instant::now();
        assert!(server.terminate("TERM").await.success());
        println!("stopped in {} ms", start.elapsed().as_millis());
    };
    interrupt(setting("STOPS", 1), stop).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs strace"]
async fn every_announcement_follows_the_fsync_of_its_write() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let calls = "--trace=fsync,fdatasync,pwrite64,recvfrom,sendto,writev";
    // With -z, a call is printed whole when it returns, and only if it succeeded.
    let strace = ["strace", "-D", "-f", "-y", "-z", "-s64", calls, "-o", trace.path().to_str().unwrap()];
    let mut server = TestServer::start_under(&strace, &[]).await;
    let longest = crate::fixture::vector_games().remove(0);
    let moves = longest["moves"].as_array().unwrap();

    // Each request changes something, and waits until the one before was announced to all.
    let (mut mover, mut other, room) = server.game(json!({"options": longest["options"]})).await;
    for mv in moves.iter().map(text) {
        mover.plays(&room, &mv).await;
        other.sees_move(&mv).await;
        (mover, other) = (other, mover);
    }
    server.terminate("TERM").await;

    let (mut is_synced, mut announcements) = (false, 0);
    for call in std::fs::read_to_string(trace.path()).unwrap().lines() {
        let is_on_log = call.contains("replicado.db-wal");
        if call.contains("recvfrom(") || call.contains("pwrite64(") && is_on_log {
            is_synced = false;
        } else if call.contains("sync(") && is_on_log {
            is_synced = true;
        } else if ["welcome", "room", "played"]
            .iter()
            .any(|kind| call.contains(&format!(r#"type\":\"{kind}"#)))
        {
            assert!(is_synced, "sent before its fsync: {call}");
            announcements += 1;
        }
    }
    // Two welcomes, the waiting room, and then all else to both players.
    assert_eq!(announcements, 3 + 2 * (1 + moves.len()));
    println!("all {announcements} announcements followed their fsync");
}
