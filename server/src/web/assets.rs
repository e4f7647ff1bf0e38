//! The scripts, styles and icon, embedded in the program.
//!
//! Their address holds a hash of them all, so a browser fetches each once for each release.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use std::sync::LazyLock;

struct Asset {
    name: &'static str,
    media_type: &'static str,
    text: &'static str,
}

/// An asset made of these files of `static/`, one after the other.
macro_rules! asset {
    ($name:literal, $media_type:expr, $($file:literal),+) => {
        Asset {
            name: $name,
            media_type: $media_type,
            text: concat!($(include_str!(concat!("../../static/", $file))),+),
        }
    };
    ($name:literal, $media_type:expr) => {
        asset!($name, $media_type, $name)
    };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

static ASSETS: &[Asset] = &[
    asset!("icon.svg", "image/svg+xml"),
    asset!(
        "site.css",
        STYLE,
        "base.css",
        "controls.css",
        "pages.css",
        "panels.css",
        "room.css",
        "boards.css",
        "chance.css"
    ),
    asset!("main.js", SCRIPT),
    asset!("actions.js", SCRIPT),
    asset!("boards.js", SCRIPT),
    asset!("chat.js", SCRIPT),
    asset!("clocks.js", SCRIPT),
    asset!("dom.js", SCRIPT),
    asset!("invited.js", SCRIPT),
    asset!("lobby.js", SCRIPT),
    asset!("page.js", SCRIPT),
    asset!("review.js", SCRIPT),
    asset!("socket.js", SCRIPT),
];

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = ASSETS.iter().fold(Sha256::new(), |hash, asset| hash.chain_update(asset.text));
    data_encoding::HEXLOWER.encode(&hash.finalize()[..4])
});

/// A page names them all, so that the browser need not discover them import by import.
pub fn scripts() -> impl Iterator<Item = &'static str> {
    ASSETS.iter().filter(|asset| asset.media_type == SCRIPT).map(|asset| asset.name)
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name && version == *VERSION) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    ([(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, "max-age=31536000, immutable")], asset.text)
        .into_response()
}
