//! What this version stores.

use super::stored::Stored;
use crate::fixture::{Terminal, assert_like};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

const STORED: Stored = Stored("format-2");

#[tokio::test]
async fn it_opens_whole_and_its_games_go_on() {
    let mut server = STORED.server().await;

    STORED.assert_same_replies(&server).await;
    STORED.browser(&server).gets("/host").await.assert(200, "Lucía Soto");

    STORED.assert_games_go_on(&mut server).await;
}

/// A new table is a new format, which needs a fixture of its own.
#[tokio::test]
async fn the_newest_fixture_uses_every_table() {
    let server = STORED.server().await;

    let tables: String = server.stored("SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'");

    for table in tables.split(',') {
        assert!(server.stored::<bool>(&format!("SELECT EXISTS (SELECT 1 FROM {table})")), "{table}");
    }
}

#[tokio::test]
async fn its_chat_its_offers_and_its_tournament_can_be_taken_up() {
    let [reviewed, with_undo_offer, challenge, seek] = ["9EQQ55", "BX4UZ6", "DT48DA", "T55ZWT"];
    let (swiss, [anas_game, carlas_game]) = ("9NP27H", ["G72KJP", "UF3BUD"]);
    let server = STORED.server().await;
    let mut players = STORED.players(&server).await;
    let [mut ana, mut inigo, mut carla] =
        ["ana", "Íñigo", "carla"].map(|alias| players.remove(alias).unwrap());

    ana.watches(reviewed).await;
    ana.sees(json!({"type": "chat_log", "room": reviewed, "lines": [{"text": "¡Bien jugado!"}]})).await;
    assert_like(&inigo.plays(with_undo_offer, "yes").await, json!({"ply": 4, "takebacks": 2}));
    assert_like(&carla.joins(challenge).await, json!({"status": "playing", "clock": {"days": 1}}));
    assert_eq!(carla.does(json!({"type": "seek", "game": "dados"})).await["room"], seek);

    ana.plays(anas_game, "X").await;
    carla.plays(carlas_game, "X").await;
    let ended = ana.sees(json!({"type": "tournament", "tournament": swiss, "ending": "completed"})).await;
    assert_like(&ended["standings"][0], json!({"alias": "lucia", "points": 2.0}));
}

#[tokio::test]
async fn its_records_are_written_alike_and_replayed() {
    let server = STORED.server().await;

    for (room, name) in [("AYEGTU", "position.txt"), ("BX4UZ6", "takeback.txt")] {
        assert_eq!(server.run(&["export", room]).await.stdout, STORED.read(name).as_bytes());
    }
    for (name, told) in [("position.txt", "ana wins"), ("match.txt", "bot:1 wins")] {
        let replayed = server.run(&["replay", STORED.file(name).to_str().unwrap()]).await;
        assert!(String::from_utf8_lossy(&replayed.stdout).contains(told), "{replayed:?}");
    }
}

#[tokio::test]
async fn a_terminal_returns_to_its_server_its_accounts_and_their_shared_game() {
    let (server, home) = (STORED.server().await, TempDir::new().unwrap());
    let accounts = STORED.read("accounts.json").replace("127.0.0.1:35613", &server.address.to_string());
    fs::write(home.path().join("accounts.json"), accounts).unwrap();

    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.chooses(&[&format!("Return to {}", server.address)]).await;
    terminal.types(&["", "E", "E"]).await;

    terminal.sees("hugo offers a draw. gema, type E").await;
    terminal.sees("Draw: by agreement.").await;
}

#[tokio::test]
async fn its_certificate_is_used_without_asking_the_authority_again() {
    let mut server = STORED.stopped_server().await;
    // The file is named for the site and the authority. It is valid for two hundred years.
    let acme =
        "--public-url https://localhost/ --acme --acme-accept-terms --acme-directory https://127.0.0.1:1/dir";
    server.arguments.extend(acme.split(' ').map(String::from));

    server.restart().await;

    // With no certificate, the invitation would end in a fingerprint.
    assert_eq!(server.prints("replicado connect ").await, "https://localhost/");
}
