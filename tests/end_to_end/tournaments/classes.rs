//! The host's commands for a class.

use super::{Event, in_play};
use crate::fixture::{Terminal, TestServer, Wire, assert_like, failure, text};
use serde_json::{Value, json};

pub const LIST: &str =
    "Lista de 5º B;;\n;;\nNombre;Edad;Grupo\nAna Muñoz;10;5B\nAna Muñoz;10;5B\n=Íñigo();11;6A\n";

pub async fn admin(server: &TestServer, arguments: &[&str]) -> String {
    let output = server.run(&[&["admin"], arguments].concat()).await;
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Returns the cards.
pub async fn import(server: &TestServer, list: &str) -> Vec<Value> {
    std::fs::write(server.file("list.csv"), list).unwrap();
    let printed = admin(server, &["import", server.file("list.csv").to_str().unwrap(), "--json"]).await;
    serde_json::from_str::<Value>(&printed).unwrap()["cards"].as_array().unwrap().clone()
}

fn login(card: &Value) -> Value {
    json!({"type": "login", "alias": card["alias"], "password": card["password"]})
}

pub async fn logged_in(server: &TestServer, card: &Value) -> Wire {
    let mut pupil = server.connect().await;
    pupil.does(login(card)).await;
    pupil
}

#[tokio::test]
async fn a_list_makes_its_accounts_once_and_a_bad_one_makes_none() {
    let server = TestServer::start().await;
    let cards = import(&server, LIST).await;
    assert_like(
        &json!(cards),
        json!([{"alias": "ana", "group": "5B"}, {"alias": "ana2"}, {"alias": "inigo"}]),
    );
    assert_eq!(import(&server, LIST).await, cards);

    // Longer than one message, with the fault at its end.
    let long = "Eva Gil Fernández,9\n".repeat(1000);
    std::fs::write(server.file("bad.csv"), format!("{long}Luis,9,ANA")).unwrap();
    let refused = server.run(&["admin", "import", server.file("bad.csv").to_str().unwrap()]).await;
    assert!(failure(&refused).starts_with("Row 1001: "), "{refused:?}");
    assert_eq!(server.admin(json!({"action": "players"})).await["total"], 3);
    assert_eq!(import(&server, &long).await[999]["alias"], "eva1000");
}

#[tokio::test]
async fn a_card_logs_in_until_it_is_replaced_and_its_secret_is_stored_nowhere() {
    let mut server = TestServer::start().await;
    let card = import(&server, LIST).await.remove(0);
    server.kill_and_restart().await;
    let (mut ana, secret) = (logged_in(&server, &card).await, text(&card["password"]));
    assert!(admin(&server, &["cards", "--group", "5b"]).await.contains(&secret));
    assert!(server.leaked(&[&secret]).is_empty());
    assert!(admin(&server, &["online"]).await.ends_with("ana     Ana Muñoz  5B\n"));

    let new = server.admin(json!({"action": "card", "alias": "ana"})).await["cards"][0].clone();
    ana.sees(json!({"type": "signed_out"})).await;
    ana.is_refused(login(&card), "unauthorized/wrong_password").await;
    ana.does(login(&new)).await;
    ana.does(json!({"type": "password", "password": "tres tristes", "current": new["password"]})).await;
    assert_eq!(server.admin(json!({"action": "cards"})).await["cards"][0]["password"], Value::Null);
}

#[tokio::test]
async fn a_group_is_entered_and_its_results_come_with_real_names() {
    let server = TestServer::start().await;
    let (cards, mut event) = (import(&server, LIST).await, Event::gather(&server, 0, json!({})).await);
    let code = event.code.clone();
    assert!(admin(&server, &["enter", &code, "5b", "--only-online"]).await.contains(" 0 "));
    assert!(admin(&server, &["enter", &code, "5b"]).await.contains(" 2 "));
    let started = event.start().await;
    assert!(!started.to_string().contains("Muñoz"));
    logged_in(&server, &cards[0]).await.plays(&text(&in_play(&started)[0]["room"]), "X").await;
    event.until(|state| state["status"] == "over").await;

    let csv = admin(&server, &["results", &code, "--csv"]).await;
    assert_eq!(csv.lines().nth(1), Some("1,Ana Muñoz,ana2,5B,1,1,1,0,0,0,0"));
    let games = admin(&server, &["games", &code]).await;
    assert!(games.contains("players: ana, ana2\nresult: 0-1 resigned"), "{games}");

    let ranked =
        async |more: &[&str]| admin(&server, &[&["results", "--csv", "--lang", "es"], more].concat()).await;
    assert!(ranked(&["--group", "6A"]).await.ends_with("\n1;'=Íñigo();inigo;6A;0;0;0;0;0\r\n"));
    assert!(
        ranked(&["--since", "2020-01-01", "--until", "2999-01-01"])
            .await
            .contains("\n1;Ana Muñoz;ana2;5B;1;1;")
    );
    assert!(ranked(&["--until", "2020-01-01"]).await.contains(";ana2;5B;0;0;"));
    assert!(ranked(&["--since", "2999-01-01"]).await.contains(";ana2;5B;0;0;"));
    assert!(failure(&server.run(&["admin", "results", "--since", "2027-02-30"]).await).contains("not a day"));
}

#[tokio::test]
async fn on_shared_computers_a_terminal_offers_and_saves_nobody() {
    let server = TestServer::start().await;
    let (card, connect) =
        (import(&server, LIST).await.remove(0), ["connect", &server.address.to_string()].map(String::from));
    let connect = connect.each_ref().map(String::as_str);
    let mut terminal = Terminal::guest(server.address, "beto").await;
    admin(&server, &["shared", "on"]).await;

    terminal.reopens(&connect).await;
    terminal.types(&["login ana", &text(&card["password"])]).await;
    terminal.sees("Replicado · ana").await;
    assert_eq!(terminal.count("beto"), 0);

    admin(&server, &["shared", "off"]).await;
    terminal.reopens(&connect).await;
    terminal.sees("Replicado · beto").await;
    assert!(!std::fs::read_to_string(terminal.folder().join("accounts.json")).unwrap().contains("\"ana\""));
}

#[tokio::test]
async fn a_pupil_and_a_stranger_get_nothing_from_the_hosts_requests() {
    let server = TestServer::start().await;
    let card = import(&server, LIST).await.remove(0);
    let actions =
        ["link", "dismiss", "import", "cards", "card", "online", "enter", "shared", "results", "games"];
    for mut asker in [logged_in(&server, &card).await, server.connect().await] {
        for action in actions {
            let command = json!({"action": action, "alias": "ana", "pupils": [], "group": "5B", "tournament": "", "on": true});
            let request = json!({"type": "admin", "key": asker.token, "command": command});
            asker.is_refused(request, "unauthorized/not_the_host").await;
        }
    }
}
