//! A tournament as its players live it.

use super::{Event, QUICK_TOPICS, in_play, organise, placing};
use crate::fixture::{OPENING, Terminal, TestServer, assert_like, text};
use serde_json::json;

#[tokio::test]
async fn players_are_taken_to_their_games_and_told_how_it_ended() {
    let server = TestServer::start_with(&QUICK_TOPICS).await;
    let mut event = Event::gather(&server, 3, json!({"system": "round_robin", "double": true})).await;
    let first = event.start().await;
    assert_like(&first, json!({"status": "playing", "round": 1, "rounds": 3, "total": 3}));
    assert_like(&first["pairings"][2], json!({"seats": ["p0"], "room": null, "result": {"reason": "bye"}}));

    for number in [1, 2, 4, 5, 7, 8] {
        let state = event.until(|state| in_play(state).iter().any(|it| it["number"] == number)).await;
        let (game, code) = (in_play(&state).remove(0), event.code.clone());
        let told = json!({"type": "room", "room": game["room"], "status": "playing", "tournament": code});
        event.player(&game["seats"][0]).sees(told).await;
        // The lower number wins.
        event.loses(&game, usize::from(text(&game["seats"][0]) < text(&game["seats"][1]))).await;
    }

    let last = event.players[2].sees(json!({"type": "tournament", "status": "over"})).await;
    let rows = json!([
        {"place": 1, "alias": "p0", "points": 5.0, "buchholz": 8.0, "sonneborn_berger": 8.0, "games": 4},
        {"place": 2, "alias": "p1", "points": 3.0, "buchholz": 12.0, "sonneborn_berger": 2.0},
        {"place": 3, "alias": "p2", "points": 1.0},
    ]);
    assert_like(&last, json!({"ending": "completed", "standings": rows}));
}

#[tokio::test]
async fn a_tournament_game_has_no_hints_and_no_rematch() {
    let server = TestServer::start().await;
    let mut event = Event::gather(&server, 2, json!({})).await;
    let game = event.start().await["pairings"][0].clone();
    let about = |kind: &str| json!({"type": kind, "room": game["room"]});
    event.player(&game["seats"][0]).is_refused(about("hint"), "unauthorized").await;
    event.loses(&game, 0).await;
    event.players[0].is_refused(about("rematch"), "bad_request/no_rematch_in_tournament").await;
}

#[tokio::test]
async fn who_never_moves_forfeits_and_is_paused_and_a_latecomer_plays_the_next_round() {
    let server = TestServer::start_with(&[QUICK_TOPICS, ["--limit", "first_move_seconds=1"]].concat()).await;
    let mut event = Event::gather(&server, 2, json!({"rounds": 2})).await;
    let mut late = server.register("late").await;
    let game = event.start().await["pairings"][0].clone();
    late.does(event.request("enter", json!({}))).await;

    let second = event.until(|state| state["round"] == 2).await;
    assert_like(&second["pairings"][0]["result"], json!({"winners": [1], "reason": "forfeit"}));
    assert_eq!(placing(&second, &game["seats"][0])["state"], "paused");
    assert_eq!(second["pairings"][1]["seats"], json!([game["seats"][1], "late"]));

    let enter = event.request("enter", json!({}));
    let back = event.player(&game["seats"][0]).does(enter).await;
    assert_eq!(placing(&back, &game["seats"][0])["state"], "active");
}

#[tokio::test]
async fn a_banned_player_forfeits_at_once_and_an_erased_one_loses_their_alias() {
    let server = TestServer::start_with(&QUICK_TOPICS).await;
    let mut event = Event::gather(&server, 4, json!({"pause": 600})).await;
    let games = in_play(&event.start().await);
    server.admin(json!({"action": "ban", "alias": games[0]["seats"][0], "on": true})).await;
    server.admin(json!({"action": "erase", "alias": games[1]["seats"][1]})).await;

    let state = event.until(|state| in_play(state).is_empty()).await;
    let results = json!([{"result": {"winners": [1], "reason": "forfeit"}}, {"result": {"winners": [0]}}]);
    assert_like(&state["pairings"], results);
    assert_eq!(placing(&state, &games[0]["seats"][0])["state"], "removed");
    event.until(|state| text(&state["pairings"][1]["seats"][1]).starts_with('~')).await;
    event
        .player(&games[0]["seats"][1])
        .sees(json!({"type": "room", "called_off": {"cause": "stopped"}}))
        .await;
}

