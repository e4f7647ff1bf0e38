//! Time, which the server owns.

use crate::fixture::{OPENING, Relay, TestServer, Wire, assert_like, eventually};
use serde_json::json;
use std::time::Duration;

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
    let (ana, mut beto, room) = server.game_under_way(json!({"clock": {"seconds": 600}})).await;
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
    let (_ana, _beto, room) = server.game_under_way(json!({"clock": {"seconds": 5}})).await;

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
    let (mut ana, mut beto, room) = server.game_under_way(json!({"clock": {"seconds": 600}})).await;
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
async fn a_game_that_someone_never_starts_is_counted_down_called_off_with_its_cause_and_replayed() {
    let server = TestServer::start_with(&["--limit", "first_move_seconds=2"]).await;
    let (mut ana, mut beto, room) = server.game(json!({"clock": {"seconds": 60}})).await;

    let countdown = ana.plays(&room, OPENING[0]).await["first_move_in"].as_u64().unwrap();

    assert!((1..=2000).contains(&countdown));
    let end = ana.sees(json!({"status": "over", "result": {"winners": [], "reason": "abandoned"}})).await;
    assert_eq!(end["called_off"], json!({"cause": "no_first_move", "seat": 1}));
    assert_eq!(server.connect().await.watches(&room).await["called_off"], end["called_off"]);
    ana.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
    ana.does(json!({"type": "rematch", "room": room})).await;
    assert_eq!(beto.does(json!({"type": "rematch", "room": room})).await["status"], "playing");
}

#[tokio::test]
async fn a_longer_clock_allows_longer_for_the_first_move() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({"clock": {"seconds": 1800}})).await;

    let countdown = ana.watches(&room).await["first_move_in"].as_u64().unwrap();

    assert!((300_000..=360_000).contains(&countdown), "{countdown}");
}

/// The milliseconds that Ana is charged for a move which she makes the moment that she can.
async fn charge_over_link(round_trip: Duration) -> u64 {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"clock": {"seconds": 600}})).await;
    let relay = Relay::to(server.address).await;
    ana.resumes(relay.address).await;
    ana.plays(&room, OPENING[0]).await;
    relay.slow_to(round_trip);
    beto.plays(&room, OPENING[1]).await;
    ana.sees_move(OPENING[1]).await;
    let claims_more = json!({"type": "play", "room": room, "move": OPENING[2], "lag": 9000});
    600_000 - ana.does(claims_more).await["clocks"][0].as_u64().unwrap()
}

#[tokio::test]
async fn the_delay_of_a_link_is_forgiven_up_to_a_second_a_move() {
    let (slow, slower) =
        tokio::join!(charge_over_link(Duration::from_millis(900)), charge_over_link(Duration::from_secs(3)));
    assert!(slow < 900 && slower >= 2000, "{slow} {slower}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn clocks_wait_for_a_full_disk_whoever_reconnects() {
    let server = TestServer::start_on_small_disk(&["--limit", "clock_grace_seconds=1"]).await;
    let (mut ana, mut beto, room) = server.game_under_way(json!({"clock": {"seconds": 600}})).await;
    server.fill_disk().await;
    ana.cannot_play(&room, OPENING[2], "unavailable").await;

    let token = std::mem::take(&mut beto.token);
    drop(beto);
    ana.sees(json!({"seats": [{}, {"online": false}]})).await;
    let mut beto = server.connect().await;
    beto.does(json!({"type": "resume", "token": token})).await;

    let back = ana.sees(json!({"seats": [{}, {"online": true}]})).await;
    assert_like(&back, json!({"ticking": null, "clocks": [600_000, 600_000]}));
    server.free_disk().await;
    ana.sees(json!({"type": "room", "ticking": true})).await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_time_that_the_hosts_machine_sleeps_is_nobodys_and_players_get_time_to_return() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game_under_way(json!({"clock": {"seconds": 5}})).await;
    let relay = Relay::to(server.address).await;
    ana.resumes(relay.address).await;
    beto.heard().await;

    server.signal("STOP").await;
    relay.stall();
    // The sleep itself, which is longer than her clock.
    tokio::time::sleep(Duration::from_millis(5500)).await;
    server.signal("CONT").await;

    let held = json!({"result": null, "ticking": null, "clocks": [5000, 5000]});
    assert_like(&beto.watches(&room).await, held);
    relay.mend();
    beto.sees(json!({"type": "room", "ticking": true})).await;
    ana.plays(&room, OPENING[2]).await;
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
