//! Chat that waits for a player who is away.

use crate::fixture::{TestServer, Wire, eventually, text};
use serde_json::json;

async fn says(player: &mut Wire, room: &str, line: &str) {
    player.does(json!({"type": "chat", "room": room, "text": line})).await;
}

/// The lines that come with the room.
async fn kept(player: &mut Wire, room: &str) -> Vec<String> {
    player.heard().await;
    player.watches(room).await;
    let log = player.heard().await.into_iter().find(|message| message["type"] == "chat_log");
    log.iter().flat_map(|log| log["lines"].as_array().unwrap()).map(|line| text(&line["text"])).collect()
}

#[tokio::test]
async fn good_night_reaches_an_absent_friend_after_a_restart_and_nobody_else() {
    let mut server = TestServer::start().await;
    let (mut ana, beto, room) = server.game(json!({})).await;
    let (token, mut carla) = (beto.token.clone(), server.register("carla").await);
    drop(beto);
    ana.sees(json!({"seats": [{}, {"online": false}]})).await;
    carla.watches(&room).await;
    says(&mut carla, &room, "play A1").await;
    says(&mut ana, &room, "good night").await;

    server.kill_and_restart().await;

    let mut beto = server.connect().await;
    beto.does(json!({"type": "resume", "token": token})).await;
    let lines = json!([{"alias": "ana", "text": "good night"}]);
    beto.sees(json!({"type": "chat_log", "room": room, "lines": lines})).await;
    beto.sees(json!({"type": "news", "missed": [{"room": room, "result": null, "lines": lines}]})).await;
    carla.resumes(server.address).await;
    assert!(kept(&mut carla, &room).await.is_empty());
}

#[tokio::test]
async fn the_last_hundred_lines_follow_into_a_rematch_but_not_those_of_someone_muted() {
    let server = TestServer::start_with(&["--limit", "chat_lines_per_minute=1000"]).await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    for number in 1..=101 {
        says(&mut ana, &room, &number.to_string()).await;
    }
    ana.plays(&room, "X").await;
    let next = text(&ana.does(json!({"type": "rematch", "room": room})).await["room"]);
    says(&mut beto, &room, "tomorrow").await;
    beto.joins(&next).await;

    let expected: Vec<_> = (3..=101).map(|number| number.to_string()).chain(["tomorrow".into()]).collect();
    assert_eq!(kept(&mut beto, &next).await, expected);
    beto.does(json!({"type": "mute", "alias": "ana", "on": true})).await;
    assert_eq!(kept(&mut beto, &next).await, ["tomorrow"]);
}

#[tokio::test]
async fn lines_go_with_their_erased_writer_and_a_week_after_the_end() {
    let mut server = TestServer::start_with(&["--limit", "idle_room_seconds=1"]).await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    says(&mut ana, &room, "I live in Calle Sarandí").await;
    says(&mut beto, &room, "hello").await;

    assert_eq!(server.admin(json!({"action": "erase", "alias": "ana"})).await["type"], "ok");

    assert_eq!(kept(&mut beto, &room).await, ["hello"]);
    assert!(server.leaked(&["Calle Sarand"]).is_empty());
    beto.plays(&room, "X").await;
    server.kill().await;
    server.tamper("UPDATE games SET ended = ended - 7 * 86400");
    server.restart().await;
    beto.resumes(server.address).await;
    eventually("the chat to go", async || kept(&mut beto, &room).await.is_empty()).await;
}
