//! Dados as two web pages, with one visitor rolling both dice.
//!
//! The whole session is a signed cookie, so visitors cannot forge it and cost the server no memory.

use super::visitor::Visitor;
use crate::hub::Hub;
use crate::web::{Visit, cookies};
use askama::Template;
use axum::extract::{Extension, Form, State, rejection::FormRejection};
use axum::http::{HeaderMap, Method};
use axum::response::{IntoResponse, Redirect, Response};
use cookie::CookieJar;
use data_encoding::BASE64URL_NOPAD;
use protocol::dados::{Dados, Roll};
use protocol::words::Word;
use protocol::{game::Game, phrase};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use std::sync::Arc;

const SESSION: &str = "dados";

#[derive(Template)]
#[template(path = "dados.html")]
struct Page<'a> {
    v: &'a Visitor,
    game: Dados,
}

#[derive(Deserialize)]
pub struct Press {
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
    let cookie = CookieJar::new()
        .signed(&hub.cookie_key)
        .verify(cookies::read(headers, &cookies::name(hub, SESSION))?)?;
    serde_json::from_slice(&BASE64URL_NOPAD.decode(cookie.value().as_bytes()).ok()?).ok()
}

fn saved(hub: &Hub, visit: &Visit, game: Dados) -> Option<cookies::Header> {
    let name = cookies::name(hub, SESSION);
    let cookie = cookies::build(visit, &name, BASE64URL_NOPAD.encode(&serde_json::to_vec(&game).ok()?));
    let mut jar = CookieJar::new();
    jar.signed_mut(&hub.cookie_key).add(cookie.path(format!("{}dados", visit.root)));
    Some(cookies::set(jar.get(&name)?.clone()))
}

pub async fn show(v: Visitor, headers: HeaderMap) -> Response {
    let game = session(&v.hub, &headers);
    let first_visit = game.is_none().then(|| saved(&v.hub, &v.visit, Dados::default())).flatten();
    (first_visit, v.show(Ok(Page { v: &v, game: game.unwrap_or_default() }))).into_response()
}

pub async fn press(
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
