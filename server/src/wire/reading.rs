//! Reads the text of a frame.

use protocol::wire::{Envelope, Play, Refusal, Request};
use protocol::{phrase, text::harmless};
use serde::Deserialize;

pub fn request(text: &str) -> Result<Envelope<Request>, Refusal> {
    play(text).map_or_else(|| serde_json::from_str(text), Ok).map_err(|error| {
        let cause: String = harmless(&error.to_string()).chars().take(120).collect();
        phrase!(malformed, cause = cause).into()
    })
}

/// Nearly every request is a move. To read a request of any type, serde first copies all its fields twice.
fn play(text: &str) -> Option<Envelope<Request>> {
    #[derive(Deserialize)]
    struct Frame<'a> {
        r#type: &'a str,
        id: Option<i64>,
        room: String,
        r#move: String,
        ply: Option<u32>,
        takebacks: Option<u32>,
    }
    // serde would also read a list as a struct.
    let frame = serde_json::from_str(text)
        .ok()
        .filter(|frame: &Frame| frame.r#type == "play" && text.starts_with('{'));
    let Frame { id, room, r#move: text, ply, takebacks, .. } = frame?;
    Some(Envelope { id, message: Request::Play(Play { room, text, ply, takebacks }) })
}

/// The `id` of a frame that may be no request at all.
pub fn id(text: &str) -> Option<i64> {
    #[derive(Deserialize)]
    struct OnlyId {
        id: i64,
    }
    serde_json::from_str(text).ok().map(|OnlyId { id }| id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_as_any_request_is() {
        for text in [
            r#"{"type":"play","room":"K7QFXM","move":"1 A1 SE 2 A3"}"#,
            r#"{"move":"s\u00ed","id":7,"ply":3,"takebacks":1,"other":[],"room":"k7q","type":"play"}"#,
            r#"{"type":"pl\u0061y","room":"K7QFXM","move":"X","id":null}"#,
            r#"{"type":"play","room":"K7QFXM"}"#,
            r#"{"type":"play","room":"K7QFXM","move":"X","ply":-1}"#,
            r#"{"type":"play","room":"K7QFXM","move":"X","id":"7"}"#,
            r#"{"type":"legal","room":"K7QFXM","move":"X"}"#,
            r#"["play",null,"K7QFXM","X",null,null]"#,
        ] {
            assert_eq!(request(text).ok(), serde_json::from_str(text).ok(), "{text}");
        }
    }
}
