//! What someone who has read no manual tries.

use super::window::Window;
use crate::fixture::{OPENING, Terminal, TestServer};
use tempfile::TempDir;

const AT_ONE_KEYBOARD: [&str; 2] = ["Play", "Replicado for two at this keyboard"];

#[tokio::test]
async fn two_at_one_keyboard_start_in_six_answers_and_either_resigns_at_any_moment() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    for alias in ["carla", "ana", "beto"] {
        terminal.registers(alias).await;
    }
    terminal.chooses(&AT_ONE_KEYBOARD).await;
    terminal.chooses(&["carla", "ana", "6 rows"]).await;
    terminal.types(&["12"]).await;
    terminal.sees("6 rows, 12 turns").await;
    terminal.sees("Your turn, carla (Red)").await;
    terminal.ends().await;

    // The numbers are the same for both seats, and whoever played last.
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.types(&["", "X beto", "x ANA"]).await;
    terminal.sees("Nobody called \"beto\" is playing").await;
    terminal.sees("carla wins: by resignation").await;
    terminal.chooses(&AT_ONE_KEYBOARD).await;
    terminal.types(&["1", "2", "5", "1"]).await;
    terminal.sees("Red: ana · Blue: beto").await;
}

#[tokio::test]
async fn the_computer_is_played_as_blue_on_seven_rows_with_the_example_move() {
    let server = TestServer::start_with(&super::QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.chooses(&[
        "Play",
        "Replicado against the computer",
        "Change your colour or the board",
        "Blue",
        "7 rows",
    ])
    .await;
    ana.sees("(Blue, 7 rows)").await;
    ana.chooses(&["Beginner"]).await;
    ana.sees("Your turn, ana (Blue)").await;
    let example = ana.sees("Type a move, like ").await.replace('.', "");
    ana.types(&[&example]).await;
    ana.sees(&format!("ana played {example}: G")).await;
}

#[tokio::test]
async fn the_full_screen_marks_a_fall_narrates_in_whole_lines_and_takes_the_menus_numbers_after_a_game() {
    let mut window = Window::open(&[], &[]);
    window.registers("ana").await;
    for label in [AT_ONE_KEYBOARD[0], AT_ONE_KEYBOARD[1], "ana"] {
        window.chooses(label).await;
    }
    window.shows("Blue: who?").await;
    window.chooses("Someone new").await;
    for (question, answer) in [
        ("Your name", "B"),
        ("Your age", "9"),
        ("Your alias", "beto"),
        ("5 rows", "5"),
        ("Which ending?", "1"),
    ] {
        window.answers(question, answer).await;
    }
    window.answers("Your turn, ana", OPENING[0]).await;
    window.shows("ana played 1 A1 SE 2 A3: A1 to C3 on board 1,").await;
    // The replica lands on C5, and Red's piece there goes over the right edge.
    window.types("1 E3 NE 2 E3");
    window.shows("│(R)│").await;
    window.answers("×", "").await;
    window.shows("│[A]│").await;
    window.shows("pushed the piece on C5").await;
    let screen = window.emulator.screen().contents();
    assert!(screen.matches('×').count() == 1 && !screen.contains("A×"), "{screen}");

    window.answers("Your turn", "X").await;
    window.shows("Who resigns").await;
    window.chooses("beto").await;
    window.answers("ana wins", "3").await;
    window.shows("Replicado ranking").await;
}

#[tokio::test]
async fn the_menu_shows_a_whole_address_and_one_line_on_the_certificate() {
    let home = TempDir::new().unwrap();
    std::fs::write(
        home.path().join("accounts.json"),
        r#"{"format":1,"last":"https://192.168.150.210:17375/"}"#,
    )
    .unwrap();
    let mut window = Window::open_in(home, &["host", "--listen", "127.0.0.1:0"], &[]);
    window.shows("Return to 192.168.150.210:17375").await;
    window.shows("after a warning about the certificate.").await;
    assert!(!window.emulator.screen().contents().contains("--acme"));
    window.chooses("Invite a friend").await;
    window.shows("--acme").await;
}
