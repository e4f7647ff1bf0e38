//! Dados as two web pages, with one visitor rolling both dice.
//!
//! The whole session is a signed cookie, so visitors cannot forge it and cost the server no memory.

use crate::{hub::Hub, net::Visit};
use askama::Template;
use axum::extract::{Extension, Form, State, rejection::FormRejection};
use axum::http::header::{CACHE_CONTROL, COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Router, routing::any, routing::get};
use cookie::{Cookie, CookieJar, SameSite};
use data_encoding::BASE64URL_NOPAD;
use protocol::dados::{Dados, Roll};
use protocol::game::Game;
use protocol::{phrase, words::Language};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use std::sync::Arc;

const SESSION: &str = "dados";

pub fn routes() -> Router<Arc<Hub>> {
    Router::new().route("/dados", get(show)).route("/dados/accion", any(press))
}

#[derive(Template)]
#[template(path = "dados.html")]
struct Page {
    root: String,
    language: Language,
    game: Dados,
}

impl Page {
    fn player(&self, number: &usize) -> String {
        self.language.say(&phrase!("dados_player", number = number))
    }

    fn verdict(&self) -> String {
        let winner = |seat: usize| self.language.say(&phrase!("dados_game_won", number = seat + 1));
        self.game.winner().map(winner).unwrap_or_default()
    }
}

#[derive(Deserialize)]
struct Press {
    accion: Action,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Tirada,
    Partida,
    Reiniciar,
}

fn session(hub: &Hub, headers: &HeaderMap) -> Option<Dados> {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == SESSION)?;
    let cookie = CookieJar::new().signed(&hub.cookie_key).verify(cookie.into_owned())?;
    serde_json::from_slice(&BASE64URL_NOPAD.decode(cookie.value().as_bytes()).ok()?).ok()
}

fn saved(hub: &Hub, visit: &Visit, game: Dados) -> Option<[(axum::http::HeaderName, String); 1]> {
    let cookie = Cookie::build((SESSION, BASE64URL_NOPAD.encode(&serde_json::to_vec(&game).ok()?)));
    let cookie = cookie
        .path(format!("{}dados", visit.root))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(visit.is_secure);
    let mut jar = CookieJar::new();
    jar.signed_mut(&hub.cookie_key).add(cookie);
    Some([(SET_COOKIE, jar.get(SESSION)?.to_string())])
}

async fn show(
    State(hub): State<Arc<Hub>>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
) -> Response {
    let game = session(&hub, &headers);
    let first_visit = game.is_none().then(|| saved(&hub, &visit, Dados::default())).flatten();
    let page = Page { root: visit.root, language: visit.language, game: game.unwrap_or_default() };
    let page = page.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    (first_visit, [(CACHE_CONTROL, "no-store")], page).into_response()
}

async fn press(
    State(hub): State<Arc<Hub>>,
    Extension(visit): Extension<Visit>,
    method: Method,
    headers: HeaderMap,
    form: Result<Form<Press>, FormRejection>,
) -> Response {
    let pressed = session(&hub, &headers).zip(form.ok().filter(|_| method == Method::POST));
    let cookie = pressed.and_then(|(game, Form(press))| saved(&hub, &visit, after(game, &press.accion)));
    (cookie, Redirect::to(&format!("{}dados", visit.root))).into_response()
}

fn after(mut game: Dados, action: &Action) -> Dados {
    match action {
        Action::Tirada if game.winner().is_some() => game,
        Action::Tirada => {
            for _ in 0..Dados::TRAITS.seats {
                game.apply(Roll, game.chances(Roll).choose(&mut rand::rng()).copied());
            }
            game
        }
        Action::Partida => Dados { games: game.games, ..Dados::default() },
        Action::Reiniciar => Dados::default(),
    }
}
