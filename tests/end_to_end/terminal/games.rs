//! Whole games, from registering to the ranking.

use super::{PICK_THE_PLAYERS, QUICK_BOTS, game_through, printed};
use crate::fixture::{OPENING, Terminal, TestServer, assert_like, replicado};
use protocol::game::{GameKind, Options, Outcome, Reason, Status, Step};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;
use tempfile::TempDir;

/// The moves of a random game that Red wins by emptying a board.
pub fn game_that_empties_a_board() -> Vec<String> {
    let played = |seed| {
        let (mut game, mut moves) = (GameKind::Replicado.start(&Options::new()).unwrap(), Vec::new());
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        while let Some(&mv) = game.legal_moves().choose(&mut chance) {
            game.apply(Step { mv, drawn: None });
            moves.push(mv.to_string());
        }
        (game.status() == Status::Over(Outcome::new([0], Reason::NoPieces))).then_some(moves)
    };
    (0..).find_map(played).unwrap()
}

async fn both_see(ana: &mut Terminal, beto: &mut Terminal, marker: &str) {
    tokio::join!(ana.sees(marker), beto.sees(marker));
}

#[tokio::test]
async fn two_friends_finish_games_by_every_ending_and_the_ranking_outlives_a_crash() {
    let mut server = TestServer::start().await;
    let invitation = server.prints("replicado connect ").await;
    let (mut ana, mut beto, _) = game_through(&invitation, &server).await;

    let moves = game_that_empties_a_board();
    ana.types(&moves.iter().step_by(2).collect::<Vec<_>>()).await;
    beto.types(&moves.iter().skip(1).step_by(2).collect::<Vec<_>>()).await;
    both_see(&mut ana, &mut beto, "ana wins: a board has no enemy pieces left.").await;

    ana.chooses(&PICK_THE_PLAYERS).await;
    ana.chooses(&["beto", "ana", "6 rows", "Por turnos"]).await;
    ana.types(&["1"]).await;
    ana.chooses(&["No clock"]).await;
    beto.sees("ana challenges you to Replicado, 6 rows, 1 turn.").await;
    beto.types(&["accept", "1 a1 se 1 a1"]).await;
    ana.sees("Columns: 1:A 2:R 3:- 4:- 5:-").await;
    ana.sees("Last turn.").await;
    ana.types(&["1 F5 N 1 F5"]).await;
    both_see(&mut ana, &mut beto, "Draw: the columns were counted.").await;

    ana.types(&["rematch"]).await;
    beto.sees("ana wants a rematch").await;
    beto.types(&["accept", "x"]).await;
    both_see(&mut ana, &mut beto, "ana wins: by resignation.").await;

    beto.types(&["rematch"]).await;
    ana.sees("beto wants a rematch").await;
    ana.types(&["rematch", "E"]).await;
    beto.sees("ana offers a draw. beto, type E").await;
    beto.types(&["e"]).await;
    both_see(&mut ana, &mut beto, "Draw: by agreement.").await;

    beto.chooses(&["See the ranking"]).await;
    beto.sees("you are 2 of 2").await;
    beto.sees("1  ana          4    2").await;

    for _ in ["before the crash", "after it"] {
        let elsewhere = TempDir::new().unwrap();
        let ranking =
            replicado(elsewhere.path()).args(["ranking", "--json", "--server", &invitation]).output().await;
        let rows = json!([{"alias": "ana", "games": 4, "wins": 2}, {"alias": "beto", "games": 4, "wins": 0}]);
        assert_like(
            &printed(&ranking.unwrap()).parse().unwrap(),
            json!({"type": "ranking", "rows": rows, "total": 2}),
        );
        server.kill_and_restart().await;
    }
}

