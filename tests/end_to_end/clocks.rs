//! Time, which the server owns, and players who are away.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, eventually};
use serde_json::{Value, json};
use std::time::Duration;

/// A game in which both have moved, so that Ana's clock is running.
async fn under_way(server: &TestServer, clock: Value) -> (Wire, Wire, String) {
    let (mut ana, mut beto, room) = server.game(json!({"clock": clock})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    (ana, beto, room)
}

async fn reds_time(viewer: &mut Wire, room: &str) -> u64 {
    viewer.watches(room).await["clocks"][0].as_u64().unwrap()
}

#[tokio::test]
async fn a_clock_starts_after_its_first_move_and_then_gains_the_increment() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"clock": {"seconds": 600, "increment": 180}})).await;

    let whole = json!([600_000, 600_000]);
    assert_like(&ana.plays(&room, OPENING[0]).await, json!({"clocks": whole, "ticking": null}));
    assert_like(&beto.plays(&room, OPENING[1]).await, json!({"ticking": true}));
    eventually("Ana's clock to run", async || reds_time(&mut beto, &room).await < 600_000).await;

    let clocks = &ana.plays(&room, OPENING[2]).await["clocks"];
    assert!((600_001..780_000).contains(&clocks[0].as_u64().unwrap()), "{clocks}");
}

#[tokio::test]
async fn reconnecting_adds_no_time() {
    let server = TestServer::start().await;
    let (ana, mut beto, room) = under_way(&server, json!({"seconds": 600})).await;
    eventually("Ana's clock to run", async || reds_time(&mut beto, &room).await < 599_800).await;

    let token = ana.token.clone();
    drop(ana);
    let away = beto.sees(json!({"seats": [{"online": false}, {}], "ticking": true})).await;
    let mut ana = server.connect().await;
    ana.does(json!({"type": "resume", "token": token})).await;

    assert!(reds_time(&mut ana, &room).await <= away["clocks"][0].as_u64().unwrap());
}

#[tokio::test]
async fn after_a_crash_clocks_wait_and_then_end_the_game_with_nobody_connected() {
    let mut server = TestServer::start_with(&["--limit", "clock_grace_seconds=1"]).await;
    let (_ana, _beto, room) = under_way(&server, json!({"seconds": 5})).await;

    server.kill_and_restart().await;

    // The ranking does not touch the room, so only the server's own alarm can end it.
    let mut visitor = server.connect().await;
    eventually("the flag", async || visitor.does(json!({"type": "ranking"})).await["rows"][0]["wins"] == 1)
        .await;
    let end = visitor.watches(&room).await;
    assert_like(&end, json!({"result": {"winners": [1], "reason": "time"}, "clocks": [0, 5000]}));
}

#[tokio::test]
async fn downtime_costs_nobody_and_clocks_run_again_once_both_are_back() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = under_way(&server, json!({"seconds": 600})).await;
    eventually("Ana's clock to run", async || reds_time(&mut beto, &room).await < 600_000).await;
    let left = ana.plays(&room, OPENING[2]).await["clocks"][0].clone();

    server.kill_and_restart().await;
    ana.resumes(server.address).await;

    let held = ana.sees(json!({"type": "room"})).await;
    assert_like(&held, json!({"clocks": [left, 600_000], "ticking": null}));
    beto.resumes(server.address).await;
    ana.sees(json!({"type": "room", "ticking": true})).await;
}

#[tokio::test]
async fn a_timed_game_that_someone_never_starts_is_called_off() {
    let server = TestServer::start_with(&["--limit", "first_move_seconds=1"]).await;
    let (mut ana, _beto, _) = server.game(json!({"clock": {"seconds": 600}})).await;

    ana.sees(json!({"status": "over", "result": {"winners": [], "reason": "abandoned"}})).await;

    ana.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
}

#[tokio::test]
async fn a_move_against_the_flag_either_counts_or_loses_but_never_both() {
    let server = TestServer::start().await;
    let race = async |millis: u64| {
        let mut red = server.register(&format!("red{millis}")).await;
        let mut blue = server.register(&format!("blue{millis}")).await;
        let room = red.creates(json!({"clock": {"seconds": 5}})).await;
        blue.joins(&room).await;
        red.plays(&room, OPENING[0]).await;
        blue.plays(&room, OPENING[1]).await;

        tokio::time::sleep(Duration::from_millis(millis)).await;
        let reply = red.asks(json!({"type": "play", "room": room, "move": OPENING[2]})).await;

        let state = blue.watches(&room).await;
        if reply["type"] == "played" {
            assert_eq!(state["ply"], 3);
            assert_ne!(state["result"]["winners"], json!([1]));
        } else {
            assert_eq!(reply["code"], "game_over");
            assert_like(&state, json!({"ply": 2, "result": {"winners": [1], "reason": "time"}}));
        }
    };
    futures_util::future::join_all((4985..5005).map(race)).await;
}

#[tokio::test]
async fn in_sacaito_running_out_of_time_is_like_resigning() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let mut ana = server.register("ana").await;
    let seats = ["ana", "bot:1", "bot:1", "bot:1"];
    let room = ana.creates(json!({"game": "sacaito", "seats": seats, "clock": {"seconds": 5}})).await;
    eventually("Ana's turn", async || ana.watches(&room).await["turn"] == 0).await;
    ana.plays(&room, "sacar").await;

    ana.sees(json!({"status": "playing", "seats": [{"out": true}, {}, {}, {}]})).await;

    let end = ana.sees(json!({"result": {"reason": "points"}})).await;
    assert_ne!(end["result"]["winners"][0], 0);
}

#[tokio::test]
async fn leaving_is_not_resigning_and_a_claim_must_wait_for_its_countdown() {
    let server = TestServer::start().await;
    let (mut ana, beto, room) = server.game(json!({})).await;
    let claim = json!({"type": "claim", "room": room});
    ana.is_refused(claim.clone(), "illegal_move/nobody_is_away").await;

    drop(beto);

    let away = ana.sees(json!({"seats": [{"online": true}, {"online": false}], "status": "playing"})).await;
    assert!((1..=60_000).contains(&away["claim_in"].as_u64().unwrap()));
    ana.is_refused(claim.clone(), "illegal_move/too_soon_to_claim").await;
    server.register("carla").await.is_refused(claim, "not_seated").await;
}

#[tokio::test]
async fn the_one_who_stayed_may_claim_a_win_that_counts() {
    let server = TestServer::start_with(&["--limit", "away_seconds=1"]).await;
    let (mut ana, beto, room) = server.game(json!({})).await;

    drop(beto);
    eventually("the countdown", async || ana.watches(&room).await["claim_in"] == 0).await;

    let end = ana.does(json!({"type": "claim", "room": room})).await;
    assert_eq!(end["result"], json!({"winners": [0], "reason": "left"}));
    ana.sees_ranking("replicado", &[("ana", 1, 1), ("beto", 1, 0)]).await;
}
