//! Finding a game: open rooms, challenges, playing anyone, rematches, and rooms that nobody wants.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, eventually, text};
use futures_util::future::join_all;
use serde_json::{Value, json};
use std::collections::HashSet;

async fn listed(viewer: &mut Wire) -> Vec<String> {
    let page = viewer.does(json!({"type": "rooms"})).await;
    page["rooms"].as_array().unwrap().iter().map(|room| text(&room["room"])).collect()
}

fn cancelled(room: &str) -> Value {
    json!({"room": room, "status": "over", "result": {"winners": [], "reason": "abandoned"}})
}

#[tokio::test]
async fn the_lists_show_who_is_online_and_open_rooms_before_games() {
    let server = TestServer::start().await;
    let (mut ana, beto, game) = server.game(json!({})).await;
    let mut carla = server.register("Carla").await;
    let open = carla.creates(json!({"game": "dados"})).await;
    drop(beto);
    ana.sees(json!({"seats": [{}, {"online": false}]})).await;

    assert_eq!(listed(&mut ana).await, [open, game]);
    assert_eq!(
        ana.does(json!({"type": "players", "offset": 1, "limit": 1})).await,
        json!({"type": "players", "players": [{"alias": "beto", "online": false}], "total": 3})
    );
    let online = ana.does(json!({"type": "players", "online": true})).await;
    assert_like(&online, json!({"players": [{"alias": "ana"}, {"alias": "Carla"}], "total": 2}));
}

#[tokio::test]
async fn a_challenge_reserves_its_seat_until_it_is_accepted_or_declined() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let challenge = json!({"seats": ["BETO", "ana"]});

    let room = ana.creates(challenge.clone()).await;
    beto.sees(json!({"room": room, "status": "waiting", "seats": [{"invited": true}, {"alias": "ana"}]}))
        .await;
    server.register("carla").await.is_refused(json!({"type": "join", "room": room}), "room_full").await;
    beto.does(json!({"type": "decline", "room": room})).await;
    ana.sees(cancelled(&room)).await;

    let room = ana.creates(challenge).await;
    assert_like(&beto.joins(&room).await, json!({"status": "playing", "turn": 0}));
    beto.plays(&room, OPENING[0]).await;
    ana.is_refused(json!({"type": "decline", "room": room}), "room_full/already_started").await;
}

#[tokio::test]
async fn seats_must_name_their_creator_and_nobody_twice() {
    let server = TestServer::start().await;
    let (mut ana, _beto) = (server.register("ana").await, server.register("beto").await);
    for (seats, why) in [
        (json!(["ana"]), "bad_request/seat_count"),
        (json!(["ana", "ANA"]), "bad_request/seated_twice"),
        (json!(["beto", null]), "bad_request/creator_not_seated"),
        (json!(["ana", "nadie"]), "not_found/no_such_player"),
    ] {
        ana.is_refused(json!({"type": "create", "game": "replicado", "seats": seats}), why).await;
    }
}

#[tokio::test]
async fn a_player_waits_and_plays_in_several_rooms() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, game) = server.game(json!({})).await;

    let first = ana.creates(json!({})).await;
    let second = ana.creates(json!({"game": "dados"})).await;
    beto.joins(&second).await;
    assert_eq!(beto.watches(&first).await["status"], "waiting");
    ana.plays(&first, "X").await;
    beto.is_refused(json!({"type": "join", "room": first}), "game_over/room_cancelled").await;

    ana.plays(&game, OPENING[0]).await;
    ana.plays(&second, "tirar").await;
    assert_eq!(
        beto.does(json!({"type": "resume", "token": beto.token})).await["rooms"],
        json!([game, second])
    );
    beto.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
}

#[tokio::test]
async fn a_guest_who_leaves_a_room_for_four_frees_only_their_seat() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let room = ana.creates(json!({"game": "sacaito"})).await;
    beto.joins(&room).await;

    beto.plays(&room, "X").await;

    ana.sees(json!({"status": "waiting", "seats": [{"alias": "ana"}, null, null, null]})).await;
    assert_like(&ana.plays(&room, "X").await, cancelled(&room));
}

#[tokio::test]
async fn an_unlisted_room_is_reached_only_by_its_code() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let mut stranger = server.connect().await;
    let room = ana.creates(json!({"unlisted": true})).await;

    beto.is_refused(json!({"type": "join", "alias": "ana"}), "not_found").await;
    beto.joins(&room).await;
    assert!(listed(&mut stranger).await.is_empty());
    stranger.is_refused(json!({"type": "watch", "alias": "ana"}), "not_found").await;
    stranger.watches(&room).await;

    beto.plays(&room, "X").await;
    let history = json!({"type": "history", "alias": "ana"});
    assert_like(&stranger.does(history.clone()).await, json!({"games": [], "total": 0}));
    assert_like(&beto.does(history).await, json!({"games": [{"room": room}], "total": 1}));
}

