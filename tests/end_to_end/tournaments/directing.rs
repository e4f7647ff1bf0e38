//! What an organiser can do, and nobody else.

use super::{Event, QUICK_TOPICS, in_play, placing};
use crate::fixture::{TestServer, assert_like, text};
use serde_json::json;

#[tokio::test]
async fn an_organiser_holds_a_round_sets_a_result_and_ends_it() {
    let mut server = TestServer::start_with(&QUICK_TOPICS).await;
    let mut event = Event::gather(&server, 4, json!({"system": "round_robin"})).await;
    let games = in_play(&event.start().await);
    assert_eq!(in_play(&event.start().await), games, "a second tap pairs nothing");
    event.direct("hold", json!({"on": true})).await;
    event.loses(&games[0], 0).await;
    event.direct("adjudicate", json!({"number": 2, "winners": []})).await;
    assert_eq!(event.organiser.watches(&text(&games[1]["room"])).await["called_off"]["cause"], "stopped");

    server.kill_and_restart().await;
    event.organiser.resumes(server.address).await;
    let held = event.until(|state| in_play(state).is_empty()).await;
    assert_like(&held, json!({"round": 1, "held": true}));
    assert_eq!(placing(&held, &games[1]["seats"][0])["points"], 0.5);

    assert_eq!(event.direct("hold", json!({"on": false})).await["round"], 2);
    let ended = event.direct("end", json!({})).await;
    assert_like(&ended, json!({"status": "over", "ending": "stopped"}));
    assert_eq!(ended["pairings"][3]["result"]["reason"], "abandoned");
    assert_eq!(event.organiser.does(json!({"type": "rooms"})).await["total"], 0);

    let corrected = event.direct("adjudicate", json!({"number": 1, "winners": [0]})).await;
    assert_like(placing(&corrected, &games[0]["seats"][0]), json!({"place": 1, "points": 1.0}));
    let enter = event.request("enter", json!({}));
    event.organiser.is_refused(enter, "game_over").await;
}

#[tokio::test]
async fn someone_removed_comes_back_only_through_the_organiser_who_can_force_nobody_else() {
    let server = TestServer::start().await;
    let mut event = Event::gather(&server, 3, json!({})).await;
    let [enter, withdraw] = ["enter", "withdraw"].map(|kind| event.request(kind, json!({})));
    event.direct("withdraw", json!({"alias": "p0"})).await;
    event.players[0].sees(json!({"type": "tournament"})).await;
    event.players[0].is_refused(enter, "unauthorized/you_were_removed").await;
    assert_eq!(event.direct("enter", json!({"alias": "p0"})).await["standings"][0]["state"], "active");

    assert_eq!(event.players[1].does(withdraw).await["entrants"], 2);
    let force = event.request("enter", json!({"alias": "p1"}));
    event.organiser.is_refused(force, "bad_request/players_enter_themselves").await;
}

#[tokio::test]
async fn players_and_strangers_direct_nothing_and_a_closed_server_shows_strangers_nothing() {
    let mut server = TestServer::start().await;
    let mut event = Event::gather(&server, 2, json!({})).await;
    let (before, mut stranger) = (event.start().await, server.connect().await);
    for kind in ["start", "hold", "end", "adjudicate", "withdraw", "enter"] {
        let request = event.request(kind, json!({"on": true, "number": 1, "winners": [0], "alias": "p1"}));
        event.players[0].is_refused(request.clone(), "unauthorized/not_the_organiser").await;
        stranger.is_refused(request, "unauthorized/not_signed_in").await;
    }
    assert_eq!(stranger.does(event.request("tournament", json!({}))).await, before);

    server.arguments = vec!["--join-code".into(), "nutria".into()];
    server.kill_and_restart().await;
    for kind in ["tournament", "tournaments", "subscribe"] {
        let request = event.request(kind, json!({"topic": "tournament"}));
        server.connect().await.is_refused(request, "unauthorized").await;
    }
}
