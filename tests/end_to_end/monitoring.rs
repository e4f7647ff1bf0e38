//! What a host watches a server by.

use crate::fixture::{OPENING, TestServer, http};
use serde_json::{Value, json};

#[tokio::test]
async fn metrics_are_on_an_address_of_their_own_and_the_log_can_be_json() {
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let server = TestServer::start_with(&["--metrics", &address.to_string(), "--log-json"]).await;
    let at_start = http(address, "GET /metrics", &[], "").await.body;
    assert!(
        at_start.contains("replicado_storage_errors_total 0") && at_start.contains("replicado_moves_total 0")
    );
    let (mut ana, mut beto, room) = server.game(json!({"game": "replicado"})).await;
    ana.plays(&room, OPENING[0]).await;
    ana.cannot_play(&room, OPENING[2], "not_your_turn").await;
    beto.plays(&room, "X").await;

    let metrics = http(address, "GET /metrics", &[], "").await.body;
    for line in [
        "replicado_connections 2",
        "replicado_moves_total 1",
        "replicado_games_total{game=\"replicado\"} 1",
        "replicado_refusals_total{reason=\"not_your_turn\"} 1",
        "# TYPE replicado_commit_seconds histogram",
    ] {
        assert!(metrics.lines().any(|other| other == line), "{line} is not in\n{metrics}");
    }
    assert_eq!(http(server.address, "GET /metrics", &[], "").await.status, 404);

    let first: Value = server.log().lines().next().unwrap().parse().unwrap();
    assert_eq!(first["fields"], json!({"message": "server started", "address": server.address}));
}
