//! Bots in the seats of a room.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, text};
use serde_json::{Value, json};

/// A server whose bots move as soon as they have thought.
pub async fn brisk_server() -> TestServer {
    TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await
}

/// Makes the first legal move whenever `seat` is on turn, and returns the result.
async fn play_out(player: &mut Wire, room: &str, seat: usize) -> Value {
    let mut news = player.watches(room).await;
    while news["result"].is_null() {
        news = if news["turn"] == seat {
            let legal = player.does(json!({"type": "legal", "room": room})).await;
            player.plays(room, &text(&legal["moves"][0])).await
        } else {
            player.sees(json!({"type": "played", "ply": news["ply"].as_u64().unwrap() + 1})).await
        };
    }
    news["result"].take()
}

#[tokio::test]
async fn every_level_plays_a_whole_game_and_none_is_counted() {
    let server = brisk_server().await;
    let mut ana = server.register("ana").await;
    for level in 1..=5 {
        let seats = json!([format!("bot:{level}"), "ana"]);
        let room = ana.creates(json!({"options": {"turns": 2}, "seats": seats})).await;
        assert_eq!(play_out(&mut ana, &room, 1).await["reason"], "columns");
        ana.heard().await;
    }
    ana.sees_ranking("replicado", &[("ana", 0, 0)]).await;
}

#[tokio::test]
async fn bots_play_the_games_of_chance_too() {
    let server = brisk_server().await;
    let mut ana = server.register("ana").await;
    let dados = ana.creates(json!({"game": "dados", "seats": ["ana", "bot:1"]})).await;
    assert_eq!(play_out(&mut ana, &dados, 0).await["reason"], "rolls");
    ana.heard().await;
    let sacaito = ana.creates(json!({"game": "sacaito", "seats": ["ana", "bot:1", "bot:1", "bot:1"]})).await;
    assert_eq!(play_out(&mut ana, &sacaito, 0).await["reason"], "points");
}

#[tokio::test]
async fn a_bot_that_was_thinking_at_a_crash_moves_after_it() {
    let mut server = TestServer::start_with(&["--limit", "bot_pace_millis=600000"]).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["ana", "bot:2"]})).await;
    ana.plays(&room, OPENING[0]).await;

    server.arguments.clear();
    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    ana.sees(json!({"room": room, "ply": 2, "turn": 0})).await;
}

#[tokio::test]
async fn a_bot_with_a_clock_gives_up_its_pace_rather_than_the_game() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=600000"]).await;
    let mut ana = server.register("ana").await;
    let create = json!({"options": {"turns": 4}, "seats": ["ana", "bot:5"], "clock": {"seconds": 10}});
    let room = ana.creates(create).await;
    assert_eq!(play_out(&mut ana, &room, 0).await["reason"], "columns");
}

#[tokio::test]
async fn a_move_that_comes_after_a_resignation_is_dropped() {
    let server = brisk_server().await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["bot:5", "ana"]})).await;
    let resigned = ana.plays(&room, "X").await;

    // The second game's search starts later and lasts as long, so the first has had its time.
    let next = ana.creates(json!({"seats": ["bot:5", "ana"]})).await;
    ana.sees(json!({"type": "played", "room": next})).await;
    assert_like(&ana.watches(&room).await, json!({"ply": resigned["ply"], "result": {"reason": "resigned"}}));
}

#[tokio::test]
async fn a_bot_turns_down_a_draw_at_the_start() {
    let server = brisk_server().await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["ana", "bot:3"]})).await;
    assert_eq!(ana.plays(&room, "E").await["draw_offer"], 0);
    ana.sees(json!({"type": "room", "status": "playing", "draw_offer": null})).await;
    ana.cannot_play(&room, "E", "illegal_move/move_before_offering").await;
}

#[tokio::test]
async fn a_room_of_bots_waits_to_be_watched() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=20"]).await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let bots =
        json!({"type": "create", "game": "replicado", "options": {"turns": 9}, "seats": ["bot:3", "bot:3"]});
    let room = text(&ana.does(bots.clone()).await["room"]);
    ana.does(json!({"type": "unwatch", "room": room})).await;

    // A whole game like it goes by, and this one has not moved.
    let legal = json!({"type": "legal", "room": room});
    let paused = ana.does(legal.clone()).await;
    beto.does(bots).await;
    beto.sees(json!({"type": "played", "turn": null})).await;
    assert_eq!(ana.does(legal).await, paused);

    ana.watches(&room).await;
    ana.sees(json!({"type": "played", "turn": null})).await;
}
