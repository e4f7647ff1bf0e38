//! Lists that are sent again when they change.

use crate::fixture::TestServer;
use serde_json::{Value, json};

const QUICK: [&str; 2] = ["--limit", "topic_millis=1"];

fn subscribe(topic: &str) -> Value {
    json!({"type": "subscribe", "topic": topic})
}

#[tokio::test]
async fn a_ranking_left_open_follows_a_game_and_its_voiding() {
    let server = TestServer::start_with(&QUICK).await;
    let mut projector = server.connect().await;
    assert_eq!(projector.does(subscribe("ranking")).await["total"], 0);

    let (mut ana, _beto, room) = server.game_under_way(json!({})).await;
    ana.plays(&room, "X").await;

    projector.sees(json!({"type": "ranking", "rows": [{"alias": "beto", "wins": 1}, {}], "you": null})).await;
    server.admin(json!({"action": "void", "room": room})).await;
    projector.sees(json!({"type": "ranking", "rows": [{"games": 0}, {"games": 0}]})).await;
}

#[tokio::test]
async fn the_lobby_follows_a_room_from_its_opening_to_its_end() {
    let server = TestServer::start_with(&QUICK).await;
    let (mut ana, mut carla) = (server.register("ana").await, server.register("carla").await);
    carla.does(subscribe("rooms")).await;

    let room = ana.creates(json!({})).await;
    carla.sees(json!({"type": "rooms", "rooms": [{"room": room, "status": "waiting"}]})).await;
    let mut beto = server.register("beto").await;
    beto.joins(&room).await;
    carla.sees(json!({"type": "rooms", "rooms": [{"seats": [{"alias": "ana"}, {"alias": "beto"}]}]})).await;
    beto.plays(&room, "X").await;
    carla.sees(json!({"type": "rooms", "total": 0})).await;
}

#[tokio::test]
async fn who_is_online_reaches_only_those_who_are_signed_in() {
    let server = TestServer::start_with(&QUICK).await;
    server.connect().await.is_refused(subscribe("online"), "unauthorized").await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    ana.does(subscribe("online")).await;
    beto.does(subscribe("online")).await;
    beto.does(json!({"type": "logout"})).await;
    beto.heard().await;

    let _carla = server.register("carla").await;

    ana.sees(json!({"players": [{"alias": "ana"}, {"alias": "carla"}]})).await;
    assert!(beto.heard().await.is_empty());
}
