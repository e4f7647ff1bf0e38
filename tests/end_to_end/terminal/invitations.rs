//! Invitations, room codes and aliases as people paste them, and a host who goes away.

use super::{OPEN_A_ROOM, failure, game_through, printed};
use crate::fixture::{Browser, Terminal, TestServer, assert_like, replicado};
use serde_json::json;
use tempfile::TempDir;

#[tokio::test]
async fn an_invitation_works_inside_a_message_unless_its_fingerprint_is_damaged() {
    let (mut server, home) = (TestServer::start().await, TempDir::new().unwrap());
    let link = server.prints("replicado connect ").await;
    let connect = async |message: String| {
        replicado(home.path()).arg("connect").args(message.split(' ')).output().await.unwrap()
    };
    assert!(printed(&connect(format!("Come in ({link}).")).await).contains("Register a player"));
    let cut = &link[..link.len() - 1];
    assert!(failure(&connect(format!("{cut}.")).await).contains("incomplete or mistyped"));

    let mut ana = Terminal::open(home.path(), &[]);
    ana.types(&[format!("Play with me: replicado connect {link}, ok?")]).await;
    ana.sees(&format!("Connecting to {}", server.address)).await;
}

#[tokio::test]
async fn a_room_is_found_by_its_code_in_groups_or_by_its_whole_link() {
    let server = TestServer::start().await;
    let (_ana, _beto, room) = server.game(json!({})).await;
    let mut carla = Terminal::guest(server.address, "carla").await;
    carla.types(&[format!("watch {}-{}", &room[..3], &room[3..])]).await;
    assert_eq!(carla.sees_room().await, room);

    let found = Browser::new(&server).gets(&format!("/r?code=https://casa:7375/r/{room}%23abc")).await;
    assert_eq!(found.header("location"), Some(&*format!("/r/{room}")));
}

#[tokio::test]
async fn an_alias_is_found_with_an_at_sign_or_without_its_accents_if_only_one_fits() {
    let server = TestServer::start().await;
    let mut asker = server.register("ana").await;
    for alias in ["José", "Íñigo", "peña", "pena", "Inés", "Ínes"] {
        server.register(alias).await;
    }
    let profile = |alias| json!({"type": "profile", "alias": alias});
    for (typed, found) in
        [("@ana", "ana"), ("aná", "ana"), ("jose", "José"), ("@INIGO", "Íñigo"), ("pena", "pena")]
    {
        assert_like(&asker.does(profile(typed)).await, json!({"alias": found}));
    }
    asker.is_refused(profile("ines"), "not_found").await;
    assert!(failure(&server.run(&["admin", "erase", "jose"]).await).contains("jose"));
}

#[tokio::test]
async fn a_host_who_quits_is_never_offered_to_a_guest_as_a_game_to_claim() {
    let home = TempDir::new().unwrap();
    let mut ana = Terminal::open(home.path(), &["host", "--listen", "127.0.0.1:0"]);
    let link = ana.sees("replicado connect ").await;
    ana.registers("ana").await;
    ana.chooses(&OPEN_A_ROOM).await;
    ana.sees_room().await;
    let mut beto = Terminal::guest(link, "beto").await;
    beto.types(&["join ana"]).await;
    beto.sees("ana's turn").await;

    ana.ends().await;
    beto.sees("The host has stopped the server").await;
    assert_eq!(beto.count("Away"), 0);
}

#[tokio::test]
async fn the_countdown_to_a_claim_ends_when_the_server_goes() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, _) = game_through(server.address, &server).await;
    ana.ends().await;
    beto.sees("Away: ana. You can").await;

    server.kill().await;
    beto.sees("Reconnecting…").await;
    beto.types(&["board"]).await;
    assert_eq!(beto.sees("Away: ana.").await, "");
}

/// The relay named is a closed port of this machine, so nothing leaves it.
#[tokio::test]
async fn a_server_opened_to_anywhere_is_closed_to_strangers_and_says_if_no_relay_answers() {
    let mut server = TestServer::start_with(&["--anywhere", "--relay", "http://127.0.0.1:1"]).await;
    let link = server.prints("replicado connect ").await;
    server.prints("No relay answers").await;
    server.prints("through the relay at http://127.0.0.1:1/").await;
    let register = json!({"type": "register", "alias": "eva", "name": "Eva", "age": 30});
    server.connect().await.is_refused(register, "unauthorized/join_code_needed").await;

    server.kill_and_restart().await;
    let mut beto = Terminal::guest(link, "beto").await;
    beto.ends().await;
    assert_eq!(beto.count("join code"), 0);
}
