//! Games that start from a position, and the engine's view of one.

use crate::fixture::{TestServer, assert_like};
use serde_json::{Value, json};

const START: &str = "RRRRR/...../...../...../AAAAA RRRRR/...../...../...../AAAAA R";
/// Blue wins with [`WIN`].
pub const ENDGAME: &str = "R..../...../...../...../...../....A R..../A..../...../...../...../..... A";
pub const WIN: &str = "1 F5 N 1 B1";

fn analyse(position: &str) -> Value {
    json!({"type": "analyse", "position": position})
}

#[tokio::test]
async fn a_game_from_a_position_survives_a_restart_and_is_not_ranked() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"position": ENDGAME.to_lowercase()})).await;
    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    beto.resumes(server.address).await;
    beto.sees(json!({"room": room, "position": ENDGAME, "turn": 1, "options": {"rows": 6}})).await;
    assert_like(&beto.plays(&room, WIN).await["result"], json!({"winners": [1], "reason": "no_pieces"}));

    ana.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
    let history = ana.does(json!({"type": "history", "alias": "ana"})).await;
    assert_like(&history["games"], json!([{"room": room, "position": ENDGAME}]));
    let record = String::from_utf8(server.run(&["export", &room]).await.stdout).unwrap();
    assert!(record.contains(&format!("position: {ENDGAME}\n")), "{record}");
    let rematch = ana.does(json!({"type": "rematch", "room": room})).await;
    assert_like(&rematch, json!({"position": ENDGAME, "seats": [{"alias": "beto"}, {"alias": "ana"}]}));

    // Taking a result back counts all the other games again.
    let ranked = ana.creates(json!({})).await;
    beto.joins(&ranked).await;
    beto.plays(&ranked, "X").await;
    assert!(server.run(&["admin", "void", &ranked]).await.status.success());
    ana.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;
}

#[tokio::test]
async fn a_bot_on_turn_in_the_position_moves_first() {
    let server = crate::bots::brisk_server().await;
    let mut ana = server.register("ana").await;
    ana.creates(json!({"position": ENDGAME, "seats": ["ana", "bot:3"]})).await;
    ana.sees(json!({"type": "played", "seat": 1, "result": {"winners": [1]}})).await;
}

#[tokio::test]
async fn no_game_starts_from_an_impossible_or_finished_position() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    for (create, reason) in [
        (json!({"position": START.replacen("/.", "/R", 1)}), "position_crowded"),
        (json!({"position": START.replacen("RRRRR", ".....", 1)}), "position_finished"),
        (json!({"position": ""}), "position_parts"),
        (json!({"position": ENDGAME, "options": {"rows": 5}}), "position_other_rows"),
        (json!({"position": START, "game": "dados"}), "position_only_replicado"),
    ] {
        let mut request = json!({"type": "create", "game": "replicado"});
        request.as_object_mut().unwrap().extend(create.as_object().unwrap().clone());
        ana.is_refused(request, &format!("bad_request/{reason}")).await;
    }
}

#[tokio::test]
async fn the_engine_gives_its_three_best_moves_with_their_chances() {
    let server = TestServer::start().await;
    server.connect().await.is_refused(analyse(ENDGAME), "unauthorized/not_signed_in").await;
    let mut ana = server.register("ana").await;
    let analysis = ana.does(analyse(ENDGAME)).await;
    assert_like(&analysis, json!({"position": ENDGAME, "best": [{"move": WIN, "chances": 100}]}));
    let best = ana.does(analyse(START)).await["best"].take();
    let chances: Vec<_> =
        best.as_array().unwrap().iter().map(|best| best["chances"].as_u64().unwrap()).collect();
    assert!(chances.len() == 3 && chances.iter().rev().is_sorted(), "{best}");

    let over = json!({"type": "analyse", "position": START, "plies_left": 0});
    assert_eq!(ana.does(over).await["best"], json!([]));
    let too_long = json!({"type": "analyse", "position": START, "plies_left": 1001});
    ana.is_refused(too_long, "bad_request/out_of_range").await;
    ana.is_refused(analyse("RRRRR"), "bad_request/position_parts").await;
}

#[tokio::test]
async fn a_player_gets_no_help_with_their_own_live_game_however_they_disguise_it() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, "1 A1 SE 2 A3").await;
    let live = ".RRRR/...../..R../...../AAAAA RR.RR/...../....R/...../AAAAA A";
    let disguises = [
        live,
        ".RRRR/...../..R../...../AAAAA RR.RR/...../....R/...../AAAAA R",
        "RR.RR/...../R..../...../AAAAA RRRR./...../..R../...../AAAAA A",
        ".RRRR/...../..R../A..../.AAAA RR.RR/...../....R/A..../.AAAA R",
    ];
    for position in disguises {
        beto.is_refused(analyse(position), "unauthorized/position_is_live").await;
    }
    let against_a_bot =
        json!({"type": "create", "game": "replicado", "position": live, "seats": ["beto", "bot:5"]});
    beto.is_refused(against_a_bot, "unauthorized/position_is_live").await;

    beto.does(analyse(ENDGAME)).await;
    let mut carla = server.register("carla").await;
    carla.creates(json!({"position": live, "seats": ["bot:1", "carla"]})).await;
    carla.does(analyse(live)).await;
    beto.plays(&room, "X").await;
    beto.does(analyse(live)).await;
}
