//! Coming back to a terminal after a while away.

use crate::fixture::{OPENING, Terminal, TestServer};
use serde_json::json;
use tempfile::TempDir;

#[tokio::test]
async fn the_first_page_says_where_it_is_your_turn_and_what_you_missed_here_or_on_the_last_server() {
    let server = TestServer::start().await;
    let (address, mut beto) = (server.address.to_string(), server.register("beto").await);
    let mut ana = Terminal::guest(&address, "ana").await;
    let room = beto.creates(json!({"seats": ["beto", "ana"], "clock": {"days": 3}})).await;
    ana.sees("beto challenges you").await;
    ana.types(&["accept"]).await;
    ana.sees("beto's turn").await;
    ana.reopens(&["ranking"]).await;
    beto.plays(&room, OPENING[0]).await;
    beto.does(json!({"type": "chat", "room": room, "text": "good night"})).await;

    ana.reopens(&[]).await;
    ana.sees(&format!("On {address}: Your turn: 3 days left · beto")).await;
    ana.sees("good night").await;

    ana.reopens(&["connect", &address]).await;
    ana.sees("Your turn: 3 days left").await;
    ana.sees("While you were away").await;
    ana.sees("good night").await;
    ana.reopens(&["connect", &address]).await;
    ana.types(&[""]).await;
    ana.sees("good night").await;
    ana.types(&[OPENING[1], "undo"]).await;
    beto.sees(json!({"undo_offer": 1})).await;
    beto.plays(&room, "yes").await;
    ana.sees("taken back").await;
    ana.types(&[OPENING[1]]).await;
    beto.sees_move(OPENING[1]).await;
    assert_eq!(ana.count("While you were away"), 0);
}

#[tokio::test]
async fn a_host_is_reminded_of_the_guests_who_have_games_pending() {
    let mut server = TestServer::start().await;
    server.game(json!({"clock": {"days": 1}})).await;
    server.kill().await;

    let mut host = Terminal::open(&server.folder(), &[]);

    host.sees("Games are pending here for ").await;
}

#[tokio::test]
async fn a_link_from_one_terminal_signs_in_another() {
    let server = TestServer::start().await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.types(&["device"]).await;
    let (link, home) = (ana.sees("replicado connect ").await, TempDir::new().unwrap());

    Terminal::open(home.path(), &["connect", &link]).sees("Replicado · ana").await;
    Terminal::open(home.path(), &["connect", &link]).sees("has been used").await;
}

#[tokio::test]
async fn a_command_reads_a_closed_server_as_the_player_last_used_there() {
    let server = TestServer::start_with(&["--join-code", "otter"]).await;
    let (address, home) = (server.address.to_string(), TempDir::new().unwrap());
    let ranking = async || Terminal::open(home.path(), &["ranking", "--server", &address]).ends().await;
    assert!(!ranking().await.status.success());

    let mut ana = Terminal::open(home.path(), &["connect", &address]);
    ana.chooses(&["Register a player"]).await;
    ana.types(&["Ana", "20", "ana", "otter"]).await;
    ana.sees("Replicado · ana").await;

    assert!(ranking().await.status.success());
}
