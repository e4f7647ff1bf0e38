//! What version 0.1.0 stored.

use super::stored::Stored;
use crate::fixture::{Terminal, assert_like};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

/// Left by `kill -9`, with its latest rooms and moves only in the write-ahead log.
pub const UNDER_WAY: Stored = Stored("format-1/under-way");

#[tokio::test]
async fn it_opens_whole() {
    let stored = Stored("format-1");
    let server = stored.server().await;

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

    let record = stored.file("game.txt");
    assert_eq!(server.run(&["export", "NBUZ9E"]).await.stdout, fs::read(&record).unwrap());
    let replayed = String::from_utf8(server.run(&["replay", record.to_str().unwrap()]).await.stdout).unwrap();
    assert!(replayed.contains("Final totals: bot:3c 122, bot:3d 94, bot:3b 86, ana 58."), "{replayed}");

    // Both tokens work under the stored key, and the two still share the game with its draw offer.
    let home = TempDir::new().unwrap();
    fs::copy(stored.file("accounts.json"), home.path().join("accounts.json")).unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.sees("Return to 127.0.0.1:17375").await;
    terminal.types(&[&format!("connect {}", server.address), "", "yes"]).await;
    terminal.sees("Íñigo offers a draw. ana, type E").await;
    terminal.sees("Draw: by agreement.").await;
}

#[tokio::test]
async fn a_folder_with_games_under_way_is_upgraded_whole_and_they_go_on() {
    let mut server = UNDER_WAY.server().await;

    UNDER_WAY.assert_same_replies(&server).await;
    assert!(UNDER_WAY.browser(&server).is_ana().await);
    assert_eq!(server.contact()["fingerprint"], "u25g7pgajeiw6uzwov7q2uvi");
    // Eva, who is banned, is no longer listed, and Beto has passed Dani, who never played.
    let rows = [("carla", 1, 1), ("ana", 2, 1), ("Íñigo", 2, 1), ("beto", 2, 0), ("dani", 0, 0)];
    server.connect().await.sees_ranking("replicado", &rows).await;

    UNDER_WAY.assert_games_go_on(&mut server).await;
}

#[tokio::test]
async fn what_was_offered_before_the_upgrade_can_be_accepted_after_it() {
    let [with_draw_offer, open_room, challenge, seek] = ["S4ZLG3", "DXJG2W", "7J63LX", "UYZDEV"];
    let server = UNDER_WAY.server().await;
    let mut players = UNDER_WAY.players(&server).await;
    let [mut ana, mut dani] = ["ana", "dani"].map(|alias| players.remove(alias).unwrap());

    assert_like(&ana.plays(with_draw_offer, "yes").await, json!({"result": {"reason": "agreed"}}));
    for room in [open_room, challenge] {
        assert_like(&dani.joins(room).await, json!({"status": "playing"}));
    }
    let found = dani.does(json!({"type": "seek", "game": "dados"})).await;
    assert_like(&found, json!({"room": seek, "status": "playing"}));
}

#[tokio::test]
async fn old_ratings_start_a_graph_and_old_games_can_be_voided() {
    let ana_beat_beto = "6L7SZB";
    let server = UNDER_WAY.server().await;
    let mut ana = UNDER_WAY.players(&server).await.remove("ana").unwrap();

    let progress = ana.does(json!({"type": "progress", "alias": "ana"})).await;
    assert_like(&progress["ratings"], json!([{"day": "2027-01-08", "rating": 1497}]));

    server.admin(json!({"action": "void", "room": ana_beat_beto})).await;
    let rows = [("carla", 1, 1), ("Íñigo", 2, 1), ("ana", 1, 0), ("beto", 1, 0), ("dani", 0, 0)];
    ana.sees_ranking("replicado", &rows).await;
}
