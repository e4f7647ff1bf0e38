//! Sends a browser on from an address that should not stay in its history or its address bar.

use super::{Visit, cookies};
use axum::extract::{Extension, Request};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{http::Method, middleware::Next};
use protocol::words::Language;
use url::form_urlencoded;

/// Drops a final slash. Turns `?lang=` into a cookie, so that going back to the page does not undo a later choice.
pub async fn tidy(Extension(visit): Extension<Visit>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    let has_language = query.clone().any(|(name, code)| name == "lang" && code.parse::<Language>().is_ok());
    let has_final_slash = path != "/" && path.ends_with('/');
    if request.method() != Method::GET || !has_language && !has_final_slash {
        return next.run(request).await;
    }
    let others = query.filter(|(name, _)| name != "lang");
    let rest = form_urlencoded::Serializer::new(String::new()).extend_pairs(others).finish();
    // With a second slash of either kind at its start, the address would name another site.
    let address = format!("{}{}?{rest}", visit.root, path.trim_matches(['/', '\\']));
    let cookie =
        cookies::build(&visit, cookies::LANGUAGE, visit.language.to_string()).max_age(cookies::LASTING);
    (has_language.then(|| cookies::set(cookie)), Redirect::to(address.trim_suffix('?'))).into_response()
}
