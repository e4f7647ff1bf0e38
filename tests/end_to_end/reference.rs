//! Plays the examples of `docs/protocol.md` against the server, as one session.

use crate::fixture::{TestServer, text};
use serde_json::Value;
use std::collections::HashMap;

/// Each frame on the page, with its connection and whether that sends it.
fn examples() -> Vec<(&'static str, bool, Value)> {
    let page = include_str!("../../docs/protocol.md");
    let blocks = page.split("```text").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let frames = blocks.flat_map(|block| {
        block.match_indices(['→', '←']).map(move |(at, arrow)| {
            let mut rest = serde_json::Deserializer::from_str(&block[at + arrow.len()..]).into_iter();
            (block[..at].split_whitespace().next_back().unwrap(), arrow == "→", rest.next().unwrap().unwrap())
        })
    });
    frames.collect()
}

/// Whether `real` is exactly `example`, but for what that cuts short and for a room not seen before.
fn fits(example: &Value, real: &Value, known: &HashMap<String, String>) -> bool {
    match (example, real) {
        (Value::Object(fields), Value::Object(real)) => {
            let is_new_room = |name: &str, code: &Value| {
                ["room", "tournament"].contains(&name) && !known.values().any(|it| it == code)
            };
            fields.keys().eq(real.keys())
                && fields.iter().all(|(name, it)| is_new_room(name, it) || fits(it, &real[name], known))
        }
        (Value::Array(items), Value::Array(real)) => {
            items.len() == real.len() && items.iter().zip(real).all(|(it, real)| fits(it, real, known))
        }
        _ => example == "…" || example == real,
    }
}

#[tokio::test]
async fn the_examples_of_the_reference_page_are_what_the_server_does() {
    let server = TestServer::start().await;
    // What the page writes, and what it stands for on this server.
    let mut known = HashMap::from([("ADMIN_KEY".to_owned(), text(&server.contact()["admin_key"]))]);
    let mut connections = HashMap::new();
    assert!(examples().len() > 40);

    for (name, is_request, written) in examples() {
        let example =
            known.iter().fold(written.to_string(), |frame, (on_page, real)| frame.replace(on_page, real));
        if !connections.contains_key(name) {
            connections.insert(name, server.connect().await);
        }
        let connection = connections.get_mut(name).unwrap();
        if is_request {
            connection.sends_frame(example);
            continue;
        }
        let example = serde_json::from_str(&example).unwrap();
        println!("{name} should hear {example}");
        let real = loop {
            let real = connection.next().await.unwrap();
            if fits(&example, &real, &known) {
                break real;
            }
            println!("  but heard {real}");
        };
        for name in ["room", "tournament"] {
            known.extend(written[name].as_str().map(|code| (code.to_owned(), text(&real[name]))));
        }
    }
}
