//! What happens past each limit, and that a class fits within them all.

use crate::fixture::{OPENING, Relay, TestServer, assert_like, eventually, handshake, http, soon, text};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

async fn limited(limit: &str) -> TestServer {
    TestServer::start_with(&["--limit", limit]).await
}

#[track_caller]
fn assert_says_when_to_retry(refusal: &Value) {
    let seconds = refusal["retry_after"].as_u64().unwrap();
    assert_eq!(refusal["code"], "rate_limited");
    assert!(seconds > 0 && text(&refusal["message"]).contains(&format!("{seconds} s")), "{refusal}");
}

#[test]
fn the_manual_lists_every_limit_with_its_default() {
    let rows = include_str!("../../docs/limits.md").lines().filter_map(|line| {
        let mut cells = line.strip_prefix("| `")?.split('|').map(|cell| cell.trim_matches([' ', '`']));
        Some((cells.next()?, cells.next()?.replace(',', "").parse().ok()?))
    });
    assert_eq!(rows.collect::<Vec<_>>(), server::Limits::DEFAULTS);
}

#[tokio::test]
async fn a_class_of_200_behind_one_address_plays_while_reading_the_ranking_and_reconnecting() {
    let server = TestServer::start().await;
    let mut class = server.crowd(200).await;

    join_all(class.as_chunks_mut().0.iter_mut().map(async |[red, blue]| {
        let room = red.creates(json!({})).await;
        blue.joins(&room).await;
        red.plays(&room, OPENING[0]).await;
        blue.does(json!({"type": "ranking", "limit": 10})).await;
        blue.sends(json!({"type": "play", "room": room, "move": OPENING[1], "ply": 1}));
        blue.resumes(server.address).await;
        blue.plays(&room, "X").await;
    }))
    .await;

    let ranking = class[0].does(json!({"type": "ranking", "offset": 99, "limit": 2})).await;
    assert_like(&ranking, json!({"rows": [{"games": 1, "wins": 1}, {"games": 1, "wins": 0}], "total": 200}));
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[tokio::test]
async fn an_oversized_message_closes_its_connection() {
    let server = limited("message_bytes=100").await;
    let mut visitor = server.connect().await;
    let ping = |bytes: usize| format!("{:bytes$}", r#"{"type":"ping"}"#);

    visitor.sends_frame(ping(100));
    visitor.sees(json!({"type": "pong"})).await;
    visitor.sends_frame(ping(101));

    assert_eq!(visitor.is_disconnected().await, Some(json!({"type": "close", "code": 1009})));
}

#[tokio::test]
async fn a_fast_sender_is_refused_and_one_who_floods_is_closed() {
    let server = limited("messages_per_second=1,flood_messages=100").await;
    let mut visitor = server.connect().await;

    (0..100).for_each(|id| visitor.sends(json!({"type": "ping", "id": id})));
    let refusal = visitor.sees(json!({"type": "error"})).await;
    assert_says_when_to_retry(&refusal);
    assert!(refusal["id"].as_u64().unwrap() >= 4);

    (0..1000).for_each(|_| visitor.sends(json!({"type": "ping"})));
    visitor.is_disconnected().await;
    server.register("ana").await;
}

#[tokio::test]
async fn registrations_are_limited_unless_the_host_lifts_the_rates() {
    let mut server = limited("registrations_per_hour=1").await;
    let register = json!({"type": "register", "alias": "beto", "name": "Beto", "age": 9});
    server.register("ana").await;

    assert_says_when_to_retry(&server.connect().await.asks(register).await);

    server.arguments.push("--no-rate-limit".into());
    server.kill_and_restart().await;
    server.crowd(3).await;
}

#[tokio::test]
async fn guesses_at_a_password_are_limited_without_locking_its_owner_out() {
    let server =
        TestServer::start_with(&["--limit", "password_attempts=2", "--trusted-proxy", "127.0.0.1"]).await;
    let from =
        async |ip| handshake(server.address, "ws://localhost/ws", &[("x-forwarded-for", ip)]).await.unwrap();
    let login = |password| json!({"type": "login", "alias": "ana", "password": password});
    server.register("ana").await.does(json!({"type": "password", "password": "secreta"})).await;

    for guess in ["123456", "qwerty"] {
        from("192.0.2.66").await.is_refused(login(guess), "unauthorized").await;
    }

    assert_says_when_to_retry(&from("192.0.2.66").await.asks(login("secreta")).await);
    from("192.0.2.1").await.does(login("secreta")).await;
}

#[tokio::test]
async fn password_checks_are_limited_for_each_address() {
    let server = limited("passwords_per_hour=1").await;
    let (mut visitor, login) =
        (server.connect().await, json!({"type": "login", "alias": "a", "password": "b"}));

    visitor.is_refused(login.clone(), "unauthorized").await;

    assert_says_when_to_retry(&visitor.asks(login).await);
}

#[tokio::test]
async fn a_connection_past_a_limit_is_told_why_and_a_place_that_frees_is_taken() {
    for (limit, reason) in
        [("connections=2", "server_full"), ("connections_per_address=2", "too_many_connections")]
    {
        let server = limited(limit).await;
        let (mut ana, beto) = (server.register("ana").await, server.register("beto").await);

        let refused = http(server.address, "GET /ws", &[], "").await;

        let refusal = serde_json::from_str(&refused.body).unwrap();
        assert_says_when_to_retry(&refusal);
        assert_eq!(
            (refused.status, refused.header("retry-after"), &refusal["reason"]),
            (429, Some("30"), &json!(reason))
        );
        ana.does(json!({"type": "ping"})).await;
        drop(beto);
        eventually("a place", async || handshake(server.address, "ws://localhost/ws", &[]).await.is_ok())
            .await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_with_few_files_refuses_connections_before_it_runs_out() {
    let server = TestServer::start_under(&["sh", "-c", "ulimit -n 128; exec \"$@\"", "sh"], &[]).await;
    let mut admitted = Vec::new();

    while let Ok(visitor) = handshake(server.address, "ws://localhost/ws", &[]).await {
        admitted.push(visitor);
        assert!(admitted.len() < 128);
    }

    admitted[0].registers("ana").await;
    admitted[0].does(json!({"type": "history", "alias": "ana"})).await;
}

#[tokio::test]
async fn a_handshake_that_does_not_finish_is_dropped() {
    let server = limited("handshake_seconds=1").await;
    let stall = async |start: &[u8]| {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        stream.write_all(start).await.unwrap();
        soon("the server to hang up", stream.read_to_end(&mut Vec::new())).await.unwrap()
    };

    assert_eq!(join_all([&b""[..], b"\x16\x03\x01", b"GET /ws HTTP/1.1\r\n"].map(stall)).await, [0; 3]);
}

#[tokio::test]
async fn a_player_has_only_so_many_games_and_challenges_do_not_use_them_up() {
    let server = limited("rooms_per_player=1,rooms_per_hour=2").await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    let mut carla = server.register("carla").await;
    let challenge = carla.creates(json!({"seats": ["carla", "ana"]})).await;
    let create = json!({"type": "create", "game": "dados"});

    ana.is_refused(create.clone(), "rate_limited/too_many_rooms").await;
    ana.is_refused(json!({"type": "join", "room": challenge}), "rate_limited/too_many_rooms").await;
    ana.plays(&room, "X").await;
    let waiting = ana.does(create.clone()).await["room"].take();
    ana.is_refused(create.clone(), "rate_limited/too_many_waiting").await;
    ana.does(json!({"type": "decline", "room": waiting})).await;

    assert_says_when_to_retry(&ana.asks(create).await);
}

#[tokio::test]
async fn watching_one_room_too_many_stops_watching_the_oldest() {
    let server = limited("watched_rooms=1").await;
    let (mut ana, _beto, first) = server.game(json!({})).await;
    let (second, mut spectator) = (ana.creates(json!({})).await, server.connect().await);
    spectator.watches(&first).await;
    spectator.watches(&second).await;
    spectator.heard().await;

    ana.plays(&first, "X").await;
    ana.plays(&second, "X").await;

    assert_like(&spectator.heard().await.into(), json!([{"room": second}]));
}

#[tokio::test]
async fn a_reader_that_falls_behind_is_dropped_while_the_others_go_on() {
    let limits = "backlog_bytes=65536,chat_characters=16000,silence_seconds=3600";
    let server = TestServer::start_with(&["--limit", limits, "--no-rate-limit"]).await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let relay = Relay::to(server.address).await;
    beto.resumes(relay.address).await;
    beto.heard().await;
    let line = json!({"type": "chat", "room": room, "text": "x".repeat(16_000)});

    relay.stall();
    // The system's own buffers fill first.
    soon("Beto to be dropped", async {
        while ana.does(json!({"type": "profile", "alias": "beto"})).await["online"] == true {
            ana.does(line.clone()).await;
        }
    })
    .await;

    ana.plays(&room, OPENING[0]).await;
    beto.resumes(server.address).await;
    beto.sees(json!({"type": "room", "moves": [OPENING[0]]})).await;
}
