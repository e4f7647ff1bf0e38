//! The scripts, styles and icon: all of `static/`, embedded in the program.
//!
//! Their address holds a hash of them all, so a browser fetches each once for each release.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use std::{borrow::Cow, sync::LazyLock};

#[derive(Embed)]
#[folder = "static"]
struct Assets;

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|name| Assets::get(&name));
    let hash = files.fold(Sha256::new(), |hash, file| hash.chain_update(file.metadata.sha256_hash()));
    data_encoding::HEXLOWER.encode(&hash.finalize()[..4])
});

/// `site.css`: every style sheet in one, starting with the two that the others refine.
static STYLES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut names: Vec<_> = Assets::iter().filter(|name| name.ends_with(".css")).collect();
    names.sort_by_key(|name| !["base.css", "controls.css"].contains(&&**name));
    names.iter().filter_map(|name| Assets::get(name)).flat_map(|file| file.data.into_owned()).collect()
});

/// The site's own modules. A page names them all, so that the browser need not discover them import by import.
pub fn scripts() -> impl Iterator<Item = Cow<'static, str>> {
    Assets::iter().filter(|name| name.ends_with(".js") && !name.starts_with("vendor/"))
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Response {
    let asset = match &*name {
        "site.css" => Some(("text/css".to_owned(), Cow::Borrowed(&STYLES[..]))),
        _ => Assets::get(&name).map(|file| (file.metadata.mimetype().to_owned(), file.data)),
    };
    let Some((media_type, bytes)) = asset.filter(|_| version == *VERSION) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let media_type = format!("{media_type}; charset=utf-8");
    ([(CONTENT_TYPE, &*media_type), (CACHE_CONTROL, "max-age=31536000, immutable")], bytes).into_response()
}
