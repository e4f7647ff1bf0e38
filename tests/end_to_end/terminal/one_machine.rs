//! The embedded server: two terminals on one data folder, and a host with guests.

use super::{OPEN_A_ROOM, PICK_THE_PLAYERS, USUAL_OPTIONS, failure};
use crate::fixture::{OPENING, Terminal, TestServer, replicado};
use tempfile::TempDir;

#[tokio::test]
async fn two_terminals_play_each_other_and_either_may_quit_first() {
    let home = TempDir::new().unwrap();
    let mut ana = Terminal::open(home.path(), &[]);
    ana.registers("ana").await;
    let mut beto = Terminal::open(home.path(), &[]);
    beto.registers("beto").await;

    beto.chooses(&PICK_THE_PLAYERS).await;
    beto.chooses(&["ana", "No", "beto"]).await;
    beto.chooses(&USUAL_OPTIONS).await;
    ana.sees("beto challenges you").await;
    ana.types(&["accept", OPENING[0], "quit"]).await;
    assert!(ana.ends().await.status.success());

    beto.types(&[OPENING[1]]).await;
    beto.sees("beto played").await;
    let mut ana = Terminal::open(home.path(), &["--as", "ANA"]);
    ana.types(&["", OPENING[2]]).await;
    beto.sees("ana played 1 A2 S 1 A2").await;
}

#[tokio::test]
async fn a_game_at_one_keyboard_goes_on_at_the_next_start() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.registers("ana").await;
    terminal.registers("beto").await;
    terminal.registers("carla").await;
    terminal.chooses(&PICK_THE_PLAYERS).await;
    terminal.chooses(&["ana", "Yes", "beto", "Yes"]).await;
    terminal.chooses(&USUAL_OPTIONS).await;
    terminal.types(&[OPENING[0]]).await;
    terminal.ends().await;

    let mut terminal = Terminal::open(home.path(), &[]);
    terminal.types(&["", OPENING[1], OPENING[2]]).await;
    terminal.sees("ana played 1 A2 S 1 A2").await;
}

#[tokio::test]
async fn an_invitation_leads_into_the_hosts_room_and_guests_hear_when_the_host_quits() {
    let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut ana = Terminal::open(home.path(), &["host", "--listen", "127.0.0.1:0"]);
    ana.sees("replicado connect https://127.0.0.1:").await;
    ana.sees("It works only on this machine").await;
    ana.registers("ana").await;
    ana.chooses(&OPEN_A_ROOM).await;
    let room = ana.sees_room().await;
    ana.types(&["invite"]).await;
    let link = ana.sees("replicado connect ").await;
    assert!(link.contains(&format!("/r/{room}#")));

    let mut beto = Terminal::open(elsewhere.path(), &["connect", &link]);
    beto.types(&["Beto", "20", "beto"]).await;
    beto.sees("ana's turn").await;
    ana.ends().await;
    beto.sees("The host has stopped the server; your games are saved.").await;
}

#[tokio::test]
async fn what_stops_a_start_is_one_sentence_that_says_what_to_do() {
    let (mut server, home) = (TestServer::start().await, TempDir::new().unwrap());
    let address = server.address.to_string();
    let cause = async |folder: &std::path::Path, arguments: &[&str]| {
        failure(&replicado(folder).args(arguments).output().await.unwrap())
    };

    assert!(
        cause(home.path(), &["host", "--listen", &address]).await.contains("is in use: close the program")
    );
    assert!(
        cause(&server.file("log").join("data"), &[]).await.contains("choose another folder with --data-dir")
    );
    assert!(cause(home.path(), &["connect", "two words"]).await.contains("is not an address"));

    assert!(cause(&home.path().join("typo"), &["admin", "players"]).await.contains("There is no database"));

    let damaged = TempDir::new().unwrap();
    std::fs::write(damaged.path().join("accounts.json"), "{\"servers\":").unwrap();
    assert!(cause(damaged.path(), &["connect", &address]).await.contains("left as it is"));
    assert_eq!(std::fs::read_to_string(damaged.path().join("accounts.json")).unwrap(), "{\"servers\":");

    server.kill().await;
    assert!(
        cause(home.path(), &["connect", &address])
            .await
            .contains(&format!("Nothing is listening at {address}"))
    );
}

#[tokio::test]
async fn options_that_another_terminals_server_would_ignore_are_refused() {
    let home = TempDir::new().unwrap();
    let mut first = Terminal::open(home.path(), &[]);
    first.sees("Register a player").await;
    let host = replicado(home.path()).args(["host", "--join-code", "otter"]).output().await.unwrap();
    assert!(failure(&host).contains("these options would not apply"));
}

#[tokio::test]
async fn a_teachers_client_leaves_the_folder_to_a_server_that_restarts() {
    let mut server = TestServer::start().await;
    let mut teacher = Terminal::open(&server.folder(), &[]);
    teacher.registers("profe").await;
    #[cfg(unix)]
    {
        server.terminate("INT").await;
        teacher.sees("This machine's server has stopped").await;
        server.restart().await;
    }
    server.kill_and_restart().await;
    teacher.types(&["ranking"]).await;
    teacher.sees("you are 1 of 1").await;
}

#[tokio::test]
async fn each_terminal_sees_the_accounts_and_the_new_password_of_the_other() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (Terminal::open(home.path(), &[]), Terminal::open(home.path(), &[]));
    other.sees("Register a player").await;
    one.registers("ana").await;
    other.types(&["login ana", "play dados"]).await;
    other.chooses(&["Open a room and wait", "No clock", "Yes"]).await;
    other.sees_room().await;

    one.types(&["password", "un secreto", "un secreto"]).await;
    one.sees("The password is set").await;
    one.registers("beto").await;
    one.types(&["join ana"]).await;
    other.sees("Your turn, ana").await;
}
