//! The page that says why there is no page, and where to go instead.

use super::visitor::Visitor;
use crate::hub::Hub;
use askama::Template;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use protocol::phrase;
use protocol::wire::{Code, Refusal};
use protocol::words::Word;
use std::sync::Arc;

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

/// Replaces the router's own refusals, which are bare and in English, with a page.
pub async fn reword(State(hub): State<Arc<Hub>>, request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    let response = next.run(Request::from_parts(head.clone(), body)).await;
    let is_bare =
        response.headers().get(CONTENT_TYPE).is_none_or(|it| it.as_bytes().starts_with(b"text/plain"));
    if !response.status().is_client_error() || !is_bare {
        return response;
    }
    match Visitor::from_request_parts(&mut head, &hub).await {
        Ok(v) if head.method == Method::GET => no_such_page(v).await,
        Ok(v) => (response.status(), explain(&v, &phrase!(web_unreadable_form).into())).into_response(),
        Err(refused) => refused,
    }
}
