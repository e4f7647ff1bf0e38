//! Aliases, tokens and passwords, and what the host may do to them.

use crate::fixture::{OPENING, TestServer, assert_like, text};
use futures_util::future::join_all;
use serde_json::{Value, json};

pub fn register(alias: &str) -> Value {
    json!({"type": "register", "alias": alias, "name": "Ana", "age": 30})
}

pub fn with(mut request: Value, field: &str, value: impl Into<Value>) -> Value {
    request[field] = value.into();
    request
}

pub fn login(alias: &str, password: &str) -> Value {
    json!({"type": "login", "alias": alias, "password": password})
}

pub async fn assert_dead(server: &TestServer, token: &str, reason: &str) {
    let resume = json!({"type": "resume", "token": token});
    server.connect().await.is_refused(resume, &format!("unauthorized/{reason}")).await;
}

#[tokio::test]
async fn an_alias_goes_to_one_of_those_who_ask_whatever_its_case_or_composition() {
    let server = TestServer::start().await;
    let ask = async |alias| server.connect().await.asks(register(alias)).await;

    let replies = join_all(["Íñigo", "ÍÑIGO", "I\u{301}n\u{303}igo", " íñigo "].map(ask)).await;

    assert_eq!(replies.iter().filter(|reply| reply["code"] == "alias_taken").count(), 3);
}

#[tokio::test]
async fn a_clients_own_token_makes_one_account_however_often_it_is_sent() {
    let server = TestServer::start().await;
    let own = |alias, token: &str| with(register(alias), "token", token);
    let (token, mut other) = (uuid::Uuid::new_v4().to_string(), server.connect().await);

    join_all([(); 5].map(async |()| server.connect().await.does(own("ana", &token)).await)).await;

    other.is_refused(own("beto", &token), "bad_request/bad_token").await;
    other.is_refused(own("beto", "00000000-0000-0000-0000-000000000000"), "bad_request/bad_token").await;
    other.is_refused(own("ana", &uuid::Uuid::new_v4().to_string()), "alias_taken").await;
    other.sees_ranking("replicado", &[("ana", 0, 0)]).await;
}

#[tokio::test]
async fn a_password_set_later_lets_its_player_in_from_another_machine() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    let mut laptop = server.connect().await;
    laptop.is_refused(login("ana", ""), "unauthorized/no_password").await;
    ana.is_refused(json!({"type": "password", "password": "short"}), "bad_request/bad_password").await;

    ana.does(json!({"type": "password", "password": "contraseña"})).await;

    laptop.is_refused(login("ana", "Contraseña"), "unauthorized/wrong_password").await;
    let welcome = laptop.does(login("ANA", "contrasen\u{303}a")).await;
    assert_like(&welcome, json!({"alias": "ana", "rooms": [room], "has_password": true}));
    laptop.plays(&room, OPENING[0]).await;
}

#[tokio::test]
async fn changing_the_password_takes_the_current_one_and_revokes_every_token() {
    let server = TestServer::start().await;
    let (mut ana, mut laptop) = (server.connect().await, server.connect().await);
    ana.does(with(register("ana"), "password", "primera")).await;
    laptop.does(login("ana", "primera")).await;
    let (old, change) = (ana.token.clone(), json!({"type": "password", "password": "segunda"}));
    laptop.is_refused(change.clone(), "unauthorized/current_password_needed").await;
    laptop.is_refused(with(change.clone(), "current", "a guess"), "unauthorized/wrong_password").await;

    ana.does(with(change, "current", "primera")).await;

    laptop.sees(json!({"type": "signed_out"})).await;
    laptop.is_refused(json!({"type": "players"}), "unauthorized").await;
    laptop.is_refused(login("ana", "primera"), "unauthorized/wrong_password").await;
    assert_dead(&server, &old, "unknown_token").await;
    assert_dead(&server, &laptop.token, "unknown_token").await;
    ana.resumes(server.address).await;
}

#[tokio::test]
async fn logging_out_revokes_that_token_everywhere_and_no_other() {
    let mut server = TestServer::start().await;
    let (mut ana, mut laptop) = (server.connect().await, server.connect().await);
    ana.does(with(register("ana"), "password", "primera")).await;
    laptop.does(login("ana", "primera")).await;
    let mut second_window = ana.other_device(server.address).await;

    ana.does(json!({"type": "logout"})).await;

    second_window.sees(json!({"type": "signed_out"})).await;
    ana.is_refused(json!({"type": "players"}), "unauthorized").await;
    ana.is_refused(with(register("ana"), "token", ana.token.as_str()), "alias_taken").await;
    server.kill_and_restart().await;
    assert_dead(&server, &ana.token, "unknown_token").await;
    laptop.resumes(server.address).await;
}

