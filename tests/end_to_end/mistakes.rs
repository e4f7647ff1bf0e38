//! A player's own mistakes, which a review turns into puzzles.

use crate::fixture::{TestServer, Wire, assert_like, eventually, text};
use crate::puzzles::{giving_up, puzzle, solution};
use serde_json::{Value, json};

/// Blue runs too far ahead, and Red pushes the piece off.
const BLUNDER: [&str; 3] = ["1 A1 S 1 A1", "1 E3 N 3 E3", "1 A5 SO 3 A4"];

/// Ana and Beto, after she has reviewed the game that he lost, with the name of his blunder.
async fn after_a_blunder(server: &TestServer) -> (Wire, Wire, String) {
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, BLUNDER[0]).await;
    beto.plays(&room, BLUNDER[1]).await;
    ana.plays(&room, BLUNDER[2]).await;
    beto.plays(&room, "X").await;
    beto.is_refused(json!({"type": "puzzle", "puzzle": "mistakes"}), "not_found/no_mistakes").await;
    ana.does(json!({"type": "review", "room": room})).await;
    (ana, beto, format!("{room}-1"))
}

#[tokio::test]
async fn a_mistake_is_set_only_to_its_maker_and_any_good_move_mends_it() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, name) = after_a_blunder(&server).await;
    ana.is_refused(json!({"type": "puzzle", "puzzle": name}), "not_found/no_such_mistake").await;
    assert_eq!(
        ana.does(json!({"type": "progress", "alias": "beto"})).await["solver"]["mistakes"],
        Value::Null
    );

    let posed = puzzle(&mut beto, "next").await;
    assert_like(
        &posed,
        json!({"puzzle": name, "goal": "improve", "played": BLUNDER[1], "solver": {"mistakes": 1}}),
    );
    // It can be skipped.
    let next = beto.does(json!({"type": "puzzle", "after": name})).await;
    assert!(text(&next["puzzle"]).parse::<u16>().is_ok());

    let other = &posed["alternatives"][0];
    let mended = beto.does(json!({"type": "solve", "puzzle": name, "moves": other})).await;
    assert_like(
        &mended,
        json!({"correct": true, "returns": null, "change": null, "solver": {"mistakes": null}}),
    );
    beto.is_refused(json!({"type": "puzzle", "puzzle": "mistakes"}), "not_found/no_mistakes").await;
}

#[tokio::test]
async fn a_mistake_made_again_waits_and_is_not_mended_with_its_answer_in_view() {
    let server = TestServer::start().await;
    let (_ana, mut beto, name) = after_a_blunder(&server).await;
    let posed = puzzle(&mut beto, "mistakes").await;
    let again = beto.does(json!({"type": "solve", "puzzle": name, "moves": [BLUNDER[1]]})).await;
    assert_like(&again, json!({"correct": false, "returns": true}));
    assert_like(&beto.does(solution(&posed)).await, json!({"correct": true, "returns": true}));
    beto.is_refused(json!({"type": "puzzle", "puzzle": "mistakes"}), "not_found/no_mistakes_due").await;
    assert_ne!(puzzle(&mut beto, "next").await["puzzle"], name);
}

#[tokio::test]
async fn a_missed_mistake_returns_until_it_is_solved() {
    let server = TestServer::start_with(&["--limit", "mistake_return_seconds=1"]).await;
    let (_ana, mut beto, name) = after_a_blunder(&server).await;
    let posed = puzzle(&mut beto, &name).await;
    beto.does(giving_up(&posed)).await;
    eventually("the mistake to return", async || puzzle(&mut beto, "next").await["puzzle"] == name).await;
    assert_like(&beto.does(solution(&posed)).await, json!({"correct": true, "returns": null}));
}
