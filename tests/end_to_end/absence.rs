//! Players who are away, and what those who stayed may do about it.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, eventually, text};
use serde_json::{Value, json};

const DAY_MILLIS: u64 = 86_400_000;

async fn impatient_server() -> TestServer {
    TestServer::start_with(&["--limit", "away_seconds=1,bot_pace_millis=1"]).await
}

fn claim(room: &str) -> Value {
    json!({"type": "claim", "room": room})
}

async fn claims_when_due(player: &mut Wire, room: &str) -> Value {
    eventually("the countdown", async || player.watches(room).await["claim_in"] == 0).await;
    player.does(claim(room)).await
}

#[tokio::test]
async fn a_timed_game_can_be_claimed_only_once_the_absent_player_is_on_turn() {
    let server = impatient_server().await;
    let (mut ana, beto, room) = server.game_under_way(json!({"clock": {"seconds": 600}})).await;
    ana.is_refused(claim(&room), "illegal_move/nobody_is_away").await;

    drop(beto);

    let away = ana.sees(json!({"seats": [{"online": true}, {"online": false}]})).await;
    assert_like(&away, json!({"status": "playing", "claim_in": null}));
    ana.is_refused(claim(&room), "illegal_move/absent_not_on_turn").await;
    assert_eq!(ana.plays(&room, OPENING[2]).await["claim"], "forfeit");
    server.register("carla").await.is_refused(claim(&room), "not_seated").await;
    assert_eq!(claims_when_due(&mut ana, &room).await["result"], json!({"winners": [0], "reason": "left"}));
    ana.sees_ranking("replicado", &[("ana", 1, 1), ("beto", 1, 0), ("carla", 0, 0)]).await;
}

#[tokio::test]
async fn an_untimed_game_waits_for_14_days_on_which_the_server_was_up() {
    let mut server = impatient_server().await;
    let (ana, mut beto, room) = server.game_under_way(json!({})).await;
    drop(ana);
    let days_left =
        async |beto: &mut Wire| beto.watches(&room).await["claim_in"].as_u64().unwrap().div_ceil(DAY_MILLIS);
    beto.sees(json!({"seats": [{"online": false}, {}]})).await;

    let refusal = beto.is_refused(claim(&room), "illegal_move/too_soon_to_claim").await;

    assert!(text(&refusal["message"]).contains("in 14 days"), "{refusal}");
    for days in [7, 0] {
        server.kill().await;
        server.tamper("UPDATE counters SET value = value + 7.25 * 86400000 WHERE name = 'uptime'");
        server.restart().await;
        beto.resumes(server.address).await;
        eventually("the days to count", async || days_left(&mut beto).await == days).await;
    }
    assert_eq!(beto.does(claim(&room)).await["result"], json!({"winners": [1], "reason": "left"}));
}

#[tokio::test]
async fn nobody_waits_for_a_player_who_is_banned_or_erased() {
    for command in
        [json!({"action": "ban", "alias": "ana", "on": true}), json!({"action": "erase", "alias": "ana"})]
    {
        let mut server = TestServer::start().await;
        let (_ana, mut beto, room) = server.game_under_way(json!({})).await;

        server.admin(command).await;

        beto.sees(json!({"claim": "forfeit", "claim_in": 0})).await;
        server.kill_and_restart().await;
        beto.resumes(server.address).await;
        assert_eq!(beto.does(claim(&room)).await["result"]["winners"], json!([1]));
    }
}

#[tokio::test]
async fn a_room_whose_host_left_is_not_offered_and_a_claim_in_it_only_calls_the_game_off() {
    let server = impatient_server().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let (room, token) = (ana.creates(json!({})).await, ana.token.clone());
    let lists = async |beto: &mut Wire, total: u32| {
        eventually("the lobby", async || beto.does(json!({"type": "rooms"})).await["total"] == total).await;
    };

    drop(ana);
    lists(&mut beto, 0).await;
    let mut ana = server.connect().await;
    ana.does(json!({"type": "resume", "token": token})).await;
    lists(&mut beto, 1).await;
    drop(ana);

    beto.joins(&room).await;
    let end = claims_when_due(&mut beto, &room).await;
    assert_like(&end, json!({"result": {"reason": "abandoned"}, "called_off": {"cause": "left", "seat": 0}}));
    beto.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
}

#[tokio::test]
async fn at_an_untimed_table_of_four_a_bot_stands_in_until_the_player_returns() {
    let server = impatient_server().await;
    let (mut ana, mut beto, room) =
        server.game(json!({"game": "sacaito", "seats": ["ana", null, "bot:1", "bot:1"]})).await;
    // Makes a move if it is this seat's turn, and returns the room as it was.
    let takes_turn = async |player: &mut Wire, seat: u32| {
        let state = player.watches(&room).await;
        if state["turn"] == seat {
            player.plays(&room, if state["view"]["asking"] == true { "guardar" } else { "sacar" }).await;
        }
        state
    };
    eventually("a whole hand", async || {
        takes_turn(&mut ana, 0).await;
        takes_turn(&mut beto, 1).await["view"]["hand"].as_u64() > Some(1)
    })
    .await;
    let token = beto.token.clone();

    drop(beto);
    eventually("his turn", async || takes_turn(&mut ana, 0).await["claim"] == "stand_in").await;

    let standing_in = claims_when_due(&mut ana, &room).await;
    assert_like(&standing_in["seats"][1], json!({"stand_in": true, "out": null}));
    ana.sees(json!({"type": "played", "seat": 1, "ply": standing_in["ply"].as_u64().unwrap() + 1})).await;
    let mut beto = server.connect().await;
    beto.does(json!({"type": "resume", "token": token})).await;
    assert_eq!(
        beto.sees(json!({"type": "room"})).await["seats"][1],
        json!({"alias": "beto", "online": true})
    );
    eventually("his own move", async || {
        takes_turn(&mut ana, 0).await;
        takes_turn(&mut beto, 1).await["turn"] == 1
    })
    .await;
}
