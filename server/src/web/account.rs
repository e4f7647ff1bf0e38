//! The forms that register, log in and out, and set a password.

use super::{problem, visitor::Visitor};
use crate::link::Link;
use crate::net::cookies;
use crate::store::AccountChange;
use crate::token::{self, TokenHash};
use askama::Template;
use axum::response::{IntoResponse, Response};
use axum::{extract::Form, http::StatusCode};
use protocol::room_code::RoomCode;
use protocol::wire::{Refusal, Register, Secret};
use serde::Deserialize;

/// The fields of all these forms. A browser sends those left blank as empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub alias: String,
    pub name: String,
    pub age: String,
    password: String,
    current: String,
    pub join_code: String,
    /// Made with the form, so that sending it twice gives one account.
    token: String,
    pub remember: Option<String>,
    /// The room to go to afterwards.
    pub room: String,
}

impl Fields {
    pub fn blank(room: Option<RoomCode>) -> Self {
        let room = room.map_or_default(|room| room.to_string());
        Self { remember: Some(String::new()), room, ..Self::default() }
    }

    fn destination(&self) -> String {
        self.room.parse::<RoomCode>().map_or_default(|room| format!("r/{room}"))
    }

    /// Stores `token` in the browser, and goes on to `path`.
    fn admit(&self, v: &Visitor, token: Secret, path: &str) -> Response {
        let mut cookie = cookies::build(&v.visit, cookies::session_name(&v.hub), token.0).build();
        cookie.set_max_age(self.remember.is_some().then_some(cookies::LASTING));
        (cookies::set(cookie), v.redirect(path)).into_response()
    }
}

fn given(text: &str) -> Option<Secret> {
    (!text.is_empty()).then(|| Secret(text.to_owned()))
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Register,
    LogIn,
    SetPassword,
}

#[derive(Template)]
#[template(path = "account.html")]
struct Page<'a> {
    v: &'a Visitor,
    purpose: Purpose,
    fields: Fields,
    refusal: Option<Refusal>,
}

fn ask(v: &Visitor, purpose: Purpose) -> Response {
    match (purpose == Purpose::SetPassword, v.session.is_some()) {
        (true, false) => v.redirect("login"),
        // A second account would take the cookie of the first, which may have no other way in.
        (false, true) => v.redirect(&Fields::blank(v.parameter("room")).destination()),
        _ => v.render(
            StatusCode::OK,
            &Page { v, purpose, fields: Fields::blank(v.parameter("room")), refusal: None },
        ),
    }
}

fn ask_again(v: &Visitor, purpose: Purpose, fields: Fields, refusal: Refusal) -> Response {
    v.render(problem::status(&refusal), &Page { v, purpose, fields, refusal: Some(refusal) })
}

pub async fn registration(v: Visitor) -> Response {
    ask(&v, Purpose::Register)
}

pub async fn entrance(v: Visitor) -> Response {
    ask(&v, Purpose::LogIn)
}

pub async fn settings(v: Visitor) -> Response {
    ask(&v, Purpose::SetPassword)
}

pub async fn register(v: Visitor, Form(fields): Form<Fields>) -> Response {
    if v.session.is_some() {
        return v.redirect(&fields.destination());
    }
    let request = Register {
        alias: fields.alias.clone(),
        name: fields.name.clone(),
        age: fields.age.trim().parse().unwrap_or_default(),
        password: given(&fields.password),
        token: given(&fields.token),
        join_code: given(&fields.join_code),
    };
    match v.hub.register(request, v.visit.source).await {
        Ok(known) => fields.admit(&v, known.token, &fields.destination()),
        Err(refusal) => ask_again(&v, Purpose::Register, fields, refusal),
    }
}

pub async fn log_in(v: Visitor, Form(fields): Form<Fields>) -> Response {
    if v.session.is_some() {
        return v.redirect(&fields.destination());
    }
    match v.hub.log_in(&fields.alias, &Secret(fields.password.clone()), v.visit.source).await {
        Ok(known) => fields.admit(&v, known.token, &fields.destination()),
        Err(refusal) => ask_again(&v, Purpose::LogIn, fields, refusal),
    }
}

pub async fn set_password(v: Visitor, Form(fields): Form<Fields>) -> Response {
    let (Some(session), hub, token) = (&v.session, &v.hub, token::fresh()) else {
        return v.redirect("login");
    };
    let (password, current) = (Secret(fields.password.clone()), given(&fields.current));
    let change = async {
        let hash = hub.hash_new_password(session.player.id, &password, current, v.visit.source).await?;
        // The host may have taken the account back while that was hashed.
        hub.recognise(session.token.clone()).await?;
        let change = AccountChange::Password { hash, token: Some(TokenHash::of(&token)) };
        hub.revoke(&session.player, change, |_| true).await
    };
    match change.await {
        Ok(()) => fields.admit(&v, token, "account?saved=true"),
        Err(refusal) => ask_again(&v, Purpose::SetPassword, fields, refusal),
    }
}

pub async fn log_out(v: Visitor) -> Response {
    let Some(session) = &v.session else { return v.redirect("") };
    let token = TokenHash::of(&session.token);
    let shares_token = |link: &Link| link.account().is_some_and(|account| account.token == token);
    if let Err(refusal) = v.hub.revoke(&session.player, AccountChange::LogOut(token), shares_token).await {
        return problem::explain(&v, &refusal);
    }
    let removal = cookies::build(&v.visit, cookies::session_name(&v.hub), String::new()).removal();
    (cookies::set(removal), v.redirect("")).into_response()
}
