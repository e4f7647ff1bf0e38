//! Who hears a room: a player's devices, spectators, and chat.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, text};
use serde_json::{Value, json};

fn says(room: &str, line: &str) -> Value {
    json!({"type": "chat", "room": room, "text": line})
}

async fn lines_heard(listener: &mut Wire) -> Vec<String> {
    listener.heard().await.iter().filter(|it| it["type"] == "chat").map(|it| text(&it["text"])).collect()
}

#[tokio::test]
async fn two_devices_share_a_seat_and_closing_one_changes_nothing() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let mut phone = ana.other_device(server.address).await;

    phone.plays(&room, OPENING[0]).await;
    ana.sees_move(OPENING[0]).await;
    // Closed by the server, so that its end is known to have been noticed.
    phone.sends_frame("x".repeat(20_000));
    phone.is_disconnected().await;

    assert_like(&beto.heard().await.into(), json!([{"type": "played"}]));
    assert_eq!(beto.watches(&room).await["seats"][0]["online"], true);
    beto.plays(&room, OPENING[1]).await;
    ana.sees_move(OPENING[1]).await;
}

#[tokio::test]
async fn a_spectator_joins_at_any_point_by_code_or_alias_and_can_stop() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let mut spectator = server.connect().await;
    ana.plays(&room, OPENING[0]).await;

    let by_alias = spectator.does(json!({"type": "watch", "alias": "Beto"})).await;
    assert_like(&by_alias, json!({"room": room, "moves": [OPENING[0]]}));
    assert_eq!(spectator.watches(&room).await, by_alias);
    let played = beto.plays(&room, OPENING[1]).await;
    assert_eq!(spectator.heard().await, [played]);

    spectator.does(json!({"type": "unwatch", "room": room})).await;
    ana.plays(&room, OPENING[2]).await;
    assert!(spectator.heard().await.is_empty());
}

#[tokio::test]
async fn a_spectator_who_takes_a_seat_hears_each_move_once() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let room = ana.creates(json!({})).await;
    beto.watches(&room).await;
    beto.joins(&room).await;

    let played = ana.plays(&room, OPENING[0]).await;

    assert_eq!(beto.heard().await, [played]);
}

#[tokio::test]
async fn spectators_talk_to_the_players_only_once_the_game_is_over() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let (mut carla, mut dani) = (server.register("carla").await, server.register("dani").await);
    carla.is_refused(says(&room, "from outside"), "not_seated").await;
    carla.watches(&room).await;
    dani.watches(&room).await;

    let line = ana.does(says(&room, " ¡suerte! <b> ")).await;
    assert_eq!(line, json!({"type": "chat", "room": room, "alias": "ana", "text": "¡suerte! <b>"}));
    assert_eq!(carla.does(says(&room, "play A1")).await["spectator"], true);
    ana.plays(&room, "X").await;
    carla.does(says(&room, "well played")).await;

    assert_eq!(lines_heard(&mut beto).await, ["¡suerte! <b>", "well played"]);
    assert_eq!(lines_heard(&mut dani).await, ["¡suerte! <b>", "play A1", "well played"]);
}

#[tokio::test]
async fn a_mute_lasts_across_a_restart_until_it_is_lifted() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.does(json!({"type": "mute", "alias": "beto", "on": true})).await;
    beto.does(says(&room, "one")).await;
    assert!(lines_heard(&mut ana).await.is_empty());

    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    beto.resumes(server.address).await;
    beto.does(says(&room, "two")).await;
    ana.does(json!({"type": "mute", "alias": "beto", "on": false})).await;
    beto.does(says(&room, "three")).await;

    assert_eq!(lines_heard(&mut ana).await, ["three"]);
}

#[tokio::test]
async fn chat_is_limited_in_length_and_rate_and_holds_no_controls() {
    let server = TestServer::start_with(&["--limit", "chat_lines_per_minute=1"]).await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;

    for line in [" ", &"ñ".repeat(301), "\u{1b}[2J", "a\nb", "\u{9b}2J", "\u{202e}aloh"] {
        ana.is_refused(says(&room, line), "bad_request/bad_chat").await;
    }
    ana.does(says(&room, &"ñ".repeat(300))).await;
    assert!(ana.is_refused(says(&room, "more"), "rate_limited").await["retry_after"].is_u64());

    assert_eq!(lines_heard(&mut beto).await.len(), 1);
}

#[tokio::test]
async fn the_rooms_host_or_the_servers_can_turn_chat_off() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"chat": false})).await;
    let allow = json!({"type": "allow_chat", "room": room, "on": true});
    beto.is_refused(says(&room, "hola"), "unauthorized/chat_is_off").await;
    beto.is_refused(allow.clone(), "unauthorized/not_room_host").await;
    ana.does(allow.clone()).await;
    beto.does(says(&room, "hola")).await;

    server.arguments.push("--no-chat".into());
    server.kill_and_restart().await;
    ana.resumes(server.address).await;

    assert_eq!(ana.does(allow).await["chat_off"], true);
    ana.is_refused(says(&room, "hola"), "unauthorized/chat_is_off").await;
}
