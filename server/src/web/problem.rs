//! The page that says why there is no page, and where to go instead.

use super::visitor::Visitor;
use askama::Template;
use axum::http::{StatusCode, header::RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use protocol::phrase;
use protocol::wire::{Code, Refusal};
use protocol::words::Word;

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem<'a> {
    v: &'a Visitor,
    refusal: &'a Refusal,
}

pub fn status(refusal: &Refusal) -> StatusCode {
    match refusal.code {
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::Unauthorized => StatusCode::FORBIDDEN,
        Code::AliasTaken => StatusCode::CONFLICT,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

pub fn explain(v: &Visitor, refusal: &Refusal) -> Response {
    let retry = refusal.retry_after.map(|seconds| [(RETRY_AFTER, seconds)]);
    (retry, v.render(status(refusal), &Problem { v, refusal })).into_response()
}

pub async fn no_such_page(v: Visitor) -> Response {
    explain(&v, &Code::NotFound.because(phrase!(web_no_such_page)))
}
