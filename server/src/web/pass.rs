//! Signing a second device in: the page that shows a one-time link, and the page that the link opens.

use super::account::{Fields, unless_nobody_is_in};
use super::{problem, qr, visitor::Visitor};
use crate::model::token::TokenHash;
use askama::Template;
use axum::extract::{Form, Path};
use axum::response::Response;
use protocol::phrase;
use protocol::wire::Secret;
use protocol::words::Word;

enum Step {
    Show {
        link: String,
        minutes: u64,
    },
    /// Opening the link changes nothing, since a chat program opens it too, for its preview.
    Confirm {
        alias: String,
    },
}

#[derive(Template)]
#[template(path = "pass.html")]
struct Page<'a> {
    v: &'a Visitor,
    step: Step,
}

pub async fn issue(v: Visitor) -> Response {
    let Some(session) = &v.session else { return v.redirect("login") };
    let issued = v.hub.accounts.issue_pass(session.player.id, TokenHash::of(&session.token));
    v.show(issued.map(|(pass, life)| {
        let link = v.invitation().pass_link(&pass);
        Page { v: &v, step: Step::Show { link, minutes: life.as_secs().div_ceil(60) } }
    }))
}

pub async fn confirm(v: Visitor, Path(pass): Path<String>) -> Response {
    let alias = v.hub.accounts.read_pass(&Secret(pass)).await;
    v.show(alias.map(|alias| Page { v: &v, step: Step::Confirm { alias } }))
}

pub async fn redeem(v: Visitor, Path(pass): Path<String>, Form(fields): Form<Fields>) -> Response {
    if let Some(answer) = unless_nobody_is_in(&v, &fields) {
        return answer;
    }
    match v.hub.accounts.redeem(&Secret(pass)).await {
        Ok(known) => fields.admit(&v, &known.token, ""),
        Err(refusal) => problem::explain(&v, &refusal),
    }
}