#[tokio::test]
async fn a_cancel_against_a_join_starts_the_game_for_both_or_neither() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    for _ in 0..20 {
        let room = ana.creates(json!({})).await;
        let [join, cancel] = ["join", "decline"].map(|kind| json!({"type": kind, "room": room}));

        let (joined, declined) = tokio::join!(beto.asks(join), ana.asks(cancel));

        let started = ana.watches(&room).await["status"] == "playing";
        assert_eq!((joined["type"] == "room", declined["type"] == "error"), (started, started));
    }
}

#[tokio::test]
async fn of_many_who_join_at_once_one_gets_the_seat() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let join = json!({"type": "join", "room": ana.creates(json!({})).await});
    let mut others = server.crowd(10).await;

    let replies = join_all(others.iter_mut().map(|other| other.asks(join.clone()))).await;

    assert_eq!(replies.iter().filter(|reply| reply["code"] == "room_full").count(), 9);
}

#[tokio::test]
async fn seekers_of_the_same_game_are_paired_even_all_at_once() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    ana.does(json!({"type": "seek", "game": "replicado", "options": {"rows": 7}})).await;
    let mut seekers = server.crowd(10).await;
    let seek = json!({"type": "seek", "game": "replicado"});

    let replies = join_all(seekers.iter_mut().map(|seeker| seeker.does(seek.clone()))).await;

    assert_eq!(replies.iter().map(|reply| text(&reply["room"])).collect::<HashSet<_>>().len(), 5);
    assert_eq!(replies.iter().filter(|reply| reply["status"] == "playing").count(), 5);
    assert!(ana.heard().await.is_empty());
}

#[tokio::test]
async fn a_seeker_who_is_away_is_passed_over_and_pairs_on_seeking_again() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let seek = json!({"type": "seek", "game": "dados"});
    let hers = ana.does(seek.clone()).await;
    assert_eq!(ana.does(seek.clone()).await, hers);
    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    beto.watches(&text(&hers["room"])).await;

    assert_eq!(beto.does(seek.clone()).await["status"], "waiting");
    ana.resumes(server.address).await;

    assert_eq!(ana.does(seek).await["status"], "playing");
    ana.sees(cancelled(&text(&hers["room"]))).await;
}

#[tokio::test]
async fn both_asking_twice_for_a_rematch_gives_one_room_that_spectators_can_follow() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"options": {"rows": 6}})).await;
    let (mut spectator, rematch) = (server.connect().await, json!({"type": "rematch", "room": room}));
    spectator.watches(&room).await;
    ana.is_refused(rematch.clone(), "bad_request/not_over").await;
    beto.plays(&room, "X").await;

    let twice =
        async |player: &mut Wire| [player.does(rematch.clone()).await, player.does(rematch.clone()).await];
    let (hers, his) = tokio::join!(twice(&mut ana), twice(&mut beto));

    let next = text(&hers[0]["room"]);
    assert!(hers.iter().chain(&his).all(|reply| reply["room"] == next));
    spectator.sees(json!({"room": room, "rematch": next})).await;
    let swapped =
        json!({"status": "playing", "seats": [{"alias": "beto"}, {"alias": "ana"}], "tally": [0, 1]});
    assert_like(&spectator.watches(&next).await, swapped);

    beto.plays(&next, "X").await;
    let third = beto.does(json!({"type": "rematch", "room": next})).await;
    assert_like(&third, json!({"options": {"rows": 6}, "tally": [2, 0]}));
}

#[tokio::test]
async fn a_rematch_that_was_declined_can_be_asked_for_again() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let rematch = json!({"type": "rematch", "room": room});
    beto.plays(&room, "X").await;

    let offered = ana.does(rematch.clone()).await;
    beto.does(json!({"type": "decline", "room": offered["room"]})).await;

    assert_ne!(beto.does(rematch.clone()).await["room"], offered["room"]);
    assert_like(&ana.does(rematch).await, json!({"status": "playing", "tally": [0, 1]}));
}

#[tokio::test]
async fn deserted_rooms_expire_but_a_deserted_game_comes_back_on_demand() {
    let server = TestServer::start_with(&["--limit", "idle_room_seconds=1"]).await;
    let (mut ana, beto, game) = server.game(json!({})).await;
    ana.plays(&game, OPENING[0]).await;
    let mut carla = server.register("carla").await;
    let attended = carla.creates(json!({})).await;
    let mut creators = server.crowd(100).await;
    let deserted = join_all(creators.iter_mut().map(|creator| creator.creates(json!({})))).await;
    let resume = json!({"type": "resume", "token": beto.token});

    drop((ana, beto, creators));

    // A game is listed only while it is in memory.
    eventually("the sweep", async || listed(&mut carla).await == [attended.as_str()]).await;
    assert_like(&carla.watches(&deserted[0]).await, cancelled(&deserted[0]));
    let mut beto = server.connect().await;
    assert_eq!(beto.does(resume).await["rooms"], json!([game]));
    beto.plays(&game, OPENING[1]).await;
}
