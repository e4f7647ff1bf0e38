//! The commands that print something and exit.

use super::{failure, printed};
use crate::fixture::{OPENING, TestServer};
use serde_json::json;

#[tokio::test]
async fn an_exported_game_replays_however_it_was_saved_and_a_wrong_one_names_its_line() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({"game": "replicado"})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    beto.plays(&room, "X").await;

    let record = printed(&server.run(&["export", &room.to_lowercase()]).await);
    let expected = "game: replicado\nrows: 5\nplayers: ana, beto\nresult: 1-0 resigned\n\n1. 1 A1 SE 2 A3\n2. 1 E1 N 1 E1\n";
    assert_eq!(record, expected);

    let replay = async |bytes: Vec<u8>| {
        std::fs::write(server.file("game.txt"), bytes).unwrap();
        server.run(&["replay", server.file("game.txt").to_str().unwrap()]).await
    };
    let shown = printed(&replay(record.clone().into()).await);
    assert!(
        shown.contains("2. beto played 1 E1 N 1 E1") && shown.ends_with("ana wins: by resignation.\n"),
        "{shown}"
    );
    let from_windows = format!("\u{feff}{}", record.to_lowercase().replace('\n', " \r\n"));
    assert_eq!(
        printed(&replay(from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect()).await),
        shown
    );
    assert_eq!(printed(&replay(from_windows.into()).await), shown);
    assert_eq!(printed(&replay(record.replace('\n', "\r").into()).await), shown);

    let cause = failure(&replay(record.replace("E1 N 1", "E1 E 1").into()).await);
    assert!(cause.ends_with("game.txt, line 7: E2 blocks the preparation.\n"), "{cause}");
    assert!(failure(&replay(vec![b'\n'; 3 << 20]).await).contains("is larger than 2 MB"));
    assert!(failure(&server.run(&["export", "ZZZZZZ"]).await).contains("There is no room ZZZZZZ"));
}

#[tokio::test]
async fn the_ranking_lists_every_player_even_with_no_server_running() {
    let mut server = TestServer::start_with(&["--no-rate-limit"]).await;
    let mut registrar = server.connect().await;
    for number in 0..120 {
        registrar.registers(&format!("p{number:03}")).await;
    }
    server.kill().await;

    let ranking = printed(&server.run(&["ranking", "--game", "Dados", "--lang", "es"]).await);
    let lines: Vec<_> = ranking.lines().collect();
    assert_eq!(lines[..2], ["Ranking de Dados", "  #  Jugador  Partidas  Ganadas"]);
    assert_eq!((lines.len(), lines[121]), (122, "120  p119            0        0"));
}

#[tokio::test]
async fn help_is_in_the_chosen_language_and_a_wrong_option_exits_with_2() {
    let server = TestServer::start().await;
    assert!(
        printed(&server.run(&["serve", "--help", "--lang", "es"]).await)
            .starts_with("Ejecutar solo el servidor")
    );
    assert!(printed(&server.run(&["--help"]).await).contains("Examples:\n  replicado "));
    assert_eq!(server.run(&["serve", "--listen", "nowhere"]).await.status.code(), Some(2));
}
