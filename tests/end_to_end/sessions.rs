//! A browser's hold on its account: it is never lost, and never left to the next person.

use crate::fixture::{ANA, Browser, TestServer};

const NOT_REMEMBERED: &str = "alias=ana&name=Ana&age=30&password=secreto";

#[tokio::test]
async fn saving_a_password_does_not_make_a_session_outlast_its_window() {
    let server = TestServer::start().await;
    let mut browser = Browser::new(&server);
    browser.gets("/").await;
    browser.posts("/register", NOT_REMEMBERED).await;

    assert!(!browser.gets("/account").await.body.contains("checked"));
    browser.posts("/account", "current=secreto&password=otro-secreto").await;

    assert!(browser.is_ana().await);
    browser.closes_its_window();
    assert!(!browser.is_ana().await);
}

#[tokio::test]
async fn a_refused_form_keeps_its_password() {
    let server = TestServer::start().await;
    server.register("ana").await;

    Browser::new(&server).posts("/register", NOT_REMEMBERED).await.assert(409, r#"value="secreto""#);
}

#[tokio::test]
async fn an_account_with_no_password_must_be_remembered() {
    let server = TestServer::start().await;

    Browser::new(&server)
        .posts("/register", "alias=ana&name=Ana&age=30")
        .await
        .assert(400, "Choose a password");

    server.connect().await.sees_ranking("replicado", &[]).await;
}

#[tokio::test]
async fn a_lost_answer_to_the_form_loses_no_account_and_leaves_none_that_was_not_to_be_remembered() {
    for (form, is_remembered) in [(ANA, true), (NOT_REMEMBERED, false)] {
        let server = TestServer::start().await;
        let mut browser = Browser::new(&server);
        browser.gets("/").await;

        assert_eq!(browser.clone().posts("/register", form).await.status, 303);

        browser.closes_its_window();
        assert_eq!(browser.is_ana().await, is_remembered);
        browser.posts("/logout", "").await;
        assert!(!browser.is_ana().await);
    }
}

#[tokio::test]
async fn a_double_click_on_save_password_keeps_the_player_in() {
    let server = TestServer::start().await;
    let mut browser = Browser::registered(&server).await;
    let (at_once, afterwards) = ("password=primera", "current=primera&password=segunda");

    let mut first_click = browser.clone();
    tokio::join!(first_click.posts("/account", at_once), browser.posts("/account", at_once));
    assert!(browser.is_ana().await);

    browser.clone().posts("/account", afterwards).await;
    assert_eq!(browser.posts("/account", afterwards).await.header("location"), Some("/account?saved=true"));
    assert!(browser.is_ana().await);
}

#[tokio::test]
async fn a_lasting_cookie_is_renewed_on_each_day_that_it_is_used() {
    let server = TestServer::start().await;
    let mut browser = Browser::new(&server);
    browser.posts("/register", &format!("{ANA}&password=secreto")).await;
    for (value, _) in browser.cookies.values_mut() {
        *value = format!("{}.20000", value.split('.').next().unwrap());
    }

    assert!(browser.gets("/").await.cookie().contains("Max-Age=34560000"));

    assert!(browser.is_ana().await);
}
