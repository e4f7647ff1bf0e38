//! Each game from its first move to the ranking, with a crash on the way.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, eventually, text, vector_games};
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};

/// Kills the server, brings the players back, and checks that they find the room as they left it.
async fn crash(server: &mut TestServer, players: &mut [Wire], room: &str) {
    let before = players[0].watches(room).await;
    server.kill_and_restart().await;
    for player in players.iter_mut() {
        player.resumes(server.address).await;
    }
    assert_eq!(players[0].watches(room).await, before);
}

/// Plays the first legal move of each turn to the end, crashing after the third. Returns every `played`.
async fn play_out(server: &mut TestServer, players: &mut [Wire], room: &str) -> Vec<Value> {
    let (mut turn, mut all) = (players[0].watches(room).await["turn"].clone(), Vec::new());
    while let Some(seat) = turn.as_u64() {
        let player = &mut players[seat as usize];
        let legal = player.does(json!({"type": "legal", "room": room})).await;
        all.push(player.plays(room, &text(&legal["moves"][0])).await);
        turn = all[all.len() - 1]["turn"].clone();
        if all.len() == 3 {
            crash(server, players, room).await;
        }
    }
    crash(server, players, room).await;
    all
}

/// Checks that the ranking counts one game, won by those that `result` names.
async fn assert_counted(player: &mut Wire, game: &str, aliases: &[&str], result: &Value) {
    let wins = |seat: usize| u32::from(result["winners"].as_array().unwrap().contains(&seat.into()));
    let mut rows: Vec<_> = aliases.iter().enumerate().map(|(seat, alias)| (*alias, 1, wins(seat))).collect();
    rows.sort_by_key(|&(alias, _, wins)| (wins == 0, alias));
    player.sees_ranking(game, &rows).await;
}

async fn sacaito_for_four(server: &TestServer) -> (Vec<Wire>, String) {
    let mut players = vec![server.register(FOUR[0]).await];
    let room = players[0].creates(json!({"game": "sacaito"})).await;
    for alias in &FOUR[1..] {
        players.push_mut(server.register(alias).await).joins(&room).await;
    }
    (players, room)
}

const FOUR: [&str; 4] = ["ana", "beto", "carla", "dani"];

#[tokio::test]
async fn replicado_reaches_each_ending_of_the_vectors() {
    let games = vector_games();
    let shortest: BTreeMap<_, _> = games.iter().map(|game| (text(&game["result"]["reason"]), game)).collect();
    assert!(shortest.contains_key("columns") && shortest.contains_key("no_pieces"));

    for game in shortest.values() {
        let mut server = TestServer::start().await;
        let (ana, beto, room) = server.game(json!({"options": game["options"]})).await;
        let mut players = [ana, beto];
        for (ply, mv) in game["moves"].as_array().unwrap().iter().enumerate() {
            players[ply % 2].plays(&room, &text(mv)).await;
            if ply == 0 {
                crash(&mut server, &mut players, &room).await;
            }
        }
        let end = json!({"status": "over", "turn": null, "result": game["result"], "view": {"boards": game["boards"]}});
        assert_like(&players[0].watches(&room).await, end);
        assert_counted(&mut players[0], "replicado", &FOUR[..2], &game["result"]).await;
    }
}

#[tokio::test]
async fn dados_goes_to_three_rolls_and_a_rematch_carries_the_games_on() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"game": "dados"})).await;
    beto.cannot_play(&room, "tirar", "not_your_turn").await;
    ana.cannot_play(&room, "sacar", "unreadable_move").await;
    ana.cannot_play(&room, "E", "illegal_move/no_draws").await;
    let mut players = [ana, beto];

    let all = play_out(&mut server, &mut players, &room).await;

    let first_die: u8 = text(&all[0]["drawn"]).parse().unwrap();
    assert_eq!(all[0]["view"], json!({"dice": [first_die, null], "rolls": [0, 0], "games": [0, 0]}));
    let last = &all[all.len() - 1];
    let winner = last["result"]["winners"][0].as_u64().unwrap() as usize;
    assert_eq!((&last["result"]["reason"], &last["view"]["rolls"][winner]), (&json!("rolls"), &json!(3)));
    assert_counted(&mut players[0], "dados", &FOUR[..2], &last["result"]).await;
    players[0].sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;

    let next = players[0].does(json!({"type": "rematch", "room": room})).await;
    assert_eq!(next["view"]["games"], json!([winner, 1 - winner]));
}

