//! What finished games leave behind: the ranking, ratings, profiles and history.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, failure};
use serde_json::{Value, json};

#[tokio::test]
async fn the_ranking_goes_by_wins_then_having_played_then_fewer_games_then_alias_and_shows_the_askers_place()
{
    let mut server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let (mut zoe, _) = (server.register("Zoe").await, server.register("Álvaro").await);
    server.register("carla").await;
    ana.beats(&mut beto).await;
    zoe.beats(&mut ana).await;
    let rows = [("Zoe", 1, 1), ("ana", 2, 1), ("beto", 1, 0), ("Álvaro", 0, 0), ("carla", 0, 0)];
    let page = json!({"type": "ranking", "offset": 1, "limit": 2});
    beto.sees_ranking("replicado", &rows).await;
    let before = beto.does(page.clone()).await;

    server.kill_and_restart().await;
    beto.resumes(server.address).await;

    assert_eq!(beto.does(page).await, before);
    assert_like(&before, json!({"rows": [{"place": 2}, {"place": 3}], "total": 5, "you": {"place": 3}}));
    assert_like(&beto.does(json!({"type": "ranking", "offset": 5})).await, json!({"rows": [], "total": 5}));
}

#[tokio::test]
async fn replicado_can_be_ranked_by_its_glicko_2_rating() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    server.register("aaron").await;

    beto.beats(&mut ana).await;

    // What Glicko-2 gives two newcomers of 1500 with a deviation of 350.
    let rows = json!([{"alias": "beto", "rating": 1662}, {"alias": "ana", "rating": 1338}, {"rating": null}]);
    assert_like(&ana.does(json!({"type": "ranking", "order": "rating"})).await["rows"], rows);
}

#[tokio::test]
async fn a_profile_has_totals_and_head_to_head_but_name_and_age_only_for_its_owner() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    ana.beats(&mut beto).await;
    beto.beats(&mut ana).await;
    ana.beats(&mut server.register("carla").await).await;
    let profile = json!({"type": "profile", "alias": "ANA"});

    assert_like(
        &beto.does(profile.clone()).await,
        json!({"alias": "ana", "online": true, "name": null, "age": null,
            "totals": [{"game": "replicado", "games": 3, "wins": 2}, {"games": 0}, {"games": 0}],
            "head_to_head": [{"game": "replicado", "games": 2, "wins": 1, "draws": 0}]}),
    );
    assert_like(&ana.does(profile).await, json!({"name": "Íñigo Muñoz", "age": 30}));
}

#[tokio::test]
async fn history_is_newest_first_and_each_of_its_games_can_be_read() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let (first, second) = (ana.beats(&mut beto).await, beto.beats(&mut ana).await);
    let practice = ana.creates(json!({"game": "dados", "seats": ["ana", "bot:2"]})).await;
    ana.plays(&practice, "X").await;
    let never_started = ana.creates(json!({})).await;
    ana.plays(&never_started, "X").await;

    let mut visitor = server.connect().await;
    assert_like(
        &visitor.does(json!({"type": "history", "alias": "ana", "limit": 2})).await,
        json!({"total": 3, "games": [
            {"room": practice, "game": "dados", "seats": ["ana", "bot:2"]},
            {"room": second, "seats": ["beto", "ana"], "result": {"winners": [0], "reason": "resigned"}}]}),
    );
    assert_like(&visitor.watches(&first).await, json!({"status": "over", "moves": OPENING[..2]}));
}

async fn by_rating(reader: &mut Wire) -> Value {
    reader.does(json!({"type": "ranking", "order": "rating"})).await["rows"].take()
}

#[tokio::test]
async fn one_lucky_win_is_provisional_and_ranks_below_a_settled_rating() {
    let server = TestServer::start().await;
    let [ana, beto, lucky, unlucky] = &mut server.crowd(4).await[..] else { unreachable!() };
    for _ in 0..10 {
        ana.beats(beto).await;
        ana.beats(beto).await;
        beto.beats(ana).await;
    }

    lucky.beats(unlucky).await;

    let settled = |alias| json!({"alias": alias, "provisional": null});
    let rows =
        json!([settled("p0"), settled("p1"), {"rating": 1662, "provisional": true}, {"provisional": true}]);
    assert_like(&by_rating(ana).await, rows);
}

#[tokio::test]
async fn a_resignation_before_both_have_moved_counts_but_is_not_rated() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, OPENING[0]).await;

    beto.plays(&room, "X").await;

    assert_like(
        &by_rating(&mut ana).await,
        json!([{"wins": 1, "rating": null}, {"games": 1, "rating": null}]),
    );
}

#[tokio::test]
async fn a_void_game_leaves_every_total_and_rating_as_if_it_had_never_been_played() {
    let story = async |server: &TestServer, has_cheat: bool| {
        let [ana, beto, carla, dani] = &mut server.crowd(4).await[..] else { unreachable!() };
        beto.beats(ana).await;
        let cheat = if has_cheat { ana.beats(dani).await } else { String::new() };
        ana.beats(carla).await;
        carla.beats(beto).await;
        (cheat, dani.other_device(server.address).await)
    };
    let (mut server, honest) = tokio::join!(TestServer::start(), TestServer::start());
    let ((cheat, mut dani), (_, mut reader)) = tokio::join!(story(&server, true), story(&honest, false));

    for _twice in 0..2 {
        assert!(server.run(&["admin", "void", &cheat]).await.status.success());
    }

    assert_eq!(by_rating(&mut dani).await, by_rating(&mut reader).await);
    server.kill_and_restart().await;
    dani.resumes(server.address).await;
    assert_eq!(by_rating(&mut dani).await, by_rating(&mut reader).await);
    assert_eq!(dani.does(json!({"type": "profile", "alias": "p0"})).await["head_to_head"], json!([]));
    assert_like(
        &dani.does(json!({"type": "history", "alias": "p3"})).await["games"],
        json!([{"void": true}]),
    );
    let waiting = dani.creates(json!({})).await;
    assert!(failure(&server.run(&["admin", "void", &waiting]).await).contains("nothing to void"));
}

#[tokio::test]
async fn a_banned_player_is_out_of_the_ranking_until_the_ban_is_lifted() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game_under_way(json!({})).await;
    ana.beats(&mut beto).await;

    server.admin(json!({"action": "ban", "alias": "ana", "on": true})).await;
    beto.plays(&room, "X").await;

    beto.sees_ranking("replicado", &[("beto", 2, 0)]).await;
    server.kill_and_restart().await;
    beto.resumes(server.address).await;
    beto.sees_ranking("replicado", &[("beto", 2, 0)]).await;
    server.admin(json!({"action": "ban", "alias": "ana", "on": false})).await;
    beto.sees_ranking("replicado", &[("ana", 2, 2), ("beto", 2, 0)]).await;
}
