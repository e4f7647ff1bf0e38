//! Real client processes, as people and scripts use them.

mod accounts;
mod analysis;
mod commands;
mod company;
#[cfg(unix)]
mod full_screen;
pub mod games;
mod invitations;
mod learning;
mod links;
#[cfg(unix)]
mod newcomers;
mod one_machine;
mod returning;
#[cfg(unix)]
mod window;

use crate::fixture::{Terminal, TestServer};

pub const OPEN_A_ROOM: [&str; 7] =
    ["Play", "Replicado", "Open a room and wait", "5 rows", "Sin Fichas", "No clock", "Yes"];
const PICK_THE_PLAYERS: [&str; 3] = ["Play", "Replicado", "Pick the players"];
const USUAL_OPTIONS: [&str; 3] = ["5 rows", "Sin Fichas", "No clock"];
const AGAINST_A_BEGINNER: [&str; 3] = ["Play", "Replicado against the computer", "Beginner"];
const QUICK_BOTS: [&str; 2] = ["--limit", "bot_pace_millis=1"];

/// Ana as Red and Beto as Blue, each from a machine of their own, with Ana to move.
async fn game_through(ana_address: impl ToString, server: &TestServer) -> (Terminal, Terminal, String) {
    let mut ana = Terminal::guest(ana_address, "ana").await;
    let mut beto = Terminal::guest(server.address, "beto").await;
    ana.chooses(&OPEN_A_ROOM).await;
    let room = ana.sees_room().await;
    beto.types(&["join ANA"]).await;
    ana.sees("Your turn, ana (Red)").await;
    beto.sees("ana's turn (Red)").await;
    (ana, beto, room)
}

fn printed(output: &std::process::Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout.clone()).unwrap()
}

fn failure(output: &std::process::Output) -> String {
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr.clone()).unwrap()
}
