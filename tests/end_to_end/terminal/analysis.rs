//! The analysis board and the review, in line mode.

use super::QUICK_BOTS;
use crate::fixture::{Terminal, TestServer};
use crate::positions::{ENDGAME, WIN};
use serde_json::json;

#[tokio::test]
async fn she_moves_both_sides_branches_and_plays_the_engines_move() {
    let server = TestServer::start().await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.types(&["analyse RRRRR RRRRR R"]).await;
    ana.sees("Board 1 has 1.").await;
    ana.types(&[&format!("analyse {ENDGAME}")]).await;
    ana.sees("Move 1: Blue to play").await;
    assert!(ana.sees(&format!("a) {WIN}")).await.ends_with("100%"));

    ana.types(&["a"]).await;
    ana.sees("Blue wins: a board has no enemy pieces left.").await;
    ana.types(&["previous", "engine", "setup", "5", "", "engine"]).await;
    ana.types(&["1 A1 S 1 A1", "1 E1 N 1 E1", "1", "1 E2 N 2 E2", "previous"]).await;
    ana.sees("Branches here: 1 E1 N 1 E1, 1 E2 N 2 E2.").await;
    ana.types(&["branch", "branch", "z"]).await;
    ana.sees("Blue played 1 E2 N 2 E2").await;
    ana.sees("Blue played 1 E1 N 1 E1").await;
    ana.sees("No move is shown with the letter z.").await;
}

#[tokio::test]
async fn she_sets_pieces_up_and_plays_the_computer_from_there() {
    let server = TestServer::start_with(&QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.types(&["setup", "6", "0", "1 A1 R", "1 F5 A", "2 a1 r", ""]).await;
    ana.sees("Blue has no pieces on board 2").await;
    ana.types(&["2 B1 A", "a", ""]).await;
    ana.sees("Analysis board · Move 1: Blue to play").await;
    ana.sees(&format!("Position: {ENDGAME}")).await;
    ana.types(&["play", "1", "3", "1", "0", WIN]).await;
    ana.sees("from a position (not ranked)").await;
    ana.sees("ana wins").await;
}

#[tokio::test]
async fn her_live_game_is_refused_until_it_ends_and_then_its_review_teaches() {
    let server = TestServer::start().await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    let mut beto = server.register("beto").await;
    let room = beto.creates(json!({})).await;
    ana.types(&[&format!("join {room}")]).await;
    beto.sees(json!({"status": "playing"})).await;
    beto.plays(&room, "1 A1 S 1 A1").await;
    ana.types(&["1 E3 N 3 E3", "analyse"]).await;
    ana.sees(&format!("the position of your game in room {room}")).await;

    ana.types(&["x", "review"]).await;
    ana.sees("Review · Move 2: Blue to play").await;
    ana.sees("Move 2: ana played 1 E3 N 3 E3").await;
    ana.sees("This lets Red push ").await;
    ana.sees("b) Better: ").await;
    ana.types(&["a", ""]).await;
    ana.sees("This is what could follow move 2.").await;
    ana.sees("off the board").await;
    ana.types(&["retry"]).await;
    ana.sees("bot:3").await;
}
