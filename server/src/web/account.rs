//! The forms that register, log in and out, and set a password.

use super::{problem, visitor::Visitor};
use crate::model::token;
use crate::model::token::TokenHash;
use crate::sessions::PasswordChange;
use crate::web::cookies;
use askama::Template;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{extract::Form, http::StatusCode};
use protocol::wire::{Code, Refusal, Register, Secret};
use protocol::words::Word;
use protocol::{phrase, player::alias_key};
use serde::Deserialize;

/// The fields of all these forms. A browser sends those left blank as empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub alias: String,
    pub name: String,
    pub age: String,
    pub password: String,
    current: String,
    pub join_code: String,
    /// Made with the form, so that sending it twice does what sending it once does.
    token: String,
    pub remember: Option<String>,
    /// Where to go afterwards, as a path from the site's root.
    pub next: String,
}

impl Fields {
    pub fn blank(v: &Visitor) -> Self {
        Self { remember: Some(String::new()), next: v.onward(), ..Self::default() }
    }

    /// Any link can set it, so it must not lead off this site.
    fn destination(&self) -> &str {
        let stays_here = self.next.starts_with(char::is_alphanumeric) || self.next.starts_with('?');
        if stays_here && self.next.chars().all(|c| c.is_ascii_graphic() && c != ':') {
            &self.next
        } else {
            ""
        }
    }

    /// Stores `token` in the browser, and goes on to `path`.
    pub fn admit(&self, v: &Visitor, token: &Secret, path: &str) -> Response {
        (AppendHeaders(v.sign_in(token, self.remember.is_some())), v.redirect(path)).into_response()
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
    /// Someone else must log out first.
    MakeWay,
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
        (false, true) => v.redirect(Fields::blank(v).destination()),
        _ => {
            let mut fields = Fields::blank(v);
            fields.remember.take_if(|_| v.session.as_ref().is_some_and(|session| !session.is_lasting));
            v.render(StatusCode::OK, &Page { v, purpose, fields, refusal: None })
        }
    }
}

/// All that a closed server shows a stranger, whatever they asked for.
pub fn way_in(v: &Visitor) -> Response {
    let fields = Fields::blank(v);
    v.render(StatusCode::FORBIDDEN, &Page { v, purpose: Purpose::Register, fields, refusal: None })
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

/// The answer to a form from a tab that was opened before someone signed in, if that is so.
pub fn unless_nobody_is_in(v: &Visitor, fields: &Fields) -> Option<Response> {
    let alias = v.alias()?;
    Some(if alias_key(&alias) == alias_key(&fields.alias) {
        v.redirect(fields.destination())
    } else {
        let refusal = Some(Code::Unauthorized.because(phrase!(web_someone_is_in, alias = alias)));
        v.render(
            StatusCode::CONFLICT,
            &Page { v, purpose: Purpose::MakeWay, fields: Fields::blank(v), refusal },
        )
    })
}

pub async fn register(v: Visitor, Form(fields): Form<Fields>) -> Response {
    if let Some(answer) = unless_nobody_is_in(&v, &fields) {
        return answer;
    }
    if v.is_banned() {
        return way_in(&v);
    }
    if fields.password.is_empty() && v.hub.host.shares_computers() {
        return ask_again(&v, Purpose::Register, fields, phrase!(password_on_shared_computers).into());
    }
    if fields.password.is_empty() && fields.remember.is_none() {
        return ask_again(&v, Purpose::Register, fields, phrase!(password_or_remember).into());
    }
    // The draft outlasts the window, so it must not lead to an account that is not to be remembered.
    let draft = v.draft.clone().filter(|_| fields.password.is_empty());
    let request = Register {
        alias: fields.alias.clone(),
        name: fields.name.clone(),
        age: fields.age.trim().parse().unwrap_or_default(),
        password: given(&fields.password),
        token: draft.or_else(|| given(&fields.token)),
        join_code: given(&fields.join_code),
        program: false,
    };
    match v.hub.accounts.register(request, v.visit.caller).await {
        Ok(known) => fields.admit(&v, &known.token, fields.destination()),
        Err(refusal) => ask_again(&v, Purpose::Register, fields, refusal),
    }
}

pub async fn log_in(v: Visitor, Form(fields): Form<Fields>) -> Response {
    if let Some(answer) = unless_nobody_is_in(&v, &fields) {
        return answer;
    }
    match v.hub.accounts.log_in(&fields.alias, &Secret(fields.password.clone()), v.visit.caller).await {
        Ok(known) => fields.admit(&v, &known.token, fields.destination()),
        Err(refusal) => ask_again(&v, Purpose::LogIn, fields, refusal),
    }
}

pub async fn set_password(v: Visitor, Form(fields): Form<Fields>) -> Response {
    let Some(old) = v.session.as_ref().map(|session| &session.token).or(v.presented.as_ref()) else {
        return v.redirect("login");
    };
    // A double click sends the form twice, and the browser hears only the second answer. Both lead
    // to the same token, so the second finds the work done.
    let hub = &v.hub;
    let token = token::derived(&[
        hub.cookie_key.master(),
        old.0.as_bytes(),
        fields.token.as_bytes(),
        fields.password.as_bytes(),
    ]);
    let change = PasswordChange {
        password: Secret(fields.password.clone()),
        current: given(&fields.current),
        old_token: TokenHash::of(old),
        new_token: TokenHash::of(&token),
    };
    let refusal = match &v.session {
        Some(session) => {
            hub.sessions.change_password(&session.player, change, v.visit.caller, None).await.err()
        }
        None => None,
    };
    match (hub.accounts.recognise(token.clone()).await, refusal) {
        (Ok(_), _) => fields.admit(&v, &token, "account?saved=true"),
        (Err(_), Some(refusal)) => ask_again(&v, Purpose::SetPassword, fields, refusal),
        (Err(_), None) => v.redirect("login"),
    }
}

pub async fn log_out(v: Visitor) -> Response {
    if let Some(session) = &v.session
        && let Err(refusal) =
            v.hub.sessions.log_out(&session.player, TokenHash::of(&session.token), None).await
    {
        return problem::explain(&v, &refusal);
    }
    let removal = cookies::build(&v.visit, cookies::name(&v.hub, cookies::SESSION), String::new()).removal();
    (cookies::set(removal), v.redirect(Fields::blank(&v).destination())).into_response()
}
