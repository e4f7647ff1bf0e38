//! Someone alone: the tutorial, then the computer with its hints, review and second tries.

use super::{AGAINST_A_BEGINNER, QUICK_BOTS};
use crate::fixture::{Terminal, TestServer};
use protocol::lessons::LESSONS;
use tempfile::TempDir;

#[tokio::test]
async fn a_newcomer_is_offered_the_tutorial_and_can_finish_it() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.sees("New to Replicado? Choose 5").await;
    terminal.types(&["5", "1 A1 S 1 A1", "hint"]).await;
    terminal.sees("That is a legal move, but").await;
    terminal.sees(LESSONS[0].solution).await;
    terminal.types(&LESSONS.iter().flat_map(|lesson| [lesson.solution, ""]).collect::<Vec<_>>()).await;
    terminal.sees("That was the last lesson.").await;
    assert_eq!(terminal.count("Press Enter to go on."), LESSONS.len());
}

#[tokio::test]
async fn she_plays_a_hint_takes_it_back_and_reviews_the_game() {
    let server = TestServer::start_with(&QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.chooses(&AGAINST_A_BEGINNER).await;
    ana.types(&["hint"]).await;
    let room = ana.sees_room().await;
    let hint = ana.sees("Hint: ").await;
    // The second Enter is a slip of the finger.
    ana.types(&[&hint, ""]).await;
    ana.sees("bot:1 played").await;

    ana.types(&["retry"]).await;
    assert_ne!(ana.sees_room().await, room);
    ana.types(&[&format!("join {room}"), "x", "review", "2"]).await;
    ana.sees("The chances of ana, move by move:").await;
    assert_eq!(ana.sees("").await.chars().count(), 3);
    ana.sees("The end, after move 2").await;
    ana.sees("bot:1 wins: by resignation.").await;
}
