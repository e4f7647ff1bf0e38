//! Both faces on a real terminal.

use super::{AGAINST_A_BEGINNER, PICK_THE_PLAYERS, USUAL_OPTIONS, window::Window};
use crate::fixture::{OPENING, Terminal, TestServer};

const CTRL_C: &str = "\x03";
const DOWN: &str = "\x1b[B";

#[tokio::test]
async fn a_whole_game_is_played_with_the_keyboard_the_arrows_and_the_mouse() {
    let server = TestServer::start().await;
    let mut ana = Window::open(&["connect", &server.address.to_string()], &[]);
    ana.registers("ana").await;
    let mut beto = Terminal::guest(server.address, "beto").await;
    beto.chooses(&PICK_THE_PLAYERS).await;
    beto.chooses(&["ana", "beto", "5 rows", "Por turnos"]).await;
    beto.types(&["3"]).await;
    beto.chooses(&["No clock"]).await;
    beto.types(&["1 E1 N 1 E1", "1 E2 N 1 E2", "1 E3 N 1 E3"]).await;

    ana.answers("beto challenges you", "accept").await;
    assert!(ana.output.contains(&b'\x07'));
    ana.answers("Your turn, ana", "1 a1 s 1 a1").await;
    ana.shows("2. 1 E1 N 1 E1").await;
    ana.types(&format!("{DOWN}\r\r\r"));
    ana.shows("4. 1 E2 N 1 E2").await;
    for (column, row) in [(26, 7), (26, 8), (26, 15)] {
        ana.types(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
    }
    beto.sees("ana played 1 A5 S 1 A5").await;
    ana.answers("the columns were counted", "ranking").await;
    ana.shows("Replicado ranking").await;

    ana.types(CTRL_C);
    ana.ends_cleanly().await;
}

#[tokio::test]
async fn sigterm_gives_the_terminal_back_and_no_color_is_honoured() {
    let mut window = Window::open(&[], &[("NO_COLOR", "1")]);
    window.shows("New to Replicado?").await;
    assert!(window.emulator.screen().alternate_screen());
    assert!(!String::from_utf8_lossy(&window.output).contains("38;5;"));

    let kill = format!("kill -TERM {}", window.child.process_id().unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    window.ends_cleanly().await;
}

#[tokio::test]
async fn the_host_is_asked_before_quitting_while_a_guest_plays() {
    let mut ana = Window::open(&["host", "--listen", "127.0.0.1:0"], &[]);
    ana.registers("ana").await;
    ana.shows("It works only on this machine").await;
    let screen = ana.emulator.screen().contents();
    let mut beto =
        Terminal::guest(screen.lines().find(|line| line.contains("https://")).unwrap(), "beto").await;
    beto.chooses(&AGAINST_A_BEGINNER).await;
    beto.sees("Your turn").await;

    ana.types(CTRL_C);
    ana.answers("A guest is playing on this machine", "").await;
    ana.chooses("Quit").await;
    ana.answers("A guest is playing on this machine", "y").await;
    ana.ends_cleanly().await;
    beto.sees("The host has stopped the server").await;
}

#[tokio::test]
async fn line_mode_keeps_a_half_typed_line_recalls_history_and_hides_a_password() {
    let server = TestServer::start().await;
    let mut ana = Window::open(&["--lines", "connect", &server.address.to_string()], &[]);
    ana.registers("ana").await;
    ana.types("password\r");
    ana.answers("A new password", "un secreto").await;
    ana.answers("The same password", "un secreto").await;
    let mut beto = Terminal::guest(server.address, "beto").await;
    beto.chooses(&PICK_THE_PLAYERS).await;
    beto.chooses(&["ana", "beto"]).await;
    beto.chooses(&USUAL_OPTIONS).await;
    ana.answers("beto challenges you", "accept").await;
    ana.shows("Your turn").await;

    let prompt = format!("ana @ {}> ", server.address);
    ana.types("1 A1 S");
    ana.shows(&format!("{prompt}1 A1 S")).await;
    beto.types(&["E"]).await;
    ana.shows(&format!("or \"no\".\n{prompt}1 A1 S")).await;
    ana.types("E 2 A3\r");
    beto.sees(&format!("ana played {}", OPENING[0])).await;
    ana.shows("beto's turn").await;
    ana.types("\x1b[A\r");
    ana.shows("It is not your turn.").await;

    ana.types(CTRL_C);
    ana.ends_cleanly().await;
    assert!(!String::from_utf8_lossy(&ana.output).contains("secreto"));
}
