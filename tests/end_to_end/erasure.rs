//! Erasing a player: what stays, and that nothing else does.

use crate::accounts::{assert_dead, register, with};
use crate::fixture::{OPENING, TestServer, eventually};
use serde_json::{Value, json};

fn erase(alias: &str) -> Value {
    json!({"action": "erase", "alias": alias})
}

#[tokio::test]
async fn an_erased_player_leaves_their_games_and_frees_their_alias() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, finished) = server.game(json!({})).await;
    beto.plays(&finished, "X").await;
    let running = ana.creates(json!({})).await;
    beto.joins(&running).await;

    server.admin(erase("ana")).await;

    ana.sees(json!({"type": "signed_out"})).await;
    assert_dead(&server, &ana.token, "unknown_token").await;
    beto.sees(json!({"room": running, "seats": [{"alias": "~1"}, {}], "host": "~1"})).await;
    let history = beto.does(json!({"type": "history", "alias": "beto"})).await;
    assert_eq!(history["games"][0]["seats"], json!(["~1", "beto"]));
    server.register("ana").await.cannot_play(&running, "X", "not_seated").await;
    beto.plays(&running, "X").await;
    beto.sees_ranking("replicado", &[("beto", 2, 0), ("ana", 0, 0)]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn erasing_leaves_no_trace_in_the_files() {
    let server = TestServer::start_with(&["--no-rate-limit"]).await;
    let (mut clerk, alias) =
        (server.connect().await, |number: u32| format!("erased-{:03}-alias", number * 37 % 400));
    // Enough players, out of order, for SQLite to move them between pages.
    for alias in (0..400).map(alias) {
        clerk.does(with(register(&alias), "name", alias.replace("alias", "surname"))).await;
    }

    let some = || (0..400).step_by(15).map(alias);
    for alias in some().skip(1) {
        server.admin(erase(&alias)).await;
    }

    let all: Vec<_> = some().flat_map(|alias| [alias.replace("alias", "surname"), alias]).collect();
    let all: Vec<_> = all.iter().map(String::as_str).collect();
    assert_eq!(server.leaked(&all), all[..2]);
}

#[tokio::test]
async fn beside_a_backup_it_says_so_holds_up_no_move_and_finishes_by_itself_even_after_a_crash() {
    let mut server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    let mut gone = server.connect().await;
    gone.does(with(register("forgotten"), "name", "Olvido Total")).await;
    let backup = server.database();
    backup.execute_batch("BEGIN; SELECT count(*) FROM players").unwrap();

    let (reply, _) = tokio::join!(server.admin(erase("forgotten")), async {
        gone.sees(json!({"type": "signed_out"})).await;
        ana.plays(&room, OPENING[0]).await
    });

    assert_eq!(reply["reason"], "not_scrubbed");
    server.kill_and_restart().await;
    backup.execute_batch("COMMIT").unwrap();
    eventually("the last copy to go", async || server.leaked(&["forgotten", "Olvido"]).is_empty()).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_it_changes_nothing_and_can_be_tried_again() {
    let server = TestServer::start_on_small_disk(&[]).await;
    server.register("forgotten").await;
    server.admin(json!({"action": "reset", "alias": "forgotten"})).await;
    server.admin(json!({"action": "ban", "alias": "forgotten", "on": true})).await;
    server.fill_disk().await;

    assert_eq!(server.admin(erase("forgotten")).await["reason"], "storage_failed");

    server.free_disk().await;
    assert_eq!(server.admin(erase("forgotten")).await["type"], "ok");
    assert_eq!(server.leaked(&["forgotten"]), [""; 0]);
}
