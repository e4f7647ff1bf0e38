//! A class behind one address: what one pupil, or a clumsy class, cannot do to the rest.

use crate::accounts::{login, register, with};
use crate::fixture::{TestServer, Wire, assert_like, eventually, http, soon, text};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

fn challenge(from: &str, to: &str) -> Value {
    json!({"type": "create", "game": "dados", "seats": [from, to]})
}

/// Repeats a request until it is refused for its rate, which must come within 100 tries.
async fn exhausts(sender: &mut Wire, request: &Value) {
    for _ in 0..100 {
        if sender.asks(request.clone()).await["code"] == "rate_limited" {
            return;
        }
    }
    panic!("{request} has no limit");
}

#[tokio::test]
async fn two_typos_each_and_one_stubborn_guesser_keep_nobody_out() {
    let server = TestServer::start_with(&["--join-code", "nutria"]).await;
    exhausts(&mut server.connect().await, &with(register("intruder"), "join_code", "guess")).await;

    join_all((0..200).map(async |number| {
        let (mut pupil, form) = (server.connect().await, register(&format!("p{number}")));
        for typo in ["nutira", "nutrai"] {
            pupil.is_refused(with(form.clone(), "join_code", typo), "unauthorized/wrong_join_code").await;
        }
        pupil.does(with(form, "join_code", "nutria")).await;
    }))
    .await;
}

#[tokio::test]
async fn one_socket_cannot_use_up_the_registrations_of_its_address() {
    let server = TestServer::start_with(&["--limit", "registrations_per_connection=2"]).await;
    let mut greedy = server.register("first").await;
    greedy.registers("second").await;

    greedy.is_refused(register("third"), "rate_limited").await;

    server.register("third").await;
}

#[tokio::test]
async fn right_passwords_cost_nothing_one_guesser_locks_nobody_out_and_a_reset_lifts_a_block() {
    let server = TestServer::start().await;
    let mut ana = server.connect().await;
    ana.does(with(register("ana"), "password", "secreta")).await;

    exhausts(&mut server.connect().await, &login("ana", "guess")).await;
    for _ in 0..11 {
        ana.does(login("ana", "secreta")).await;
    }

    for _ in 0..3 {
        exhausts(&mut server.connect().await, &login("ana", "guess")).await;
    }
    ana.is_refused(login("ana", "secreta"), "rate_limited").await;
    let reset = server.admin(json!({"action": "reset", "alias": "ana"})).await;
    ana.does(login("ana", &text(&reset["password"]))).await;
}

#[tokio::test]
async fn muting_turns_down_a_players_challenge_and_blocks_the_next() {
    let server = TestServer::start().await;
    let (mut ana, mut pest, played) = server.game(json!({})).await;
    ana.plays(&played, "X").await;
    let room = pest.does(challenge("beto", "ana")).await["room"].take();

    ana.does(json!({"type": "mute", "alias": "beto", "on": true})).await;

    pest.sees(json!({"room": room, "called_off": {"cause": "declined"}})).await;
    ana.heard().await;
    pest.is_refused(challenge("beto", "ana"), "unauthorized/not_taking_challenges").await;
    pest.is_refused(json!({"type": "rematch", "room": played}), "unauthorized/not_taking_challenges").await;
    assert_eq!(ana.heard().await, [json!(null); 0]);
}

#[tokio::test]
async fn challenges_that_wait_or_go_unaccepted_are_limited_and_accepted_ones_are_not() {
    let server = TestServer::start_with(&["--limit", "pending_challenges=3,unaccepted_challenges=2"]).await;
    let [ana, friend, pest, late] = &mut server.crowd(4).await[..] else { unreachable!() };
    for _ in 0..4 {
        ana.joins(&text(&friend.does(challenge("p1", "p0")).await["room"])).await;
    }

    pest.does(challenge("p2", "p0")).await;
    pest.does(challenge("p2", "p0")).await;
    pest.is_refused(challenge("p2", "p0"), "rate_limited/too_many_challenges").await;
    friend.does(challenge("p1", "p0")).await;
    late.is_refused(challenge("p3", "p0"), "rate_limited/too_many_pending").await;
}

