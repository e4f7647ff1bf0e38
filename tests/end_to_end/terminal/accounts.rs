//! Passwords, shared computers, join codes and what the host can do about a player.

use super::printed;
use crate::fixture::{Terminal, TestServer};
use serde_json::json;
use tempfile::TempDir;

#[tokio::test]
async fn a_password_set_later_lets_her_in_on_a_computer_that_keeps_nothing() {
    let server = TestServer::start().await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.types(&["logout", "no", "password", "un secreto", "otro secreto", "un secreto", "un secreto"]).await;
    ana.sees("ana has no password, so only the host could let you back in.").await;
    ana.sees("The two passwords differ.").await;
    ana.sees("The password is set.").await;

    let library = TempDir::new().unwrap();
    let mut visit = Terminal::open(
        library.path(),
        &["connect", &server.address.to_string(), "--no-remember", "--as", "ana"],
    );
    visit.types(&["not that one", "un secreto"]).await;
    visit.sees("The password is wrong.").await;
    visit.sees("Replicado · ana").await;
    visit.ends().await;
    assert_eq!(library.path().read_dir().unwrap().count(), 0);

    ana.types(&["logout"]).await;
    ana.sees("ana is logged out.").await;
    assert!(!std::fs::read_to_string(ana.folder().join("accounts.json")).unwrap().contains("\"ana\""));
}

#[cfg(unix)]
#[tokio::test]
async fn the_accounts_file_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let server = TestServer::start().await;
    let ana = Terminal::guest(server.address, "ana").await;
    assert_eq!(ana.folder().join("accounts.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_join_code_is_asked_for_until_it_is_right() {
    let (server, home) = (TestServer::start_with(&["--join-code", "nutria"]).await, TempDir::new().unwrap());
    let mut ana = Terminal::open(home.path(), &["connect", &server.address.to_string()]);
    ana.chooses(&["Register a player"]).await;
    ana.types(&["Ana", "20", "ana", "castor", "nutria"]).await;
    ana.sees("The join code is wrong").await;
    ana.sees("Welcome, ana!").await;
}

#[tokio::test]
async fn the_host_bans_restores_and_erases_whether_or_not_the_server_runs() {
    let mut server = TestServer::start().await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    assert!(
        printed(&server.run(&["admin", "players"]).await).contains("ana     Íñigo Muñoz   20  No        No")
    );

    printed(&server.run(&["admin", "ban", "ana"]).await);
    ana.sees("Cannot play as ana. The host has banned this player.").await;
    printed(&server.run(&["admin", "unban", "ana"]).await);
    ana.types(&["login ana"]).await;
    ana.sees("Replicado · ana").await;

    let reset: serde_json::Value =
        printed(&server.run(&["admin", "reset", "ana", "--json"]).await).parse().unwrap();
    ana.sees("The host gave this account a new password").await;
    ana.types(&["login ana", reset["password"].as_str().unwrap()]).await;
    ana.sees("Replicado · ana").await;

    server.kill().await;
    printed(&server.run(&["admin", "erase", "ana"]).await);
    assert!(!printed(&server.run(&["admin", "players"]).await).contains("Muñoz"));
}

#[tokio::test]
async fn a_returning_player_can_log_in_on_the_way_to_an_invited_room() {
    let (server, home) = (TestServer::start().await, TempDir::new().unwrap());
    let register =
        json!({"type": "register", "alias": "beto", "name": "Beto", "age": 20, "password": "un secreto"});
    server.connect().await.does(register).await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"game": "dados"})).await;

    let mut beto = Terminal::open(home.path(), &["connect", &format!("https://{}/r/{room}", server.address)]);
    beto.types(&["Beto", "20", "beto", "/login beto", "un secreto"]).await;
    beto.sees("If it is yours, type /login beto.").await;
    assert_eq!(beto.sees_room().await, room);
}

#[tokio::test]
async fn an_empty_answer_midway_is_asked_for_again_and_loses_nothing() {
    let (server, home) = (TestServer::start_with(&["--join-code", "nutria"]).await, TempDir::new().unwrap());
    let mut ana = Terminal::open(home.path(), &["connect", &server.address.to_string(), "--no-remember"]);
    ana.chooses(&["Register a player"]).await;
    ana.types(&["Ana", "", "20", "", "ana", "", "un secreto", "", "un secreto", "", "nutria"]).await;
    ana.sees("This computer remembers nobody, so a password is your only way back in.").await;
    ana.sees("Welcome, ana!").await;
    assert_eq!(ana.count("An answer is needed"), 3);

    ana.types(&["logout", "login ana", "", "un secreto", "play replicado"]).await;
    ana.sees("ana is logged out.").await;
    ana.sees("A password is needed").await;
    ana.chooses(&["Open a room and wait", "5 rows", "Por turnos"]).await;
    ana.types(&["", "9"]).await;
    ana.chooses(&["No clock", "Yes"]).await;
    ana.sees("Replicado, 5 rows, 9 turns").await;
}
