//! The web pages.

mod dados;

use crate::hub::Hub;
use axum::extract::DefaultBodyLimit;
use axum::{Router, routing::get};
use std::sync::Arc;

pub fn pages(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/healthz", get("ok\n"))
        .merge(dados::routes())
        .layer(DefaultBodyLimit::max(hub.config.limits.message_bytes.count()))
        .with_state(hub)
}
