//! Players who come and go for a long time, while the server's memory and open files stay level.

use crate::fixture::{TestServer, Wire, eventually, http, setting, text};
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;
use std::{cell::Cell, fs, time::Duration};
use tokio::time::{Instant, sleep};

const PAIRS: usize = 50;
const SAMPLES: u32 = 10;

fn resident_kib(server: &TestServer) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process_id())).unwrap();
    status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

fn open_files(server: &TestServer) -> usize {
    fs::read_dir(format!("/proc/{}/fd", server.process_id())).unwrap().count()
}

/// Two friends connect, take up their game or open a room, and leave without a word.
async fn visit(server: &TestServer, tokens: &[String; 2], chance: &mut ChaCha8Rng) {
    let mut friends = [server.connect().await, server.connect().await];
    let resume = |token| json!({"type": "resume", "token": token});
    friends[0].does(resume(&tokens[0])).await;
    let welcome = friends[1].does(resume(&tokens[1])).await;
    let room = match welcome["rooms"][0].as_str() {
        Some(room) => room.to_owned(),
        None => friends[0].creates(json!({"game": (["replicado", "dados"].choose(chance))})).await,
    };
    if chance.random_ratio(1, 10) {
        return;
    }
    let (mut state, mut spectator) = (friends[1].joins(&room).await, server.connect().await);
    spectator.watches(&room).await;
    friends[0].does(json!({"type": "chat", "room": room, "text": "hola"})).await;
    for _ in 0..chance.random_range(1..12) {
        let Some(seat) = state["turn"].as_u64() else { break };
        let mover = &mut friends[seat as usize];
        let legal = mover.does(json!({"type": "legal", "room": room})).await;
        let mv = text(legal["moves"].as_array().unwrap().choose(chance).unwrap());
        state = mover.plays(&room, if chance.random_ratio(1, 20) { "X" } else { &mv }).await;
        sleep(Duration::from_millis(100)).await;
    }
    spectator.does(json!({"type": "ranking"})).await;
    spectator.does(json!({"type": "history", "alias": welcome["alias"], "limit": 10})).await;
    http(server.address, "GET /dados", &[], "").await;
}

#[tokio::test]
#[ignore = "takes ten minutes"]
async fn memory_and_open_files_stay_level() {
    let length = Duration::from_secs(setting("SOAK_SECONDS", 600));
    let server = TestServer::start_with(&["--no-rate-limit", "--limit", "idle_room_seconds=2"]).await;
    let at_start = open_files(&server);
    let tokens: Vec<_> = server.crowd(2 * PAIRS).await.into_iter().map(|Wire { token, .. }| token).collect();
    let (end, visits) = (Instant::now() + length, Cell::new(0));

    let come_and_go = join_all((0..).zip(tokens.as_chunks().0).map(async |(seed, tokens)| {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        while Instant::now() < end {
            visit(&server, tokens, &mut chance).await;
            visits.update(|count| count + 1);
            sleep(Duration::from_millis(chance.random_range(0..4000))).await;
        }
    }));
    let sample = async {
        let mut memory = Vec::new();
        for _ in 0..SAMPLES {
            sleep(length / SAMPLES).await;
            let kib = memory.push_mut(resident_kib(&server));
            println!("{} visits: {kib} KiB resident, {} files open", visits.get(), open_files(&server));
        }
        memory
    };
    let (_, memory) = tokio::join!(come_and_go, sample);

    // Each of the database's four readers opens two files when it is first needed.
    eventually("the sockets to close", async || open_files(&server) <= at_start + 8).await;
    println!("{at_start} files open at the start, {} at the end", open_files(&server));
    let (early, late) = memory.split_at(memory.len() / 2);
    assert!(late.iter().max().unwrap() * 100 <= early.iter().max().unwrap() * 115, "{memory:?}");
}
