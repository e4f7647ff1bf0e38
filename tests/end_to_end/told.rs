//! What is done to a player, they are told.

use crate::fixture::{ANA, Browser, TestServer, assert_like, text};
use serde_json::json;

#[tokio::test]
async fn a_ban_a_reset_and_an_erasure_each_give_their_cause_at_once_and_after_a_restart() {
    let mut server = TestServer::start().await;
    let mut told = Vec::new();
    for (action, cause, words) in
        [("ban", "banned", "banned"), ("reset", "reset", "new password"), ("erase", "erased", "erased")]
    {
        let (mut player, mut browser) = (server.register(action).await, Browser::new(&server));
        browser.posts("/register", &format!("alias=web_{action}&name=Ana&age=30&remember=on")).await;
        for alias in [action.to_owned(), format!("web_{action}")] {
            server.admin(json!({"action": action, "alias": alias, "on": true})).await;
        }
        player.sees(json!({"type": "signed_out", "cause": cause})).await;
        told.push((player.token.clone(), browser.cookies, words));
    }

    server.kill_and_restart().await;

    for (token, cookies, words) in told {
        let refusal = server
            .connect()
            .await
            .is_refused(json!({"type": "resume", "token": token}), "unauthorized")
            .await;
        assert!(text(&refusal["message"]).contains(words), "{refusal}");
        Browser { cookies, ..Browser::new(&server) }.gets("/").await.assert(200, words);
    }
}

