//! A program's account: its mark, and its ranking.

use crate::fixture::{Terminal, TestServer, Wire, assert_like, http};
use serde_json::json;

pub async fn program(server: &TestServer, alias: &str) -> Wire {
    let mut wire = server.connect().await;
    let welcome = wire
        .does(json!({"type": "register", "alias": alias, "name": "Ana", "age": 1, "program": true}))
        .await;
    assert_eq!(welcome["program"], true);
    wire
}

#[tokio::test]
async fn programs_have_their_own_ranking_and_games_against_people_touch_neither() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let (mut uno, mut dos) = (program(&server, "uno").await, program(&server, "dos").await);
    let taken_back = beto.beats(&mut ana).await;
    let mixed = uno.beats(&mut ana).await;
    beto.beats(&mut dos).await;
    ana.beats(&mut beto).await;
    uno.beats(&mut dos).await;
    ana.sees_ranking("replicado", &[("ana", 2, 1), ("beto", 2, 1)]).await;

    // Voiding counts everything again.
    assert_eq!(server.admin(json!({"action": "void", "room": mixed})).await["type"], "error");
    server.admin(json!({"action": "void", "room": taken_back})).await;
    server.kill_and_restart().await;
    uno.resumes(server.address).await;
    let rows = |winner, loser, program: Option<bool>| json!([{"alias": winner, "games": 1, "wins": 1, "rating": 1662, "program": program}, {"alias": loser, "games": 1, "wins": 0}]);
    assert_like(
        &uno.does(json!({"type": "ranking"})).await,
        json!({"rows": rows("ana", "beto", None), "you": null}),
    );
    let own = uno.does(json!({"type": "ranking", "programs": true})).await;
    assert_like(&own, json!({"programs": true, "rows": rows("uno", "dos", Some(true)), "you": {"place": 1}}));
}

#[tokio::test]
async fn a_program_is_marked_wherever_it_appears() {
    let server = TestServer::start().await;
    let (mut ana, mut robi) = (server.register("ana").await, program(&server, "robi").await);
    let played = ana.beats(&mut robi).await;
    let open = robi.creates(json!({})).await;
    assert_like(&ana.watches(&open).await["seats"], json!([{"program": true}, null]));
    assert_like(
        &ana.does(json!({"type": "history", "alias": "ana"})).await["games"],
        json!([{"programs": [1]}]),
    );
    for online in [false, true] {
        let players = ana.does(json!({"type": "players", "online": online})).await;
        assert_like(&players["players"], json!([{"program": null}, {"program": true}]));
    }
    for path in ["/", "/u/robi", "/u/ana", "/ranking?programs=true", &format!("/r/{played}")] {
        assert!(
            http(server.address, &format!("GET {path}"), &[], "").await.body.contains("robi [bot]"),
            "{path}"
        );
    }
    for command in [&["ranking", "--programs"][..], &["admin", "players"], &["export", &played]] {
        assert!(
            String::from_utf8(server.run(command).await.stdout).unwrap().contains("robi [bot]"),
            "{command:?}"
        );
    }

    let mut carla = Terminal::guest(server.address, "carla").await;
    for typed in ["programs", "profile robi", "profile ana", "who", "rooms", &format!("watch {played}")] {
        carla.types(&[typed]).await;
        carla.sees("robi [bot]").await;
    }
    robi.creates(json!({"seats": ["robi", "carla"]})).await;
    carla.sees("robi [bot] challenges you").await;
}

#[tokio::test]
async fn a_program_neither_chats_nor_is_given_to_someone_who_seeks_anyone() {
    let server = TestServer::start().await;
    let (mut ana, mut uno, mut dos) =
        (server.register("ana").await, program(&server, "uno").await, program(&server, "dos").await);
    let seek = json!({"type": "seek", "game": "dados"});
    uno.does(seek.clone()).await;
    assert_eq!(ana.does(seek.clone()).await["status"], "waiting");
    let room = dos.does(seek).await;
    assert_like(&room["seats"], json!([{"alias": "uno"}, {"alias": "dos"}]));
    dos.is_refused(
        json!({"type": "chat", "room": room["room"], "text": "hola"}),
        "unauthorized/programs_do_not_chat",
    )
    .await;
}
