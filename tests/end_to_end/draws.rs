//! Offering, declining and agreeing a draw, and games that end two ways at once.

use crate::fixture::{OPENING, TestServer, assert_like};
use serde_json::json;

#[tokio::test]
async fn an_offer_survives_its_makers_move_and_a_crash() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    assert_like(&ana.plays(&room, "E").await, json!({"draw_offer": 0, "ply": 0, "turn": 0}));
    ana.plays(&room, OPENING[0]).await;

    server.kill_and_restart().await;
    beto.resumes(server.address).await;

    beto.sees(json!({"type": "room", "draw_offer": 0})).await;
    assert_eq!(beto.plays(&room, "sí").await["result"], json!({"winners": [], "reason": "agreed"}));
    beto.sees_ranking("replicado", &[("ana", 1, 0), ("beto", 1, 0)]).await;
}

#[tokio::test]
async fn a_move_or_a_no_declines_and_the_maker_must_move_before_offering_again() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    beto.plays(&room, "E").await;

    // Ana had not seen the offer when she sent her move.
    let played = ana.does(json!({"type": "play", "room": room, "move": OPENING[0], "ply": 0})).await;
    assert_like(&played, json!({"type": "played", "result": null}));
    ana.cannot_play(&room, "yes", "illegal_move/no_draw_offered").await;
    beto.cannot_play(&room, "E", "illegal_move/move_before_offering").await;

    beto.plays(&room, OPENING[1]).await;
    beto.plays(&room, "E").await;
    assert_like(&ana.plays(&room, "no").await, json!({"type": "room", "draw_offer": null, "result": null}));
    beto.cannot_play(&room, "E", "illegal_move/move_before_offering").await;
}

#[tokio::test]
async fn twenty_offers_in_a_row_give_one_notice() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;

    for _ in 0..20 {
        assert_like(&ana.plays(&room, "E").await, json!({"draw_offer": 0, "result": null}));
    }

    assert_eq!(beto.heard().await.len(), 1);
}

#[tokio::test]
async fn two_offers_that_cross_give_one_draw() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;

    tokio::join!(ana.plays(&room, "E"), beto.plays(&room, "E"));

    assert_eq!(ana.watches(&room).await["result"]["reason"], "agreed");
    ana.sees_ranking("replicado", &[("ana", 1, 0), ("beto", 1, 0)]).await;
}

#[tokio::test]
async fn a_game_that_both_resign_at_once_has_one_result() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    let resign = json!({"type": "play", "room": room, "move": "X"});

    let (hers, his) = tokio::join!(ana.asks(resign.clone()), beto.asks(resign));

    let (late, winner, loser) =
        if hers["type"] == "room" { (his, "beto", "ana") } else { (hers, "ana", "beto") };
    assert_eq!(late["code"], "game_over");
    ana.sees_ranking("replicado", &[(winner, 1, 1), (loser, 1, 0)]).await;
}