#[tokio::test]
async fn a_room_that_was_called_off_is_deleted_and_its_code_is_never_given_again() {
    let mut server = TestServer::start_with(&["--limit", "called_off_seconds=1,idle_room_seconds=1"]).await;
    let (mut ana, mut beto, played) = server.game(json!({})).await;
    let rematch = json!({"type": "rematch", "room": played});
    ana.plays(&played, "X").await;
    let declined = ana.does(rematch.clone()).await["room"].take();
    beto.does(json!({"type": "decline", "room": declined})).await;

    let legal = json!({"type": "legal", "room": declined});
    eventually("it to go", async || ana.asks(legal.clone()).await["code"] == "not_found").await;

    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    assert_ne!(ana.does(rematch).await["room"], declined);
}

#[tokio::test]
async fn a_request_that_changes_nothing_is_heard_only_by_its_sender() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    beto.heard().await;

    ana.does(json!({"type": "allow_chat", "room": room, "on": true})).await;
    ana.does(json!({"type": "resume", "token": ana.token})).await;
    ana.heard().await;

    assert_eq!(beto.heard().await, [json!(null); 0]);
}

#[tokio::test]
async fn rooms_that_a_player_cannot_end_never_count_against_them() {
    let server = TestServer::start_with(&["--limit", "rooms_per_player=1"]).await;
    let (mut ana, _beto, cards) =
        server.game(json!({"game": "sacaito", "seats": ["ana", null, "bot:1", "bot:1"]})).await;
    ana.plays(&cards, "X").await;
    let bots = json!({"seats": ["bot:1", "bot:1"]});
    let (first, second) = (ana.creates(bots.clone()).await, ana.creates(bots).await);

    ana.creates(json!({"seats": ["ana", "bot:1"]})).await;

    assert_like(&ana.watches(&first).await, json!({"called_off": {"cause": "expired"}}));
    assert_eq!(ana.watches(&second).await["called_off"], json!(null));
}

#[tokio::test]
async fn one_players_hurried_bots_do_not_keep_anothers_from_answering() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let (mut pest, mut ana) = (server.register("pest").await, server.register("ana").await);
    for _ in 0..20 {
        pest.creates(json!({"seats": ["bot:5", "bot:5"], "clock": {"seconds": 30}})).await;
    }

    let room = ana.creates(json!({"seats": ["bot:2", "ana"]})).await;
    ana.sees(json!({"type": "played"})).await;
    ana.does(json!({"type": "hint", "room": room})).await;

    let moves_meanwhile = pest.heard().await.iter().filter(|message| message["type"] == "played").count();
    assert!(moves_meanwhile < 100, "{moves_meanwhile}");
}

#[tokio::test]
async fn http_has_a_rate_for_each_connection_and_each_address() {
    for (limit, path) in [("requests_per_address=1", "/healthz"), ("pages_per_address=1", "/ranking")] {
        let server = TestServer::start_with(&["--limit", limit]).await;
        let request = format!("GET {path}");
        let answers = join_all((0..30).map(|_| http(server.address, &request, &[], ""))).await;
        let refused = answers.iter().find(|answer| answer.status == 429).unwrap();
        assert!(refused.header("retry-after").is_some() && refused.body.contains("Too many requests"));
    }

    let server = TestServer::start_with(&["--limit", "requests_per_second=1"]).await;
    let requests = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(30);
    assert!(answer_to(&server, &(requests + "GET / HTTP/1.0\r\n\r\n")).await.contains("429 Too Many"));
    assert_eq!(http(server.address, "GET /healthz", &[], "").await.status, 200);
}

/// All that the server says to `bytes` before it hangs up.
async fn answer_to(server: &TestServer, bytes: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server.address).await.unwrap(), String::new());
    stream.write_all(bytes.as_bytes()).await.unwrap();
    // A server that hangs up on unread bytes resets the connection.
    let _ = soon("the server to hang up", stream.read_to_string(&mut answer)).await;
    answer
}

#[tokio::test]
async fn a_long_head_and_half_a_body_are_cut_short() {
    let server = TestServer::start_with(&["--limit", "handshake_seconds=3600"]).await;
    answer_to(&server, &format!("GET / HTTP/1.1\r\nHost: localhost\r\nX: {}", "x".repeat(40_000))).await;

    let server = TestServer::start_with(&["--limit", "handshake_seconds=1"]).await;
    let half = "POST /login HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nalias=";
    assert!(answer_to(&server, half).await.starts_with("HTTP/1.1 408"));
}

#[tokio::test]
async fn the_host_gets_into_a_full_server() {
    let server = TestServer::start_with(&["--limit", "connections=1"]).await;
    let mut pest = server.register("pest").await;

    assert!(server.run(&["admin", "ban", "pest"]).await.status.success());

    pest.sees(json!({"type": "signed_out"})).await;
}