#[tokio::test]
async fn sacaito_deals_52_cards_and_360_points_across_a_crash() {
    let mut server = TestServer::start().await;
    let (mut players, room) = sacaito_for_four(&server).await;
    let start = players[0].watches(&room).await;
    let empty = json!({"points": 0, "powers": 0, "cards": 0, "top": null});
    assert_like(&start["view"], json!({"deck": 52, "asking": false, "seats": [empty, empty, empty, empty]}));
    assert!(start["opening"].as_array().unwrap().len() >= 4);
    let first = start["turn"].as_u64().unwrap() as usize;
    players[first].cannot_play(&room, "robar", "illegal_move/no_power").await;

    let all = play_out(&mut server, &mut players, &room).await;

    let cards: HashSet<_> = all.iter().filter_map(|played| played["drawn"].as_str()).collect();
    let last = &all[all.len() - 1];
    let points =
        last["view"]["seats"].as_array().unwrap().iter().map(|seat| seat["points"].as_u64().unwrap());
    assert_eq!((cards.len(), points.sum::<u64>()), (52, 360));
    assert_eq!(last["result"]["reason"], "points");
    assert_counted(&mut players[0], "sacaito", &FOUR, &last["result"]).await;
}

#[tokio::test]
async fn sacaito_ends_at_once_when_one_seat_is_left() {
    let server = TestServer::start().await;
    let (mut players, room) = sacaito_for_four(&server).await;

    assert_like(&players[0].plays(&room, "X").await, json!({"status": "playing"}));
    players[0].cannot_play(&room, "sacar", "game_over/you_are_out").await;
    players[1].plays(&room, "X").await;

    assert_eq!(players[3].plays(&room, "X").await["result"], json!({"winners": [2], "reason": "resigned"}));
}

#[tokio::test]
async fn bots_play_out_a_sacaito_that_its_people_resigned_even_after_a_crash() {
    let mut server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let room = ana.creates(json!({"game": "sacaito"})).await;
    beto.joins(&room).await;
    beto.is_refused(json!({"type": "fill", "room": room}), "unauthorized/not_room_host").await;
    ana.does(json!({"type": "fill", "room": room})).await;

    ana.plays(&room, "X").await;
    beto.plays(&room, "X").await;
    server.kill_and_restart().await;

    let mut visitor = server.connect().await;
    let ranking = json!({"type": "ranking", "game": "sacaito"});
    eventually("the result", async || visitor.does(ranking.clone()).await["rows"][0]["games"] == 1).await;
    visitor.sees_ranking("sacaito", &[("ana", 1, 0), ("beto", 1, 0)]).await;
}

#[tokio::test]
async fn four_bots_play_a_game_out_for_whoever_watches() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let mut ana = server.register("ana").await;

    ana.creates(json!({"game": "sacaito", "seats": ["bot:1", "bot:2", "bot:3", "bot:4"]})).await;

    ana.sees(json!({"type": "played", "result": {"reason": "points"}, "view": {"deck": 0}})).await;
    ana.sees_ranking("sacaito", &[("ana", 0, 0)]).await;
}

#[tokio::test]
async fn enter_pressed_twice_against_an_instant_bot_plays_one_move() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=1"]).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"game": "dados", "seats": ["ana", "bot:1"]})).await;
    let roll = json!({"type": "play", "room": room, "move": "tirar", "ply": 0});

    ana.does(roll.clone()).await;
    ana.sees(json!({"type": "played", "ply": 2, "turn": 0})).await;

    ana.is_refused(roll, "stale").await;
}

#[tokio::test]
async fn a_bot_does_not_move_after_its_opponent_has_resigned() {
    let server = TestServer::start_with(&["--limit", "bot_pace_millis=300"]).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"seats": ["ana", "bot:1"]})).await;
    ana.plays(&room, OPENING[0]).await;
    let end = ana.plays(&room, "X").await;

    // By the time a bot moves in a later game, the first one's move was due.
    let later = ana.creates(json!({"seats": ["bot:1", "ana"]})).await;
    ana.sees(json!({"type": "played", "room": later})).await;

    assert_eq!(ana.watches(&room).await, end);
    ana.sees_ranking("replicado", &[("ana", 0, 0)]).await;
}
