//! Playing among others: seeking, clocks, spectators, chat, absence and several games at once.

use super::game_through;
use crate::fixture::{OPENING, Terminal, TestServer};

#[tokio::test]
async fn two_who_seek_the_same_timed_game_are_paired_and_time_runs_out() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) =
        tokio::join!(Terminal::guest(server.address, "ana"), Terminal::guest(server.address, "beto"));
    ana.types(&["play replicado"]).await;
    ana.chooses(&["Play anyone who wants the same", "5 rows", "Sin Fichas"]).await;
    ana.types(&["4s", "5s", OPENING[0]]).await;
    ana.sees("A clock gives each player from 5 seconds to 180 minutes.").await;
    ana.sees_room().await;
    beto.types(&["play replicado"]).await;
    beto.chooses(&["Play anyone who wants the same", "5 rows", "Sin Fichas"]).await;
    beto.types(&["5s+0", OPENING[1]]).await;
    beto.sees("Red: ana 0:05 · Blue: beto 0:05").await;
    beto.sees("beto wins: on time.").await;
}

#[tokio::test]
async fn a_spectator_joins_midway_cannot_coach_and_follows_the_rematch() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = game_through(server.address, &server).await;
    ana.types(&[OPENING[0]]).await;
    beto.sees("ana played").await;

    let mut carla = Terminal::guest(server.address, "carla").await;
    carla.types(&["watch nadie", "watch beto", "x", "say play E1"]).await;
    carla.sees("No room or player here is called \"nadie\"").await;
    carla.sees("ana played 1 A1 SE 2 A3").await;
    carla.sees("You are only watching").await;
    carla.sees("<carla, watching> play E1").await;

    ana.types(&["say <b>hola</b>"]).await;
    beto.sees("<ana> <b>hola</b>").await;
    beto.types(&["mute ana"]).await;
    beto.sees("no longer see").await;
    ana.types(&["say eco", "chat no", "x", "rematch"]).await;
    beto.sees("Chat is off").await;
    ana.sees("beto does not take challenges from you").await;
    beto.types(&["unmute ana"]).await;
    beto.sees("You will see what ana says").await;
    ana.types(&["rematch"]).await;
    beto.sees("wants a rematch").await;
    assert_eq!([beto.count("play E1"), beto.count("eco")], [0, 0]);

    beto.types(&["accept"]).await;
    carla.sees("beto wins").await;
    assert_ne!(carla.sees_room().await, room);
    carla.sees("beto's turn (Red)").await;
}

/// Ana alone at the table, with Beto on turn.
async fn left_by_beto_after_a_move_each(server: &TestServer) -> Terminal {
    let (mut ana, mut beto, _) = game_through(server.address, server).await;
    ana.types(&[OPENING[0]]).await;
    beto.types(&[OPENING[1]]).await;
    ana.sees("beto played").await;
    beto.ends().await;
    ana.sees("Away: beto.").await;
    ana.types(&[OPENING[2]]).await;
    ana
}

#[tokio::test]
async fn the_long_wait_of_an_untimed_game_is_told_in_days() {
    let server = TestServer::start().await;
    let mut ana = left_by_beto_after_a_move_each(&server).await;
    ana.sees("Away: beto. You can claim the game in 14 days.").await;
}

#[tokio::test]
async fn before_both_have_moved_a_claim_only_calls_the_game_off() {
    let server = TestServer::start_with(&["--limit", "away_seconds=1"]).await;
    let (mut ana, mut beto, _) = game_through(server.address, &server).await;
    beto.ends().await;
    ana.sees("Away: beto. Type \"claim\" to call the game off").await;
    ana.types(&["claim"]).await;
    ana.sees("beto left before everyone had moved").await;
}

#[tokio::test]
async fn a_first_move_is_counted_down_and_a_game_called_off_for_it_has_a_rematch() {
    let server = TestServer::start_with(&["--limit", "first_move_seconds=2"]).await;
    let (mut ana, mut beto) =
        tokio::join!(Terminal::guest(server.address, "ana"), Terminal::guest(server.address, "beto"));
    ana.types(&["challenge beto"]).await;
    ana.chooses(&["Dados", "1 minute each"]).await;
    beto.sees("ana challenges you").await;
    beto.types(&["accept"]).await;
    beto.sees("for the first move, or the game is called off.").await;
    beto.sees("ana made no first move in time").await;
    beto.sees("You can type: rematch").await;
    beto.types(&["rematch"]).await;
    ana.sees("beto wants a rematch").await;
}

