//! Asking to take a move back.

use crate::fixture::{OPENING, TestServer, assert_like};
use serde_json::json;

#[tokio::test]
async fn an_agreed_takeback_reaches_everyone_and_lasts_across_restarts() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) =
        server.game_under_way(json!({"clock": {"seconds": 600, "increment": 60}})).await;
    ana.plays(&room, OPENING[2]).await;
    assert_eq!(ana.plays(&room, "deshacer").await["undo_offer"], 0);
    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    let mut spectator = server.connect().await;
    spectator.watches(&room).await;

    beto.plays(&room, "yes").await;

    let back = json!({"type": "room", "ply": 2, "turn": 0, "moves": OPENING[..2], "undo_offer": null, "takebacks": 1});
    let clocks = spectator.sees(back.clone()).await["clocks"].take();
    assert!(clocks[0].as_u64().unwrap() <= 600_000, "the increment goes too: {clocks}");
    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    ana.sees(back).await;
    ana.plays(&room, "1 A4 S 1 A4").await;
    ana.plays(&room, "X").await;
    let record = String::from_utf8(server.run(&["export", &room]).await.stdout).unwrap();
    assert!(record.ends_with("2. 1 E1 N 1 E1\n3. 1 A4 S 1 A4\n"), "{record}");
}

#[tokio::test]
async fn a_move_sent_again_from_before_a_takeback_is_not_played_but_can_be_meant_again() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game_under_way(json!({})).await;
    let mut play = json!({"type": "play", "room": room, "move": OPENING[2], "ply": 2});
    ana.does(play.clone()).await;
    ana.plays(&room, "undo").await;
    beto.plays(&room, "yes").await;

    ana.is_refused(play.clone(), "stale/taken_back").await;
    play["takebacks"] = 0.into();
    ana.is_refused(play.clone(), "stale/taken_back").await;

    play["takebacks"] = 1.into();
    assert_eq!(ana.does(play).await["ply"], 3);
}

#[tokio::test]
async fn whoever_declines_an_offer_is_named_whether_by_word_or_by_moving() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game_under_way(json!({})).await;

    ana.plays(&room, "undo").await;
    beto.plays(&room, "no").await;
    ana.sees(json!({"type": "room", "ply": 2, "declined": {"offer": "undo", "seat": 1}})).await;
    ana.cannot_play(&room, "undo", "illegal_move/move_before_asking").await;

    beto.plays(&room, "E").await;
    ana.plays(&room, OPENING[2]).await;
    beto.sees(json!({"type": "played", "declined": {"offer": "draw", "seat": 0}})).await;
}

#[tokio::test]
async fn a_bot_agrees_and_its_reply_goes_too() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["ana", "bot:1"]})).await;
    ana.plays(&room, OPENING[0]).await;
    ana.sees(json!({"type": "played", "ply": 2})).await;

    ana.plays(&room, "undo").await;

    assert_like(&ana.sees(json!({"takebacks": 1})).await, json!({"ply": 0, "turn": 0, "moves": []}));
}
