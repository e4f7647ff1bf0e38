//! The web pages.
//!
//! Every page is rendered here. A room's page is then kept current by [`TablePainter`], and any other
//! fetches itself again when its connection brings news. The scripts in `static/` need no rules or words.

mod account;
mod address;
mod analysis;
mod assets;
mod boards;
pub mod cookies;
mod dados;
mod home;
mod host;
mod lists;
mod moment;
mod painter;
mod parts;
mod pass;
mod problem;
mod progress;
mod puzzles;
mod qr;
mod room;
mod rules;
mod setup;
mod sheet;
mod tournaments;
mod visit;
mod visitor;
mod voice;

pub use host::IMPORT_PATH;
pub use painter::TablePainter;
pub use visit::Visit;

use crate::hub::Hub;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{
    Router,
    middleware::{from_fn, from_fn_with_state, map_response},
};
use std::sync::Arc;
use tower_http::compression::CompressionLayer;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn pages(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/", get(home::show))
        .route("/register", get(account::registration).post(account::register))
        .route("/login", get(account::entrance).post(account::log_in))
        .route("/account", get(account::settings).post(account::set_password))
        .route("/logout", post(account::log_out).get(async |v: visitor::Visitor| v.redirect("account")))
        .route("/pass", post(pass::issue).get(account::settings))
        .route("/pass/{pass}", get(pass::confirm).post(pass::redeem))
        .route("/seen", post(home::mark_seen))
        .route("/r", get(room::find))
        .route("/r/{code}", get(room::show))
        .route("/r/{code}/record", get(room::record))
        .route("/r/{code}/analysis", get(analysis::game))
        .route("/r/{code}/review", get(analysis::review))
        .route("/analysis", get(analysis::position))
        .route("/analysis/setup", get(setup::show))
        .route("/ranking", get(lists::ranking))
        .route("/u/{alias}", get(lists::profile))
        .route("/rules", get(rules::show))
        .route("/rules/{lesson}", get(rules::lesson))
        .route("/puzzles", get(puzzles::next))
        .route("/puzzles/sheet", get(sheet::show))
        .route("/puzzles/{name}", get(puzzles::show).post(puzzles::show))
        .route("/dados", get(dados::show))
        .route("/dados/accion", any(dados::press))
        .route("/static/{version}/{*name}", get(assets::serve))
        .merge(tournaments::routes())
        .merge(host::routes())
        .route("/healthz", get("ok\n"))
        .fallback(problem::no_such_page)
        .layer(from_fn_with_state(hub.clone(), problem::reword))
        .layer(from_fn(address::tidy))
        .layer(map_response(protect))
        .layer(CompressionLayer::new())
        .with_state(hub)
}

/// A file for the browser to save. `name` is ours, and has only letters, digits, `-` and `.`.
fn download(name: &str, file: impl IntoResponse) -> Response {
    let attachment = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_DISPOSITION, &*attachment), (CACHE_CONTROL, "no-store")], file).into_response()
}

async fn protect(response: Response) -> impl IntoResponse {
    // With `no-referrer`, browsers would send our own forms with `Origin: null`.
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ];
    (headers, response)
}
