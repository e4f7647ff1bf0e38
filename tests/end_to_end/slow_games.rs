//! Games of days a move, and challenges that wait for friends who are not there.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, eventually};
use serde_json::{Value, json};

const HOUR: u64 = 3_600_000;

fn slow() -> Value {
    json!({"clock": {"days": 3}})
}

/// The server runs for so many hours with nobody connected, and is then restarted.
async fn hours_pass(server: &mut TestServer, hours: u64) {
    server.kill().await;
    server.tamper(&format!("UPDATE counters SET value = value + {} WHERE name = 'uptime'", hours * HOUR));
    server.restart().await;
}

async fn hours_left(player: &mut Wire, room: &str) -> Vec<u64> {
    let clocks = player.watches(room).await["clocks"].take();
    clocks.as_array().unwrap().iter().map(|left| (left.as_u64().unwrap() + HOUR / 2) / HOUR).collect()
}

fn unfinished_rooms(server: &TestServer) -> i64 {
    server.stored("SELECT count(*) FROM rooms")
}

#[tokio::test]
async fn each_move_has_its_days_and_a_restart_neither_costs_nor_gives_any() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(slow()).await;
    assert_like(
        &ana.watches(&room).await,
        json!({"clock": {"days": 3}, "ticking": true, "first_move_in": null}),
    );

    hours_pass(&mut server, 30).await;
    ana.resumes(server.address).await;
    assert_eq!(hours_left(&mut ana, &room).await, [42, 72]);
    ana.plays(&room, OPENING[0]).await;
    ana.is_refused(json!({"type": "claim", "room": room}), "illegal_move/no_claims_in_slow_games").await;

    hours_pass(&mut server, 10).await;
    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    assert_eq!(hours_left(&mut beto, &room).await, [72, 62]);
    let news = beto.does(json!({"type": "news"})).await;
    assert_like(&news["games"], json!([{"room": room, "your_turn": true}]));
    assert_eq!((news["games"][0]["left"].as_u64().unwrap() + HOUR / 2) / HOUR, 62);
}

#[tokio::test]
async fn days_run_out_with_nobody_there_and_both_are_told_until_they_have_seen_it() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game_under_way(slow()).await;

    hours_pass(&mut server, 73).await;

    eventually("the game to end", async || unfinished_rooms(&server) == 0).await;
    let lost_on_time =
        json!({"type": "news", "missed": [{"room": room, "result": {"winners": [1], "reason": "time"}}]});
    for player in [&mut ana, &mut beto] {
        player.resumes(server.address).await;
        player.sees(lost_on_time.clone()).await;
    }
    ana.does(json!({"type": "seen", "room": room})).await;
    server.kill_and_restart().await;
    let mut stranger = server.connect().await;
    assert_eq!(stranger.does(json!({"type": "news", "token": ana.token})).await["missed"], json!([]));
    assert_like(&stranger.does(json!({"type": "news", "token": beto.token})).await, lost_on_time);
    stranger.is_refused(json!({"type": "news"}), "unauthorized").await;
}

#[tokio::test]
async fn days_are_from_1_to_14() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    for clock in [json!({"days": 0}), json!({"days": 15}), json!({"days": 3, "seconds": 60}), json!({})] {
        ana.is_refused(json!({"type": "create", "game": "dados", "clock": clock}), "bad_request").await;
    }
}

#[tokio::test]
async fn challenges_and_links_outlast_each_other_and_a_bot_game_and_wait_a_week() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let accepted = ana.creates(json!({"seats": ["ana", "beto"], "clock": {"days": 1}})).await;
    let ignored = ana.creates(json!({"seats": ["beto", "ana"]})).await;
    let link = ana.creates(json!({"by_link": true})).await;
    ana.creates(json!({"seats": ["ana", "bot:1"]})).await;

    hours_pass(&mut server, 6 * 24).await;
    beto.resumes(server.address).await;
    assert_eq!(beto.joins(&accepted).await["status"], "playing");
    assert_eq!(hours_left(&mut beto, &accepted).await, [24, 24]);
    assert_eq!(beto.watches(&link).await["status"], "waiting");
    beto.plays(&accepted, "X").await;

    hours_pass(&mut server, 25).await;
    eventually("both to expire", async || unfinished_rooms(&server) == 1).await;
    beto.resumes(server.address).await;
    beto.sees(json!({"type": "news", "missed": [{"room": ignored, "called_off": {"cause": "expired"}}]}))
        .await;
}

#[tokio::test]
async fn a_seat_kept_for_a_link_is_offered_to_no_stranger_but_its_game_can_be_watched() {
    let server = TestServer::start().await;
    let (mut ana, mut carla) = (server.register("ana").await, server.register("carla").await);
    let room = ana.creates(json!({"by_link": true})).await;

    assert_eq!(carla.does(json!({"type": "rooms"})).await["total"], 0);
    carla.is_refused(json!({"type": "join", "alias": "ana"}), "not_found/not_waiting").await;

    server.register("beto").await.joins(&room).await;
    assert_like(&carla.does(json!({"type": "rooms"})).await["rooms"], json!([{"room": room}]));
}

#[tokio::test]
async fn one_player_can_fill_neither_the_list_nor_anothers_challenges() {
    let server = TestServer::start().await;
    let (mut ana, _beto) = (server.register("ana").await, server.register("beto").await);
    for (seat, most, reason) in [(json!(null), 10, "too_many_listed"), (json!("beto"), 5, "too_many_to_one")]
    {
        let create = json!({"type": "create", "game": "dados", "seats": ["ana", seat]});
        for _ in 0..most {
            ana.does(create.clone()).await;
        }
        ana.is_refused(create, &format!("rate_limited/{reason}")).await;
    }
}
