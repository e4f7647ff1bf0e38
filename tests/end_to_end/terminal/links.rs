//! A client on a bad network, and before a server that is not the one it knew.

use super::{failure, game_through, printed};
use crate::fixture::{OPENING, Relay, Terminal, TestServer, eventually, replicado};
use serde_json::json;
use tempfile::TempDir;

#[tokio::test]
async fn she_catches_up_on_a_move_and_an_offer_with_no_keypress() {
    let server = TestServer::start().await;
    let relay = Relay::to(server.address).await;
    let (mut ana, mut beto, _) = game_through(relay.address, &server).await;
    ana.types(&[OPENING[0]]).await;
    ana.sees("beto's turn").await;

    relay.cut();
    ana.sees("Reconnecting…").await;
    beto.sees("Away: ana.").await;
    beto.types(&[OPENING[1], "E"]).await;
    beto.sees("beto offers a draw.").await;
    relay.mend();

    ana.sees("beto played 1 E1 N 1 E1").await;
    ana.sees("beto offers a draw. ana, type E").await;
    beto.sees("ana is back.").await;
}

#[tokio::test]
async fn a_move_in_flight_is_played_once_whichever_half_is_lost() {
    let server = TestServer::start().await;
    let relay = Relay::to(server.address).await;
    let (mut ana, mut beto, room) = game_through(relay.address, &server).await;

    relay.drop_replies();
    ana.types(&[OPENING[0]]).await;
    beto.types(&[OPENING[1]]).await;
    beto.sees("beto played").await;
    relay.cut();
    ana.sees("Reconnecting…").await;
    relay.mend();
    ana.sees("beto played").await;

    relay.drop_requests();
    ana.types(&[OPENING[2]]).await;
    relay.cut();
    ana.sees("Reconnecting…").await;
    relay.mend();
    ana.sees("ana played 1 A2 S 1 A2").await;

    ana.ends().await;
    assert_eq!([ana.count("ana played"), ana.count("moved on")], [2, 0]);
    assert_eq!(server.connect().await.watches(&room).await["moves"], json!(OPENING[..3]));
}

#[tokio::test]
async fn a_lost_reply_to_registering_strands_nobody() {
    let (server, home) = (TestServer::start().await, TempDir::new().unwrap());
    let relay = Relay::to(server.address).await;
    let mut ana = Terminal::open(home.path(), &["connect", &relay.address.to_string()]);
    ana.sees("Register a player").await;

    relay.drop_replies();
    ana.chooses(&["Register a player"]).await;
    ana.types(&["Ana", "20", "ana"]).await;
    let mut onlooker = server.connect().await;
    eventually("the registration", async || onlooker.asks(json!({"type": "ranking"})).await["total"] == 1)
        .await;
    relay.cut();
    relay.mend();

    ana.sees("Welcome, ana!").await;
    assert_eq!(ana.count("is taken"), 0);
}

#[tokio::test]
async fn leaving_is_not_resigning_and_the_next_start_offers_the_game_at_any_address() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = game_through(server.address, &server).await;

    let new_address = Relay::to(server.address).await;
    ana.reopens(&["connect", &new_address.address.to_string()]).await;
    ana.sees(&format!("join {room}: Your turn: beto · Replicado")).await;
    ana.sees("Press Enter to go on with your game").await;
    ana.types(&["", OPENING[0]]).await;
    beto.sees("ana played").await;

    ana.reopens(&[]).await;
    ana.sees(&format!("9. Return to {}", new_address.address)).await;
    ana.types(&["9"]).await;
    ana.sees(&format!("join {room}: beto · Replicado")).await;
}

#[tokio::test]
async fn a_changed_key_stops_the_client_until_the_player_accepts_it() {
    let mut server = TestServer::start().await;
    let (address, invitation) = (server.address.to_string(), server.prints("replicado connect ").await);
    let mut ana = Terminal::guest(&address, "ana").await;

    server.kill().await;
    std::fs::remove_dir_all(server.folder()).unwrap();
    server.restart().await;
    ana.types(&["ranking"]).await;
    assert!(failure(&ana.ends().await).contains(&format!("replicado forget {address}")));

    let run = async |arguments: &[&str]| replicado(ana.folder()).args(arguments).output().await.unwrap();
    assert!(failure(&run(&["connect", &address]).await).contains("has changed, so nothing was sent"));
    assert!(failure(&run(&["connect", &invitation]).await).contains("is not the one in the invitation"));
    printed(&run(&["forget", &address]).await);
    let menu = printed(&run(&["connect", &address]).await);
    assert!(menu.contains("New to Replicado?") && !menu.contains("ana"), "{menu}");
}

#[tokio::test]
async fn a_certificate_that_the_system_trusts_is_never_pinned_or_downgraded() {
    let home = TempDir::new().unwrap();
    let [certificate, key] =
        ["certificate.pem", "key.pem"].map(|name| home.path().join(name).display().to_string());
    let issue = || {
        let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        std::fs::write(&certificate, issued.cert.pem()).unwrap();
        std::fs::write(&key, issued.signing_key.serialize_pem()).unwrap();
    };
    issue();
    let mut server = TestServer::start_with(&["--tls-cert", &certificate, "--tls-key", &key]).await;
    let name = format!("localhost:{}", server.address.port());
    let connect = async |address: &str| {
        replicado(home.path())
            .env("SSL_CERT_FILE", &certificate)
            .args(["connect", address])
            .output()
            .await
            .unwrap()
    };
    printed(&connect(&name).await);

    issue();
    server.kill_and_restart().await;
    printed(&connect(&name).await);
    assert!(failure(&connect(&format!("ws://{name}")).await).contains("never used without encryption"));

    server.arguments.clear();
    server.kill_and_restart().await;
    assert!(failure(&connect(&name).await).contains("is no longer valid"));
}

#[tokio::test]
async fn a_full_server_says_why_and_when_to_retry() {
    let server = TestServer::start_with(&["--limit", "connections=1"]).await;
    let _first = server.register("ana").await;
    let cause = failure(&server.run(&["connect", &server.address.to_string()]).await);
    assert!(cause.contains("The server is full. Try again in"), "{cause}");
}
