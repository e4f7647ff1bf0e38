//! The site's cookies. Scripts can read none, and other sites' forms and sockets carry none.

use super::Visit;
use crate::hub::Hub;
use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};
use axum::response::AppendHeaders;
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use protocol::wire::Secret;
use sha2::{Digest, Sha256};
use std::time::SystemTime;

pub const LANGUAGE: &str = "lang";
pub const SESSION: &str = "replicado";
/// The token that an account with no password would get. It is given with the form, so that the
/// browser has it even if the answer to the form is lost.
pub const DRAFT: &str = "draft";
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
pub fn name(hub: &Hub, kind: &str) -> String {
    format!("{kind}_{}", data_encoding::HEXLOWER.encode(&Sha256::digest(hub.cookie_key.master())[..4]))
}

/// What a browser holds to be known by. It does not say how long it will keep it, so the value does.
pub struct SessionCookie {
    pub token: Secret,
    /// The day on which it was set, if it outlasts the window.
    pub set_on: Option<u64>,
}

pub fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / 86_400)
}

pub fn session(hub: &Hub, headers: &HeaderMap) -> Option<SessionCookie> {
    let cookie = read(headers, &name(hub, SESSION))?;
    let (token, day) = cookie.value().split_once('.').unwrap_or((cookie.value(), ""));
    let session = SessionCookie { token: Secret(token.to_owned()), set_on: day.parse().ok() };
    // On a shared computer, one that has outlasted a window may be the last pupil's.
    (session.set_on.is_none() || !hub.host.shares_computers()).then_some(session)
}

pub fn for_session(hub: &Hub, visit: &Visit, token: &Secret, is_lasting: bool) -> Cookie<'static> {
    let is_lasting = is_lasting && !hub.host.shares_computers();
    let value = if is_lasting { format!("{}.{}", token.0, today()) } else { token.0.clone() };
    let mut cookie = build(visit, name(hub, SESSION), value).build();
    cookie.set_max_age(is_lasting.then_some(LASTING));
    cookie
}