#[tokio::test]
async fn a_host_can_require_a_join_code() {
    let server = TestServer::start_with(&["--join-code", "Clase5B"]).await;
    let mut ana = server.connect().await;

    ana.is_refused(register("ana"), "unauthorized/join_code_needed").await;
    ana.is_refused(with(register("ana"), "join_code", "clase5a"), "unauthorized/wrong_join_code").await;
    ana.does(with(register("ana"), "join_code", "clase5b ")).await;

    ana.resumes(server.address).await;
}

#[cfg(unix)]
#[tokio::test]
async fn no_secret_is_stored_or_logged_and_no_text_reaches_the_log_as_an_escape_code() {
    let server = TestServer::start_under(&["env", "REPLICADO_LOG=trace"], &[]).await;
    let (mut ana, mut laptop) = (server.connect().await, server.connect().await);
    ana.does(with(register("ana"), "password", "muy secreta")).await;
    laptop.does(login("ana", "muy secreta")).await;
    ana.resumes(server.address).await;
    for request in [register("\u{1b}[2J"), login("\u{1b}[2J", "x"), json!({"type": "\u{1b}[2J"})] {
        assert!(!text(&ana.asks(request).await["message"]).contains('\u{1b}'));
    }

    let secrets = [&ana.token, &laptop.token, "muy secreta", "$argon2id$"];
    assert_eq!(server.leaked(&secrets), ["$argon2id$"]);
    assert!(server.log().contains("server started") && !server.log().contains('\u{1b}'));
}

#[tokio::test]
async fn only_the_key_in_the_data_folder_makes_a_host() {
    let mut server = TestServer::start().await;
    let (mut ana, old_key) = (server.register("ana").await, server.contact()["admin_key"].clone());
    server.kill_and_restart().await;
    ana.resumes(server.address).await;

    for key in [old_key, json!(""), json!(ana.token)] {
        let request = json!({"type": "admin", "key": key, "command": {"action": "players"}});
        ana.is_refused(request, "unauthorized/not_the_host").await;
    }
    let account =
        json!({"alias": "ana", "name": "Íñigo Muñoz", "age": 30, "has_password": false, "banned": false});
    assert_like(
        &server.admin(json!({"action": "players"})).await,
        json!({"accounts": [account], "total": 1}),
    );
}

#[tokio::test]
async fn a_reset_gives_a_locked_out_player_their_games_back_and_ejects_whoever_had_them() {
    let server = TestServer::start().await;
    let (mut thief, _beto, room) = server.game(json!({})).await;

    let reset = server.admin(json!({"action": "reset", "alias": "ana"})).await;

    thief.sees(json!({"type": "signed_out"})).await;
    thief.cannot_play(&room, "X", "unauthorized").await;
    assert_dead(&server, &thief.token, "unknown_token").await;
    let welcome = server.connect().await.does(login("ana", &text(&reset["password"]))).await;
    assert_eq!(welcome["rooms"], json!([room]));
}

#[tokio::test]
async fn a_ban_takes_effect_at_once_and_can_be_lifted() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.does(json!({"type": "password", "password": "primera"})).await;
    let waiting = ana.creates(json!({})).await;

    server.admin(json!({"action": "ban", "alias": "ana", "on": true})).await;

    ana.sees(json!({"type": "signed_out"})).await;
    ana.cannot_play(&room, OPENING[0], "unauthorized").await;
    ana.is_refused(login("ana", "primera"), "unauthorized/banned").await;
    ana.is_refused(with(register("ana"), "token", ana.token.as_str()), "unauthorized/banned").await;
    assert_dead(&server, &ana.token, "banned").await;
    beto.sees(json!({"seats": [{"online": false}, {}]})).await;
    assert_eq!(beto.watches(&waiting).await["status"], "over");

    server.admin(json!({"action": "ban", "alias": "ana", "on": false})).await;
    ana.resumes(server.address).await;
    ana.plays(&room, OPENING[0]).await;
}
