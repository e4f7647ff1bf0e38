//! The one-time link that makes a player a host. Opening it changes nothing, since a preview may do that.

use crate::accounts::not_signed_in;
use crate::web::{account::Fields, problem, visitor::Visitor};
use askama::Template;
use axum::{extract::Path, response::Response};
use protocol::{phrase, wire::Secret, words::Word};

#[derive(Template)]
#[template(path = "host/link.html")]
struct Offer<'a> {
    v: &'a Visitor,
}

pub async fn offer(v: Visitor, Path(token): Path<String>) -> Response {
    if v.is_host() {
        return v.redirect("host");
    }
    v.show(v.hub.host.check_link(&Secret(token), v.player_id()).map(|()| Offer { v: &v }))
}

pub async fn accept(v: Visitor, Path(token): Path<String>) -> Response {
    match async { v.hub.host.use_link(&Secret(token), v.player_id().ok_or_else(not_signed_in)?).await }.await
    {
        Ok(()) => v.redirect("host"),
        Err(refusal) => problem::explain(&v, &refusal),
    }
}
