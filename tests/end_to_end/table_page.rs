//! What is pushed to a room's page, over a WebSocket or by polling. `tests/browser` checks what becomes of it.

use crate::fixture::{Answer, Browser, OPENING, TestServer, Wire, eventually, http, is_like, text};
use serde_json::{Value, json};
use std::collections::BTreeSet;

async fn pushed(page: &mut Wire, ply: usize) -> Value {
    page.sees(json!({"type": "table", "push": {"ply": ply}})).await["push"].take()
}

fn attribute(html: &Value, name: &str) -> Option<String> {
    Some(html.as_str()?.split_once(&format!("{name}=\""))?.1.split('"').next()?.to_owned())
}

/// Each preparation of a slide with each of its replicas.
fn legal_moves(push: &Value) -> BTreeSet<String> {
    let mut moves = BTreeSet::new();
    for slide in attribute(&push["parts"], "data-legal").unwrap().split_terminator(';') {
        let [way, preparations, replicas] = slide.split('/').collect::<Vec<_>>()[..] else {
            panic!("{slide}")
        };
        for from in preparations.split(',') {
            moves.extend(
                replicas.split(',').map(|it| format!("{} {} {way} {}", &from[..1], &from[1..3], &it[1..3])),
            );
        }
    }
    moves
}

/// Ana in a browser as Red, and Beto on the bare protocol.
async fn game(server: &TestServer) -> (Browser<'_>, Wire, String) {
    let (ana, mut beto) = (Browser::registered(server).await, server.register("beto").await);
    let room = beto.creates(json!({"game": "replicado", "seats": [null, "beto"]})).await;
    ana.opens_page(&room, "en").await.joins(&room).await;
    (ana, beto, room)
}

#[tokio::test]
async fn each_page_gets_a_move_as_its_viewer_sees_it_and_nothing_else() {
    let server = TestServer::start().await;
    let (ana, mut beto, room) = game(&server).await;
    let mut own = ana.opens_page(&room, "en").await;
    let stranger = Browser::new(&server);
    let (mut english, mut spanish) =
        tokio::join!(stranger.opens_page(&room, "en"), stranger.opens_page(&room, "es"));
    let start = pushed(&mut english, 0).await;
    pushed(&mut spanish, 0).await;

    own.plays(&room, OPENING[0]).await;
    let first = pushed(&mut english, 1).await;
    assert_eq!(Some(text(&first["follows"])), attribute(&start["moment"], "data-mark"));
    assert_eq!(attribute(&first["moment"], "data-places").unwrap(), "1A1 1C3 2A3 2C5");
    assert_eq!(pushed(&mut spanish, 1).await["title"], "Le toca a beto");

    beto.plays(&room, OPENING[1]).await;
    assert_eq!(pushed(&mut own, 2).await["title"], "● Your turn");
    let [second] = &english.heard().await[..] else { panic!("a spectator hears a move once") };
    assert_eq!(attribute(&second["push"]["parts"], "data-idle").unwrap(), "You are only watching this game.");
}

#[tokio::test]
async fn a_push_lists_just_the_legal_moves_and_does_not_grow_with_the_game() {
    let server = TestServer::start().await;
    let (ana, mut beto, room) = game(&server).await;
    let (mut own, mut watcher) =
        (ana.opens_page(&room, "en").await, Browser::new(&server).opens_page(&room, "en").await);
    let mut mover = ana.opens_socket(Some(&ana.origin)).await.unwrap();
    let mut sizes = Vec::new();
    for ply in 0..30 {
        let legal = beto.does(json!({"type": "legal", "room": room})).await;
        let legal: BTreeSet<_> = legal["moves"].as_array().unwrap().iter().map(text).collect();
        if ply % 2 == 0 {
            assert_eq!(legal_moves(&pushed(&mut own, ply).await), legal);
        }
        let mv = legal.iter().nth(ply * 37 % legal.len()).unwrap();
        if ply % 2 == 0 { &mut mover } else { &mut beto }.plays(&room, mv).await;
        sizes.push(pushed(&mut watcher, ply + 1).await.to_string().len());
    }
    assert!(sizes.iter().all(|&size| size < sizes[0] + 150), "{sizes:?}");
}

#[tokio::test]
async fn a_closed_server_pushes_nothing_to_a_stranger_or_to_one_who_logged_out() {
    let server = TestServer::start_with(&["--join-code", "club"]).await;
    let mut ana = Browser::new(&server);
    ana.posts("/register", "alias=ana&name=Ana&age=30&remember=on&join_code=club").await;
    let mut beto = server.connect().await;
    beto.does(json!({"type": "register", "alias": "beto", "name": "B", "age": 9, "join_code": "club"})).await;
    let room = beto.creates(json!({"game": "replicado", "seats": ["beto", "bot:1"]})).await;
    let (mut own, mut strangers) =
        (ana.opens_page(&room, "en").await, Browser::new(&server).opens_page(&room, "en").await);
    pushed(&mut own, 0).await;
    ana.posts("/logout", "").await;
    own.sees(json!({"type": "signed_out"})).await;

    beto.plays(&room, OPENING[0]).await;
    assert_eq!((own.heard().await, strangers.heard().await), (vec![], vec![]));
}

#[tokio::test]
async fn a_player_whose_page_closes_is_away_only_if_no_other_opens_soon() {
    let server = TestServer::start_with(&["--limit", "page_change_millis=3000"]).await;
    let (ana, mut beto, room) = game(&server).await;
    let away = json!({"type": "room", "seats": [{"online": false}, {}]});
    let mut reloaded = ana.opens_page(&room, "en").await;
    reloaded.plays(&room, OPENING[0]).await;
    assert!(!beto.heard().await.iter().any(|news| is_like(news, &away)));
    drop(reloaded);
    beto.sees(away).await;
}

async fn polls(browser: &Browser<'_>, query: &str, link: Option<&str>, body: &str) -> Answer {
    let headers = [
        ("Host", Some(&*browser.host)),
        ("Origin", Some(&*browser.origin)),
        ("Cookie", Some(&browser.cookie())),
        ("Replicado-Link", link),
    ]
    .map(|(name, value)| value.map(|value| format!("{name}: {value}")));
    let headers: Vec<_> = headers.iter().flatten().map(String::as_str).collect();
    http(browser.server.address, &format!("POST /poll{query}"), &headers, body).await
}

#[tokio::test]
async fn a_page_with_no_websocket_plays_by_polling_until_it_falls_silent() {
    let server =
        TestServer::start_with(&["--limit", "handshake_seconds=2", "--limit", "page_change_millis=1"]).await;
    let (ana, mut beto, room) = game(&server).await;
    let elsewhere = Browser { origin: "http://elsewhere.example".into(), ..ana.clone() };
    assert_eq!(polls(&elsewhere, "", None, "").await.status, 403);
    let link: String =
        serde_json::from_str(&polls(&ana, &format!("?page={room}"), None, "").await.body).unwrap();

    let play = json!({"type": "play", "room": room, "move": OPENING[0]}).to_string();
    assert_eq!(polls(&ana, "", Some("another"), &play).await.status, 410);
    polls(&ana, "", Some(&link), &play).await;
    beto.sees_move(OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    eventually("the move is pushed", async || {
        polls(&ana, "", Some(&link), "").await.body.contains("beto played")
    })
    .await;

    beto.sees(json!({"type": "room", "ply": 2, "seats": [{"online": false}, {}]})).await;
    assert_eq!(polls(&ana, "", Some(&link), "").await.status, 410);
}
