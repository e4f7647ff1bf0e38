//! The computer that follows a player, their record against the levels, and the graph of their rating.

use crate::fixture::{OPENING, TestServer, Wire, assert_like, text};
use serde_json::{Value, json};

async fn progress(reader: &mut Wire, alias: &str) -> Value {
    reader.does(json!({"type": "progress", "alias": alias})).await
}

/// Ana moves once as Red, and resigns.
async fn loses_to(ana: &mut Wire, bot: &str) -> String {
    let room = ana.creates(json!({"seats": ["ana", bot]})).await;
    ana.plays(&room, OPENING[0]).await;
    ana.plays(&room, "X").await;
    room
}

fn strength(bot: &Value) -> f64 {
    text(bot)["bot:".len()..].parse().unwrap()
}

#[tokio::test]
async fn the_following_bot_weakens_after_a_loss_and_the_levels_stay() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let first = progress(&mut ana, "ana").await["strength"].clone();
    let room = loses_to(&mut ana, "bot:auto").await;
    assert_eq!(ana.watches(&room).await["seats"][1]["alias"], first);
    let second = ana.does(json!({"type": "rematch", "room": room})).await["seats"][0]["alias"].clone();
    assert!(strength(&second) < strength(&first), "{first} then {second}");

    let room = loses_to(&mut ana, "bot:4").await;
    assert_eq!(ana.does(json!({"type": "rematch", "room": room})).await["seats"][0]["alias"], "bot:4");
    let room = ana.creates(json!({"game": "dados"})).await;
    let filled = ana.does(json!({"type": "fill", "room": room, "bot": "bot:auto"})).await;
    assert_eq!(filled["seats"][1]["alias"], "bot:3");
}

#[tokio::test]
async fn the_record_counts_whole_games_against_each_level() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    loses_to(&mut ana, "bot:auto").await;
    loses_to(&mut ana, "bot:2").await;
    let room = loses_to(&mut ana, "bot:2").await;
    // Neither a second try nor a game with no move of hers tells how strong she is.
    let retried = text(&ana.does(json!({"type": "retry", "room": room, "ply": 0})).await["room"]);
    ana.plays(&retried, OPENING[0]).await;
    ana.plays(&retried, "X").await;
    let unplayed = ana.creates(json!({"seats": ["ana", "bot:5"]})).await;
    ana.plays(&unplayed, "X").await;

    let bots = ["bot:1", "bot:2", "bot:3", "bot:4", "bot:5", "bot:auto"];
    let levels = bots
        .iter()
        .zip([0, 2, 0, 0, 0, 1])
        .map(|(bot, games)| json!({"bot": bot, "games": games, "wins": 0}));
    let expected = json!({"levels": levels.collect::<Value>(), "next_level": "bot:1", "ratings": []});
    assert_like(&progress(&mut server.connect().await, "ANA").await, expected);

    server.tamper("UPDATE results SET score = 'win'");
    assert_like(&progress(&mut ana, "ana").await, json!({"next_level": "bot:3"}));
}

#[tokio::test]
async fn the_graph_has_a_point_for_each_game_and_forgets_a_void_one() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let mut rooms = Vec::new();
    for _ in 0..3 {
        let room = ana.creates(json!({})).await;
        beto.joins(&room).await;
        ana.plays(&room, OPENING[0]).await;
        beto.plays(&room, OPENING[1]).await;
        beto.plays(&room, "X").await;
        rooms.push(room);
    }
    let ratings = async |reader: &mut Wire| -> Vec<_> {
        progress(reader, "ana").await["ratings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["rating"].as_i64())
            .collect()
    };
    let before = ratings(&mut beto).await;
    let profile = beto.does(json!({"type": "profile", "alias": "ana"})).await;
    assert!(before.len() == 3 && before.is_sorted() && before[2] == profile["totals"][0]["rating"].as_i64());

    server.admin(json!({"action": "void", "room": rooms[2]})).await;
    assert_eq!(ratings(&mut beto).await, before[..2]);
}
