//! Programs and built-in levels in tournaments.

use super::accounts::program;
use super::on_a_server::bot;
use super::{Desk, FIRST_MOVE};
use crate::fixture::{Terminal, TestServer, Wire, assert_like, failure, text};
use serde_json::{Value, json};

async fn organises(organiser: &mut Wire, takes: Value) -> String {
    let request = json!({
        "type": "organise", "name": "Copa", "game": "replicado", "options": {"turns": 4}, "clock": {"seconds": 300},
        "system": "round_robin", "pause": 0, "takes": takes,
    });
    text(&organiser.does(request).await["tournament"])
}

#[tokio::test]
async fn a_tournament_takes_whom_its_organiser_chose_and_only_they_add_levels() {
    let server = TestServer::start().await;
    let (mut profe, mut ana, mut robi) =
        (server.register("profe").await, server.register("ana").await, program(&server, "robi").await);
    for (takes, admitted) in [("people", [true, false]), ("programs", [false, true]), ("both", [true, true])]
    {
        let code = organises(&mut profe, takes.into()).await;
        for (entrant, is_admitted) in [&mut ana, &mut robi].into_iter().zip(admitted) {
            let reply = entrant.asks(json!({"type": "enter", "tournament": code})).await;
            assert_eq!(reply["code"] != "unauthorized", is_admitted, "{takes}: {reply}");
        }
        let level = |kind| json!({"type": kind, "tournament": code, "alias": "bot:2"});
        ana.is_refused(level("enter"), "unauthorized/not_the_organiser").await;
        for (kind, state) in [("enter", "active"), ("withdraw", "removed"), ("enter", "active")] {
            let standings = profe.does(level(kind)).await["standings"].take();
            let row = standings.as_array().unwrap().iter().find(|row| row["alias"] == "bot:2");
            assert_eq!(row.map_or("removed", |row| row["state"].as_str().unwrap()), state);
        }
    }
    let code = organises(&mut profe, "people".into()).await;
    let (desk, address) = (Desk::new(), server.address.to_string());
    let refused =
        desk.run(&["bot", "--server", &address, "--as", "uno", "--tournament", &code, "true"]).await;
    assert!(failure(&refused).contains("for people only"));
}

#[tokio::test]
async fn programs_and_levels_finish_a_round_robin_unwatched_and_across_a_crash() {
    let mut server =
        TestServer::start_with(&["--limit", "bot_pace_millis=1", "--limit", "topic_millis=10"]).await;
    let mut profe = server.register("profe").await;
    let code = organises(&mut profe, "programs".into()).await;
    let desk = Desk::new().with("sound", FIRST_MOVE).with("broken", "exit 1");
    let mut bots = Vec::new();
    for script in ["sound", "broken"] {
        bots.push(bot(&desk, &server, script, &["--tournament", &code], script).await);
        bots.last_mut().unwrap().sees("Copa").await;
    }
    for level in ["bot:1", "bot:3"] {
        profe.does(json!({"type": "enter", "tournament": code, "alias": level})).await;
    }
    profe.does(json!({"type": "start", "tournament": code})).await;
    server.kill_and_restart().await;

    for bot in &mut bots {
        assert!(bot.ends().await.status.success());
        assert_eq!(bot.count(" play Replicado"), 3);
    }
    assert!(bots[1].seen.last().unwrap().contains("place 4 of 4"));
    profe.resumes(server.address).await;
    let state = profe.does(json!({"type": "tournament", "tournament": code})).await;
    assert_like(&state, json!({"ending": "completed", "takes": "programs", "total": 6}));
    assert_like(&state["standings"][3], json!({"alias": "broken", "program": true, "points": 0.0}));
    assert!(
        state["pairings"].as_array().unwrap().iter().all(|it| it["result"]["reason"] == "played"),
        "{state}"
    );
}

/// The answers to `organise` for a quick round robin of programs.
pub async fn organises_for_programs(profe: &mut Terminal) -> String {
    profe.types(&["organise"]).await;
    profe.chooses(&["Replicado", "5 rows"]).await;
    profe.types(&["4", "5+3"]).await;
    profe.chooses(&["Round robin"]).await;
    profe.types(&["0", "no"]).await;
    profe.chooses(&["Programs only"]).await;
    profe.types(&["Copa"]).await;
    profe.sees("replicado bot --tournament ").await[..6].to_owned()
}

#[tokio::test]
async fn a_terminal_organises_for_programs_and_adds_a_level() {
    let server = TestServer::start().await;
    let mut profe = Terminal::guest(server.address, "profe").await;
    let code = organises_for_programs(&mut profe).await;
    program(&server, "robi").await.does(json!({"type": "enter", "tournament": code})).await;
    profe.types(&["bots", "2"]).await;
    profe.sees("bot:2").await;
    profe.types(&["start"]).await;
    profe.sees("robi [bot] ").await;
}

#[tokio::test]
async fn a_tournaments_pages_mark_programs_and_say_how_they_enter() {
    let server = TestServer::start().await;
    let mut profe = server.register("profe").await;
    let code = organises(&mut profe, "both".into()).await;
    let mut robi = program(&server, "robi").await;
    robi.does(json!({"type": "enter", "tournament": code})).await;
    let page = crate::fixture::http(server.address, &format!("GET /t/{code}"), &[], "").await.body;
    assert!(page.contains("robi [bot]") && page.contains(&format!("--tournament {code}")), "{page}");
    profe.is_refused(json!({"type": "enter", "tournament": code, "alias": "bot:auto"}), "bad_request").await;
}
