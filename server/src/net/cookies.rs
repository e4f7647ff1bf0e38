//! The site's cookies. Scripts can read none, and other sites' forms and sockets carry none.

use super::Visit;
use crate::hub::Hub;
use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};
use axum::response::AppendHeaders;
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use protocol::wire::Secret;
use sha2::{Digest, Sha256};

pub const LANGUAGE: &str = "lang";
/// The longest that browsers keep a cookie.
pub const LASTING: Duration = Duration::days(400);

pub type Header = AppendHeaders<[(HeaderName, String); 1]>;

pub fn read(headers: &HeaderMap, name: &str) -> Option<Cookie<'static>> {
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name).map(Cookie::into_owned)
}

pub fn build(visit: &Visit, name: impl Into<String>, value: String) -> CookieBuilder<'static> {
    let cookie = Cookie::build((name.into(), value)).path(visit.root.clone());
    cookie.http_only(true).same_site(SameSite::Lax).secure(visit.is_secure)
}

pub fn set(cookie: impl Into<Cookie<'static>>) -> Header {
    AppendHeaders([(SET_COOKIE, cookie.into().to_string())])
}

/// Cookies ignore ports, so two servers on one machine need different names for theirs.
pub fn session_name(hub: &Hub) -> String {
    format!("replicado_{}", data_encoding::HEXLOWER.encode(&Sha256::digest(hub.cookie_key.master())[..4]))
}

/// The token that a browser holds for this server.
pub fn session(hub: &Hub, headers: &HeaderMap) -> Option<Secret> {
    read(headers, &session_name(hub)).map(|cookie| Secret(cookie.value().to_owned()))
}
