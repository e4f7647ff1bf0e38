//! `replicado bot`.

use super::{Desk, FIRST_MOVE};
use crate::fixture::{OPENING, Terminal, TestServer, assert_like, failure, text};
use serde_json::{Value, json};

const QUICK_BOTS: [&str; 2] = ["--limit", "bot_pace_millis=1"];

/// Runs `script` as `alias`, and waits until it is connected.
pub async fn bot(desk: &Desk, server: &TestServer, alias: &str, options: &[&str], script: &str) -> Terminal {
    let (address, script) = (server.address.to_string(), desk.path(script).display().to_string());
    let start = ["bot", "--server", &address, "--as", alias, "--time", "30"];
    let mut bot = Terminal::open(&desk.path("data"), &[&start[..], options, &["--", "sh", &script]].concat());
    bot.sees("is connected").await;
    bot
}

#[tokio::test]
async fn a_bot_takes_challenges_one_after_another_and_plays_on_across_a_crash() {
    let (mut server, desk) = (TestServer::start().await, Desk::new().with("mine", FIRST_MOVE));
    let mut bot = bot(&desk, &server, "robi", &["--games", "2"], "mine").await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let first = ana.creates(json!({"seats": ["ana", "robi"]})).await;
    ana.sees(json!({"status": "playing"})).await;
    let second = beto.creates(json!({"game": "dados", "seats": ["robi", "beto"]})).await;
    ana.plays(&first, OPENING[0]).await;
    ana.sees(json!({"type": "played", "ply": 2})).await;
    ana.plays(&first, "E").await;
    ana.sees(json!({"type": "room", "draw_offer": null})).await;
    assert_eq!(beto.watches(&second).await["status"], "waiting");

    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    beto.resumes(server.address).await;
    let legal = ana.does(json!({"type": "legal", "room": first})).await;
    ana.plays(&first, &text(&legal["moves"][0])).await;
    ana.sees(json!({"type": "played", "ply": 4})).await;
    ana.plays(&first, "X").await;
    beto.sees(json!({"type": "played", "room": second, "move": "tirar"})).await;
    beto.plays(&second, "X").await;

    assert!(bot.ends().await.status.success());
    assert_eq!((bot.count("Trying again"), bot.count("robi [bot] wins: by resignation")), (1, 2));
}

#[tokio::test]
async fn a_bot_keeps_its_account_and_is_told_what_a_server_asks_for() {
    let server = TestServer::start_with(&["--join-code", "otter", QUICK_BOTS[0], QUICK_BOTS[1]]).await;
    let invitation = format!("https://{}/#{}", server.address, text(&server.contact()["fingerprint"]));
    let [home, school] = [(); 2].map(|()| Desk::new().with("mine", FIRST_MOVE));
    let plays = async |desk: &Desk, options: &[&str]| {
        let start = ["bot", "--server", &invitation, "--as", "robi", "--time", "30", "--challenge", "bot:1"];
        desk.run(&[&start[..], options, &["sh mine"]].concat()).await
    };
    assert!(failure(&plays(&home, &[]).await).contains("Give it with --join-code."));
    assert!(
        plays(&home, &["--join-code", "otter", "--password", "tres tigres", "--turns", "3"])
            .await
            .status
            .success()
    );
    assert!(plays(&home, &["--game", "sacaito"]).await.status.success());
    assert!(
        failure(&plays(&school, &["--join-code", "otter"]).await).contains("Someone has the alias robi.")
    );
    assert!(failure(&plays(&school, &["--no-remember"]).await).contains("--password"));
    let elsewhere =
        plays(&school, &["--join-code", "otter", "--password", "tres tigres", "--game", "dados"]).await;
    assert!(elsewhere.status.success(), "{elsewhere:?}");

    assert_like(
        &server.admin(json!({"action": "players"})).await["accounts"],
        json!([{"alias": "robi", "program": true}]),
    );
    let ana = json!({"type": "register", "alias": "ana", "name": "Ana", "age": 9, "password": "secreto", "join_code": "otter"});
    server.connect().await.does(ana).await;
    let as_ana = [
        "bot",
        "--server",
        &invitation,
        "--as",
        "ana",
        "--join-code",
        "otter",
        "--password",
        "secreto",
        "sh mine",
    ];
    assert!(failure(&home.run(&as_ana).await).contains("ana is a person's account."));
    server.admin(json!({"action": "ban", "alias": "robi", "on": true})).await;
    assert!(failure(&plays(&home, &[]).await).contains("does not let robi in"));
}

#[tokio::test]
async fn a_broken_program_resigns_that_game_and_plays_the_next_within_its_clock() {
    let (server, desk) = (TestServer::start().await, Desk::new());
    let turns = desk.path("turns").display().to_string();
    let answer = format!("[ $(wc -l < '{turns}') = 1 ] && echo saltar || echo tirar");
    let desk =
        desk.with("mine", &format!(r#"read -r turn; echo "$turn" >> '{turns}'; {answer}; read -r turn"#));
    let mut bot = bot(&desk, &server, "robi", &["--games", "2"], "mine").await;
    let mut ana = server.register("ana").await;
    ana.creates(json!({"game": "dados", "seats": ["robi", "ana"]})).await;
    ana.sees(json!({"result": {"winners": [1], "reason": "resigned"}})).await;
    let room = ana
        .creates(
            json!({"game": "dados", "seats": ["robi", "ana"], "clock": {"seconds": 100, "increment": 2}}),
        )
        .await;
    ana.sees_move("tirar").await;
    ana.plays(&room, "X").await;

    let told = String::from_utf8(bot.ends().await.stderr).unwrap();
    assert!(told.contains("It printed \"saltar\"") && told.contains("with seat 0 to move"), "{told}");
    let turns: Value = desk.read("turns").lines().map(|line| line.parse::<Value>().unwrap()).collect();
    assert_like(&turns, json!([{"game": "dados", "legal": ["tirar"], "time_ms": 30_000}, {"time_ms": 6000}]));
}

#[tokio::test]
async fn two_quick_bots_finish_their_games_though_the_server_slows_them_down() {
    let server = TestServer::start_with(&["--limit", "messages_per_second=4"]).await;
    let desk = Desk::new().with("mine", FIRST_MOVE);
    let mut host = bot(&desk, &server, "uno", &["--games", "2"], "mine").await;
    let mut guest =
        bot(&desk, &server, "dos", &["--challenge", "uno", "--games", "2", "--turns", "10"], "mine").await;
    assert!(guest.ends().await.status.success() && host.ends().await.status.success());
    assert_eq!(
        [
            guest.count("dos [bot], uno [bot] play"),
            guest.count("uno [bot], dos [bot] play"),
            guest.count("columns")
        ],
        [1, 1, 2]
    );
}
