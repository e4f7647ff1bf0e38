//! Links that drop, lose messages or go silent.

use crate::fixture::{OPENING, Relay, TestServer, Wire, assert_like, eventually};
use serde_json::json;

#[tokio::test]
async fn a_returning_player_gets_the_board_the_turn_and_the_offer_unasked() {
    let (server, create) = (TestServer::start().await, json!({"clock": {"seconds": 600}}));
    let (mut ana, mut beto, room) = server.game(create).await;
    let relay = Relay::to(server.address).await;
    ana.resumes(relay.address).await;
    ana.plays(&room, OPENING[0]).await;

    relay.cut();
    beto.sees(json!({"seats": [{"online": false}, {"online": true}]})).await;
    let played = beto.plays(&room, OPENING[1]).await;
    beto.plays(&room, "E").await;
    relay.mend();
    ana.resumes(relay.address).await;

    let snapshot = ana.sees(json!({"type": "room"})).await;
    assert_like(&snapshot, json!({"turn": 0, "draw_offer": 1, "view": played["view"], "ticking": true}));
    assert_eq!(snapshot["moves"], json!(OPENING[..2]));
    beto.sees(json!({"seats": [{"online": true}, {"online": true}], "claim_in": null})).await;
}

#[tokio::test]
async fn a_move_in_flight_is_applied_once_whichever_way_it_was_lost() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let relay = Relay::to(server.address).await;
    let play = |ply: usize| json!({"type": "play", "room": room, "move": OPENING[ply], "ply": ply});

    ana.resumes(relay.address).await;
    relay.drop_requests();
    ana.sends(play(0));
    relay.cut();
    relay.mend();
    ana.resumes(relay.address).await;
    ana.does(play(0)).await;
    beto.does(play(1)).await;

    relay.drop_replies();
    ana.sends(play(2));
    beto.sees_move(OPENING[2]).await;
    beto.does(play(3)).await;
    relay.cut();
    relay.mend();
    ana.resumes(relay.address).await;
    ana.is_refused(play(2), "stale").await;
    assert_eq!(ana.watches(&room).await["moves"], json!(OPENING));
}

#[tokio::test]
async fn the_retry_of_a_registration_whose_reply_was_lost_gets_the_same_account() {
    let server = TestServer::start().await;
    let (relay, mut beto) = (Relay::to(server.address).await, server.register("beto").await);
    let token = uuid::Uuid::new_v4();
    let register = json!({"type": "register", "alias": "ana", "name": "Ana", "age": 30, "token": token});

    let lost = Wire::connect(relay.address).await;
    relay.drop_replies();
    lost.sends(register.clone());
    eventually("ana to exist", async || beto.does(json!({"type": "players"})).await["total"] == 2).await;

    assert_like(&server.connect().await.does(register).await, json!({"alias": "ana", "token": token}));
    beto.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
}

#[tokio::test]
async fn a_silent_link_is_noticed_and_a_player_who_only_thinks_is_not_dropped() {
    let server = TestServer::start_with(&["--limit", "silence_seconds=4"]).await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let relay = Relay::to(server.address).await;
    ana.resumes(relay.address).await;
    ana.heard().await;

    relay.stall();

    // Beto has sent nothing for longer than Ana.
    beto.sees(json!({"seats": [{"online": false}, {"online": true}], "status": "playing"})).await;
    beto.cannot_play(&room, OPENING[1], "not_your_turn").await;
}

#[tokio::test]
async fn resuming_works_at_once_while_the_old_link_hangs() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let relay = Relay::to(server.address).await;
    ana.resumes(relay.address).await;

    relay.stall();
    ana.resumes(server.address).await;
    ana.plays(&room, OPENING[0]).await;

    assert_eq!(beto.heard().await.iter().map(|message| &message["type"]).collect::<Vec<_>>(), ["played"]);
}