#[tokio::test]
async fn a_banned_child_is_not_led_to_give_up_the_account() {
    let server = TestServer::start().await;
    let mut browser = Browser::registered(&server).await;
    server.admin(json!({"action": "ban", "alias": "ana", "on": true})).await;

    assert!(!browser.gets("/").await.body.contains(r#"id="register""#));
    browser
        .posts("/register", "alias=ana2&name=Ana&age=30&remember=on")
        .await
        .assert(403, "Talk to the host");

    server.admin(json!({"action": "ban", "alias": "ana", "on": false})).await;
    assert!(browser.is_ana().await);
}

#[tokio::test]
async fn nobody_waits_for_a_player_who_is_gone() {
    let server = TestServer::start().await;
    let (mut ana, mut beto, played) = server.game(json!({})).await;
    beto.plays(&played, "X").await;
    let pending = ana.creates(json!({"seats": ["ana", "beto"]})).await;

    server.admin(json!({"action": "ban", "alias": "beto", "on": true})).await;

    ana.sees(json!({"room": pending, "called_off": {"cause": "gone", "seat": 1}})).await;
    let challenge = json!({"type": "create", "game": "dados", "seats": ["ana", "beto"]});
    ana.is_refused(challenge, "not_found/player_gone").await;
    server.admin(json!({"action": "erase", "alias": "beto"})).await;
    ana.is_refused(json!({"type": "rematch", "room": played}), "not_found/player_gone").await;
    assert_like(&ana.watches(&played).await["seats"], json!([{}, {"alias": "~2", "gone": true}]));
    let mut browser = Browser::new(&server);
    browser.gets("/u/ana").await.assert(200, "Erased account");
    browser.gets("/u/~2").await.assert(404, "an account that was erased");
}

#[tokio::test]
async fn a_challenge_declined_while_its_maker_is_away_is_on_their_front_page_until_seen() {
    let server = TestServer::start().await;
    let (mut browser, mut beto) = (Browser::registered(&server).await, server.register("beto").await);
    let mut socket = browser.opens_socket(Some(&browser.origin)).await.unwrap();
    let room = socket.creates(json!({"seats": ["ana", "beto"]})).await;
    drop(socket);

    beto.does(json!({"type": "decline", "room": room})).await;

    browser.gets("/").await.assert(200, "beto declined");
    assert_eq!(beto.does(json!({"type": "news"})).await["missed"], json!([]));
    browser.posts("/seen", "").await;
    assert!(!browser.gets("/").await.body.contains("beto declined"));
}

#[tokio::test]
async fn a_form_from_an_old_tab_never_lands_in_someone_elses_account() {
    let server = TestServer::start().await;
    let mut browser = Browser::registered(&server).await;
    for (path, form) in
        [("/login", "alias=beto&password=tres+tristes"), ("/register", "alias=beto&name=B&age=9")]
    {
        browser.posts(path, form).await.assert(409, "Log ana out first");
    }
    assert_eq!(browser.posts("/register", ANA).await.status, 303);
}

#[tokio::test]
async fn signing_in_leads_on_to_where_the_visitor_was_and_never_to_another_site() {
    let server = TestServer::start().await;
    Browser::new(&server).gets("/?bot=1").await.assert(200, r#"name="next" value="?bot=1""#);
    Browser::new(&server).gets("/ranking?game=dados").await.assert(200, "login?next=ranking%3Fgame%3Ddados");
    let cases = [
        ("r/K7QFXM", "/r/K7QFXM"),
        ("%3Fbot%3D1", "/?bot=1"),
        ("/example.org", "/"),
        ("%5Cexample.org", "/"),
        ("a%0Db", "/"),
    ];
    for (number, (next, location)) in cases.into_iter().enumerate() {
        let form = format!("alias=p{number}&name=P&age=9&remember=on&next={next}");
        assert_eq!(Browser::new(&server).posts("/register", &form).await.header("location"), Some(location));
    }
}

#[tokio::test]
async fn a_pass_signs_one_device_in_once_and_a_preview_does_not_use_it_up() {
    let server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let path = format!("/pass/{}", text(&ana.does(json!({"type": "pass"})).await["pass"]));
    Browser::new(&server).gets(&path).await.assert(200, "Sign in as ana");

    let mut phone = Browser::new(&server);
    phone.posts(&path, "alias=ana&remember=on").await;

    assert!(phone.is_ana().await);
    Browser::new(&server).posts(&path, "alias=ana").await.assert(403, "has been used or has expired");
}

#[tokio::test]
async fn a_pass_dies_with_the_session_that_made_it_and_with_time() {
    let server = TestServer::start_with(&["--limit", "pass_seconds=1"]).await;
    let (mut ana, mut beto) = (server.register("ana").await, server.register("beto").await);
    let pass = ana.does(json!({"type": "pass"})).await["pass"].take();
    ana.does(json!({"type": "logout"})).await;
    ana.is_refused(json!({"type": "redeem", "pass": pass}), "unauthorized/bad_pass").await;

    let path = format!("/pass/{}", text(&beto.does(json!({"type": "pass"})).await["pass"]));
    crate::fixture::eventually("it to expire", async || {
        Browser::new(&server).gets(&path).await.status == 403
    })
    .await;
}

#[tokio::test]
async fn a_game_played_out_says_who_could_not_win_and_its_winner_keeps_their_name_in_a_rematch() {
    let mut server = TestServer::start().await;
    let mut ana = server.register("ana").await;
    let room = ana.creates(json!({"game": "sacaito", "seats": ["ana", "bot:2", "bot:2", "bot:2"]})).await;
    ana.plays(&room, "X").await;
    let winner =
        ana.sees(json!({"result": {"reason": "points"}})).await["result"]["winners"][0].as_u64().unwrap();
    server.kill_and_restart().await;
    ana.resumes(server.address).await;

    Browser::new(&server).gets(&format!("/r/{room}")).await.assert(200, "so unable to win: ana.");
    let next = ana.does(json!({"type": "rematch", "room": room})).await;

    let players = async |room: &str| {
        let record = String::from_utf8(server.run(&["export", room]).await.stdout).unwrap();
        let line = record.lines().find_map(|line| line.strip_prefix("players: ")).unwrap();
        line.split(", ").map(String::from).collect::<Vec<_>>()
    };
    let (before, after, moved_to) =
        (players(&room).await, players(&text(&next["room"])).await, winner as usize - 1);
    assert_eq!((&after[moved_to], &next["tally"][moved_to]), (&before[winner as usize], &json!(1)));
}

#[tokio::test]
async fn a_profile_says_which_games_count_and_whose_wins_it_shows() {
    let server = TestServer::start().await;
    let (mut browser, mut beto) = (Browser::registered(&server).await, server.register("beto").await);
    let mut ana = browser.opens_socket(Some(&browser.origin)).await.unwrap();
    let (alone, together) =
        (beto.creates(json!({"seats": ["beto", "bot:1"]})).await, beto.creates(json!({})).await);
    ana.joins(&together).await;
    beto.plays(&alone, "X").await;
    ana.plays(&together, "X").await;

    let profile = browser.gets("/u/beto").await;

    profile.assert(200, "Won by beto");
    assert_eq!(profile.body.matches("against the computer, not counted").count(), 1);
}
