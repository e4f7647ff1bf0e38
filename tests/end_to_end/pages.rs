//! The web pages as HTTP: their headers, cookies, refusals and escaping. `tests/browser` plays on them.

use crate::fixture::{ANA, Browser, OPENING, TestServer, assert_like, text};
use serde_json::json;

const ELSEWHERE: &str = "http://elsewhere.example";

#[tokio::test]
async fn every_page_has_its_words_and_a_strict_policy() {
    let server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({"options": {"turns": 9}})).await;
    let mut paths = ["/", "/login", "/register", "/ranking", "/u/ANA", "/rules", "/rules/push", "/dados"]
        .map(String::from)
        .to_vec();
    for game in ["sacaito", "dados"] {
        let room = ana.creates(json!({"game": game})).await;
        ana.does(json!({"type": "fill", "room": room})).await;
        paths.push(format!("/r/{room}"));
    }
    paths.push(format!("/r/{}", room.to_lowercase()));
    for path in paths {
        let page = Browser::new(&server).gets(&format!("{path}?lang=es")).await;
        page.assert(200, r#"<html lang="es">"#);
        assert!(
            page.header("content-security-policy")
                .unwrap()
                .starts_with("default-src 'none'; script-src 'self';")
        );
        assert_eq!(page.header("x-content-type-options").unwrap(), "nosniff");
        assert_eq!(page.header("cache-control").unwrap(), "no-store");
        assert!(!page.body.contains("web_"), "a message is missing from {path}:\n{}", page.body);
    }
}

#[tokio::test]
async fn a_chosen_language_is_remembered() {
    let server = TestServer::start().await;
    let mut browser = Browser::new(&server);
    browser.gets("/").await.assert(200, "Register and play");
    browser.gets("/rules?lang=es").await;
    browser.gets("/").await.assert(200, "Registrarme y jugar");
}

#[tokio::test]
async fn an_address_loses_its_language_and_its_final_slash_and_stays_on_the_site() {
    let server = TestServer::start().await;
    for (path, tidy) in [
        ("/rules/", "/rules"),
        ("/ranking?lang=es&game=dados", "/ranking?game=dados"),
        ("/?lang=es", "/"),
        ("//elsewhere.example/", "/elsewhere.example"),
    ] {
        assert_eq!(Browser::new(&server).sends("GET", path, "").await.header("location"), Some(tidy));
    }
}

#[tokio::test]
async fn a_form_that_cannot_be_read_gets_a_page() {
    let server = TestServer::start().await;
    Browser::new(&server).posts("/login", "alias=a&alias=b").await.assert(422, "That form could not be read");
}

#[tokio::test]
async fn two_servers_on_one_host_keep_their_own_dice() {
    let (one, other) = tokio::join!(TestServer::start(), TestServer::start());
    let mut browser = Browser::new(&one);
    browser.gets("/dados").await;
    let mut browser = Browser { cookies: browser.cookies, ..Browser::new(&other) };
    browser.gets("/dados").await;
    assert_eq!(browser.cookies.len(), 2);
}

#[tokio::test]
async fn a_session_outlasts_the_browser_only_if_asked() {
    let server = TestServer::start().await;
    let brief = Browser::new(&server).posts("/register", "alias=ana&name=Ana&age=30&password=secreto").await;
    assert!(brief.cookie().ends_with("; HttpOnly; SameSite=Lax; Path=/"), "{}", brief.cookie());
    let lasting = Browser::new(&server).posts("/login", "alias=ana&password=secreto&remember=on").await;
    assert!(lasting.cookie().contains("; Max-Age="), "{}", lasting.cookie());
}

#[tokio::test]
async fn a_form_sent_twice_gives_one_account_and_leads_only_within_the_site() {
    let server = TestServer::start().await;
    let form = format!("{ANA}&token={}", uuid::Uuid::new_v4());
    for (next, location) in [("r/K7QFXM", "/r/K7QFXM"), (ELSEWHERE, "/")] {
        let answer = Browser::new(&server).posts("/register", &format!("{form}&next={next}")).await;
        assert_eq!((answer.status, answer.header("location").unwrap()), (303, location));
    }
    Browser::new(&server).posts("/register", ANA).await.assert(409, "The alias ana is taken");
}

#[tokio::test]
async fn the_socket_knows_a_cookie_only_from_this_site() {
    let server = TestServer::start().await;
    let browser = Browser::registered(&server).await;

    let welcome = browser.opens_socket(Some(&browser.origin)).await.unwrap().next().await.unwrap();
    assert_eq!(welcome, json!({"type": "welcome", "alias": "ana", "rooms": [], "has_password": false}));

    browser.opens_socket(None).await.unwrap().is_refused(json!({"type": "players"}), "unauthorized").await;
    assert_eq!(browser.opens_socket(Some(ELSEWHERE)).await.err(), Some(403));
}

#[tokio::test]
async fn another_site_cannot_submit_a_form() {
    let server = TestServer::start().await;
    let mut browser = Browser::registered(&server).await;
    for origin in [ELSEWHERE, "null"] {
        let mut stranger = Browser { origin: origin.into(), ..browser.clone() };
        for path in ["/logout", "/account", "/login", "/register", "/dados/accion"] {
            assert_eq!(stranger.posts(path, "password=secreto").await.status, 403, "{path}");
        }
    }
    assert_eq!(browser.gets("/logout").await.header("location"), Some("/account"));
    assert!(browser.is_ana().await);
}