#[tokio::test]
async fn a_crash_at_either_side_of_a_write_neither_pairs_twice_nor_loses_a_result() {
    let mut server = TestServer::start_with(&QUICK_TOPICS).await;
    let mut event = Event::gather(&server, 6, json!({"rounds": 2})).await;
    let games = in_play(&event.start().await);
    event.loses(&games[0], 1).await;
    event.player(&games[1]["seats"][0]).plays(&text(&games[1]["room"]), OPENING[0]).await;
    event.until(|state| in_play(state).len() == 2).await;

    // As if it had died before it noted the first game's result, and before it opened the last room.
    server.kill().await;
    server.tamper("UPDATE pairings SET winner = NULL, grounds = NULL, decided = NULL");
    server.tamper("DELETE FROM rooms WHERE id = (SELECT max(id) FROM rooms)");
    server.restart().await;
    event.organiser.resumes(server.address).await;

    let state = event.until(|state| state["pairings"][0]["result"].is_object()).await;
    assert_like(
        &state["pairings"],
        json!([{"result": {"winners": [0]}}, games[1], {"seats": games[2]["seats"]}]),
    );
    assert_eq!(event.organiser.watches(&text(&games[1]["room"])).await["ply"], 1);
    assert_eq!(event.organiser.watches(&text(&state["pairings"][2]["room"])).await["status"], "playing");
    assert_eq!(event.organiser.does(json!({"type": "rooms"})).await["total"], 2);
}

#[tokio::test]
async fn what_cannot_be_a_tournament_is_refused_with_its_cause() {
    let server = TestServer::start_with(&["--limit", "tournaments_per_player=1,tournament_players=1"]).await;
    let mut event = Event::gather(&server, 1, json!({})).await;
    let mut ana = server.register("ana").await;
    for (changes, why) in [
        (json!({"game": "sacaito"}), "bad_request/tournament_needs_two_seats"),
        (json!({"name": "a\u{1b}b"}), "bad_request/bad_tournament_name"),
        (json!({"rounds": 0}), "bad_request/out_of_range"),
        (json!({"minutes": 5}), "bad_request/rounds_or_minutes"),
        (json!({"clock": {"seconds": 0}}), "bad_request/out_of_range"),
        (json!({"clock": {"days": 1}}), "bad_request/tournament_needs_a_quick_clock"),
        (json!({"group": "5B"}), "unauthorized/only_for_the_host"),
    ] {
        ana.is_refused(organise(changes), why).await;
    }
    ana.is_refused(json!({"type": "enter", "tournament": "nothing"}), "not_found").await;
    ana.is_refused(event.request("enter", json!({})), "room_full/tournament_full").await;
    event.organiser.is_refused(organise(json!({})), "rate_limited/too_many_tournaments").await;
    let start = event.request("start", json!({}));
    event.organiser.is_refused(start, "bad_request/tournament_needs_players").await;
}

#[tokio::test]
async fn a_tournament_is_organised_and_played_in_terminals() {
    let server = TestServer::start_with(&QUICK_TOPICS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.chooses(&["Play", "Tournaments", "Organise a tournament", "Replicado", "5 rows", "Sin Fichas"]).await;
    ana.types(&["5+3"]).await;
    ana.chooses(&["Swiss"]).await;
    ana.types(&["1", "0", "no", "People only", "Copa de otoño", "enter"]).await;
    let code = ana.sees("Tournament ").await[..6].to_owned();

    let mut beto = Terminal::guest(server.address, "beto").await;
    beto.reopens(&["connect", &format!("{}/t/{code}", server.address)]).await;
    beto.sees("You are in.").await;
    ana.sees("with 2 players").await;
    ana.types(&["start"]).await;
    beto.sees("Your tournament game begins.").await;
    ana.sees("Your turn, ana (Red)").await;
    ana.types(&[OPENING[0]]).await;
    beto.types(&[OPENING[1], "X"]).await;

    ana.sees("★ 1. ana").await;
    beto.sees("You finished in place 2 of 2.").await;
}
