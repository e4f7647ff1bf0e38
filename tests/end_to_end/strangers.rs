//! What someone with no account can read.

use crate::accounts::{login, register, with};
use crate::fixture::{OPENING, TestServer, Wire, http};
use serde_json::json;

/// A closed server on which Pupila plays a bot, and that game's room.
async fn class() -> (TestServer, Wire, String) {
    let server = TestServer::start_with(&["--join-code", "nutria"]).await;
    let mut pupil = server.connect().await;
    pupil.does(with(register("pupila"), "join_code", "nutria")).await;
    let room = pupil.creates(json!({"seats": ["pupila", "bot:1"]})).await;
    (server, pupil, room)
}

#[tokio::test]
async fn a_server_with_a_join_code_answers_a_stranger_nothing_about_its_players() {
    let (server, _pupil, room) = class().await;
    let mut stranger = server.connect().await;

    for kind in ["ranking", "rooms", "profile", "history", "legal"] {
        stranger
            .is_refused(json!({"type": kind, "alias": "pupila", "room": room}), "unauthorized/not_signed_in")
            .await;
    }
    stranger.is_refused(json!({"type": "watch", "room": room}), "unauthorized/not_signed_in").await;
    assert_eq!(stranger.asks(login("pupila", "123456")).await, stranger.asks(login("nadie", "123456")).await);
}

#[tokio::test]
async fn its_pages_show_a_stranger_only_the_way_in_the_rules_and_the_dice() {
    let (server, _pupil, room) = class().await;
    let page = async |path: &str| http(server.address, &format!("GET {path}"), &[], "").await;

    for path in
        ["/", "/ranking", "/u/PUPILA", "/u/nadie", &format!("/r/{room}"), &format!("/r/{room}/record")]
    {
        let body = page(path).await.body;
        assert!(body.contains("name=\"join_code\"") && !body.contains("pupila"), "{path}:\n{body}");
    }
    for path in ["/rules", "/rules/push", "/dados", "/login"] {
        assert_eq!(page(path).await.status, 200, "{path}");
    }
}

#[tokio::test]
async fn a_watcher_who_logs_out_of_it_hears_no_more() {
    let (server, mut pupil, room) = class().await;
    let mut watcher = server.connect().await;
    watcher.does(with(register("watcher"), "join_code", "nutria")).await;
    watcher.watches(&room).await;

    watcher.does(json!({"type": "logout"})).await;
    pupil.plays(&room, OPENING[0]).await;

    assert_eq!(watcher.heard().await, [json!(null); 0]);
}

#[tokio::test]
async fn its_host_still_prints_the_ranking_and_exports_games() {
    let (server, _pupil, room) = class().await;
    for command in [&["ranking"][..], &["export", &room]] {
        assert!(String::from_utf8(server.run(command).await.stdout).unwrap().contains("pupila"));
    }
}

#[tokio::test]
async fn on_any_server_chat_reaches_nobody_without_an_account() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    let mut stranger = server.connect().await;
    stranger.watches(&room).await;

    ana.does(json!({"type": "chat", "room": room, "text": "I live next to the school"})).await;
    ana.plays(&room, OPENING[0]).await;

    assert_eq!(stranger.next().await.unwrap()["type"], "played");
}