#[tokio::test]
async fn the_boards_have_the_mandatory_format_and_a_refused_move_is_asked_for_again() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, _) = game_through(server.address, &server).await;

    ana.types(&["1 A1 E 1 A1", "1 A1 XX 1 A1", "moves 1 a1", "1, a1, sureste, 2, 13"]).await;
    ana.sees("A2 blocks the preparation.").await;
    ana.sees("Type a move, like").await;
    ana.sees("The direction must be").await;
    assert_eq!(ana.sees("1 A1 SE 3").await.trim(), "A1 / A2");

    beto.sees("ana played 1 A1 SE 2 A3: A1 to C3 on board 1, replicated from A3 to C5 on board 2.").await;
    let board = |rows: [&str; 5]| {
        format!("  1 2 3 4 5\n +-+-+-+-+-+\n{}", rows.map(|row| format!("{row}\n +-+-+-+-+-+\n")).concat())
    };
    let upper = board(["A| |R|R|R|R|", "B| | | | | |", "C| | |R| | |", "D| | | | | |", "E|A|A|A|A|A|"]);
    let lower = board(["A|R|R| |R|R|", "B| | | | | |", "C| | | | |R|", "D| | | | | |", "E|A|A|A|A|A|"]);
    assert!(beto.seen.join("\n").contains(&format!("{upper}{lower}-------------\n")));
    beto.sees("Your turn, beto (Blue).").await;
}

#[tokio::test]
async fn a_whole_game_at_one_keyboard_can_be_piped_in_as_windows_saves_it() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--lang", "es"]);
    let script = [
        "\u{feff}1",
        "Ana",
        "0",
        "20",
        "ana",
        "1",
        "Beto",
        "9",
        "ANA",
        "beto",
        "9",
        "2",
        "2",
        "1",
        "ana",
        "sí",
        "beto",
        "8",
        "5",
        "1",
        "",
    ];
    let game = ["e", "no", "e", OPENING[0], "x", "revancha", "e", "e", "3", "4"];
    terminal.types(&script.iter().chain(&game).map(|line| format!("{line}\r")).collect::<Vec<_>>()).await;

    for expected in [
        "La edad debe ser un número entero de 1 a 120.",
        "El alias ANA ya está en uso",
        "«9» no está en el menú",
        "Las filas van de 5 a 7.",
        "ana ofrece empate. beto, escribe E",
        "beto rechazó el empate.",
        "Gana ana: por abandono.",
        "Rojo: beto (0) · Azul: ana (1)",
        "beto ofrece empate. ana, escribe E",
        "Empate: de común acuerdo.",
        "1  ana             2        1",
    ] {
        terminal.sees(expected).await;
    }
    assert!(terminal.ends().await.status.success());
    assert_eq!(terminal.count("\u{1b}"), 0);
}

/// Answers each of the game's prompts until it ends, with a crash of the server at the third.
async fn play_out(ana: &mut Terminal, server: &mut TestServer, reason: &str) {
    for prompts in 0.. {
        let line = loop {
            let line = ana.sees("").await;
            if ["Press Enter to draw", "Press Enter to roll", "Use your power now", reason]
                .iter()
                .any(|marker| line.contains(marker))
            {
                break line;
            }
        };
        if line.contains(reason) {
            return;
        }
        if prompts == 2 {
            server.kill_and_restart().await;
        }
        ana.types(&[if line.contains("power") { "yes" } else { "" }]).await;
    }
}

#[tokio::test]
async fn sacaito_against_three_bots_is_narrated_to_the_end_across_a_crash() {
    let mut server = TestServer::start_with(&QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.types(&["play sacaito"]).await;
    ana.chooses(&["Open a room and wait", "No clock"]).await;
    ana.types(&["y", "bots"]).await;
    ana.sees("Opening draw: ana ").await;
    play_out(&mut ana, &mut server, ": most points.").await;

    assert_eq!(
        [" draws ", "ana draws ", "Standings after hand", "Final totals"].map(|marker| ana.count(marker)),
        [52, 13, 12, 1]
    );
}

#[tokio::test]
async fn dados_is_played_to_three_rolls_and_a_rematch_carries_the_count() {
    let mut server = TestServer::start_with(&QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.chooses(&["Play", "Dados", "Against the computer"]).await;
    play_out(&mut ana, &mut server, ": three rolls won.").await;
    assert!([ana.count("ana wins the roll"), ana.count("bot:3 wins the roll")].contains(&3));

    ana.types(&["rematch"]).await;
    let games = ana.sees("Games").await;
    assert_eq!(games.split_whitespace().map(|count| count.parse::<u32>().unwrap()).sum::<u32>(), 1);
}

#[tokio::test]
async fn four_bots_can_be_watched_to_the_end() {
    let server = TestServer::start_with(&QUICK_BOTS).await;
    let mut ana = Terminal::guest(server.address, "ana").await;
    ana.chooses(&["Play", "Sacaito", "Watch the computer play itself"]).await;
    ana.sees(": most points.").await;
    assert_eq!(ana.count(" draws "), 52);
}
