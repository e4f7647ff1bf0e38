//! Hints, reviews and trying again from an earlier move.

use crate::bots::brisk_server;
use crate::fixture::{OPENING, TestServer, Wire, assert_like, text};
use serde_json::{Value, json};

/// Blue runs too far ahead, and Red pushes the piece off.
const BLUNDER: [&str; 3] = ["1 A1 S 1 A1", "1 E3 N 3 E3", "1 A5 SO 3 A4"];

/// Ana's and Beto's game of `moves`, which Beto then resigns.
async fn finished_game(server: &TestServer, create: Value, moves: &[&str]) -> (Wire, Wire, String) {
    let (ana, beto, room) = server.game(create).await;
    let mut players = [ana, beto];
    for (ply, mv) in moves.iter().enumerate() {
        players[ply % 2].plays(&room, mv).await;
    }
    let [ana, mut beto] = players;
    beto.plays(&room, "X").await;
    (ana, beto, room)
}

fn retry(room: &str, ply: u32) -> Value {
    json!({"type": "retry", "room": room, "ply": ply})
}

#[tokio::test]
async fn a_hint_is_a_move_that_its_player_can_make() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=600000"]).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["ana", "bot:1"]})).await;
    let hint = json!({"type": "hint", "room": room});
    server.connect().await.is_refused(hint.clone(), "unauthorized/not_signed_in").await;
    server.register("beto").await.is_refused(hint.clone(), "not_seated").await;

    let given = ana.does(hint.clone()).await;
    assert_like(&given, json!({"type": "hint", "room": room, "ply": 0}));
    ana.plays(&room, &text(&given["move"])).await;
    ana.is_refused(hint.clone(), "not_your_turn").await;
    ana.plays(&room, "X").await;
    ana.is_refused(hint, "game_over").await;
}

#[tokio::test]
async fn the_engine_keeps_out_of_a_game_between_people() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    ana.is_refused(json!({"type": "hint", "room": room}), "unauthorized/no_hints_between_people").await;
    for player in [&mut ana, &mut server.register("carla").await] {
        player.is_refused(json!({"type": "review", "room": room}), "bad_request/not_over").await;
        player.is_refused(retry(&room, 0), "unauthorized/no_retry_between_people").await;
    }
}

#[tokio::test]
async fn the_games_of_chance_have_no_hints_or_reviews() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"game": "dados", "seats": ["ana", "bot:1"]})).await;
    ana.is_refused(json!({"type": "hint", "room": room}), "bad_request/only_replicado").await;
    ana.plays(&room, "X").await;
    ana.is_refused(json!({"type": "review", "room": room}), "bad_request/only_replicado").await;
}

#[tokio::test]
async fn a_review_tells_its_progress_and_holds_up_no_other_request() {
    let server = TestServer::start().await;
    let (_ana, _beto, room) = finished_game(&server, json!({}), &OPENING).await;
    let review = json!({"type": "review", "room": room, "id": 70});
    server.connect().await.is_refused(review.clone(), "unauthorized").await;

    let mut carla = server.register("carla").await;
    carla.sends(review);
    let meanwhile = carla.heard().await;
    assert!(meanwhile.iter().all(|message| message["type"] == "reviewing"), "{meanwhile:?}");
    let progress = carla.sees(json!({"type": "reviewing", "done": 4})).await;
    assert_eq!(progress, json!({"type": "reviewing", "room": room, "done": 4, "total": 5}));
    let review = carla.sees(json!({"type": "review", "room": room, "id": 70})).await;
    assert_eq!(review["chances"].as_array().unwrap().len(), 5);
}

#[tokio::test]
async fn a_review_finds_the_blunder_and_a_better_move_to_try_again_with() {
    let server = TestServer::start().await;
    let (_ana, mut beto, room) = finished_game(&server, json!({}), &BLUNDER).await;
    let review = beto.does(json!({"type": "review", "room": room})).await;
    let points = review["turning_points"].as_array().unwrap();
    let point = points.iter().find(|point| point["ply"] == 1).unwrap();
    assert_like(point, json!({"seat": 1, "played": BLUNDER[1]}));
    assert!(point["before"].as_u64() > point["after"].as_u64(), "{review}");
    let facts = point["facts"].as_array().unwrap();
    assert!(facts.iter().any(|fact| fact["fact"] == "allows_removal"), "{review}");
    assert!(point["refutation"][0].is_string(), "{review}");

    let again = text(&beto.does(retry(&room, 1)).await["room"]);
    beto.plays(&again, &text(&point["better"])).await;
}

#[tokio::test]
async fn a_review_is_made_once_for_all_who_ask_and_kept_though_they_leave() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = finished_game(&server, json!({}), &BLUNDER).await;
    let review = json!({"type": "review", "room": room});
    ana.sends(review.clone());
    ana.sees(json!({"type": "reviewing", "done": 0})).await;
    drop(ana);
    let made = beto.does(review.clone()).await;
    assert!(beto.heard().await.iter().all(|message| message["done"] != 0));

    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    assert_eq!(beto.does(review).await, made);
    assert!(beto.heard().await.iter().all(|message| message["type"] != "reviewing"));
}

#[tokio::test]
async fn a_connection_waits_for_only_a_few_searches_at_once() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = finished_game(&server, json!({}), &OPENING).await;
    (0..20).for_each(|_| ana.sends(json!({"type": "review", "room": room})));
    ana.sees(json!({"code": "rate_limited", "reason": "too_many_searches"})).await;
    ana.sees(json!({"type": "review"})).await;
}

#[tokio::test]
async fn trying_again_keeps_the_seat_and_the_first_moves_across_a_restart() {
    let mut server = brisk_server().await;
    let create = json!({"clock": {"seconds": 600}, "unlisted": true});
    let (_ana, mut beto, room) = finished_game(&server, create, &OPENING).await;
    let again = beto.does(retry(&room, 3)).await;
    let expected = json!({
        "status": "playing", "seats": [{"alias": "bot:3"}, {"alias": "beto"}], "host": "beto",
        "ply": 3, "turn": 1, "moves": OPENING[..3], "clocks": null, "unlisted": true,
    });
    assert_like(&again, expected.clone());

    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    beto.sees(expected).await;
    beto.plays(&text(&again["room"]), OPENING[3]).await;
    beto.sees(json!({"type": "played", "ply": 5, "seat": 0})).await;
}

#[tokio::test]
async fn a_spectator_tries_the_seat_on_turn_against_the_same_bot_or_another() {
    let server = brisk_server().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let room = ana.creates(json!({"seats": ["ana", "bot:2"]})).await;
    ana.plays(&room, OPENING[0]).await;

    let same = beto.does(retry(&room, 1)).await;
    assert_like(&same, json!({"seats": [{"alias": "bot:2"}, {"alias": "beto"}], "moves": [OPENING[0]]}));
    let other = ana.does(json!({"type": "retry", "room": room, "ply": 1, "bot": "bot:1"})).await;
    assert_like(&other["seats"], json!([{"alias": "ana"}, {"alias": "bot:1"}]));
    ana.sees(json!({"type": "played", "room": other["room"], "ply": 2})).await;
}

#[tokio::test]
async fn there_is_nothing_to_try_at_or_past_the_end() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"options": {"turns": 1}})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    for ply in [2, 3, u32::MAX] {
        ana.is_refused(retry(&room, ply), "bad_request/no_move_to_retry").await;
    }
    let cancelled = ana.creates(json!({})).await;
    ana.plays(&cancelled, "X").await;
    ana.is_refused(retry(&cancelled, 0), "bad_request/no_move_to_retry").await;
}
