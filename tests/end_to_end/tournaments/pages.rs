//! Who gets the host's pages, and what a browser remembers on a shared computer.

use super::Event;
use super::classes::{LIST, admin, import};
use crate::fixture::{Browser, TestServer, text};
use serde_json::{Value, json};

async fn link(server: &TestServer) -> String {
    let url = text(&server.admin(json!({"action": "link"})).await["url"]);
    url[url.find("/host/").unwrap()..].to_owned()
}

async fn logged_in<'a>(server: &'a TestServer, card: &Value) -> Browser<'a> {
    let mut browser = Browser::new(server);
    let form = format!("alias={}&password={}&remember=on", text(&card["alias"]), text(&card["password"]));
    assert_eq!(browser.posts("/login", &form).await.status, 303);
    browser
}

#[tokio::test]
async fn a_link_makes_one_host_who_stays_so_until_dismissed() {
    let mut server = TestServer::start().await;
    let (cards, link) = (import(&server, LIST).await, link(&server).await);
    let (mut first, mut second) = (logged_in(&server, &cards[0]).await, logged_in(&server, &cards[1]).await);
    second.gets(&link).await.assert(200, "as ana2");
    for _double_click in 0..2 {
        assert_eq!(first.posts(&link, "").await.status, 303);
    }
    second.posts(&link, "").await.assert(403, "has been used");
    assert_eq!(second.gets("/host").await.status, 403);

    let cookies = first.cookies;
    server.kill_and_restart().await;
    let mut host = Browser { cookies, ..Browser::new(&server) };
    host.gets("/host").await.assert(200, "=Íñigo()");
    host.posts("/host", "deed=ban&whom=ANA").await.assert(400, "your own account");
    assert_eq!(host.posts("/host", "deed=ban&whom=inigo").await.status, 303);
    host.gets("/host/player?alias=inigo").await.assert(200, "Lift the ban");
    assert_eq!(host.posts("/host", "deed=erase&whom=inigo").await.status, 303);
    assert!(server.leaked(&["Íñigo"]).is_empty());
    admin(&server, &["dismiss", "ana"]).await;
    assert_eq!(host.gets("/host").await.status, 403);
}

#[tokio::test]
async fn a_pupil_and_a_stranger_get_nothing_from_the_hosts_pages() {
    let server = TestServer::start().await;
    let (cards, mut event) = (import(&server, LIST).await, Event::gather(&server, 0, json!({})).await);
    let page = format!("/t/{}", event.code);
    admin(&server, &["enter", &event.code, "5B"]).await;
    let before = (event.start().await, admin(&server, &["cards"]).await);

    for mut browser in [logged_in(&server, &cards[2]).await, Browser::new(&server)] {
        let hosts = ["", "/player?alias=ana", "/cards", "/results", "/results.xlsx", "/link/guess"];
        for path in hosts.map(|path| format!("/host{path}")).into_iter().chain([format!("{page}/games")]) {
            let answer = browser.gets(&path).await;
            assert!(answer.status == 403 && !answer.body.contains("Muñoz"), "{path}: {}", answer.body);
        }
        let deeds = ["share", "unshare", "void", "card", "ban", "unban", "erase"];
        let mut forms = deeds.map(|deed| ("/host", format!("deed={deed}&whom=ana"))).to_vec();
        let deeds = ["start", "hold", "release", "end", "remove", "readmit", "draw", "enter_group"];
        forms.extend(deeds.map(|deed| (&*page, format!("deed={deed}&whom=ana&number=1"))));
        forms.extend(
            ["/host/import", "/host/link/guess", "/t"].map(|path| (path, "name=a&clock=3&group=5B".into())),
        );
        for (path, form) in forms {
            let answer = browser.posts(path, &form).await;
            assert!(answer.status == 403 && !answer.body.contains("Muñoz"), "{path} {form}: {}", answer.body);
        }
        for path in [&page, &format!("{page}/rounds"), "/t"] {
            let answer = browser.gets(path).await;
            assert!(
                answer.status == 200 && !answer.body.contains("Muñoz") && !answer.body.contains("6A"),
                "{path}"
            );
        }
    }
    assert_eq!((event.direct("tournament", json!({})).await, admin(&server, &["cards"]).await), before);
}

#[tokio::test]
async fn on_shared_computers_a_browser_remembers_nobody() {
    let server = TestServer::start().await;
    let card = import(&server, LIST).await.remove(0);
    let mut earlier = logged_in(&server, &card).await;
    admin(&server, &["shared", "on"]).await;
    assert!(!earlier.is_ana().await);

    let mut browser = logged_in(&server, &card).await;
    browser.gets("/").await.assert(200, "You are ana.");
    browser.closes_its_window();
    assert!(!browser.is_ana().await);
    browser.posts("/register", "alias=eva&name=Eva&age=9&remember=on").await.assert(400, "choose a password");
}