#[tokio::test]
async fn a_new_password_or_logging_out_ends_the_old_session() {
    let server = TestServer::start().await;
    let mut browser = Browser::registered(&server).await;
    for (path, stays_in) in [("/account", true), ("/logout", false)] {
        let (mut copy, mut socket) =
            (browser.clone(), browser.opens_socket(Some(&browser.origin)).await.unwrap());
        socket.sees(json!({"type": "welcome"})).await;
        assert_eq!(browser.posts(path, "password=secreto").await.status, 303);
        socket.sees(json!({"type": "signed_out"})).await;
        assert_eq!((copy.is_ana().await, browser.is_ana().await), (false, stays_in));
    }
    let login =
        server.connect().await.does(json!({"type": "login", "alias": "ana", "password": "secreto"})).await;
    assert_like(&login, json!({"alias": "ana", "has_password": true}));
}

#[tokio::test]
async fn what_players_type_stays_text_and_names_stay_private() {
    let server = TestServer::start().await;
    let (mut browser, markup) = (Browser::new(&server), "%22%3E%3Cxmp%3E");
    let mut pages = vec![
        browser
            .posts(
                "/register",
                &format!("alias={markup}&name={markup}&age={markup}&next={markup}&password={markup}"),
            )
            .await,
        browser.posts("/login", &format!("alias={markup}&password=x")).await,
    ];
    browser.posts("/register", &format!("alias=ana&name={markup}&age=30&remember=on")).await;
    for path in ["/u/", "/r/", "/r?code=", "/?rival=", "/rules/push?move=", "/u/ana?x="] {
        pages.push(browser.gets(&format!("{path}{markup}")).await);
    }
    for page in pages {
        assert!(page.body.contains("&#60;xmp&#62;") && !page.body.contains("<xmp"), "{}", page.body);
    }
    assert!(!Browser::new(&server).gets("/u/ana").await.body.contains("xmp"));
}

#[tokio::test]
async fn what_is_not_there_gets_a_helpful_404() {
    let server = TestServer::start().await;
    for (path, why) in [
        ("/r/K7QFXM", "There is no room K7QFXM"),
        ("/r/K7/record", "There is no room K7"),
        ("/u/nadie", "Nobody has the alias nadie"),
        ("/rules/chess", "There is no page"),
        ("/nowhere", "There is no page"),
        ("/u/Jos%E9", "There is no page"),
    ] {
        let page = Browser::new(&server).gets(path).await;
        page.assert(404, why);
        page.assert(404, "Go to the lobby");
    }
}

#[tokio::test]
async fn a_game_can_be_replayed_and_downloaded_without_scripts() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    let mut browser = Browser::new(&server);
    for (ply, told) in [("1", "ana played"), ("99", "beto played"), ("-1", "beto played")] {
        browser.gets(&format!("/r/{room}?ply={ply}")).await.assert(200, told);
    }
    browser.gets(&format!("/r/{room}/record")).await.assert(200, "1. 1 A1 SE 2 A3\n2. 1 E1 N 1 E1\n");
}

#[tokio::test]
async fn the_ranking_is_paged_and_always_has_the_visitor() {
    let server = TestServer::start_with(&["--limit", "page_rows=2"]).await;
    let mut ana = Browser::registered(&server).await;
    for alias in ["beto", "carla", ".."] {
        server.register(alias).await;
    }
    let first = ana.gets("/ranking").await;
    first.assert(200, r#"href="?offset=2">Next"#);
    first.assert(200, r#"href="/u/..%20""#);
    ana.gets("/u/..%20").await.assert(200, "<h1>..</h1>");
    let second = ana.gets("/ranking?offset=2").await;
    assert_eq!(second.body.matches(r#"<th scope="row""#).count(), 3);
    assert!(!second.body.contains("Next"));
    ana.gets("/ranking?offset=-1").await.assert(400, "must be from 0");
}

#[tokio::test]
async fn behind_a_proxy_every_address_has_the_public_prefix() {
    let server = TestServer::start_with(&[
        "--public-url",
        "https://club.example/juego/",
        "--trusted-proxy",
        "127.0.0.1",
    ])
    .await;
    let mut browser = Browser {
        host: "club.example".into(),
        origin: "https://club.example".into(),
        ..Browser::new(&server)
    };
    let admitted = browser.posts("/juego/register", ANA).await;
    assert_eq!(admitted.header("location").unwrap(), "/juego/");
    assert!(admitted.cookie().contains("; Secure; Path=/juego/;"), "{}", admitted.cookie());

    let mut socket = browser.opens_socket(Some(&browser.origin)).await.unwrap();
    let room = text(&socket.does(json!({"type": "create", "game": "dados"})).await["room"]);
    // A proxy may or may not remove the prefix.
    for prefix in ["/juego", ""] {
        let page = browser.gets(&format!("{prefix}/r/{room}")).await;
        page.assert(200, &format!(r#"value="https://club.example/juego/r/{room}""#));
        for address in page.body.split('"').filter(|value| value.starts_with('/') && !value.contains('>')) {
            assert!(address.starts_with("/juego/"), "{address}");
            let answer = browser.clone().gets(address).await;
            let leads_within = answer.header("location").is_some_and(|to| to.starts_with("/juego/"));
            assert!(answer.status == 200 || leads_within, "{address}");
        }
    }
}