#[tokio::test]
async fn a_game_of_dados_that_is_resigned_is_counted() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) =
        tokio::join!(Terminal::guest(server.address, "ana"), Terminal::guest(server.address, "beto"));
    ana.types(&["challenge beto"]).await;
    ana.chooses(&["Dados", "No clock"]).await;
    beto.sees("ana challenges you").await;
    beto.types(&["accept", "x", "rematch"]).await;
    ana.sees("beto wants a rematch").await;
    ana.types(&["accept", "x"]).await;
    beto.sees("Seat 1: beto (1) · Seat 2: ana (1)").await;
}

#[tokio::test]
async fn after_a_countdown_the_one_who_stayed_may_claim_the_game() {
    let server =
        TestServer::start_with(&["--limit", "away_seconds=1", "--limit", "adjourned_seconds=1"]).await;
    let mut ana = left_by_beto_after_a_move_each(&server).await;
    ana.sees("Away: beto. Type \"claim\" to claim the game").await;
    ana.types(&["claim", "profile beto"]).await;
    ana.sees("ana wins: the opponent left.").await;
    ana.sees("Against you at Replicado: beto won 0, you won 1, and 0 drawn.").await;
}

#[tokio::test]
async fn a_challenge_waits_its_turn_and_a_game_off_screen_calls_its_player() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = game_through(server.address, &server).await;
    let mut carla = Terminal::guest(server.address, "carla").await;

    carla.types(&["who"]).await;
    carla.chooses(&["ana"]).await;
    carla.types(&["dados", ""]).await;
    ana.sees("carla challenges you to Dados.").await;
    ana.types(&[OPENING[0], "decline"]).await;
    carla.sees("ana declined the challenge").await;

    carla.types(&["challenge ana"]).await;
    carla.chooses(&["Dados", "No clock"]).await;
    ana.sees("carla challenges you").await;
    ana.types(&["accept"]).await;
    ana.sees("carla's turn").await;
    beto.types(&[OPENING[1]]).await;
    ana.sees(&format!("Type \"games\" or \"join {room}\"")).await;
    ana.types(&["games"]).await;
    ana.chooses(&["Your turn: beto"]).await;
    ana.types(&[OPENING[2]]).await;
    beto.sees("ana played 1 A2 S 1 A2").await;
}

#[tokio::test]
async fn an_unlisted_room_is_reached_only_by_its_code_and_x_cancels_a_wait() {
    let server = TestServer::start().await;
    let (mut ana, mut beto) =
        tokio::join!(Terminal::guest(server.address, "ana"), Terminal::guest(server.address, "beto"));
    ana.types(&["play dados"]).await;
    ana.chooses(&["Open a room and wait", "No clock"]).await;
    ana.types(&["yes", "x", "play dados"]).await;
    ana.chooses(&["Open a room and wait", "No clock"]).await;
    ana.types(&["no"]).await;
    ana.sees("You have left the room.").await;
    let room = ana.sees_room().await;

    beto.types(&["rooms", "join ana", &format!("join {}", room.to_lowercase())]).await;
    beto.sees("No other room is open").await;
    beto.sees("ana is not waiting in any room").await;
    beto.sees("ana's turn").await;
}

#[tokio::test]
async fn a_rematch_from_afar_seats_everyone_who_shared_the_keyboard() {
    let server = TestServer::start().await;
    let (mut here, mut carla) =
        tokio::join!(Terminal::guest(server.address, "ana"), Terminal::guest(server.address, "carla"));
    here.registers("beto").await;
    here.types(&["play sacaito"]).await;
    here.chooses(&["Pick the players"]).await;
    here.types(&["beto", "ana", "y", "crala", "carla", "bot:1", "", "cancel"]).await;
    here.sees("Nobody has the alias crala").await;
    carla.sees("challenges you").await;
    here.sees("You have left the room").await;

    here.types(&["play sacaito"]).await;
    here.chooses(&["Pick the players"]).await;
    here.types(&["beto", "ana", "y", "carla", "bot:1", ""]).await;
    carla.sees("challenges you").await;
    carla.types(&["play", "cancel", "accept"]).await;
    carla.sees("Opening draw").await;
    carla.types(&["resign"]).await;
    here.sees("carla is out").await;
    here.types(&["x", "x"]).await;
    carla.sees("bot:1 wins").await;

    carla.types(&["rematch"]).await;
    here.sees("wants a rematch").await;
    here.types(&["accept"]).await;
    carla.sees("Opening draw").await;
}
