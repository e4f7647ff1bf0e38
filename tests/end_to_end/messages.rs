//! The frames that other people's clients are written against, and what a wrong one gets.

use crate::fixture::{OPENING, TestServer, assert_like, handshake, text};
use serde_json::json;

#[tokio::test]
async fn the_basic_frames_are_as_other_clients_expect_them() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let room = ana.creates(json!({})).await;
    let start = ["RRRRR", ".....", ".....", ".....", "AAAAA"];

    let started = json!({"type": "room", "room": room, "game": "replicado", "options": {"rows": 5, "turns": null},
        "status": "playing", "seats": [{"alias": "ana", "online": true}, {"alias": "beto", "online": true}],
        "ply": 0, "turn": 0, "moves": [], "draw_offer": null, "result": null, "host": "ana",
        "view": {"boards": [start, start]}});
    assert_eq!(beto.does(json!({"type": "join", "alias": "ANA"})).await, started);
    assert_eq!(ana.next().await.unwrap(), started);

    ana.sends(json!({"type": "play", "room": room.to_lowercase(), "move": "1, a1, southeast, 2, 13"}));
    let played = json!({"type": "played", "room": room, "ply": 1, "seat": 0, "move": "1 A1 SE 2 A3", "turn": 1,
        "result": null, "view": {"boards": [[".RRRR", ".....", "..R..", ".....", "AAAAA"],
                                            ["RR.RR", ".....", "....R", ".....", "AAAAA"]]}});
    assert_eq!(ana.next().await.unwrap(), played);
    assert_eq!(beto.next().await.unwrap(), played);

    let mut again = server.connect().await;
    again.sends(json!({"type": "resume", "token": ana.token, "id": 7, "unknown_field": true}));
    let welcome = json!({"id": 7, "type": "welcome", "alias": "ana", "token": ana.token, "rooms": [room], "has_password": false});
    assert_eq!(again.next().await.unwrap(), welcome);
    assert_like(&again.next().await.unwrap(), json!({"type": "room", "room": room, "id": null}));
}

#[tokio::test]
async fn a_play_is_checked_in_the_documented_order() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let (mut stranger, mut carla) = (server.connect().await, server.register("carla").await);
    let play = |room: &str, mv: &str, ply: u32| json!({"type": "play", "room": room, "move": mv, "ply": ply});

    // Each request has every fault that is checked after its own.
    stranger.is_refused(play("NOROOM", "?", 9), "unauthorized").await;
    carla.is_refused(play("NOROOM", "?", 9), "not_found").await;
    carla.is_refused(play(&room, "?", 9), "not_seated").await;
    beto.is_refused(play(&room, "?", 9), "unreadable_move").await;
    beto.is_refused(play(&room, "1 C3 N 1 C3", 9), "stale").await;
    beto.is_refused(play(&room, "1 C3 N 1 C3", 0), "not_your_turn").await;
    let illegal = ana.is_refused(play(&room, "1 A1 E 1 A1", 0), "illegal_move/prepare_blocked").await;
    assert_eq!(illegal["message"], "A2 blocks the preparation.");
    assert!(beto.heard().await.is_empty());

    assert_like(&beto.does(play(&room, "X", 9)).await, json!({"type": "room", "ply": 0, "turn": null}));
    carla.is_refused(play(&room, "?", 9), "not_seated").await;
    beto.is_refused(play(&room, "?", 9), "game_over").await;

    let waiting = carla.creates(json!({})).await;
    carla.is_refused(play(&waiting, OPENING[0], 9), "stale").await;
    carla.is_refused(play(&waiting, OPENING[0], 0), "not_your_turn").await;
}

#[tokio::test]
async fn a_malformed_frame_is_refused_and_leaves_the_connection_open() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let deep = format!(r#"{{"type":"ping","x":{}}}"#, "[".repeat(5000));
    for frame in ["", "ping", "[]", "null", "{}", r#"{"type":5}"#, r#"{"type":"ping","id":"one"}"#, &deep] {
        ana.sends_frame(frame);
        assert_like(&ana.next().await.unwrap(), json!({"type": "error", "code": "bad_request"}));
    }
    ana.sends_frame(br#"{"type":"ping"}"#.to_vec());
    assert_like(&ana.next().await.unwrap(), json!({"code": "bad_request", "reason": "text_frames_only"}));

    for request in [
        json!({"type": "dance"}),
        json!({"type": "play", "room": "K7QFXM"}),
        json!({"type": "play", "room": "K7QFXM", "move": "X", "ply": -1}),
        json!({"type": "create", "game": "chess"}),
        json!({"type": "join"}),
        json!({"type": "ranking", "limit": "all"}),
        json!({"type": "ranking", "game": "dados", "order": "rating"}),
    ] {
        ana.is_refused(request, "bad_request").await;
    }
}

#[tokio::test]
async fn a_value_out_of_range_is_refused_naming_the_range() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let create = |field: &str, value| json!({"type": "create", "game": "replicado", field: value});
    for (request, range) in [
        (create("options", json!({"rows": 8})), "5 to 7"),
        (create("options", json!({"turns": 0})), "1 to 500"),
        (create("clock", json!({"seconds": 4})), "5 to 10800"),
        (create("clock", json!({"seconds": 60, "increment": -1})), "0 to 180"),
        (create("seats", json!(["ana", "bot:6"])), "bot:1 to bot:5"),
        (json!({"type": "rooms", "limit": 0}), "1 to 1000"),
        (json!({"type": "players", "offset": i64::MAX}), "0 to 2147483647"),
        (json!({"type": "register", "alias": "old", "name": "Old", "age": 121}), "1 to 120"),
        (json!({"type": "register", "alias": "a b", "name": "A", "age": 9}), "1 to 20"),
        (json!({"type": "register", "alias": "b", "name": "\u{1b}[2J", "age": 9}), "1 to 80"),
    ] {
        let message = text(&ana.is_refused(request, "bad_request").await["message"]);
        assert!(message.contains(range), "{message}");
    }
    assert_eq!(ana.does(json!({"type": "rooms"})).await["total"], 0);
}

#[tokio::test]
async fn only_reading_needs_no_account() {
    let server = TestServer::start().await;
    let (_ana, _beto, room) = server.game(json!({})).await;
    let mut stranger = server.connect().await;
    let request =
        |kind: &str| json!({"type": kind, "room": room, "game": "dados", "text": "hola", "on": true});

    for kind in ["ping", "ranking", "rooms", "watch", "legal", "unwatch"] {
        stranger.does(request(kind)).await;
    }
    for kind in ["players", "create", "seek", "join", "decline", "fill", "rematch", "claim", "chat", "logout"]
    {
        stranger.is_refused(request(kind), "unauthorized/not_signed_in").await;
    }
}

#[tokio::test]
async fn a_refusal_is_worded_in_the_language_of_its_connection() {
    let server = TestServer::start().await;
    let spanish = [("accept-language", "fr-FR, es-UY;q=0.9, en;q=0.8")];
    for (url, words) in [("ws://localhost/ws", "No "), ("ws://localhost/ws?lang=en", "There is no room")] {
        let mut visitor = handshake(server.address, url, &spanish).await.unwrap();
        let refusal = visitor.is_refused(json!({"type": "watch", "room": "?"}), "not_found").await;
        assert!(text(&refusal["message"]).starts_with(words), "{refusal}");
    }
}
