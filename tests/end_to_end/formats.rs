//! What each release stored still opens, whole. The files in `tests/fixtures/` are never rewritten:
//! a new format gets a folder and a test of its own.

use crate::fixture::{Terminal, TestServer, assert_like};
use serde_json::json;
use std::{fs, path::Path};
use tempfile::TempDir;

#[tokio::test]
async fn format_1_opens_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let mut server = TestServer::start().await;
    server.kill().await;
    fs::remove_dir_all(server.folder()).unwrap();
    fs::create_dir(server.folder()).unwrap();
    fs::copy(stored.join("replicado.db"), server.folder().join("replicado.db")).unwrap();
    server.restart().await;

    let mut inigo = server.connect().await;
    let welcome = inigo.does(json!({"type": "login", "alias": "íñigo", "password": "un secreto"})).await;
    assert_like(&welcome, json!({"alias": "Íñigo", "rooms": ["YFNBUB"]}));
    let profile = inigo.does(json!({"type": "profile", "alias": "Íñigo"})).await;
    assert_like(&profile, json!({"name": "Íñigo Muñoz", "age": 34}));
    let rows = json!([{"alias": "ana", "games": 1, "wins": 1, "rating": 1662}, {"alias": "Íñigo", "games": 1, "wins": 0, "rating": 1338}]);
    assert_like(&inigo.does(json!({"type": "ranking"})).await, json!({"rows": rows}));

    let history = inigo.does(json!({"type": "history", "alias": "ana"})).await;
    assert_like(&history, json!({"games": [{"room": "NBUZ9E", "game": "sacaito"}, {"game": "replicado"}]}));
    let resigned = json!({
        "options": {"rows": 6, "turns": 40}, "clock": {"seconds": 300, "increment": 3},
        "moves": ["1 A1 SE 2 A3", "1 F5 N 3 F5"], "result": {"winners": [1], "reason": "resigned"},
    });
    assert_like(&inigo.watches(history["games"][1]["room"].as_str().unwrap()).await, resigned);

    let record = stored.join("game.txt");
    assert_eq!(server.run(&["export", "NBUZ9E"]).await.stdout, fs::read(&record).unwrap());
    let replayed = String::from_utf8(server.run(&["replay", record.to_str().unwrap()]).await.stdout).unwrap();
    assert!(replayed.contains("Final totals: bot:3c 122, bot:3d 94, bot:3b 86, ana 58."), "{replayed}");

    // Both tokens work under the stored key, and the two still share the game with its draw offer.
    let home = TempDir::new().unwrap();
    fs::copy(stored.join("accounts.json"), home.path().join("accounts.json")).unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.sees("Return to 127.0.0.1:17375").await;
    terminal.types(&[&format!("connect {}", server.address), "", "yes"]).await;
    terminal.sees("Íñigo offers a draw. ana, type E").await;
    terminal.sees("Draw: by agreement.").await;
}
